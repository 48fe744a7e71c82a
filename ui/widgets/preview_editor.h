#pragma once

#include "ui/widgets/value_editor.h"

namespace driftless {

class Swatch;

/// A small picture of a value that needs more than a line to edit. Clicking it opens the full editor.
class PreviewEditor : public ValueEditor {
    Q_OBJECT

public:
    using Factory = ValueEditor* (*)(const Field& field, QWidget* parent);

    PreviewEditor(const Field& field, Factory makeDetails, QWidget* parent = nullptr);

    /// The full editor, once it has been opened.
    ValueEditor* details() const { return details_; }
    void startOver() override;

protected:
    void showValue() override;

private:
    void setOpen(bool open);
    void createDetails();
    void paintContent(QPainter& painter, const QRectF& box) const;

    Factory makeDetails_;
    Swatch* swatch_;
    IconButton* clear_ = nullptr;
    ValueEditor* details_ = nullptr;
};

} // namespace driftless
