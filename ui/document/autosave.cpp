#include "ui/document/autosave.h"

#include "ui/document/document.h"

namespace driftless {

Autosave::Autosave(const Document& document, const std::filesystem::path& root, QObject* parent)
    : QObject(parent), document_(document), slot_(RecoverySlot::create(root)) {
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::seconds(1));
    connect(&delay_, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::schedule);
    connect(&document, &Document::fileStateChanged, this, &Autosave::schedule);
}

Autosave::~Autosave() {
    if (delay_.isActive())
        write();
    worker_.finishJobs();
}

void Autosave::continueIn(std::unique_ptr<RecoverySlot> slot) {
    discard();
    slot_ = std::move(slot);
}

void Autosave::discard() {
    delay_.stop();
    worker_.enqueue([slot = slot_](Worker::Link&) { slot->clear(); });
}

void Autosave::schedule() {
    // The timer is not started anew, so that a long drag is kept as it goes.
    if (!document_.isModified())
        discard();
    else if (!delay_.isActive())
        delay_.start();
}

void Autosave::write() {
    worker_.enqueue(
        [this, slot = slot_, effect = document_.sharedEffect(), file = document_.file()](Worker::Link& link) {
            link.post([this, result = slot->write(*effect, file)] { report(result); });
        });
}

void Autosave::report(const Result<void>& result) {
    const bool wasFailing = std::exchange(failing_, !result);
    if (failing_ && !wasFailing)
        emit failed(result.error());
}

} // namespace driftless
