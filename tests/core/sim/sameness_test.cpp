#include "core/analysis/timing.h"
#include "core/effect/textures.h"
#include "core/effect/validate.h"
#include "core/math/random.h"
#include "core/parallel/thread_pool.h"
#include "core/render/builtin_sprites.h"
#include "core/render/renderer.h"
#include "tests/support/allocation_counter.h"
#include "tests/support/playing.h"
#include "tests/support/random_effect.h"
#include "tests/support/schema_effect.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

class SamenessTest : public QObject {
    Q_OBJECT

    ThreadPool threads_{3};
    TextureSet sprites_;
    Renderer renderer_;

    Image pictureOf(const Simulation& simulation, Executor& executor) {
        TextureSet textures;
        for (const TextureSource& source : texturesOf(simulation.effect()))
            textures.push_back(sprites_[static_cast<std::size_t>(source.sprite)]);
        Snapshot snapshot;
        simulation.takeSnapshot(snapshot, executor);
        Image image(96, 96);
        renderer_.draw(snapshot, textures, {{-4, -4}, {4, 4}}, image, executor);
        return image;
    }

private slots:
    void initTestCase() {
        for (int sprite = 0; sprite <= static_cast<int>(BuiltinSprite::Beam); ++sprite)
            sprites_.push_back(makeTexture(builtinSpriteImage(static_cast<BuiltinSprite>(sprite))));
    }

    void randomEffectsAreAFunctionOfTheTime() {
        int visible = 0;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            const QByteArray which = "seed " + QByteArray::number(static_cast<qulonglong>(seed));
            const Effect effect = randomEffect(seed);
            QVERIFY2(!hasErrors(validate(effect)), which);
            const double time = 0.3 + 2 * uniform(seed, 0);
            const Simulation whole = playedTo(effect, time);
            const Image picture = pictureOf(whole, serialExecutor());
            visible += picture != Image(picture.width, picture.height);

            std::vector<Simulation> others;
            others.push_back(playedTo(effect, time, 1.0 / 30));
            others.push_back(playedTo(effect, time, 1.0 / 144, threads_));
            // One that reports its events takes its contacts in another order.
            Simulation& uneven = others.emplace_back(compile(effect), SimulationOptions{.eventCapacity = 4});
            for (std::uint64_t frame = 0; secondsOf(uneven.time()) + 0.1 < time; ++frame)
                uneven.advance(frame % 5 == 0 ? 0 : 0.1 * uniform(seed, frame + 1));
            others.push_back(uneven);
            others[2].advanceTo(nanosOf(time));
            others[3].seek(nanosOf(time + 1));
            others[3].seek(nanosOf(time), threads_, [](double) { return true; });
            // Paused, nothing moves.
            others[0].advance(0);

            for (const Simulation& other : others) {
                QVERIFY2(other.stateHash() == whole.stateHash(), which);
                QVERIFY2(pictureOf(other, threads_) == picture, which);
            }
            for (std::size_t emitter = 0; emitter < effect.emitters.size(); ++emitter) {
                const EmitterCounters counters = whole.counters(emitter);
                QCOMPARE(counters.requested, counters.born + counters.skipped + counters.waiting);
                QCOMPARE(others[1].counters(emitter).peak, counters.peak);
            }
        }
        QVERIFY(visible > 100);
    }

    void largeEmittersAreTheSameOnAnyNumberOfThreads() {
        const Effect effect =
            effectWith("'fields': [{'type': 'noise'}], 'colliders': [{'type': 'plane', 'point': [0, -0.1]}], "
                       "'emitters': [{'capacity': 40000, 'lifetime': {'min': 0.1, 'max': 0.3}, "
                       "'emission': {'rate': 1e5}, 'motion': {'speed': 5, 'spread': 360}, 'collision': "
                       "{'response': 'bounce'}}]");
        const Simulation alone = playedTo(effect, 0.3);
        const Simulation shared = playedTo(effect, 0.3, 0.011, threads_);
        QVERIFY(alone.counters(0).alive > 18'000);
        QCOMPARE(shared.stateHash(), alone.stateHash());
        QVERIFY(pictureOf(shared, threads_) == pictureOf(alone, serialExecutor()));
    }

    void aFarSeekSkipsWhatIsLongDead() {
        const Effect effect =
            effectWith("'duration': 0.7, 'fields': [{'type': 'noise'}], 'emitters': [{'lifetime': {'min': "
                       "0.2, 'max': 1}, 'emission': {'rate': 33.3, 'bursts': [{'count': 4, 'repeats': 2}, "
                       "{'count': {'min': 1, 'max': 5}}]}}]");
        Simulation simulation(compile(effect));
        QVERIFY(simulation.seeksDirectly());
        simulation.seek(nanosOf(100.1));
        QCOMPARE(simulation.stateHash(), playedTo(effect, 100.1).stateHash());
        QVERIFY(simulation.counters(0).reused < 100);
    }

    void soAreEffectsDrawnFromTheSchema() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const QByteArray which = "seed " + QByteArray::number(static_cast<qulonglong>(seed));
            const Effect effect = schemaEffect(seed);
            QVERIFY2(!hasErrors(validate(effect)), which);
            const Simulation whole = playedTo(effect, 0.5);
            // Reading a frame moves the steering's cursors.
            Simulation watched(compile(effect));
            Snapshot snapshot;
            for (int frame = 1; frame <= 10; ++frame) {
                watched.advanceTo(frame * nanosPerSecond / 20, threads_);
                watched.takeSnapshot(snapshot, threads_);
            }
            QVERIFY2(watched.stateHash() == whole.stateHash(), which);
        }
    }

    void aCanceledSeekDoesNoHarm() {
        const Effect effect = effectWith("'emitters': [{'capacity': 5, 'emission': {'rate': 50}}]");
        Simulation simulation(compile(effect));
        QVERIFY(!simulation.seek(nanosOf(9), serialExecutor(), [](double done) { return done < 0.5; }));
        QVERIFY(simulation.seek(nanosOf(7)));
        QCOMPARE(simulation.stateHash(), playedTo(effect, 7).stateHash());
    }

    void aSeamlessEffectRepeatsPixelForPixel() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Effect effect = randomEffect(seed, true);
            QVERIFY(!hasErrors(checkSeamless(effect)));
            Simulation simulation(compile(effect));
            simulation.advance(0);
            const Image first = pictureOf(simulation, threads_);
            for (const int cycles : {1, 3}) {
                simulation.advanceTo(cycles * nanosOf(effect.duration));
                QVERIFY2(pictureOf(simulation, threads_) == first,
                         QByteArray::number(static_cast<qulonglong>(seed)));
            }
        }
    }

    void whatCannotRepeatSaysWhy() {
        const auto firstProblem = [](const std::string& members) {
            return checkSeamless(effectWith(members)).at(0);
        };
        QCOMPARE(firstProblem("'gravity': {}").path, "gravity");
        QCOMPARE(firstProblem("'emitters': [{'lifetime': 'forever'}]").path, "emitters[0].lifetime");
        QCOMPARE(firstProblem("'emitters': [{'capacity': 3, 'emission': {'rate': 9}}]").path,
                 "emitters[0].capacity");
        QCOMPARE(firstProblem("'emitters': [{'emission': {'rate': 2.5}}]").message.english(),
                 "12.5 requests a cycle are rounded to 13");
    }

    void playingAllocatesNothing() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const AllocationCounter whileMaking;
            Simulation simulation(compile(randomEffect(seed)), {.eventCapacity = 64, .hostColliders = 1});
            Snapshot snapshot;
            simulation.takeSnapshot(snapshot);
            QVERIFY(whileMaking.count() > 0);

            const ColliderOutline wall{.first = {0, -0.5}, .second = {0, 1}};
            const AllocationCounter whilePlaying;
            for (int frame = 0; frame < 60; ++frame) {
                if (frame == 30) {
                    simulation.setWind({2, 0});
                    simulation.setColliders({&wall, 1});
                    simulation.moveTo({{1, 0}, 30, 2, true}, 0.1);
                    simulation.burst(0, 5);
                }
                simulation.advance(1.0 / 30, threads_);
                simulation.takeSnapshot(snapshot, threads_);
            }
            simulation.seek(nanosOf(0.5));
            QCOMPARE(whilePlaying.count(), 0U);
        }
    }
};

DRIFTLESS_TEST(SamenessTest)

} // namespace driftless

#include "sameness_test.moc"
