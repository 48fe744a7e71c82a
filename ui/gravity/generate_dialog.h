#pragma once

#include "ui/gravity/body_cloud.h"
#include "ui/gravity/threshold_extras.h"

#include <QDialog>

#include <set>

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
    void change(const Field& field, const Value& value);
    void showCloud();
    QString forecast() const;

    Document& document_;
    BodyCloud cloud_;
    /// G and the radii follow the count from these values, until the user gives their own.
    BodyCloud model_;
    std::set<std::string_view> typedKeys_;
    ThresholdExtras extras_;
    std::vector<EditorRow*> rows_;
    QLabel* note_;
    bool warned_ = false; ///< of a refused value
};

} // namespace driftless
