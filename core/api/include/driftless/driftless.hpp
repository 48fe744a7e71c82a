// Owning C++17 handles over the C interface, which driftless.h describes. Errors are thrown as
// runtime::Error.
#pragma once

#include <driftless/driftless.h>

#include <memory>
#include <optional>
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
        throw Error(status, driftless_last_refusal());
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
    void operator()(DriftlessColliderSet* set) const { driftless_collider_set_destroy(set); }
    void operator()(DriftlessScene* scene) const { driftless_scene_destroy(scene); }
    void operator()(DriftlessAtlas* atlas) const { driftless_atlas_destroy(atlas); }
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
    void setTextureSize(uint32_t index, uint32_t width, uint32_t height) {
        detail::check(driftless_effect_set_texture_size(get(), index, width, height));
    }
    const char* emitterName(uint32_t emitter) const {
        return detail::read<const char*>(driftless_effect_emitter_name, get(), emitter);
    }
    uint32_t findEmitter(const std::string& name) const {
        return detail::read<uint32_t>(driftless_effect_find_emitter, get(), name.c_str());
    }
    std::vector<DriftlessParameter> parameters() const {
        std::vector<DriftlessParameter> all(detail::read<uint32_t>(driftless_effect_parameter_count, get()));
        for (uint32_t index = 0; index < all.size(); ++index)
            detail::check(driftless_effect_parameter(get(), index, &all[index]));
        return all;
    }
    std::vector<DriftlessParameter> parameters(uint32_t variant) const {
        std::vector<DriftlessParameter> all = parameters();
        for (uint32_t index = 0; index < all.size(); ++index)
            detail::check(driftless_effect_variant_parameter(get(), variant, index, &all[index]));
        return all;
    }
    std::vector<std::string> variants() const {
        std::vector<std::string> names(detail::read<uint32_t>(driftless_effect_variant_count, get()));
        for (uint32_t index = 0; index < names.size(); ++index)
            names[index] = detail::read<const char*>(driftless_effect_variant_name, get(), index);
        return names;
    }
    uint32_t findParameter(const std::string& name) const {
        return detail::read<uint32_t>(driftless_effect_find_parameter, get(), name.c_str());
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

class ColliderSet : public detail::Owner<DriftlessColliderSet> {
public:
    explicit ColliderSet(const Options& options)
        : Owner(detail::read<DriftlessColliderSet*>(driftless_collider_set_create, &options)) {}

    void move(const std::vector<DriftlessOutline>& colliders, double seconds = 0) {
        detail::check(driftless_collider_set_move(get(), colliders.data(), colliders.size(), seconds));
    }
};

class Atlas : public detail::Owner<DriftlessAtlas> {
public:
    explicit Atlas(uint32_t largestSide = 0)
        : Owner(detail::read<DriftlessAtlas*>(driftless_atlas_create, largestSide)) {}

    void add(const Effect& effect, const std::vector<DriftlessTexture>& images = {}) {
        detail::check(driftless_atlas_add(get(), effect.get(), images.data(), images.size()));
    }
    uint32_t pageCount() const { return detail::read<uint32_t>(driftless_atlas_page_count, get()); }
    DriftlessAtlasPage page(uint32_t index) const {
        return detail::read<DriftlessAtlasPage>(driftless_atlas_page, get(), index);
    }
};

inline const char* shader(int32_t part) {
    return detail::read<const char*>(driftless_shader, part);
}

/// An instance that something else owns, such as a scene.
class InstanceView {
public:
    explicit InstanceView(DriftlessInstance* instance) : instance_(instance) {}

    DriftlessInstance* get() const { return instance_; }

    void advance(double seconds) { detail::check(driftless_instance_advance(get(), seconds)); }
    void seek(double time) { detail::check(driftless_instance_seek(get(), time)); }
    void seekKeepingInputs(double time) {
        detail::check(driftless_instance_seek_keeping_inputs(get(), time));
    }
    /// Allocates only if `bytes` has too little capacity.
    void save(std::vector<unsigned char>& bytes) const {
        bytes.resize(detail::read<std::size_t>(driftless_instance_save, get(), nullptr, std::size_t{0}));
        detail::read<std::size_t>(driftless_instance_save, get(), bytes.data(), bytes.size());
    }
    void restore(const std::vector<unsigned char>& bytes) {
        detail::check(driftless_instance_restore(get(), bytes.data(), bytes.size()));
    }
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
    void setEmitterOn(uint32_t emitter, bool on) {
        detail::check(driftless_instance_set_emitter_on(get(), emitter, on));
    }
    void setQuality(double quality) { detail::check(driftless_instance_set_quality(get(), quality)); }
    void setNumber(uint32_t parameter, double value) {
        detail::check(driftless_instance_set_number(get(), parameter, value));
    }
    void setColor(uint32_t parameter, double red, double green, double blue, double alpha = 1) {
        detail::check(driftless_instance_set_color(get(), parameter, red, green, blue, alpha));
    }
    void setPoint(uint32_t parameter, double x, double y) {
        detail::check(driftless_instance_set_point(get(), parameter, x, y));
    }
    void setSwitch(uint32_t parameter, bool on) {
        detail::check(driftless_instance_set_switch(get(), parameter, on));
    }
    void setVariant(const char* name) { detail::check(driftless_instance_set_variant(get(), name)); }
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

    void moveColliders(const std::vector<DriftlessOutline>& colliders, double seconds) {
        detail::check(driftless_instance_move_colliders(get(), colliders.data(), colliders.size(), seconds));
    }
    void shareColliders(const ColliderSet& set) {
        detail::check(driftless_instance_share_colliders(get(), set.get()));
    }
    void filterEvents(uint32_t kinds, int32_t emitter = DRIFTLESS_ALL_EMITTERS) {
        detail::check(driftless_instance_filter_events(get(), emitter, kinds));
    }

    void setOrigin(double x, double y) { detail::check(driftless_instance_set_origin(get(), x, y)); }
    DriftlessTriangles triangles() {
        return detail::read<DriftlessTriangles>(driftless_instance_triangles, get());
    }
    DriftlessMesh mesh(const Atlas& atlas, double pixelSize) {
        return detail::read<DriftlessMesh>(driftless_instance_mesh, get(), atlas.get(), pixelSize);
    }
    DriftlessSprites sprites() { return detail::read<DriftlessSprites>(driftless_instance_sprites, get()); }
    DriftlessBounds bounds() { return detail::read<DriftlessBounds>(driftless_instance_bounds, get()); }
    DriftlessSummary summary() { return detail::read<DriftlessSummary>(driftless_instance_summary, get()); }
    bool finished() { return summary().finished; }
    DriftlessCounters counters(uint32_t emitter) {
        return detail::read<DriftlessCounters>(driftless_instance_counters, get(), emitter);
    }
    DriftlessEvents events() { return detail::read<DriftlessEvents>(driftless_instance_events, get()); }
    const DriftlessImpact* impacts() {
        return detail::read<const DriftlessImpact*>(driftless_instance_impacts, get());
    }
    std::vector<DriftlessParticle> particles(uint32_t emitter) {
        return detail::readAll<DriftlessParticle>(driftless_instance_particles, get(), emitter);
    }
    std::vector<DriftlessBody> bodies() {
        return detail::readAll<DriftlessBody>(driftless_instance_bodies, get());
    }
    uint64_t hash() { return detail::read<uint64_t>(driftless_instance_hash, get()); }

private:
    DriftlessInstance* instance_;
};

class Instance : public InstanceView {
public:
    Instance(const Effect& effect, int64_t seed, const Options& options = {})
        : InstanceView(
              detail::read<DriftlessInstance*>(driftless_instance_create, effect.get(), seed, &options)),
          owned_(get()) {}
    /// With the seed in the effect's file.
    explicit Instance(const Effect& effect, const Options& options = {})
        : Instance(effect, effect.info().seed, options) {}
    Instance(Instance&& other) noexcept : InstanceView(nullptr) { *this = std::move(other); }
    Instance& operator=(Instance&& other) noexcept {
        owned_ = std::move(other.owned_);
        static_cast<InstanceView&>(other) = InstanceView(nullptr);
        static_cast<InstanceView&>(*this) = InstanceView(owned_.get());
        return *this;
    }
    ~Instance() = default;

private:
    std::unique_ptr<DriftlessInstance, detail::Destroy> owned_;
};

class Scene : public detail::Owner<DriftlessScene> {
public:
    explicit Scene(const Options& options = {})
        : Owner(detail::read<DriftlessScene*>(driftless_scene_create, &options)) {}

    void reserve(const Effect& effect, uint32_t count) {
        detail::check(driftless_scene_reserve(get(), effect.get(), count));
    }
    DriftlessPlayId fire(const Effect& effect, int64_t seed, const DriftlessTransform& transform) {
        return detail::read<DriftlessPlayId>(driftless_scene_fire, get(), effect.get(), seed, &transform);
    }
    /// Nothing once it has ended.
    std::optional<InstanceView> instance(DriftlessPlayId id) {
        auto* found = detail::read<DriftlessInstance*>(driftless_scene_instance, get(), id);
        return found != nullptr ? std::optional<InstanceView>(found) : std::nullopt;
    }
    void stop(DriftlessPlayId id) { detail::check(driftless_scene_stop(get(), id)); }
    void advance(double seconds) { detail::check(driftless_scene_advance(get(), seconds)); }

    void shareColliders(const ColliderSet& set) {
        detail::check(driftless_scene_share_colliders(get(), set.get()));
    }
    void setQuality(double quality) { detail::check(driftless_scene_set_quality(get(), quality)); }
    void filterEvents(uint32_t kinds) { detail::check(driftless_scene_filter_events(get(), kinds)); }
    void setOrigin(double x, double y) { detail::check(driftless_scene_set_origin(get(), x, y)); }
    void setView(const DriftlessBounds& view) { detail::check(driftless_scene_set_view(get(), &view)); }

    DriftlessTriangles triangles() {
        return detail::read<DriftlessTriangles>(driftless_scene_triangles, get());
    }
    DriftlessMesh mesh(const Atlas& atlas, double pixelSize) {
        return detail::read<DriftlessMesh>(driftless_scene_mesh, get(), atlas.get(), pixelSize);
    }
    DriftlessTexture texture(uint32_t index) const {
        return detail::read<DriftlessTexture>(driftless_scene_texture, get(), index);
    }
    DriftlessSceneEvents events() const {
        return detail::read<DriftlessSceneEvents>(driftless_scene_events, get());
    }
    DriftlessSceneInfo info() const { return detail::read<DriftlessSceneInfo>(driftless_scene_info, get()); }
};

inline void motionStep(double& position, double& velocity, double acceleration, double drag, double seconds) {
    detail::check(driftless_motion_step(&position, &velocity, acceleration, drag, seconds));
}

} // namespace driftless::runtime
