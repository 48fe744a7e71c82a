#pragma once

#include <memory>
#include <vector>

namespace driftless {

/// A list that copies share until one of them changes it, so that undo steps do not each hold their own.
template <typename T>
class SharedList {
public:
    using value_type = T;

    SharedList() = default;
    SharedList(std::vector<T> items) : items_(std::make_shared<std::vector<T>>(std::move(items))) {}

    const std::vector<T>& items() const {
        static const std::vector<T> none;
        return items_ ? *items_ : none;
    }
    std::vector<T>& edit() {
        if (items_.use_count() != 1)
            items_ = std::make_shared<std::vector<T>>(items());
        return *items_;
    }

    std::size_t size() const { return items().size(); }
    bool empty() const { return items().empty(); }
    const T& operator[](std::size_t index) const { return items()[index]; }
    auto begin() const { return items().begin(); }
    auto end() const { return items().end(); }

    bool operator==(const SharedList& other) const {
        return items_ == other.items_ || items() == other.items();
    }

private:
    std::shared_ptr<std::vector<T>> items_;
};

} // namespace driftless
