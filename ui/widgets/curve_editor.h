#pragma once

#include "ui/widgets/key_editor.h"

namespace driftless {

/// Beyond what all key editors do, Up and Down change the key's value and S makes it smooth or sharp.
class CurveEditor : public KeyEditor {
    Q_OBJECT

public:
    explicit CurveEditor(const Field& field, QWidget* parent = nullptr);

    QPointF placeOfKey(std::size_t index) const override;

protected:
    void showValue() override;
    std::size_t keyCount() const override { return curve_.keys.size(); }
    double timeOfKey(std::size_t index) const override { return curve_.keys[index].t; }
    void paintCanvas(QPainter& painter) const override;
    QRectF plot() const override;
    void fillLibrary(QMenu& menu) override;
    void insertKey(double t, std::optional<double> height) override;
    void moveSelected(double t, std::optional<double> height) override;
    void eraseSelected() override;
    bool takeKey(const QKeyEvent& key) override;

private:
    double heightOf(double value) const;
    double valueAt(double height) const;
    void paintGrid(QPainter& painter) const;
    void changeSelected(double value, bool smooth);
    /// How high a ready shape reaches.
    double fullValue() const;

    Curve curve_;
    Range view_;     ///< the values that the canvas spans
    Range dragView_; ///< what it spanned when the drag began, so that a growing view does not feed the drag
    NumberField* keyValue_;
    IconButton* smooth_;
};

} // namespace driftless
