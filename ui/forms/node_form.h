#pragma once

#include "core/effect/item_id.h"

#include <QWidget>

#include <functional>
#include <memory>
#include <set>

class QTimer;

namespace driftless {

class Document;
class EditorRow;
class StructForm;
struct FormContext;

struct FormOptions {
    std::set<std::string_view> omittedKeys; ///< of the struct itself
    /// Called once for each row as it is built, to add to it.
    std::function<void(EditorRow& row)> decorate;
};

/// The form of the struct at a path such as "emitters[0]" or "export", made wholly from its field table. It
/// edits the document and follows it. Each editor's object name is its field's path, and its focus proxy is
/// what takes the keys.
class NodeForm : public QWidget {
    Q_OBJECT

public:
    NodeForm(Document& document, std::string path, QWidget* parent = nullptr, FormOptions options = {});
    ~NodeForm() override;

    /// Another struct of the same type. The form is empty while the effect has none at the path.
    void setPath(const std::string& path);
    /// Shows only the fields that have all these words.
    void setSearch(const QString& text);
    /// Unfolds whatever hides the field, and returns its editor or its group's header. Returns null if the
    /// field has no row, since it does not apply.
    QWidget* reveal(const std::string& fieldPath);

    void refresh();

protected:
    bool focusNextPrevChild(bool next) override;
    bool event(QEvent* event) override;

private:
    void followDocument();
    void findWarnings();

    std::unique_ptr<FormContext> context_;
    std::string path_;
    ItemId item_; ///< the one that was last shown at the path
    QString search_;
    StructForm* root_;
    QWidget* nothingFound_;
    QTimer* warningTimer_;
};

} // namespace driftless
