#pragma once

#include "core/effect/track.h"

#include <QWidget>

class QBoxLayout;

namespace driftless {

class Document;
class EditorRow;
class GroupHeader;
class LiveInputs;
class NodeForm;
class RowSlider;

/// The parameter at one place in the list: its live value, and under its header what the file says of it.
/// Object names are "parameters[0]" for the header, and that with ":live", ":remove" or a field's key.
class ParameterCard : public QWidget {
    Q_OBJECT

public:
    ParameterCard(Document& document, LiveInputs& inputs, std::size_t index, QWidget* parent);

    /// The effect must have the parameter.
    void present();
    void setOpen(bool open);

private:
    /// The rows whose editor depends on the type.
    struct ValueRows {
        EditorRow* live = nullptr;
        EditorRow* standard = nullptr;
        RowSlider* slider = nullptr;
    };

    QString path() const;
    void buildRows(ParameterType type);
    void setDefault(EditorRow& row, const Numbers& value);

    Document& document_;
    LiveInputs& inputs_;
    std::size_t index_;
    bool open_ = false;
    QBoxLayout* column_;
    GroupHeader* header_;
    NodeForm* form_ = nullptr;
    std::array<ValueRows, 4> rows_; ///< by type, built as they are needed
};

} // namespace driftless
