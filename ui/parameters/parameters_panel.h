#pragma once

#include "core/effect/track.h"

#include <QScrollArea>

class QBoxLayout;
class QLabel;

namespace driftless {

class Document;
class LiveInputs;
class ParameterCard;

/// The effect's parameters, each with a control that plays as a game's input, and its variants.
class ParametersPanel : public QScrollArea {
    Q_OBJECT

public:
    ParametersPanel(Document& document, LiveInputs& inputs, QWidget* parent = nullptr);

    /// Its menu has an entry for each type.
    QAction& addParameterAction() const { return *add_; }

signals:
    /// By an edit, here or anywhere else.
    void parameterAdded();

private:
    void fillAddMenu();
    void addParameter(ParameterType type);
    void followDocument();
    void present();

    Document& document_;
    LiveInputs& inputs_;
    QAction* add_;
    QLabel* hint_;
    QBoxLayout* cardColumn_;
    std::vector<ParameterCard*> cards_; ///< spare ones are hidden
    std::size_t knownCount_;
};

} // namespace driftless
