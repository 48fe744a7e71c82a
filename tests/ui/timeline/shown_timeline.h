#pragma once

#include "tests/ui/support/played_document.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/timeline/timeline_view.h"

#include <QAction>
#include <QToolButton>

namespace driftless {

/// A track by time, from pairs of a time and a number.
inline Track trackOf(std::string property, const std::vector<Vec2>& keys) {
    Track track{std::move(property)};
    for (const Vec2 key : keys)
        track.keys.push_back({key.x, {{key.y}}});
    return track;
}

struct ShownTimeline : PlayedDocument {
    explicit ShownTimeline(Effect effect) : PlayedDocument(std::move(effect)) {
        panel.resize(880, 240);
        panel.show();
    }

    QPointF at(double time, std::size_t row = 0) const {
        return {layout.xOf(time), layout.row(row).center().y()};
    }
    QPointF onRuler(double time, double y = 22) const { return {layout.xOf(time), y}; }
    QPointF onName(std::size_t row) const { return {120, layout.row(row).center().y()}; }

    const Emission& emission() const { return effect().emitters[0].emission; }
    const std::vector<TrackKey>& keys(std::size_t track = 0, std::size_t emitter = 0) const {
        return effect().emitters.at(emitter).tracks.at(track).keys;
    }
    QList<double> keyTimes(std::size_t track = 0, std::size_t emitter = 0) const {
        QList<double> times;
        for (const TrackKey& key : keys(track, emitter))
            times << key.at;
        return times;
    }

    void clickWith(Qt::KeyboardModifiers modifiers, QPointF point) {
        pointer.modifiers = modifiers;
        pointer.click(point);
        pointer.modifiers = {};
    }
    void clickButton(const QString& name) const {
        for (QToolButton* button : panel.findChildren<QToolButton*>())
            if (button->defaultAction()->objectName() == "timeline-" + name)
                QTest::mouseClick(button, Qt::LeftButton);
    }
    void pressWithControl(Qt::Key key) const { QTest::keyClick(&view, key, Qt::ControlModifier); }

    TimelinePanel panel{document, playback};
    TimelineView& view = panel.view();
    const TimelineLayout& layout = view.timelineLayout();
    const TimelineModel& model = view.model();
    Pointer pointer{view.viewport()};
};

} // namespace driftless
