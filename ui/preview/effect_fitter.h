#pragma once

#include "core/effect/effect.h"
#include "core/math/bounds.h"
#include "ui/threads/worker.h"

namespace driftless {

/// Finds what an effect covers as it plays, off the GUI thread.
class EffectFitter {
public:
    /// `found` runs on the calling thread, unless another search or `cancel` comes first.
    void find(std::shared_ptr<const Effect> effect, std::function<void(const Bounds&)> found);
    void cancel();
    bool isBusy() const { return busy_; }

private:
    int search_ = 0;
    bool busy_ = false;
    Worker worker_;
};

} // namespace driftless
