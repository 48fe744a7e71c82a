#pragma once

#include "ui/widgets/buttons.h"

namespace driftless {

/// A diamond at the end of a row, which is checked while the property has a key at the playhead.
class KeyButton : public QuietButton {
public:
    explicit KeyButton(QWidget* parent);

    void setState(bool hasTrack, bool hasKey, bool records);

protected:
    void paintEvent(QPaintEvent* event) override;
    void nextCheckState() override {}

private:
    bool hasTrack_ = false;
    bool records_ = false;
};

/// A line of text under a row, which names the parameter that drives it.
class DriverLine : public QuietButton {
public:
    explicit DriverLine(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace driftless
