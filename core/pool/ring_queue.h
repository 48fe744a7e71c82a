#pragma once

#include "core/math/assert.h"
#include "core/math/buffer.h"
#include "core/math/state_stream.h"

namespace driftless {

/// First in, first out, in a fixed amount of room.
template <typename T>
class RingQueue {
public:
    explicit RingQueue(std::size_t capacity = 0) : items_(capacity) {}

    void push(const T& item) {
        DRIFTLESS_ASSERT(!full());
        items_[(head_ + size_++) % items_.size()] = item;
    }
    const T& front() const {
        DRIFTLESS_ASSERT(!empty());
        return items_[head_];
    }
    void pop() {
        DRIFTLESS_ASSERT(!empty());
        head_ = (head_ + 1) % items_.size();
        --size_;
    }
    void clear() { head_ = size_ = 0; }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == items_.size(); }

    void transfer(StateStream& stream) {
        stream.count(size_, items_.size());
        for (std::size_t index = 0; index < size_; ++index)
            stream(items_[(head_ + index) % items_.size()]);
    }

    std::size_t bytes() const { return items_.bytes(); }

private:
    Buffer<T> items_;
    std::size_t head_ = 0;
    std::size_t size_ = 0;
};

} // namespace driftless
