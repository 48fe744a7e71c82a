#pragma once

#include "ui/document/tracked_property.h"
#include "ui/widgets/value_editor.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace driftless {

class Document;
class EditorRow;

/// Makes a parameter drive a property, or changes how it does, as one undo step.
class DriveDialog : public QDialog {
    Q_OBJECT

public:
    /// `track` is the one of the owner's tracks to edit; without it there will be a new one.
    DriveDialog(Document& document, TrackedProperty property, std::optional<std::size_t> track,
                EditorContext context, QWidget* parent);
    ~DriveDialog() override;

    void accept() override;

private:
    void layOut();
    void listSources();
    const Parameter& source() const;
    bool makesParameter() const;
    void takeSource();
    void takeMode();
    void showKeys();
    void addKeyRow(std::size_t key);

    Document& document_;
    TrackedProperty property_;
    std::optional<std::size_t> index_;
    EditorContext context_;
    const Field& field_;
    Value own_;
    std::vector<Parameter> sources_; ///< those yet to be made have no place in the effect
    std::vector<TrackMode> modes_;
    Track track_;
    Field keyField_;

    QComboBox* sourceBox_;
    QLineEdit* name_;
    QWidget* nameLine_ = nullptr;
    QComboBox* modeBox_;
    QLabel* explanation_;
    QBoxLayout* keyColumn_;
    QLabel* error_;
    std::vector<EditorRow*> keyRows_;
};

} // namespace driftless
