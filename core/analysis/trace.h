#pragma once

#include "core/math/assert.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace driftless {

/// Samples in order of their `time`, in bounded memory. It keeps all of the latest ones, and an even share
/// of those before, which thins as the run grows. Every sample that it holds is a real one.
template <typename Sample>
class Trace {
public:
    static constexpr std::size_t recentLimit = 2048;
    static constexpr std::size_t historyLimit = 1024;

    void add(const Sample& sample) {
        if (samples_.size() - history_ == recentLimit)
            retire(recentLimit / 4);
        samples_.push_back(sample);
    }

    const std::vector<Sample>& samples() const { return samples_; }
    /// How many were ever added, so that a reader can tell which are new.
    std::size_t total() const { return retired_ + samples_.size() - history_; }
    bool empty() const { return samples_.empty(); }
    /// From this time on, no sample was left out.
    double completeFrom() const { return stride_ > 1 ? samples_[history_].time : 0; }

    /// The last sample at or before `time`, or the first one.
    const Sample& at(double time) const {
        DRIFTLESS_ASSERT(!empty());
        const auto after = std::ranges::upper_bound(samples_, time, {}, &Sample::time);
        return after == samples_.begin() ? *after : *(after - 1);
    }

private:
    void retire(std::size_t count) {
        const std::size_t end = history_ + count;
        for (std::size_t index = history_; index < end; ++index) {
            if (retired_++ % stride_ == 0)
                samples_[history_++] = samples_[index];
        }
        if (history_ > historyLimit) {
            history_ = (history_ + 1) / 2;
            for (std::size_t index = 1; index < history_; ++index)
                samples_[index] = samples_[2 * index];
            stride_ *= 2;
        }
        samples_.erase(samples_.begin() + history_, samples_.begin() + end);
    }

    std::vector<Sample> samples_;
    std::size_t history_ = 0; ///< how many at the front are thinned
    std::size_t stride_ = 1;
    std::size_t retired_ = 0;
};

} // namespace driftless
