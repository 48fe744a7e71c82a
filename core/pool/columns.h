#pragma once

#include "core/math/assert.h"
#include "core/math/state_stream.h"
#include "core/pool/huge_pages.h"
#include "core/pool/prefetch.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace driftless {

/// Arrays of one type, named by an enum that ends in Count. They share one block of memory, and one that is
/// off is neither touched nor copied.
///
/// A column may stay off while all its rows are alike, as a point emitter's positions are. It then has a
/// common value, and costs no memory traffic.
template <typename Name, typename T>
class Columns {
    static constexpr auto count = static_cast<std::size_t>(Name::Count);

public:
    /// A value for each column.
    using Row = std::array<T, count>;

    /// Makes room for the columns before `end`.
    explicit Columns(std::size_t capacity = 0, Name end = Name::Count)
        : stride_(strideFor(capacity)), block_(stride_ * indexOf(end)) {
        for (std::size_t column = 0; column < indexOf(end); ++column)
            preferHugePages(block_.data() + column * stride_, stride_ * sizeof(T));
    }
    /// Turns a column on, with its common value in its first `rows`.
    void use(Name name, std::size_t rows = 0) {
        if (has(name))
            return;
        DRIFTLESS_ASSERT(hasRoomFor(name));
        usedMask_ |= 1U << indexOf(name);
        used_[usedCount_++] = static_cast<std::uint8_t>(name);
        std::fill_n((*this)[name], rows, common_[indexOf(name)]);
    }
    void useNone() { usedMask_ = usedCount_ = 0; }
    bool hasRoomFor(Name name) const { return indexOf(name) * stride_ < block_.size(); }
    bool usesAny() const { return usedCount_ > 0; }
    bool has(Name name) const { return (usedMask_ >> indexOf(name) & 1) != 0; }

    void setCommon(Name name, T value) {
        hasCommon_ = true;
        if (has(name))
            return;
        common_[indexOf(name)] = value;
        std::fill_n((*this)[name], lanes, value);
    }
    /// The values of the columns that are off.
    const Row& common() const { return common_; }

    /// Whether `setRow` would lose nothing of any item's values.
    template <typename Item>
    bool canHold(std::span<Item> items, Row Item::*values) const {
        for (std::size_t column = 0; column < count; ++column) {
            const auto differs = [&](const Item& item) { return (item.*values)[column] != common_[column]; };
            if (!has(static_cast<Name>(column)) && std::any_of(items.begin(), items.end(), differs))
                return false;
        }
        return true;
    }
    /// Turns on the columns that these values need, for a table of this many `rows`.
    void useFor(const Row& values, std::size_t rows) {
        for (std::size_t column = 0; column < count; ++column)
            if (const auto name = static_cast<Name>(column); common_[column] != values[column] && !has(name))
                use(name, rows);
    }

    void setRow(std::size_t row, const Row& values) {
        forEachUsed([&](std::size_t column, std::size_t start) { block_[start + row] = values[column]; });
    }
    void copyRow(std::size_t from, std::size_t to) {
        forEachUsed([&](std::size_t, std::size_t start) { block_[start + to] = block_[start + from]; });
    }
    void prefetchRow(std::size_t row) const {
        forEachUsed([&](std::size_t, std::size_t start) { prefetch(&block_[start + row]); });
    }

    /// One value of a column that is on or off.
    T at(Name name, std::size_t row) const { return has(name) ? (*this)[name][row] : common_[indexOf(name)]; }

    /// Reading must begin with the columns on that are always on.
    void transfer(StateStream& stream, std::size_t rows) {
        std::uint32_t mask = usedMask_;
        stream(mask);
        const std::size_t withRoom = block_.size() / stride_;
        stream.require((usedMask_ & ~mask) == 0 && mask >> withRoom == 0);
        for (std::size_t column = 0; column < withRoom; ++column) {
            const auto name = static_cast<Name>(column);
            if ((mask >> column & 1) != 0) {
                use(name);
                stream.array((*this)[name], rows);
            } else if (hasCommon_) {
                stream(common_[column]);
                if (stream.reads())
                    setCommon(name, common_[column]);
            }
        }
    }

    /// Reads a column, on or off, a vector at a time.
    struct Reader {
        const T* values;
        std::size_t rowMask;

        const T* at(std::size_t row) const { return values + (row & rowMask); }
    };
    Reader reader(Name name) const { return {(*this)[name], has(name) ? ~std::size_t{0} : 0}; }

    T* operator[](Name name) { return block_.data() + indexOf(name) * stride_; }
    const T* operator[](Name name) const { return block_.data() + indexOf(name) * stride_; }

    std::size_t stride() const { return stride_; }
    /// Bit i stands for column i.
    std::uint32_t usedMask() const { return usedMask_; }

    /// Of the columns in use: the others' pages were never touched.
    std::size_t bytes() const { return usedCount_ * stride_ * sizeof(T); }

private:
    /// The widest vector. For a `Reader`, a column that is off has its common value in this many rows.
    static constexpr std::size_t lanes = 16;

    static constexpr std::size_t indexOf(Name name) { return static_cast<std::size_t>(name); }

    /// An odd number of vectors, so that a row's columns do not fight over one set of the cache.
    static constexpr std::size_t strideFor(std::size_t capacity) {
        return ((capacity + lanes - 1) / lanes | 1) * lanes;
    }

    template <typename Visit>
    void forEachUsed(const Visit& visit) const {
        for (std::size_t index = 0, end = usedCount_; index < end; ++index)
            visit(used_[index], used_[index] * stride_);
    }

    std::size_t stride_;
    Buffer<T> block_;
    std::array<std::uint8_t, count> used_{};
    std::uint32_t usedCount_ = 0;
    std::uint32_t usedMask_ = 0;
    bool hasCommon_ = false; ///< otherwise a column that is off holds nothing
    Row common_{};
};

} // namespace driftless
