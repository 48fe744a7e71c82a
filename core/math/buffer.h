#pragma once

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

namespace driftless {

/// The most lanes that a vector loop reads or writes past the end of its data.
constexpr std::size_t vectorPadding = 64;

/// A fixed array of zeroed plain values, aligned and padded for vector loops.
/// Unlike std::vector it leaves its pages untouched, so a large pool costs only what it uses.
template <typename T>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    Buffer() = default;
    explicit Buffer(std::size_t size) : size_(size) {
        if (size == 0)
            return;
        std::size_t space = bytes() + alignment;
        block_.reset(std::calloc(space, 1));
        void* start = block_.get();
        if (start == nullptr)
            throw std::bad_alloc();
        data_ = static_cast<T*>(std::align(alignment, bytes(), start, space));
    }
    Buffer(const Buffer& other) : Buffer(other.size_) {
        if (size_ > 0)
            std::memcpy(data_, other.data_, size_ * sizeof(T));
    }
    Buffer(Buffer&& other) noexcept { swap(other); }
    Buffer& operator=(Buffer other) noexcept {
        swap(other);
        return *this;
    }
    ~Buffer() = default;

    /// Makes room for at least `size` values. Growing drops the contents.
    void reserve(std::size_t size) {
        if (size > size_)
            *this = Buffer(size);
    }

    T& operator[](std::size_t index) { return data_[index]; }
    const T& operator[](std::size_t index) const { return data_[index]; }
    T* data() { return data_; }
    const T* data() const { return data_; }
    std::span<T> first(std::size_t count) { return {data_, count}; }
    std::span<const T> first(std::size_t count) const { return {data_, count}; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    std::size_t bytes() const { return size_ == 0 ? 0 : (size_ + padding) * sizeof(T); }

private:
    static constexpr std::size_t alignment = 64;
    static constexpr std::size_t padding = std::is_arithmetic_v<T> ? vectorPadding : 0;

    struct Free {
        void operator()(void* block) const { std::free(block); }
    };

    void swap(Buffer& other) noexcept {
        std::swap(block_, other.block_);
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
    }

    std::unique_ptr<void, Free> block_;
    T* data_ = nullptr;
    std::size_t size_ = 0;
};

} // namespace driftless
