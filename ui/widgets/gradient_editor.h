#pragma once

#include "ui/widgets/key_editor.h"

namespace driftless {

class ColorPicker;

/// A gradient's stops, with a color picker for the selected one.
class GradientEditor : public KeyEditor {
    Q_OBJECT

public:
    explicit GradientEditor(const Field& field, QWidget* parent = nullptr);

    QPointF placeOfKey(std::size_t index) const override;

protected:
    void showValue() override;
    std::size_t keyCount() const override { return gradient_.stops.size(); }
    double timeOfKey(std::size_t index) const override { return gradient_.stops[index].t; }
    void paintCanvas(QPainter& painter) const override;
    void fillLibrary(QMenu& menu) override;
    void insertKey(double t, std::optional<double> height) override;
    void moveSelected(double t, std::optional<double> height) override;
    void eraseSelected() override;

private:
    void paintStop(QPainter& painter, std::size_t index) const;
    void askForNameAndSave();

    Gradient gradient_;
    ColorPicker* picker_;
};

} // namespace driftless
