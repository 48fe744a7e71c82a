#include "ui/threads/inbox.h"

namespace driftless {

void Inbox::Address::post(std::function<void()> call) {
    const std::scoped_lock lock(mutex_);
    if (!inbox_)
        return;
    calls_.push_back(std::move(call));
    emit inbox_->posted();
}

Inbox::Inbox() {
    address_->inbox_ = this;
    connect(this, &Inbox::posted, this, &Inbox::runOldest, Qt::QueuedConnection);
}

Inbox::~Inbox() {
    const std::scoped_lock lock(address_->mutex_);
    address_->inbox_ = nullptr;
    address_->calls_.clear();
}

void Inbox::runOldest() {
    std::unique_lock lock(address_->mutex_);
    const std::function<void()> call = std::move(address_->calls_.front());
    address_->calls_.pop_front();
    lock.unlock();
    call();
}

} // namespace driftless
