#pragma once

#include "ui/document/document.h"

namespace driftless {

/// Turns edits into keys. Rows and handles show a keyed property as it is at the playhead, and change it
/// there; they need not know which properties are keyed.
class Keying : public QObject {
    Q_OBJECT

public:
    /// The document's own, which lives as long as it does.
    static Keying& of(Document& document);

    /// In seconds, on the simulation's clock.
    void setClock(double clock);
    /// The playhead's time in the cycle.
    double seconds() const;

    /// While recording, a change of any property that can have a track sets a key.
    bool isRecording() const { return recording_; }
    void setRecording(bool recording);

    /// The effect with each keyed property at its value of the moment.
    std::shared_ptr<const Effect> posedEffect() const;
    bool hasKeyedProperties() const;
    /// `change` is made to the posed effect, and must not reorder items. What it does to a keyed property
    /// becomes a key, and the property's own value stays.
    Document::Change withKeys(Document::Change change);
    /// Gives each property a key here, or removes theirs if the last of them has one.
    Problems toggleKeys(const std::vector<std::string>& paths);

signals:
    void clockChanged();
    void recordingChanged(bool recording);
    /// The playhead should stand still, or one drag would leave a key on every frame.
    void keyEdited();

private:
    explicit Keying(Document& document);

    Document& document_;
    double clock_ = 0;
    bool recording_ = false;
};

} // namespace driftless
