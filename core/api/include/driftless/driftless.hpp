// Owning C++17 handles over the C interface, which driftless.h describes. Errors are thrown as
// runtime::Error.
#pragma once

#include <driftless/driftless.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace driftless::runtime {

class Error : public std::runtime_error {
public:
    Error(DriftlessStatus status, const char* text) : std::runtime_error(text), status_(status) {}
    DriftlessStatus status() const { return status_; }

private:
    DriftlessStatus status_;
};

namespace detail {

inline void check(DriftlessStatus status) {
    if (status != DRIFTLESS_OK)
        throw Error(status, driftless_status_text(status));
}

/// Calls a function whose last parameter receives its result.
template <typename Out, typename Function, typename... Arguments>
Out read(Function function, Arguments... arguments) {
    Out out{};
    check(function(arguments..., &out));
    return out;
}

template <typename Item, typename Function, typename... Arguments>
std::vector<Item> readAll(Function function, Arguments... arguments) {
    std::vector<Item> items(read<std::size_t>(function, arguments..., nullptr, std::size_t{0}));
    read<std::size_t>(function, arguments..., items.data(), items.size());
    return items;
}

struct Destroy {
    void operator()(DriftlessEffect* effect) const { driftless_effect_destroy(effect); }
    void operator()(DriftlessJobs* jobs) const { driftless_jobs_destroy(jobs); }
    void operator()(DriftlessInstance* instance) const { driftless_instance_destroy(instance); }
};

template <typename Handle>
class Owner {
public:
    Handle* get() const { return handle_.get(); }

protected:
    explicit Owner(Handle* handle) : handle_(handle) {}

private:
    std::unique_ptr<Handle, Destroy> handle_;
};

} // namespace detail

class Effect : public detail::Owner<DriftlessEffect> {
public:
    static Effect fromFile(const std::string& path) { return load(driftless_effect_load_file, path.c_str()); }
    static Effect fromMemory(std::string_view bytes, const char* folder = nullptr) {
        return load(driftless_effect_load_memory, bytes.data(), bytes.size(), folder);
    }

    DriftlessEffectInfo info() const {
        return detail::read<DriftlessEffectInfo>(driftless_effect_info, get());
    }
    DriftlessTexture texture(uint32_t index) const {
        return detail::read<DriftlessTexture>(driftless_effect_texture, get(), index);
    }
    const char* emitterName(uint32_t emitter) const {
        return detail::read<const char*>(driftless_effect_emitter_name, get(), emitter);
    }
    uint32_t findEmitter(const std::string& name) const {
        return detail::read<uint32_t>(driftless_effect_find_emitter, get(), name.c_str());
    }

private:
    explicit Effect(DriftlessEffect* effect) : Owner(effect) {}

    template <typename Function, typename... Arguments>
    static Effect load(Function function, Arguments... arguments) {
        std::string error(8192, '\0');
        DriftlessEffect* effect = nullptr;
        if (const DriftlessStatus status = function(arguments..., &effect, error.data(), error.size()))
            throw Error(status, error.c_str());
        return Effect(effect);
    }
};

class Jobs : public detail::Owner<DriftlessJobs> {
public:
    explicit Jobs(uint32_t threads)
        : Owner(detail::read<DriftlessJobs*>(driftless_jobs_create_threads, threads)) {}
    Jobs(DriftlessRunJobs run, void* user, uint32_t threads)
        : Owner(detail::read<DriftlessJobs*>(driftless_jobs_create_hosted, run, user, threads)) {}
};

struct Options : DriftlessInstanceOptions {
    Options() : DriftlessInstanceOptions() { size = sizeof(DriftlessInstanceOptions); }
};

class Instance : public detail::Owner<DriftlessInstance> {
public:
    Instance(const Effect& effect, int64_t seed, const Options& options = {})
        : Owner(detail::read<DriftlessInstance*>(driftless_instance_create, effect.get(), seed, &options)) {}
    /// With the seed in the effect's file.
    explicit Instance(const Effect& effect, const Options& options = {})
        : Instance(effect, effect.info().seed, options) {}

    void advance(double seconds) { detail::check(driftless_instance_advance(get(), seconds)); }
    void seek(double time) { detail::check(driftless_instance_seek(get(), time)); }
    void restart(int64_t seed) { detail::check(driftless_instance_restart(get(), seed)); }

    void setTransform(const DriftlessTransform& transform, double seconds = 0) {
        detail::check(driftless_instance_set_transform(get(), &transform, seconds));
    }
    void move(double x, double y, double seconds = 0) {
        detail::check(driftless_instance_move(get(), x, y, seconds));
    }
    void setEmitting(bool emitting) { detail::check(driftless_instance_set_emitting(get(), emitting)); }
    void setRateMultiplier(double multiplier) {
        detail::check(driftless_instance_set_rate_multiplier(get(), multiplier));
    }
    void burst(uint32_t emitter, uint32_t count) {
        detail::check(driftless_instance_burst(get(), emitter, count));
    }
    void setTint(double red, double green, double blue, double alpha = 1) {
        detail::check(driftless_instance_set_tint(get(), red, green, blue, alpha));
    }
    void setWind(double x, double y) { detail::check(driftless_instance_set_wind(get(), x, y)); }
    void setColliders(const std::vector<DriftlessCollider>& colliders) {
        detail::check(driftless_instance_set_colliders(get(), colliders.data(), colliders.size()));
    }

    DriftlessTriangles triangles() {
        return detail::read<DriftlessTriangles>(driftless_instance_triangles, get());
    }
    DriftlessSprites sprites() { return detail::read<DriftlessSprites>(driftless_instance_sprites, get()); }
    DriftlessBounds bounds() { return detail::read<DriftlessBounds>(driftless_instance_bounds, get()); }
    DriftlessSummary summary() { return detail::read<DriftlessSummary>(driftless_instance_summary, get()); }
    bool finished() { return summary().finished; }
    DriftlessCounters counters(uint32_t emitter) {
        return detail::read<DriftlessCounters>(driftless_instance_counters, get(), emitter);
    }
    DriftlessEvents events() { return detail::read<DriftlessEvents>(driftless_instance_events, get()); }
    std::vector<DriftlessParticle> particles(uint32_t emitter) {
        return detail::readAll<DriftlessParticle>(driftless_instance_particles, get(), emitter);
    }
    std::vector<DriftlessBody> bodies() {
        return detail::readAll<DriftlessBody>(driftless_instance_bodies, get());
    }
    uint64_t hash() { return detail::read<uint64_t>(driftless_instance_hash, get()); }
};

inline void motionStep(double& position, double& velocity, double acceleration, double drag, double seconds) {
    detail::check(driftless_motion_step(&position, &velocity, acceleration, drag, seconds));
}

} // namespace driftless::runtime
