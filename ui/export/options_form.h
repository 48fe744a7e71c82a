#pragma once

#include "core/exchange/export/export_options.h"

#include <QWidget>

namespace driftless {

class Document;
class EditorRow;

/// The export's options. They are no part of the effect, and are remembered from run to run.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    OptionsForm(const Document& document, QWidget* parent);

    /// Without those that do not apply to the effect and its settings, whose rows are disabled.
    ExportOptions options() const { return applicable(chosen_); }

signals:
    void changed();

private:
    ExportOptions applicable(ExportOptions options) const;
    void showOptions();

    const Document& document_;
    ExportOptions chosen_;
    std::vector<EditorRow*> rows_;
};

} // namespace driftless
