#pragma once

#include "ui/document/document.h"
#include "ui/threads/background_job.h"

#include <QWidget>

namespace driftless {

class EditorRow;
class MaskEditor;

/// What a mask's row does beyond its one field: it bakes, and sets the emitter up. It lies below the row.
class MaskTools : public QWidget {
    Q_OBJECT

public:
    /// Does nothing for the row of any other field.
    static void attachTo(EditorRow& row, Document& document);

private:
    using Setup = std::function<void(Effect& effect, std::size_t emitter)>;

    MaskTools(EditorRow& row, MaskEditor& editor, Document& document);

    std::optional<std::size_t> shownEmitter() const;
    void addButton(const char* name, const QString& text, const QString& help, const Setup& setup);
    void apply(const QString& description, const Setup& setup);
    void takeImage(const std::filesystem::path& file);

    EditorRow& row_;
    Document& document_;
    BackgroundJob loading_;
};

} // namespace driftless
