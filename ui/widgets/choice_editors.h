#pragma once

#include "ui/widgets/value_editor.h"

class QComboBox;

namespace driftless {

class Swatch;
class Switch;

class BoolEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit BoolEditor(const Field& field, QWidget* parent = nullptr);

protected:
    void showValue() override;

private:
    Switch* switch_;
};

/// One of a field's choices, or the name of an emitter, a group, a path or a parameter.
class ChoiceEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit ChoiceEditor(const Field& field, QWidget* parent = nullptr);

protected:
    void showValue() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QComboBox* box_;
    QStringList listedNames_;
};

/// The names of any number of emitters, where none means all.
class EmitterSetEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit EmitterSetEditor(const Field& field, QWidget* parent = nullptr);

protected:
    void showValue() override;

private:
    void openMenu();
    void toggle(const std::string& name);

    Swatch* swatch_;
};

} // namespace driftless
