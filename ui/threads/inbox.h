#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace driftless {

/// Runs calls from other threads on its own, in the order of their posting.
///
/// A queued call of Qt's would do that too, but it changes hands under a lock that ThreadSanitizer cannot
/// see, and would hide true races among false ones. So the calls wait under a mutex of our own, and Qt's
/// signal carries no data: it only wakes the thread.
class Inbox : public QObject {
    Q_OBJECT

public:
    /// For any thread. It may outlive the inbox, and then drops what is posted.
    class Address {
    public:
        void post(std::function<void()> call);

    private:
        friend Inbox;

        std::mutex mutex_;
        Inbox* inbox_ = nullptr;
        std::deque<std::function<void()>> calls_;
    };

    Inbox();
    ~Inbox() override;

    std::shared_ptr<Address> address() const { return address_; }

signals:
    void posted();

private:
    void runOldest();

    std::shared_ptr<Address> address_ = std::make_shared<Address>();
};

} // namespace driftless
