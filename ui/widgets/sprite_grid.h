#pragma once

#include "ui/widgets/value_editor.h"

namespace driftless {

class QuietButton;

/// Whether the field's choices are the built-in sprites.
bool choosesSprite(const Field& field);

/// The built-in sprites as thumbnails to click.
class SpriteGrid : public ValueEditor {
    Q_OBJECT

public:
    explicit SpriteGrid(const Field& field, QWidget* parent = nullptr);

protected:
    void showValue() override;

private:
    std::vector<QuietButton*> tiles_;
};

} // namespace driftless
