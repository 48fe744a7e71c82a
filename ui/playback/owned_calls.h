#pragma once

#include <QObject>

#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace driftless {

/// At most one function for each owner, which goes when its owner does.
template <typename Function>
class OwnedCalls {
public:
    using Pointer = std::shared_ptr<const Function>;

    explicit OwnedCalls(std::function<void()> changed) : changed_(std::move(changed)) {}

    /// An empty function removes the owner's.
    void set(QObject* owner, Function function) {
        const auto found = entries_.find(owner);
        if (found == entries_.end() && !function)
            return;
        if (found != entries_.end()) {
            QObject::disconnect(found->second.ownerEnded);
            entries_.erase(found);
        }
        if (function) {
            entries_[owner] = {
                std::make_shared<const Function>(std::move(function)),
                QObject::connect(owner, &QObject::destroyed, &context_, [this, owner] { set(owner, {}); })};
        }
        changed_();
    }

    std::vector<Pointer> all() const {
        std::vector<Pointer> functions;
        for (const auto& [owner, entry] : entries_)
            functions.push_back(entry.function);
        return functions;
    }

    bool holds(const Pointer& function) const {
        return std::any_of(entries_.begin(), entries_.end(),
                           [&](const auto& owned) { return owned.second.function == function; });
    }

private:
    struct Entry {
        Pointer function;
        QMetaObject::Connection ownerEnded;
    };

    std::function<void()> changed_;
    std::map<QObject*, Entry> entries_;
    QObject context_;
};

} // namespace driftless
