#pragma once

#include "core/math/buffer.h"
#include "core/math/state_stream.h"

namespace driftless {

/// A list that never grows past the room it was made with.
template <typename T>
class BoundedList {
public:
    explicit BoundedList(std::size_t capacity) : items_(capacity) {}
    BoundedList(const BoundedList&) = delete;
    BoundedList& operator=(const BoundedList&) = delete;
    ~BoundedList() = default;

    void push(const T& item) { items_[size_++] = item; }
    T pop() { return items_[--size_]; }
    void swapRemove(std::size_t index) { items_[index] = pop(); }
    void clear() { size_ = 0; }
    /// Makes `index` valid, with `filler` in any new places.
    void reach(std::size_t index, const T& filler = {}) {
        while (size_ <= index)
            push(filler);
    }
    /// New places hold whatever was there before.
    void resize(std::size_t size) { size_ = size; }

    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    T* data() { return items_.data(); }
    const T* data() const { return items_.data(); }
    T* begin() { return data(); }
    T* end() { return data() + size_; }
    const T* begin() const { return data(); }
    const T* end() const { return data() + size_; }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    std::size_t capacity() const { return items_.size(); }
    std::size_t usedBytes() const { return size_ * sizeof(T); }

    void transfer(StateStream& stream) {
        stream.count(size_, capacity());
        stream.array(data(), size_);
    }
    /// Calls transferItem(item) for each.
    template <typename TransferItem>
    void transfer(StateStream& stream, const TransferItem& transferItem) {
        stream.count(size_, capacity());
        for (T& item : *this)
            transferItem(item);
    }

private:
    Buffer<T> items_;
    std::size_t size_ = 0;
};

template <typename... Lists>
std::size_t usedBytesOf(const Lists&... lists) {
    return (lists.usedBytes() + ...);
}

/// Working memory that means nothing between calls, and is not saved.
template <typename T>
using Scratch = Buffer<T>;

} // namespace driftless
