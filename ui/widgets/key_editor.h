#pragma once

#include "ui/widgets/number_text.h"
#include "ui/widgets/value_editor.h"

class QMenu;

namespace driftless {

/// Gives a key another time, and returns its place in the order that results.
template <typename Key>
std::size_t retimeKey(std::vector<Key>& keys, std::size_t index, double t) {
    keys[index].t = t;
    for (; index > 0 && keys[index - 1].t > t; --index)
        std::swap(keys[index - 1], keys[index]);
    for (; index + 1 < keys.size() && keys[index + 1].t < t; ++index)
        std::swap(keys[index + 1], keys[index]);
    return index;
}

template <typename Key>
std::vector<Key> reversedKeys(std::vector<Key> keys) {
    std::ranges::reverse(keys);
    for (Key& key : keys)
        key.t = roundedToDigits(1 - key.t, 15);
    return keys;
}

/// What curves and gradients share: a canvas of keys along a time from 0 to 1, and a line of tools below it.
///
/// Drag a key to move it, press elsewhere to add one, and right-click one to delete it. On the keyboard, Left
/// and Right choose a key, and with Shift move it; Insert or + adds one and Delete removes it.
class KeyEditor : public ValueEditor {
    Q_OBJECT

public:
    void startOver() override;

    QWidget& canvas() const { return *canvas_; }
    /// Where a key is drawn on the canvas.
    virtual QPointF placeOfKey(std::size_t index) const = 0;

protected:
    KeyEditor(const Field& field, int canvasHeight, QWidget* parent);

    virtual std::size_t keyCount() const = 0;
    virtual double timeOfKey(std::size_t index) const = 0;
    virtual void paintCanvas(QPainter& painter) const = 0;
    virtual void fillLibrary(QMenu& menu) = 0;

    // Each of these proposes a new value. A height is a y on the canvas.
    virtual void insertKey(double t, std::optional<double> height) = 0;
    virtual void moveSelected(double t, std::optional<double> height) = 0;
    virtual void eraseSelected() = 0;
    /// Returns whether the key means something more to this kind of editor.
    virtual bool takeKey(const QKeyEvent& /*key*/) { return false; }

    /// Appends the tools that both kinds have to the time and to whatever else was put in `tools()`.
    void finishTools(const QString& libraryName);
    QBoxLayout& tools() const { return *tools_; }
    void showKeys();

    /// The part of the canvas that the time spans.
    virtual QRectF plot() const;
    std::size_t selected() const { return std::min(selected_, keyCount() - 1); }
    void select(std::size_t index) { selected_ = index; }
    bool isDragging() const { return grip_.has_value(); }
    bool snaps() const { return snaps_; }

private:
    class Canvas;

    std::optional<std::size_t> keyAt(QPointF place) const;
    double timeAt(double x) const;
    void press(const QMouseEvent& event);
    void drag(const QMouseEvent& event);
    void release();
    bool handleKey(const QKeyEvent& key);
    bool hasRoomForKey();
    void removeKey();
    void paste();

    QWidget* canvas_;
    QBoxLayout* tools_ = nullptr;
    NumberField* time_;
    IconButton* remove_;
    std::size_t selected_ = 0;
    bool snaps_ = false;
    std::optional<QPointF> grip_;      ///< from the mouse to the key that it holds
    std::optional<QPointF> pressedAt_; ///< until the mouse has moved enough to mean a drag
};

} // namespace driftless
