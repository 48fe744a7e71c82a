#include "tests/support/allocation_counter.h"
#include "tests/support/playing.h"
#include "tests/support/runtime_effects.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

/// A game's colliders, its axes and its saved states, and the events that it hears.
class RuntimeWorldTest : public QObject {
    Q_OBJECT

    static constexpr double frame = 1.0 / 60;
    static constexpr std::uint32_t hits = 1U << DRIFTLESS_EVENT_HIT;

    static runtime::Options roomy(bool yDown = false) {
        runtime::Options options = withEverything();
        options.colliderPointCapacity = 16;
        options.yDown = yDown;
        return options;
    }

    /// Twenty grains that fall from a line, 1 m up.
    static runtime::Effect sand(const std::string& members = {}) {
        return inRuntime(effectWith(
            "'duration': 20, 'emitters': [{'lifetime': 20, 'position': [0, 1], 'shape': {'type': 'line'},"
            "  'emission': {'bursts': [{'count': 20}]}, 'motion': {'acceleration': [0, -8]},"
            "  'collision': {'response': 'bounce', 'restitution': 0.1, 'friction': 0.5}" +
            members + "}]"));
    }

    /// Has all that a game can read: bounces, an arrival, turned sprites, a trail and a body.
    static runtime::Effect busy() {
        return inRuntime(effectWith(
            "'parameters': [{'name': 'target', 'type': 'point'}],"
            "'gravity': {'bodies': [{'position': [1, 2], 'velocity': [0.5, 1]}, {'position': [-1, 1]}]},"
            "'emitters': [{'position': [0, 1], 'emission': {'rate': 60},"
            "  'motion': {'speed': 3, 'direction': 20, 'spread': 200, 'drag': 1, 'acceleration': [0, -20]},"
            "  'look': {'rotation': 25, 'spin': 90, 'aspect': 0.5, 'pivot': [0.2, 0.3], 'trail': {}},"
            "  'collision': {'response': 'bounce'}},"
            "  {'lifetime': 0.3, 'emission': {'rate': 10}, 'motion': {'arrival': {'arc': 0.3}},"
            "   'tracks': [{'property': 'motion.arrival.target', 'parameter': 'target'}]}]"));
    }

    /// Gives every input that has a y or an angle. `up` is 1 or -1.
    static void playBusyFrame(runtime::Instance& instance, int number, double up = 1) {
        const double shift = 0.01 * number;
        const std::array hill{0.5, -0.5 * up, 1.5, 0.3 * up, 3.0, -0.2 * up};
        const std::array<DriftlessOutline, 4> colliders{
            {{DRIFTLESS_COLLIDER_PLANE, 0, (shift - 0.5) * up, 0.1, up},
             {DRIFTLESS_COLLIDER_BOX, -1.5, std::min(0.0, 0.5 * up), -0.5, std::max(0.0, 0.5 * up)},
             {DRIFTLESS_COLLIDER_CIRCLE, shift, 0.3 * up, 0, 0, 0.2},
             {.type = DRIFTLESS_COLLIDER_POLYGON, .points = hill.data(), .pointCount = 3}}};
        runtime::detail::check(
            driftless_instance_move_colliders(instance.get(), colliders.data(), colliders.size(), frame));
        if (number % 2 == 0)
            instance.setTransform({shift, 0.2 * up, (10.0 + number) * up, 1.2, false, false}, frame);
        else
            instance.move(shift, 0.21 * up, frame);
        instance.setWind(1, 2 * up);
        instance.setPoint(0, 2, (3 + shift) * up);
        instance.setOrigin(0.5, 0.25 * up);
        instance.advance(frame);
    }

    static std::array<Vec2, 4> cornersOf(const DriftlessSprites& all) {
        const DriftlessSprite& sprite = all.sprites[0];
        const Vec2 along{std::cos(sprite.radians), std::sin(sprite.radians)};
        const auto corner = [&](double x, double y) {
            return Vec2{sprite.x, sprite.y} + along * (sprite.width * (x - all.batches[0].pivotX)) +
                   perpendicular(along) * (sprite.height * (y - all.batches[0].pivotY));
        };
        return {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
    }

private slots:
    void yDownMirrorsEveryInputAndOutput() {
        const runtime::Effect effect = busy();
        runtime::Instance up(effect, roomy());
        runtime::Instance down(effect, roomy(true));
        const auto mirrors = [](Vec2 a, Vec2 b) { return isNear(a, {b.x, -b.y}, 1e-5); };
        std::uint32_t kinds = 0;
        std::uint32_t collidersHit = 0;
        for (int number = 0; number < 70; ++number) {
            playBusyFrame(up, number);
            playBusyFrame(down, number, -1);
            QCOMPARE(down.events().count, up.events().count);
            for (std::size_t index = 0; index < up.events().count; ++index) {
                const DriftlessEvent a = up.events().events[index];
                const DriftlessEvent b = down.events().events[index];
                QVERIFY(mirrors({a.x, a.y}, {b.x, b.y}));
                QVERIFY(mirrors({a.velocityX, a.velocityY}, {b.velocityX, b.velocityY}));
                QVERIFY(mirrors({a.normalX, a.normalY}, {b.normalX, b.normalY}));
                kinds |= 1U << a.kind;
                collidersHit |= a.kind == DRIFTLESS_EVENT_HIT ? 1U << down.impacts()[index].collider : 0;
            }
        }
        QCOMPARE(kinds, hits | 1U << DRIFTLESS_EVENT_DEATH | 1U << DRIFTLESS_EVENT_ARRIVAL);
        QCOMPARE(collidersHit, 15U);

        const DriftlessParticle a = up.particles(0).at(0);
        const DriftlessParticle b = down.particles(0).at(0);
        QVERIFY(mirrors({a.x, a.y}, {b.x, b.y}));
        QVERIFY(mirrors({a.velocityX, a.velocityY}, {b.velocityX, b.velocityY}));
        QCOMPARE(down.bodies().at(0).y, -up.bodies().at(0).y);
        QCOMPARE(down.bodies().at(0).velocityY, -up.bodies().at(0).velocityY);
        QVERIFY(mirrors({up.bounds().minX, up.bounds().minY}, {down.bounds().minX, down.bounds().maxY}));

        // Each corner of a picture is where the other axes have it, so that nothing is upside down.
        for (std::size_t corner = 0; corner < 4; ++corner)
            QVERIFY(mirrors(cornersOf(up.sprites())[corner], cornersOf(down.sprites())[corner]));
        const DriftlessTriangles upper = up.triangles();
        const DriftlessTriangles lower = down.triangles();
        QCOMPARE(lower.vertexCount, upper.vertexCount);
        for (const DriftlessVertex& one : std::span(upper.vertices, upper.vertexCount)) {
            QVERIFY(std::ranges::any_of(std::span(lower.vertices, lower.vertexCount), [&](const auto& other) {
                return length(Vec2{one.x - other.x, one.y + other.y}) < 1e-4 &&
                       std::abs(one.u - other.u) < 1e-4;
            }));
        }
    }

    void anImpactNamesItsSpeedItsColliderAndItsOwner() {
        runtime::Instance instance(
            inRuntime(effectWith(
                "'colliders': [{'point': [0, -50]}, {'point': [0, -1]}], 'emitters': [{"
                "  'emission': {'bursts': [{'count': 3}]}, 'collision': {'response': 'die'},"
                "  'motion': {'speed': 4, 'direction': -90, 'spread': 270, 'evenSpread': true}}]")),
            roomy());
        instance.moveColliders({{DRIFTLESS_COLLIDER_PLANE, 1.5, 0, -1, 0}}, 0);
        runtime::ColliderSet set(roomy());
        const DriftlessOutline far{DRIFTLESS_COLLIDER_CIRCLE, 90, 90, 0, 0, 1};
        set.move({far, far, {DRIFTLESS_COLLIDER_PLANE, -2, 0, 1, 0}});
        instance.shareColliders(set);
        instance.filterEvents(hits);
        instance.advance(0.9);
        QCOMPARE(instance.events().count, 3U);
        const std::array<std::pair<int, int>, 3> expected{
            {{DRIFTLESS_OWNER_EFFECT, 1}, {DRIFTLESS_OWNER_INSTANCE, 0}, {DRIFTLESS_OWNER_SET, 2}}};
        const std::array distances{1.0, 1.5, 2.0};
        for (std::size_t index = 0; index < 3; ++index) {
            const DriftlessImpact impact = instance.impacts()[index];
            QCOMPARE(impact.owner, expected[index].first);
            QCOMPARE(impact.collider, expected[index].second);
            QVERIFY(isNear(impact.speed, distances[index] / instance.events().events[index].time, 1e-7));
        }
    }

    void aFilterKeepsDeathsFromCrowdingOutHits() {
        const std::string falling = "{'position': [0, 1], 'emission': {'bursts': [{'count': 8}]},"
                                    " 'motion': {'speed': -2}, 'collision': {'response': 'die'}}";
        runtime::Options options;
        options.eventCapacity = 16;
        runtime::Instance instance(
            inRuntime(effectWith("'colliders': [{}], 'emitters': [" + falling + ", " + falling + "]")),
            options);
        instance.advance(1);
        QCOMPARE(instance.events().dropped, 16);

        instance.restart(1);
        instance.filterEvents(hits);
        instance.advance(1);
        QCOMPARE(instance.events().count, 16U);
        QCOMPARE(instance.events().dropped, 0);

        instance.restart(1);
        instance.filterEvents(0);
        instance.filterEvents(1U << DRIFTLESS_EVENT_DEATH, 1);
        instance.advance(1);
        QCOMPARE(instance.events().count, 8U);
        QCOMPARE(instance.events().events[0].emitter, 1);
        QCOMPARE(instance.events().events[0].kind, DRIFTLESS_EVENT_DEATH);
        QCOMPARE(instance.impacts()[0].collider, -1);
    }

    void grainsRestOnARisingOutline_data() {
        QTest::addColumn<int>("type");
        QTest::addColumn<bool>("shared");
        QTest::addColumn<bool>("local");
        QTest::newRow("own polygon") << int{DRIFTLESS_COLLIDER_POLYGON} << false << false;
        QTest::newRow("own polyline") << int{DRIFTLESS_COLLIDER_POLYLINE} << false << false;
        QTest::newRow("shared polygon") << int{DRIFTLESS_COLLIDER_POLYGON} << true << false;
        QTest::newRow("shared polyline, local space") << int{DRIFTLESS_COLLIDER_POLYLINE} << true << true;
    }
    void grainsRestOnARisingOutline() {
        QFETCH(int, type);
        QFETCH(bool, shared);
        QFETCH(bool, local);
        runtime::Instance instance(sand(local ? ", 'space': 'local'" : ""),
                                   shared ? runtime::Options() : roomy());
        instance.move(10, 0);
        runtime::ColliderSet set(roomy());
        if (shared)
            instance.shareColliders(set);
        double top = 0;
        for (int number = 0; number < 180; ++number) {
            top = 0.5 * frame * std::max(0, number - 60);
            const std::array points{7.0, top - 1, 8.0, top, 12.0, top, 13.0, top - 1};
            const std::vector<DriftlessOutline> terrain{
                {.type = type, .points = points.data(), .pointCount = 4}};
            if (shared)
                set.move(terrain, frame);
            else
                instance.moveColliders(terrain, frame);
            instance.advance(frame);
        }
        QCOMPARE(instance.particles(0).size(), 20U);
        for (const DriftlessParticle& grain : instance.particles(0)) {
            QVERIFY(isNear(grain.y, top, 1e-6));
            QVERIFY(isNear(grain.velocityY, 0.5, 1e-6));
        }
    }

    void aSetOutlivesItsHandleUntilTheSharingEnds() {
        runtime::Instance instance(sand());
        {
            runtime::ColliderSet set(roomy());
            set.move({{.y1 = 1}});
            instance.shareColliders(set);
        }
        instance.advance(2);
        QVERIFY(isNear(instance.particles(0).at(0).y, 0, 1e-6));
        QCOMPARE(driftless_instance_share_colliders(instance.get(), nullptr), DRIFTLESS_OK);
        instance.advance(1);
        QVERIFY(isNear(instance.particles(0).at(0).y, -4, 1e-6));
    }

    void aRollbackPlaysTheSameWithoutAllocating() {
        runtime::Instance instance(busy(), roomy());
        std::vector<unsigned char> saved;
        saved.reserve(1 << 20);
        const auto play = [&](int from, int to) {
            for (int number = from; number < to; ++number)
                playBusyFrame(instance, number);
        };
        play(0, 60);
        const std::uint64_t expected = instance.hash();
        instance.restart(1);
        const AllocationCounter allocations;
        play(0, 35);
        instance.save(saved);
        play(0, 10);
        instance.restore(saved);
        play(35, 60);
        const std::size_t allocated = allocations.count();
        QCOMPARE(allocated, 0U);
        QCOMPARE(instance.hash(), expected);

        instance = runtime::Instance(busy(), 99, roomy());
        instance.restore(saved);
        play(35, 60);
        QCOMPARE(instance.hash(), expected);
    }

    void aRollbackPlaysTheSameOnASharedSetThatMoves() {
        runtime::Instance instance(sand());
        runtime::ColliderSet set(roomy());
        instance.shareColliders(set);
        const auto liftAt = [](int number) {
            return std::vector<DriftlessOutline>{{DRIFTLESS_COLLIDER_BOX, -2, -1, 2, 1e-4 * number * number}};
        };
        const auto play = [&](int from, int to) {
            for (int number = from; number < to; ++number) {
                set.move(liftAt(number + 1), frame);
                instance.advance(frame);
            }
        };
        play(0, 50);
        std::vector<unsigned char> saved;
        instance.save(saved);
        play(50, 90);
        const std::uint64_t expected = instance.hash();
        set.move(liftAt(49));
        set.move(liftAt(50), frame);
        instance.restore(saved);
        play(50, 90);
        QCOMPARE(instance.hash(), expected);
    }

    void wrongBytesAndSmallBuffersAreRefused() {
        runtime::Instance instance(sand(), roomy());
        instance.advance(0.2);
        std::vector<unsigned char> saved;
        instance.save(saved);
        std::vector<unsigned char> small(saved.size() - 1);
        std::size_t size = 0;
        QCOMPARE(driftless_instance_save(instance.get(), small.data(), small.size(), &size),
                 DRIFTLESS_ERROR_ROOM);
        QCOMPARE(size, saved.size());

        const auto refusalBy = [&](runtime::Instance other) -> QString {
            const DriftlessStatus status =
                driftless_instance_restore(other.get(), saved.data(), saved.size());
            return status == DRIFTLESS_ERROR_STATE ? driftless_last_refusal() : "";
        };
        runtime::Options larger = roomy();
        larger.headroom = 2;
        QVERIFY(refusalBy(runtime::Instance(busy(), roomy())).contains("another effect"));
        QVERIFY(refusalBy(runtime::Instance(sand(), larger)).contains("headroom"));
        QVERIFY(refusalBy(runtime::Instance(sand())).contains("other options"));
        ++saved[saved.size() / 2];
        QVERIFY(refusalBy(runtime::Instance(sand(), roomy())).contains("damaged"));
    }
};

DRIFTLESS_TEST(RuntimeWorldTest)

} // namespace driftless

#include "runtime_world_test.moc"
