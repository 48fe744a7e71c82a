#include "tests/support/baked_effects.h"
#include "tests/support/export_folder.h"
#include "tests/support/runtime_effects.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <sys/stat.h>

namespace driftless {

class RuntimeRefusalTest : public QObject {
    Q_OBJECT

    /// Calls the function once with each of its pointers null, and counts the calls that do not refuse.
    template <typename... Parameters>
    static int nullsAccepted(DriftlessStatus (*function)(Parameters...),
                             std::type_identity_t<Parameters>... good) {
        int accepted = 0;
        const auto tryNullAt = [&]<std::size_t Index>() {
            std::tuple<Parameters...> arguments(good...);
            if constexpr (std::is_pointer_v<std::tuple_element_t<Index, decltype(arguments)>>) {
                std::get<Index>(arguments) = nullptr;
                accepted += std::apply(function, arguments) != DRIFTLESS_ERROR_NULL;
            }
        };
        [&]<std::size_t... Indices>(std::index_sequence<Indices...>) {
            (tryNullAt.template operator()<Indices>(), ...);
        }
        (std::index_sequence_for<Parameters...>());
        return accepted;
    }

    /// Somewhere for a result to go.
    template <typename T>
    static T* somewhere() {
        static T value{};
        return &value;
    }

private slots:
    void nullPointersAreRefused() {
        const runtime::Effect owner = inRuntime(glowingSpray());
        runtime::Instance player(owner, withEverything());
        const DriftlessEffect* effect = owner.get();
        DriftlessInstance* instance = player.get();
        runtime::Atlas pictures;
        pictures.add(owner);
        const DriftlessAtlas* atlas = pictures.get();
        const runtime::Scene scene;
        const std::vector<int> accepted{
            nullsAccepted(driftless_atlas_create, 0, somewhere<DriftlessAtlas*>()),
            nullsAccepted(driftless_atlas_add, pictures.get(), effect, somewhere<DriftlessTexture>(), 1),
            nullsAccepted(driftless_atlas_page_count, atlas, somewhere<uint32_t>()),
            nullsAccepted(driftless_atlas_page, atlas, 0, somewhere<DriftlessAtlasPage>()),
            nullsAccepted(driftless_instance_mesh, instance, atlas, 0, somewhere<DriftlessMesh>()),
            nullsAccepted(driftless_scene_mesh, scene.get(), atlas, 0, somewhere<DriftlessMesh>()),
            nullsAccepted(driftless_shader, 0, somewhere<const char*>()),
            nullsAccepted(driftless_effect_set_texture_size, owner.get(), 0, 1, 1),
            nullsAccepted(driftless_effect_info, effect, somewhere<DriftlessEffectInfo>()),
            nullsAccepted(driftless_effect_texture, effect, 0, somewhere<DriftlessTexture>()),
            nullsAccepted(driftless_effect_emitter_name, effect, 0, somewhere<const char*>()),
            nullsAccepted(driftless_effect_find_emitter, effect, "spray", somewhere<uint32_t>()),
            nullsAccepted(driftless_jobs_create_threads, 1, somewhere<DriftlessJobs*>()),
            nullsAccepted(driftless_instance_advance, instance, 0),
            nullsAccepted(driftless_instance_seek, instance, 0),
            nullsAccepted(driftless_instance_restart, instance, 0),
            nullsAccepted(driftless_instance_set_transform, instance, somewhere<DriftlessTransform>(), 0),
            nullsAccepted(driftless_instance_move, instance, 0, 0, 0),
            nullsAccepted(driftless_instance_set_emitting, instance, true),
            nullsAccepted(driftless_instance_set_rate_multiplier, instance, 1),
            nullsAccepted(driftless_instance_burst, instance, 0, 1),
            nullsAccepted(driftless_instance_set_tint, instance, 1, 1, 1, 1),
            nullsAccepted(driftless_instance_set_wind, instance, 0, 0),
            nullsAccepted(driftless_instance_set_colliders, instance, somewhere<DriftlessCollider>(), 1),
            nullsAccepted(driftless_instance_triangles, instance, somewhere<DriftlessTriangles>()),
            nullsAccepted(driftless_instance_sprites, instance, somewhere<DriftlessSprites>()),
            nullsAccepted(driftless_instance_bounds, instance, somewhere<DriftlessBounds>()),
            nullsAccepted(driftless_instance_summary, instance, somewhere<DriftlessSummary>()),
            nullsAccepted(driftless_instance_counters, instance, 0, somewhere<DriftlessCounters>()),
            nullsAccepted(driftless_instance_events, instance, somewhere<DriftlessEvents>()),
            nullsAccepted(driftless_instance_particles, instance, 0, somewhere<DriftlessParticle>(), 1,
                          somewhere<size_t>()),
            nullsAccepted(driftless_instance_bodies, instance, somewhere<DriftlessBody>(), 1,
                          somewhere<size_t>()),
            nullsAccepted(driftless_instance_hash, instance, somewhere<uint64_t>()),
            nullsAccepted(driftless_motion_step, somewhere<double>(), somewhere<double>(), 0, 0, 1)};
        QCOMPARE(accepted, std::vector<int>(accepted.size(), 0));

        for (const DriftlessStatus status :
             {driftless_effect_load_file(nullptr, somewhere<DriftlessEffect*>(), nullptr, 9),
              driftless_effect_load_file("a.json", nullptr, nullptr, 0),
              driftless_effect_load_memory(nullptr, 4, nullptr, somewhere<DriftlessEffect*>(), nullptr, 0),
              driftless_jobs_create_hosted(nullptr, nullptr, 1, somewhere<DriftlessJobs*>()),
              driftless_instance_create(nullptr, 1, nullptr, somewhere<DriftlessInstance*>()),
              driftless_instance_create(effect, 1, nullptr, nullptr)})
            QCOMPARE(status, DRIFTLESS_ERROR_NULL);
        driftless_effect_destroy(nullptr);
        driftless_instance_destroy(nullptr);
        driftless_jobs_destroy(nullptr);
    }

    void invalidArgumentsAreRefusedAndChangeNothing() {
        const runtime::Effect effect = inRuntime(glowingSpray());
        runtime::Instance untouched(effect, withEverything());
        runtime::Instance player(effect, withEverything());
        DriftlessInstance* instance = player.get();
        std::vector<DriftlessStatus> statuses;
        for (const double bad : {std::nan(""), endless, -endless, 1e300, -1e300}) {
            const DriftlessTransform turned{0, 0, bad, 1};
            const DriftlessCollider wall{DRIFTLESS_COLLIDER_SEGMENT, 0, 0, 1, bad};
            statuses.insert(statuses.end(), {driftless_instance_advance(instance, bad),
                                             driftless_instance_seek(instance, bad),
                                             driftless_instance_move(instance, bad, 0, 0),
                                             driftless_instance_move(instance, 1, 1, bad),
                                             driftless_instance_set_transform(instance, &turned, 0),
                                             driftless_instance_set_rate_multiplier(instance, bad),
                                             driftless_instance_set_tint(instance, 1, 1, 1, bad),
                                             driftless_instance_set_wind(instance, 1, bad),
                                             driftless_instance_set_colliders(instance, &wall, 1)});
        }
        for (const std::int32_t type : {-1, 0, 1, 2, 3, 4}) {
            const DriftlessCollider sizeless{type};
            statuses.push_back(driftless_instance_set_colliders(instance, &sizeless, 1));
        }
        const DriftlessInstanceOptions untagged{};
        const DriftlessInstanceOptions greedy{.size = sizeof greedy, .colliderCapacity = 1025};
        statuses.insert(
            statuses.end(),
            {driftless_instance_advance(instance, -1e-9), driftless_instance_burst(instance, 1, 1),
             driftless_instance_burst(instance, 0, UINT32_MAX),
             driftless_instance_set_transform(instance, somewhere<DriftlessTransform>(), 0),
             driftless_instance_counters(instance, 1, somewhere<DriftlessCounters>()),
             driftless_instance_particles(instance, 1, nullptr, 0, somewhere<size_t>()),
             driftless_effect_texture(effect.get(), 1, somewhere<DriftlessTexture>()),
             driftless_effect_emitter_name(effect.get(), 1, somewhere<const char*>()),
             driftless_effect_find_emitter(effect.get(), "other", somewhere<uint32_t>()),
             driftless_jobs_create_threads(UINT32_MAX, somewhere<DriftlessJobs*>()),
             driftless_instance_create(effect.get(), 1, &untagged, somewhere<DriftlessInstance*>()),
             driftless_instance_create(effect.get(), 1, &greedy, somewhere<DriftlessInstance*>())});
        QCOMPARE(statuses, std::vector<DriftlessStatus>(statuses.size(), DRIFTLESS_ERROR_ARGUMENT));

        player.advance(1);
        untouched.advance(1);
        QCOMPARE(player.hash(), untouched.hash());
    }

    void whatTheOptionsLeftOutIsRefused() {
        runtime::Instance instance(inRuntime(glowingSpray()));
        const DriftlessCollider floor{DRIFTLESS_COLLIDER_PLANE, 0, 0, 0, 1};
        QCOMPARE(driftless_instance_set_wind(instance.get(), 1, 0), DRIFTLESS_ERROR_NOT_ENABLED);
        QCOMPARE(driftless_instance_set_colliders(instance.get(), &floor, 1), DRIFTLESS_ERROR_NOT_ENABLED);
        QCOMPARE(driftless_instance_set_colliders(instance.get(), nullptr, 0), DRIFTLESS_OK);
        QVERIFY_THROWS_EXCEPTION(runtime::Error, instance.events());
    }

    void loadingSaysWhatIsWrongAndWhere() {
        const std::string start =
            R"({"format": "driftless-effect", "version": 1, "emitters": [{"name": "a", )";
        const std::string bad = start + R"("motion": {"drag": -1}}]})";
        DriftlessEffect* effect = nullptr;
        std::array<char, 200> error{};
        QCOMPARE(driftless_effect_load_memory(bad.data(), bad.size(), nullptr, &effect, error.data(),
                                              error.size()),
                 DRIFTLESS_ERROR_EFFECT);
        QVERIFY(effect == nullptr && QString(error.data()).contains("emitters[0].motion.drag"));

        // Five bytes would end inside the second character.
        QCOMPARE(driftless_effect_load_file("火花.json", &effect, error.data(), 5), DRIFTLESS_ERROR_EFFECT);
        QCOMPARE(error.data(), "火");
        QVERIFY(QString(runtime::Effect::fromMemory(start + R"("capacty": 1}]})").info().warnings)
                    .contains("capacity"));
    }

    void aGameGetsTheRealFoldersImagesAndNoPipe() {
        const ExportFolder folder;
        folder.write("real/a.json", R"({"format": "driftless-effect", "version": 1, "emitters": [
            {"look": {"texture": "dot.png"}}, {"look": {"texture": "pipe.png"}},
            {"enabled": false, "look": {"texture": "gone.png"}}]})");
        QCOMPARE(mkfifo(folder.file("real/pipe.png").c_str(), 0600), 0);
        create_symlink(folder.file("real/a.json"), folder.file("link.json"));
        const auto effect = runtime::Effect::fromFile(folder.file("link.json").string());
        QCOMPARE(effect.texture(0).path, folder.path("real/dot.png"));
        QCOMPARE(effect.texture(1).path, nullptr);
        QCOMPARE(effect.texture(2).path, nullptr);
        QVERIFY(QString(effect.info().warnings).contains("pipe.png"));
    }

    void theMotionStepIsCheckedAndExact() {
        double position = 0;
        double velocity = 10;
        QCOMPARE(driftless_motion_step(&position, &velocity, 0, -1, 1), DRIFTLESS_ERROR_ARGUMENT);
        QCOMPARE(driftless_motion_step(&position, &velocity, 1e308, 0, 1e9), DRIFTLESS_ERROR_OVERFLOW);
        runtime::motionStep(position, velocity, 0, 2, 1);
        QCOMPARE(position, 4.323323583816936);
        QCOMPARE(velocity, 1.353352832366127);
    }
};

DRIFTLESS_TEST(RuntimeRefusalTest)

} // namespace driftless

#include "runtime_refusal_test.moc"
