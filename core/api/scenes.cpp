#include "core/api/boundary.h"
#include "core/api/handles.h"
#include "core/pool/prefetch.h"

#include <algorithm>

using namespace driftless;

struct DriftlessScene {
    /// The instances of one effect that are not playing.
    struct Pool {
        std::shared_ptr<const LoadedEffect> effect;
        std::vector<std::uint32_t> textures; ///< the scene's number for each of the effect's
        std::vector<std::unique_ptr<DriftlessInstance>> idle;
        std::size_t made = 0;
    };

    struct Play {
        DriftlessPlayId id = 0;
        std::size_t pool = 0;
        std::unique_ptr<DriftlessInstance> instance;
        bool isOver = false;
        bool shows = false;
    };

    explicit DriftlessScene(const DriftlessInstanceOptions& chosen)
        : options(chosen), jobs(chosen.jobs != nullptr ? chosen.jobs->executor : nullptr) {
        // Instances play side by side, and a job may not start more jobs.
        options.jobs = nullptr;
        events.reserve(options.eventCapacity);
    }

    Pool& poolOf(const DriftlessEffect& effect);
    void makeInstance(Pool& pool);
    std::vector<Play>::iterator find(DriftlessPlayId id);
    void retire();
    void gatherEvents(const Play& play);
    /// Takes the snapshots, and finds the plays that show.
    void look();

    template <typename Work>
    void forEachPlay(const Work& work) {
        Executor& executor = jobs ? *jobs : serialExecutor();
        const std::size_t grain = 1 + plays.size() / (8 * static_cast<std::size_t>(executor.threads()));
        parallelFor(executor, plays.size(), grain, [&](std::size_t begin, std::size_t end) {
            for (std::size_t index = begin; index < end; ++index) {
                if (index + 1 < end)
                    prefetchRange(plays[index + 1].instance.get(), &plays[index + 1].instance->spriteList);
                work(plays[index]);
            }
        });
    }

    DriftlessInstanceOptions options;
    std::shared_ptr<Executor> jobs;
    std::vector<Pool> pools;
    std::vector<const LoadedEffect::Texture*> textures;
    std::vector<Play> plays; ///< in the order of firing, which is that of their ids
    std::size_t instancesMade = 0;
    DriftlessPlayId lastId = 0;

    std::shared_ptr<const SharedColliders> colliders;
    double quality = 1;
    std::uint32_t eventKinds = allEventKinds;
    Vec2 origin;
    std::optional<Bounds> view;

    std::vector<DriftlessSceneEvent> events;
    std::int64_t droppedEvents = 0;
    std::size_t drawnCount = 0;
    std::vector<TriangleSource> triangleSources;
    TriangleExport triangleList;
    std::vector<MeshSource> meshSources;
    Mesh mesh;
};

DriftlessScene::Pool& DriftlessScene::poolOf(const DriftlessEffect& effect) {
    if (const auto known = std::ranges::find(pools, effect.loaded, &Pool::effect); known != pools.end())
        return *known;
    Pool pool{effect.loaded};
    pools.reserve(pools.size() + 1);
    textures.reserve(textures.size() + effect.loaded->textures.size());
    pool.textures.reserve(effect.loaded->textures.size());
    for (const LoadedEffect::Texture& texture : effect.loaded->textures) {
        const auto same = std::ranges::find_if(textures, [&](const LoadedEffect::Texture* other) {
            return other->path == texture.path && other->image == texture.image;
        });
        pool.textures.push_back(static_cast<std::uint32_t>(same - textures.begin()));
        if (same == textures.end())
            textures.push_back(&texture);
    }
    return pools.emplace_back(std::move(pool));
}

/// All that the instance will ever need is allocated here, so that nothing can throw in a job.
void DriftlessScene::makeInstance(Pool& pool) {
    auto instance = std::make_unique<DriftlessInstance>(pool.effect, 0, options);
    instance->simulation.takeSnapshot(instance->snapshot);
    pool.idle.reserve(std::bit_ceil(pool.made + 1));
    plays.reserve(std::bit_ceil(instancesMade + 1));
    triangleSources.reserve(plays.capacity());
    meshSources.reserve(plays.capacity());
    pool.idle.push_back(std::move(instance));
    ++pool.made;
    ++instancesMade;
}

std::vector<DriftlessScene::Play>::iterator DriftlessScene::find(DriftlessPlayId id) {
    const auto play = std::ranges::lower_bound(plays, id, {}, &Play::id);
    return play != plays.end() && play->id == id ? play : plays.end();
}

void DriftlessScene::retire() {
    for (Play& play : plays)
        if (play.isOver)
            pools[play.pool].idle.push_back(std::move(play.instance));
    std::erase_if(plays, [](const Play& play) { return play.isOver; });
}

void DriftlessScene::gatherEvents(const Play& play) {
    const Simulation& simulation = play.instance->simulation;
    droppedEvents += simulation.droppedEvents();
    for (const SimulationEvent& event : simulation.events()) {
        if (events.size() < options.eventCapacity)
            events.push_back({play.id, publicEvent(event, play.instance->game), publicImpact(event)});
        else
            ++droppedEvents;
    }
}

void DriftlessScene::look() {
    forEachPlay([&](Play& play) {
        play.instance->setOrigin(origin);
        const Snapshot& snapshot = play.instance->currentSnapshot();
        play.shows = !view || snapshot.bounds().overlaps({view->min - origin, view->max - origin});
    });
    drawnCount = static_cast<std::size_t>(std::ranges::count(plays, true, &Play::shows));
}

DriftlessStatus driftless_scene_create(const DriftlessInstanceOptions* options, DriftlessScene** scene) {
    return guarded([&] {
        DRIFTLESS_GIVEN(scene) = nullptr;
        *scene = new DriftlessScene(checkedOptions(options));
    });
}

void driftless_scene_destroy(DriftlessScene* scene) {
    delete scene;
}

DriftlessStatus driftless_scene_reserve(DriftlessScene* scene, const DriftlessEffect* effect,
                                        uint32_t count) {
    return guarded([&] {
        DriftlessScene& self = DRIFTLESS_GIVEN(scene);
        within(count, 0, 1e6, "count");
        for (DriftlessScene::Pool& pool = self.poolOf(DRIFTLESS_GIVEN(effect)); pool.made < count;)
            self.makeInstance(pool);
    });
}

DriftlessStatus driftless_scene_fire(DriftlessScene* scene, const DriftlessEffect* effect, int64_t seed,
                                     const DriftlessTransform* transform, DriftlessPlayId* id) {
    return guarded([&] {
        DriftlessScene& self = DRIFTLESS_GIVEN(scene);
        const Transform place = transformOf(DRIFTLESS_GIVEN(transform), gamePoseOf(self.options));
        DriftlessScene::Pool& pool = self.poolOf(DRIFTLESS_GIVEN(effect));
        if (pool.idle.empty())
            self.makeInstance(pool);
        DriftlessInstance& instance = *pool.idle.back();
        instance.restart(seed);
        instance.simulation.moveTo(place, 0);
        instance.simulation.setQuality(self.quality);
        instance.simulation.shareColliders(self.colliders);
        instance.simulation.setEventFilter(std::nullopt, self.eventKinds);
        self.plays.push_back({++self.lastId, static_cast<std::size_t>(&pool - self.pools.data()),
                              std::move(pool.idle.back())});
        pool.idle.pop_back();
        if (id != nullptr)
            *id = self.lastId;
    });
}

DriftlessStatus driftless_scene_instance(DriftlessScene* scene, DriftlessPlayId id,
                                         DriftlessInstance** instance) {
    return guarded([&] {
        const auto play = DRIFTLESS_GIVEN(scene).find(id);
        DRIFTLESS_GIVEN(instance) = play != scene->plays.end() ? play->instance.get() : nullptr;
    });
}

DriftlessStatus driftless_scene_stop(DriftlessScene* scene, DriftlessPlayId id) {
    return guarded([&] {
        if (const auto play = DRIFTLESS_GIVEN(scene).find(id); play != scene->plays.end()) {
            play->isOver = true;
            scene->retire();
        }
    });
}

DriftlessStatus driftless_scene_advance(DriftlessScene* scene, double seconds) {
    return guarded([&] {
        DriftlessScene& self = DRIFTLESS_GIVEN(scene);
        within(seconds, 0, secondsOf(endOfTime), "seconds");
        self.forEachPlay([&](DriftlessScene::Play& play) {
            play.instance->change().advance(seconds);
            play.isOver = play.instance->simulation.finished();
        });
        self.events.clear();
        self.droppedEvents = 0;
        for (std::size_t index = 0; self.options.eventCapacity > 0 && index < self.plays.size(); ++index)
            self.gatherEvents(self.plays[index]);
        self.retire();
    });
}

DriftlessStatus driftless_scene_share_colliders(DriftlessScene* scene, const DriftlessColliderSet* set) {
    return guarded([&] {
        DRIFTLESS_GIVEN(scene).colliders = set != nullptr ? set->shared : nullptr;
        for (const DriftlessScene::Play& play : scene->plays)
            play.instance->change().shareColliders(scene->colliders);
    });
}

DriftlessStatus driftless_scene_set_quality(DriftlessScene* scene, double quality) {
    return guarded([&] {
        DriftlessScene& self = DRIFTLESS_GIVEN(scene);
        self.quality = within(quality, lowestQuality, 1, "quality");
        for (const DriftlessScene::Play& play : self.plays)
            play.instance->change().setQuality(quality);
    });
}

DriftlessStatus driftless_scene_filter_events(DriftlessScene* scene, uint32_t kinds) {
    return guarded([&] {
        DRIFTLESS_GIVEN(scene).eventKinds = kinds;
        for (const DriftlessScene::Play& play : scene->plays)
            play.instance->simulation.setEventFilter(std::nullopt, kinds);
    });
}

DriftlessStatus driftless_scene_set_view(DriftlessScene* scene, const DriftlessBounds* view) {
    return guarded([&] {
        DriftlessScene& self = DRIFTLESS_GIVEN(scene);
        if (view == nullptr) {
            self.view.reset();
            return;
        }
        const Vec2 min{coordinate(view->minX, "minX"), coordinate(view->minY, "minY")};
        self.view = {min,
                     {within(view->maxX, min.x, limits::farthest, "maxX"),
                      within(view->maxY, min.y, limits::farthest, "maxY")}};
    });
}

DriftlessStatus driftless_scene_set_origin(DriftlessScene* scene, double x, double y) {
    return guarded([&] {
        DriftlessScene& self = DRIFTLESS_GIVEN(scene);
        self.origin = {coordinate(x, "x"), coordinate(y, "y")};
    });
}

DriftlessStatus driftless_scene_triangles(DriftlessScene* scene, DriftlessTriangles* triangles) {
    return guarded([&] {
        DriftlessScene& self = DRIFTLESS_GIVEN(scene);
        DriftlessTriangles& result = DRIFTLESS_GIVEN(triangles);
        self.look();
        self.triangleSources.clear();
        for (const DriftlessScene::Play& play : self.plays)
            if (play.shows)
                self.triangleSources.push_back({&play.instance->snapshot, self.pools[play.pool].textures,
                                                &play.instance->effect->likeness});
        result = self.triangleList.of(self.triangleSources);
    });
}

DriftlessStatus driftless_scene_mesh(DriftlessScene* scene, const DriftlessAtlas* atlas, double pixelSize,
                                     DriftlessMesh* mesh) {
    return guarded([&] {
        DriftlessScene& self = DRIFTLESS_GIVEN(scene);
        const DriftlessAtlas& packed = DRIFTLESS_GIVEN(atlas);
        DriftlessMesh& result = DRIFTLESS_GIVEN(mesh);
        within(pixelSize, 0, limits::farthest, "pixelSize");
        self.meshSources.clear();
        for (const DriftlessScene::Play& play : self.plays)
            self.meshSources.push_back({&play.instance->snapshot, packed.layersOf(play.instance->effect)});
        self.look();
        for (std::size_t index = 0; index < self.plays.size(); ++index)
            self.meshSources[index].shows = self.plays[index].shows;
        result = publicMesh(self.mesh, self.meshSources, pixelSize);
    });
}

DriftlessStatus driftless_scene_texture(const DriftlessScene* scene, uint32_t index,
                                        DriftlessTexture* texture) {
    return guarded([&] {
        const auto& textures = DRIFTLESS_GIVEN(scene).textures;
        DriftlessTexture& result = DRIFTLESS_GIVEN(texture);
        result = textures[indexBelow(index, textures.size(), "index")]->asPublic();
    });
}

DriftlessStatus driftless_scene_events(const DriftlessScene* scene, DriftlessSceneEvents* events) {
    return guarded([&] {
        const DriftlessScene& self = DRIFTLESS_GIVEN(scene);
        DriftlessSceneEvents& result = DRIFTLESS_GIVEN(events);
        require(self.options.eventCapacity > 0, "The options lack an `eventCapacity`.",
                DRIFTLESS_ERROR_NOT_ENABLED);
        result = {self.events.data(), self.events.size(), self.droppedEvents};
    });
}

DriftlessStatus driftless_scene_info(const DriftlessScene* scene, DriftlessSceneInfo* info) {
    return guarded([&] {
        const DriftlessScene& self = DRIFTLESS_GIVEN(scene);
        const auto count = [](std::size_t size) { return static_cast<std::uint32_t>(size); };
        DRIFTLESS_GIVEN(info) = {count(self.plays.size()), count(self.instancesMade - self.plays.size()),
                                 count(self.drawnCount), count(self.textures.size())};
    });
}
