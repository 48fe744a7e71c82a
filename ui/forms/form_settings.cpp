#include "ui/forms/form_settings.h"

#include <QAction>
#include <QSettings>

namespace driftless {
namespace {

constexpr const char* pixelsKey = "forms/lengthsInPixels";
constexpr const char* openGroupsKey = "forms/open/";

} // namespace

FormSettings::FormSettings() : showsPixels_(QSettings().value(pixelsKey).toBool()) {}

FormSettings& FormSettings::instance() {
    static FormSettings settings;
    return settings;
}

void FormSettings::setShowsPixels(bool shows) {
    if (std::exchange(showsPixels_, shows) == shows)
        return;
    QSettings().setValue(pixelsKey, shows);
    emit showsPixelsChanged(shows);
}

QAction* FormSettings::makePixelsAction(QObject* parent) {
    auto* action = new QAction(tr("Lengths in &Pixels"), parent);
    action->setObjectName("lengthsInPixels");
    action->setCheckable(true);
    action->setChecked(showsPixels_);
    connect(action, &QAction::toggled, this, &FormSettings::setShowsPixels);
    connect(this, &FormSettings::showsPixelsChanged, action, &QAction::setChecked);
    return action;
}

std::optional<bool> FormSettings::isOpen(const QString& group) {
    const QVariant open = QSettings().value(openGroupsKey + group);
    return open.isValid() ? std::optional(open.toBool()) : std::nullopt;
}

void FormSettings::setOpen(const QString& group, bool open) {
    QSettings().setValue(openGroupsKey + group, open);
}

} // namespace driftless
