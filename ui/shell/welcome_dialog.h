#pragma once

#include <QDialog>

namespace driftless {

class PresetLibrary;
struct Effect;

/// Offers the ways to begin. It closes before it tells of a choice.
class WelcomeDialog : public QDialog {
    Q_OBJECT

public:
    WelcomeDialog(const PresetLibrary& library, QWidget* parent);

signals:
    void effectChosen(const driftless::Effect& effect);
    void tutorialChosen();
    void fileWanted();

private:
    QWidget* makeSideBar();
    QWidget* makeGallery(const PresetLibrary& library);
};

} // namespace driftless
