#pragma once

#include "core/effect/field.h"

#include <QWidget>

#include <filesystem>

class QBoxLayout;

namespace driftless {

class IconButton;
class NumberField;

/// What an editor needs to know beyond its field and its value.
struct EditorContext {
    std::optional<double> pixelsPerMeter; ///< if lengths are shown in pixels
    double duration = 1;                  ///< s, of the effect
    QStringList emitterNames;
    QStringList groupNames;
    QStringList pathNames;
    QStringList parameterNames;
    std::filesystem::path folder; ///< what image paths are relative to; empty if they are absolute

    bool operator==(const EditorContext&) const = default;
};

/// A unit as the user sees it: a value is shown times `scale`.
struct ShownUnit {
    QString symbol;
    double scale = 1;
};

ShownUnit shownUnit(Unit unit, const EditorContext& context);

/// Whether an editor with the focus takes this key before the window, whose shortcuts for it act on whole
/// items.
bool claimsKey(const QKeyEvent& key);

/// Edits the value of one field. It only proposes: its owner decides, and then presents the value that holds.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// `field` must outlive the editor, as the rows of the tables do.
    explicit ValueEditor(const Field& field, QWidget* parent = nullptr);

    const Field& field() const { return field_; }
    const Value& value() const { return value_; }
    const EditorContext& context() const { return context_; }
    /// Sends no signal, and costs next to nothing if nothing has changed.
    void present(const Value& value, const EditorContext& context = {});

    /// Drops what belonged to the item that was shown so far, such as half-typed text.
    virtual void startOver();
    /// The field that dragging the label scrubs, if any.
    virtual NumberField* scrubTarget() const { return nullptr; }
    /// What is amiss with a value that is nonetheless valid.
    virtual QString warning() { return {}; }

signals:
    void edited(const driftless::Value& value);
    /// The input was wrong and changes nothing. An empty reason takes the last one back.
    void rejected(const QString& reason);
    void warningChanged();
    /// The edits between these two are one step.
    void gestureStarted();
    void gestureFinished();
    /// A larger editor has appeared, for the owner to place below this one.
    void detailsOpened(QWidget* details);

protected:
    virtual void showValue() = 0;

    template <typename T>
    const T* held() const {
        return std::get_if<T>(&value_);
    }
    /// The value, or a default one in place of null.
    template <typename T>
    T heldOr() const {
        return held<T>() != nullptr ? *held<T>() : T();
    }
    void propose(const Value& value);

    /// A field whose scrubs and refusals are this editor's.
    NumberField* makeNumberField(NumberLimits limits, double step);
    /// A button that makes the value null.
    IconButton* makeClearButton();
    /// Passes on all that an editor inside this one says, except its edits.
    void relay(ValueEditor& inner);
    void showUnitIn(NumberField& number) const;

    /// A layout without margins, which is the editor's own if it has none yet, and else goes into that.
    QBoxLayout* addLine();
    QBoxLayout* addColumn();

private:
    const Field& field_;
    Value value_;
    EditorContext context_;
    bool shown_ = false;
};

} // namespace driftless
