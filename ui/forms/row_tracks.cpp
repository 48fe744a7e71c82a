#include "ui/forms/row_tracks.h"

#include "ui/document/keying.h"
#include "ui/forms/drive_dialog.h"
#include "ui/forms/form_item.h"
#include "ui/forms/shared_fields.h"
#include "ui/forms/track_marks.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>

namespace driftless {

RowTracks::RowTracks(EditorRow& row, Document& document)
    : QObject(&row), row_(row), document_(document), keying_(Keying::of(document)) {
    if (row.editor().field().read == ReadTime::Once)
        return;
    connect(&keying_, &Keying::clockChanged, this, &RowTracks::followClock);
    connect(&keying_, &Keying::recordingChanged, this, &RowTracks::showKey);
    connect(&row, &EditorRow::menuOpening, this, &RowTracks::extendMenu);
}

bool RowTracks::canTrack() const {
    if (!property_ || row_.editor().field().read == ReadTime::Once)
        return false;
    const std::optional<Located<ConstNode>> place = fieldAt(document_.effect(), property_->path());
    return place && canBeTracked(*place->field, place->owner.get(*place->field));
}

bool RowTracks::canKey() const {
    return canTrack() && property_->canHaveKeys(document_.effect());
}

std::vector<std::size_t> RowTracks::drivingTracks() const {
    std::vector<std::size_t> driving;
    if (!canTrack())
        return driving;
    const std::vector<Track>& tracks = property_->tracksIn(document_.effect());
    for (std::size_t index = 0; index < tracks.size(); ++index)
        if (tracks[index].property == property_->name && !tracks[index].parameter.empty())
            driving.push_back(index);
    return driving;
}

Value RowTracks::present(const std::string& path, const Value& own) {
    property_ = TrackedProperty::at(path);
    if (!property_)
        return own;
    // Rows that can have no key keep its room, so that all editors end in line.
    if (key_ == nullptr) {
        row_.addBeside(key_ = new KeyButton(&row_));
        connect(key_, &KeyButton::clicked, this, &RowTracks::toggleKey);
    }
    key_->setObjectName(toQString(path + ":key"));
    keyed_ = canTrack() && property_->isKeyed(document_.effect());
    showKey();
    showDrivers();
    return keyed_ ? property_->valueAt(document_.effect(), keying_.seconds()) : own;
}

void RowTracks::showKey() {
    if (key_ == nullptr)
        return;
    key_->setVisible(canKey());
    if (key_->isHidden())
        return;
    const auto byTime = [this](const Track& track) {
        return track.property == property_->name && track.parameter.empty();
    };
    const bool hasKey = property_->hasKeyAt(document_.effect(), keying_.seconds());
    key_->setState(std::ranges::any_of(property_->tracksIn(document_.effect()), byTime), hasKey,
                   keying_.isRecording());
    key_->describe(hasKey ? tr("Remove the Key Here") : tr("Add a Key Here"));
}

void RowTracks::showDrivers() {
    const std::vector<std::size_t> driving = drivingTracks();
    while (drivers_.size() < driving.size()) {
        const std::size_t number = drivers_.size();
        DriverLine* line = drivers_.emplace_back(new DriverLine(&row_));
        line->setToolTip(tr("Click to change how it is driven."));
        connect(line, &DriverLine::clicked, this, [this, number] { editDriver(drivingTracks()[number]); });
        row_.addBelow(line);
    }
    bool isReplaced = false;
    for (std::size_t number = 0; number < drivers_.size(); ++number) {
        drivers_[number]->setVisible(number < driving.size());
        if (number >= driving.size())
            continue;
        const Track& track = property_->tracksIn(document_.effect())[driving[number]];
        const QString words = track.mode == TrackMode::Set ? tr("Replaced by %1") : tr("Driven by %1");
        drivers_[number]->setAccessibleName(words.arg(toQString(track.parameter)));
        drivers_[number]->setObjectName(toQString(property_->path() + ":driver"));
        drivers_[number]->update();
        isReplaced |= track.mode == TrackMode::Set;
    }
    if (!drivers_.empty())
        row_.editor().setEnabled(!isReplaced);
}

void RowTracks::followClock() {
    // The clock also moves during an edit, before the form has heard of it.
    if (!keyed_ || !row_.isVisible() || !canTrack())
        return;
    showKey();
    const auto* typed = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (typed == nullptr || !typed->isModified() || !row_.isAncestorOf(typed))
        row_.presentAgain(property_->valueAt(document_.effect(), keying_.seconds()));
}

void RowTracks::extendMenu(QMenu* menu) {
    if (!canTrack())
        return;
    // The indices in its entries hold only until the next edit.
    connect(&document_, &Document::changed, menu, &QMenu::close);
    menu->addSeparator();
    if (canKey())
        menu->addAction(key_->accessibleName(), this, &RowTracks::toggleKey);
    menu->addAction(tr("Drive by…"), this, [this] { editDriver({}); });
    for (const std::size_t track : drivingTracks()) {
        const QString name =
            plainMenuText(toQString(property_->tracksIn(document_.effect())[track].parameter));
        menu->addAction(tr("Edit Driving by %1…").arg(name), this, [this, track] { editDriver(track); });
        menu->addAction(tr("Stop Driving by %1").arg(name), this, [this, track] { removeDriver(track); });
    }
}

void RowTracks::toggleKey() {
    const std::string path = property_->path();
    const Problems errors = keying_.toggleKeys(sharedPathsOf(document_, path));
    row_.setError(explanationOf(errors, path, document_.effect()));
}

void RowTracks::editDriver(std::optional<std::size_t> track) {
    auto* dialog = new DriveDialog(document_, *property_, track, row_.editor().context(), row_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void RowTracks::removeDriver(std::size_t track) {
    const std::string path = property_->path();
    const Problems errors = document_.edit(
        tr("Stop Driving %1").arg(translated(row_.editor().field().label)), [&](Effect& effect) {
            std::vector<Track>& tracks = property_->tracksIn(effect);
            tracks.erase(tracks.begin() + static_cast<std::ptrdiff_t>(track));
        });
    row_.setError(explanationOf(errors, path, document_.effect()));
}

} // namespace driftless
