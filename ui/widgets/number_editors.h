#pragma once

#include "ui/widgets/value_editor.h"

namespace driftless {

/// A Number or an Integer. A seed gets a dice button, and a nullable value a button that clears it.
class NumberEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit NumberEditor(const Field& field, QWidget* parent = nullptr);

    NumberField* scrubTarget() const override { return number_; }

protected:
    void showValue() override;

private:
    NumberField* number_;
    IconButton* clear_ = nullptr;
};

/// One value, or the two ends between which each particle draws its own. An end that is moved past the other
/// takes it along.
class RangeEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit RangeEditor(const Field& field, QWidget* parent = nullptr);

    void startOver() override;
    NumberField* scrubTarget() const override;

protected:
    void showValue() override;

private:
    void setEnd(bool upper, double number);
    void setSplit(bool split);
    void setEndless(bool on);

    NumberField* low_;
    NumberField* high_;
    IconButton* splitButton_;
    IconButton* endlessButton_ = nullptr;
    IconButton* clear_ = nullptr;
    bool split_ = false;
    std::optional<Range> beforeScrub_;
    Range lastFinite_ = 1;
};

class VectorEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit VectorEditor(const Field& field, QWidget* parent = nullptr);

protected:
    void showValue() override;

private:
    NumberField* x_;
    NumberField* y_;
};

} // namespace driftless
