#pragma once

#include "ui/document/tracked_property.h"

#include <QObject>

class QMenu;

namespace driftless {

class Document;
class DriverLine;
class EditorRow;
class KeyButton;
class Keying;

/// What a row has for its property's tracks: a key button, a line for each parameter that drives it, and
/// entries in its menu. Their object names are the path with ":key" and ":driver".
class RowTracks : public QObject {
    Q_OBJECT

public:
    RowTracks(EditorRow& row, Document& document);

    /// Returns the value to show in place of `own`, which differs if the property is keyed.
    Value present(const std::string& path, const Value& own);

private:
    /// Whether the effect has the property now, with a value that a track can change.
    bool canTrack() const;
    bool canKey() const;
    /// Among the owner's tracks.
    std::vector<std::size_t> drivingTracks() const;
    void showKey();
    void showDrivers();
    void followClock();
    void extendMenu(QMenu* menu);
    void toggleKey();
    void editDriver(std::optional<std::size_t> track);
    void removeDriver(std::size_t track);

    EditorRow& row_;
    Document& document_;
    Keying& keying_;
    std::optional<TrackedProperty> property_;
    bool keyed_ = false;
    KeyButton* key_ = nullptr;
    std::vector<DriverLine*> drivers_; ///< spare ones are hidden
};

} // namespace driftless
