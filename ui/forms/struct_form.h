#pragma once

#include "ui/forms/form_item.h"

#include <set>

namespace driftless {

class MoreButton;

/// The rows and groups of one struct, in the order of its table.
class StructForm : public QWidget {
    Q_OBJECT

public:
    /// `depth` counts the groups around it.
    StructForm(FormContext& form, int depth, QWidget* parent);

    void omit(std::set<std::string_view> keys) { omitted_ = std::move(keys); }
    bool finds(const ConstNode& node, const FieldSearch& search) const;

    void present(const ConstNode& node, const std::string& path, const FieldSearch& search);
    void startOver();
    void dropErrors();

private:
    struct Entry {
        FormItem* item = nullptr;
        /// An advanced row that was out for a reason stays out, so that it never vanishes under the mouse.
        bool stays = false;
    };

    int indent() const { return std::max(0, depth_ - 1); }
    void place(QWidget& widget, std::size_t rank);
    void build(const Field& field, std::size_t index);
    void showMoreButton(const Table& fields, int tucked);

    FormContext& form_;
    int depth_;
    QBoxLayout* column_;
    std::set<std::string_view> omitted_;
    std::vector<Entry> entries_; ///< one for each field of the table
    std::vector<std::size_t>
        placed_; ///< for each widget in the column: twice its field's index; odd is between two
    MoreButton* more_ = nullptr;
};

} // namespace driftless
