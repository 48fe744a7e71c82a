#include "ui/shell/bottom_tabs.h"

#include "ui/panels/conservation_panel.h"
#include "ui/panels/cost_panel.h"
#include "ui/panels/drift/drift_panel.h"
#include "ui/panels/events_panel.h"
#include "ui/panels/motion_panel.h"
#include "ui/panels/pool_panel.h"
#include "ui/timeline/timeline_panel.h"

#include <QTabBar>

namespace driftless {
namespace {

struct BottomTab {
    const char* name;
    const char* label;
    QWidget* (*make)(Document&, Playback&, QWidget* parent);
};

template <typename Panel>
QWidget* makePanel(Document& document, Playback& playback, QWidget* parent) {
    return new Panel(document, playback, parent);
}

const std::vector<BottomTab> bottomTabs{
    {"timeline", QT_TRANSLATE_NOOP("driftless::BottomTabs", "Timeline"), makePanel<TimelinePanel>},
    {"cost", QT_TRANSLATE_NOOP("driftless::BottomTabs", "Cost"), makePanel<CostPanel>},
    {"motion", QT_TRANSLATE_NOOP("driftless::BottomTabs", "Motion"), makePanel<MotionPanel>},
    {"drift", QT_TRANSLATE_NOOP("driftless::BottomTabs", "Drift"), makePanel<DriftPanel>},
    {"conservation", QT_TRANSLATE_NOOP("driftless::BottomTabs", "Conservation"),
     makePanel<ConservationPanel>},
    {"pool", QT_TRANSLATE_NOOP("driftless::BottomTabs", "Pool"), makePanel<PoolPanel>},
    {"events", QT_TRANSLATE_NOOP("driftless::BottomTabs", "Events"), makePanel<EventsPanel>},
};

} // namespace

BottomTabs::BottomTabs(Document& document, Playback& playback, QWidget* parent)
    : QStackedWidget(parent), document_(document), playback_(playback), tabBar_(new QTabBar(this)),
      pages_(bottomTabs.size()) {
    tabBar_->setAccessibleName(tr("Timeline and charts"));
    tabBar_->setExpanding(false);
    connect(tabBar_, &QTabBar::currentChanged, this, &BottomTabs::showPage);
    for (const BottomTab& tab : bottomTabs)
        tabBar_->addTab(tr(tab.label));
}

QStringList BottomTabs::names() {
    QStringList names;
    for (const BottomTab& tab : bottomTabs)
        names << tab.name;
    return names;
}

QString BottomTabs::currentName() const {
    return names().value(tabBar_->currentIndex());
}

bool BottomTabs::showTab(const QString& name) {
    const auto tab = static_cast<int>(names().indexOf(name.section('/', 0, 0)));
    tabBar_->setCurrentIndex(tab);
    if (tab < 0 || !name.contains('/'))
        return tab >= 0;
    auto* panel = qobject_cast<driftless::Panel*>(currentWidget());
    return panel && panel->showPage(name.section('/', 1));
}

bool BottomTabs::isSettled() const {
    const auto* panel = qobject_cast<const driftless::Panel*>(currentWidget());
    return !panel || panel->isSettled();
}

void BottomTabs::showPage(int tab) {
    if (!pages_[tab])
        addWidget(pages_[tab] = bottomTabs[tab].make(document_, playback_, this));
    setCurrentWidget(pages_[tab]);
}

} // namespace driftless
