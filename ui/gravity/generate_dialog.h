#pragma once

#include "ui/gravity/body_cloud.h"
#include "ui/gravity/threshold_extras.h"

#include <QDialog>

class QLabel;

namespace driftless {

class Document;

/// Asks for a cloud of bodies, and adds it to the effect in one undo step. Each editor's object name is its
/// key in `bodyCloudTable`.
class GenerateDialog : public QDialog {
    Q_OBJECT

public:
    explicit GenerateDialog(Document& document, QWidget* parent = nullptr);

    void accept() override;

private:
    EditorRow* makeRow(const Field& field);
    void showCloud();
    QString forecast() const;

    Document& document_;
    BodyCloud cloud_;
    ThresholdExtras extras_;
    std::vector<EditorRow*> rows_;
    QLabel* note_;
    bool warned_ = false; ///< of a refused value
};

} // namespace driftless
