#pragma once

#include "ui/widgets/buttons.h"

namespace driftless {

/// The line that folds and unfolds a group. One without an indent heads a whole section.
class GroupHeader : public QuietButton {
public:
    struct State {
        QString title;
        QString summary;
        bool open = false;
        bool empty = false; ///< there is nothing to unfold
        bool marked = false;

        bool operator==(const State&) const = default;
    };

    GroupHeader(std::optional<int> indent, QWidget* parent);

    void setState(const State& state);
    /// Puts a control at the right end, after those that are there.
    void addControl(QWidget* control);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<int> indent_;
    State state_;
    QWidget* control_ = nullptr; ///< the first
};

/// The line that brings out, or tucks away, a struct's seldom needed rows.
class MoreButton : public QuietButton {
public:
    MoreButton(int indent, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int indent_;
};

} // namespace driftless
