#pragma once

#include "ui/widgets/value_editor.h"

class QTableView;

namespace driftless {

/// A table of a polygon's points, or of a path's keys.
class PointsEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit PointsEditor(const Field& field, QWidget* parent = nullptr);

protected:
    void showValue() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;

    bool timed() const { return field().kind == FieldKind::Path; }
    /// Points are keys whose time is not shown.
    void proposeKeys(const std::vector<PathKey>& keys);
    void addAfterCurrent();
    void removeCurrent();

    Model* model_;
    QTableView* table_;
    IconButton* remove_;
};

} // namespace driftless
