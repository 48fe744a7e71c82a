#pragma once

#include "core/pool/huge_pages.h"
#include "core/pool/prefetch.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace driftless {

/// Arrays of one type, named by an enum that ends in Count. An emitter keeps only those that it needs.
template <typename Name, typename T>
class Columns {
public:
    /// Allocates a column that `use` may turn on later, while playing.
    void reserve(Name name, std::size_t capacity) {
        Buffer<T>& column = columns_[indexOf(name)];
        if (const std::size_t size = capacity + skewOf(indexOf(name)); size > column.size()) {
            column.reserve(size);
            preferHugePages(column);
        }
    }

    /// Turns a reserved column on, with `value` in its first `rows`.
    void use(Name name, std::size_t rows = 0, T value = {}) {
        if (has(name))
            return;
        usedMask_ |= 1U << indexOf(name);
        used_[usedCount_++] = static_cast<std::uint8_t>(name);
        std::fill_n((*this)[name], rows, value);
    }

    /// Sets the newest row. A column stays off while all its rows are alike, as a point emitter's positions
    /// are, and then costs no memory traffic.
    void append(Name name, std::size_t row, T value) {
        if (!has(name)) {
            std::array<T, commonLanes>& common = common_[indexOf(name)];
            if (value == common[0])
                return;
            if (row == 0) {
                common.fill(value);
                return;
            }
            use(name, row, common[0]);
        }
        (*this)[name][row] = value;
    }

    /// Reads a column that `append` fills, a vector at a time.
    struct Reader {
        const T* values;
        std::size_t rowMask;

        const T* at(std::size_t row) const { return values + (row & rowMask); }
    };
    Reader reader(Name name) const {
        return has(name) ? Reader{(*this)[name], ~std::size_t{0}} : Reader{common_[indexOf(name)].data(), 0};
    }

    void prefetchRow(std::size_t row) const {
        for (std::size_t index = 0; index < usedCount_; ++index)
            prefetch((*this)[static_cast<Name>(used_[index])] + row);
    }

    void useNone() { usedMask_ = usedCount_ = 0; }
    bool has(Name name) const { return (usedMask_ >> indexOf(name) & 1) != 0; }

    T* operator[](Name name) { return columns_[indexOf(name)].data() + skewOf(indexOf(name)); }
    const T* operator[](Name name) const { return columns_[indexOf(name)].data() + skewOf(indexOf(name)); }

    void copyRow(std::size_t from, std::size_t to) {
        for (std::size_t index = 0; index < usedCount_; ++index) {
            T* column = (*this)[static_cast<Name>(used_[index])];
            column[to] = column[from];
        }
    }

    /// Of the columns in use: the others' pages were never touched.
    std::size_t bytes() const {
        std::size_t total = 0;
        for (std::size_t index = 0; index < usedCount_; ++index)
            total += columns_[used_[index]].bytes();
        return total;
    }

private:
    static constexpr std::size_t commonLanes = 16;

    static constexpr std::size_t indexOf(Name name) { return static_cast<std::size_t>(name); }

    /// Large blocks all start at the same place in a page, where a row's columns would fight over one set of
    /// the cache. So each column starts a few lines further in.
    static constexpr std::size_t skewOf(std::size_t column) {
        return (2 * column + sizeof(T) / 4) * 64 / sizeof(T);
    }

    std::array<Buffer<T>, indexOf(Name::Count)> columns_;
    std::array<std::array<T, commonLanes>, indexOf(Name::Count)> common_{};
    std::array<std::uint8_t, indexOf(Name::Count)> used_{};
    std::uint32_t usedCount_ = 0;
    std::uint32_t usedMask_ = 0;
};

} // namespace driftless
