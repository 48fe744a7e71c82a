#pragma once

#include "ui/forms/field_search.h"
#include "ui/widgets/value_editor.h"

#include "core/effect/problem.h"

namespace driftless {

class Document;
class EditorRow;

/// What all the parts of one form share.
struct FormContext {
    Document& document;
    EditorContext editor;
    Problems warnings;
    std::string wantedPath; ///< of a field that is to be brought out of whatever hides it
    std::function<void(EditorRow& row)> decorate;
    /// Shows the form again after a part has changed what it shows.
    std::function<void()> refresh;

    /// Whether the wanted field is the one at `path`, or inside it.
    bool wants(const std::string& path) const;
    QString warningAt(const std::string& path) const;
};

/// The part of a form that shows one field of a struct.
class FormItem {
public:
    virtual ~FormItem() = default;

    virtual QWidget& widget() = 0;
    /// Updates in place. Parts that have never been visible are not built.
    virtual void present(const ConstNode& owner, const std::string& ownerPath, const FieldSearch& search) = 0;
    /// Drops what belonged to the item that was shown so far.
    virtual void startOver() = 0;
    /// The effect has changed, so what was said about a refused edit is stale.
    virtual void dropErrors() = 0;
};

/// Whether the field, or anything in it that matters, is not as a file would have it by default.
bool differsFromDefault(const ConstNode& owner, const Field& field);

/// The first of the errors, for beside the field at `path`. If it is about another field, it names that.
QString explanationOf(const Problems& errors, const std::string& path, const Effect& effect);

} // namespace driftless
