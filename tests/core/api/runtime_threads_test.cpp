#include "tests/support/baked_effects.h"
#include "tests/support/runtime_effects.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <atomic>
#include <cfenv>
#include <thread>

namespace driftless {

class RuntimeThreadsTest : public QObject {
    Q_OBJECT

    static Effect crowd(std::int64_t particles) {
        Effect effect = glowingSpray();
        effect.emitters[0].capacity = 2 * particles;
        effect.emitters[0].emission.rate = static_cast<double>(particles);
        effect.emitters[0].motion.quadraticDrag = 0.1;
        effect.emitters[0].collision.response = CollisionResponse::Bounce;
        effect.tickRate = 20;
        effect.prewarm = 0.5;
        return effect;
    }

    static std::uint64_t hashAfterPlaying(const runtime::Effect& effect, std::int64_t seed,
                                          DriftlessJobs* jobs) {
        runtime::Options options = withEverything();
        options.jobs = jobs;
        runtime::Instance instance(effect, seed, options);
        for (int frame = 0; frame < 5; ++frame) {
            meddleWith(instance.get(), frame);
            instance.advance(1.0 / 60);
            instance.triangles();
        }
        return instance.hash();
    }

    static void runOnTwoThreads(void* loops, std::size_t count, DriftlessJob job, void* context) {
        ++*static_cast<std::atomic<int>*>(loops);
        const auto everyOther = [&](std::size_t first) {
            for (std::size_t index = first; index < count; index += 2)
                job(context, index);
        };
        const std::jthread helper(everyOther, 1);
        everyOther(0);
    }

private slots:
    void instancesOfOneEffectPlayOnDifferentThreads() {
        const runtime::Effect effect = inRuntime(crowd(20'000));
        const runtime::Jobs shared(2);
        std::array<std::uint64_t, 4> hashes{};
        {
            std::vector<std::jthread> threads;
            for (std::size_t seed = 0; seed < hashes.size(); ++seed)
                threads.emplace_back([&, seed] {
                    inRuntime(glowingSpray());
                    hashes[seed] = hashAfterPlaying(effect, static_cast<std::int64_t>(seed),
                                                    seed < 2 ? shared.get() : nullptr);
                });
        }
        for (std::size_t seed = 0; seed < hashes.size(); ++seed)
            QCOMPARE(hashes[seed], hashAfterPlaying(effect, static_cast<std::int64_t>(seed), nullptr));
    }

    void aHostsJobSystemIsUsedAndChangesNothing() {
        const runtime::Effect effect = inRuntime(crowd(60'000));
        std::atomic<int> loops = 0;
        const runtime::Jobs hosted(&runOnTwoThreads, &loops, 2);
        QCOMPARE(hashAfterPlaying(effect, 1, hosted.get()), hashAfterPlaying(effect, 1, nullptr));
        QVERIFY(loops > 0);
    }

    void aHostsRoundingChangesNothingAndIsKept() {
        const std::string file = writeEffect(crowd(60'000));
        const auto hashWith = [&](DriftlessJobs* jobs) {
            runtime::Options options;
            options.jobs = jobs;
            runtime::Instance instance(runtime::Effect::fromMemory(file), 1, options);
            instance.advance(0.25);
            return instance.hash();
        };
        const auto runRoundingDown = [](void*, std::size_t count, DriftlessJob job, void* context) {
            const std::jthread worker([&] {
                std::fesetround(FE_DOWNWARD);
                for (std::size_t index = 0; index < count; ++index)
                    job(context, index);
            });
        };
        const runtime::Jobs hosted(+runRoundingDown, nullptr, 2);
        std::fesetround(FE_UPWARD);
        const std::uint64_t hash = hashWith(hosted.get());
        volatile double sum = 1;
        sum = sum + 0x1p-80;
        std::fesetround(FE_TONEAREST);
        QVERIFY(sum > 1);
        QCOMPARE(hash, hashWith(nullptr));
    }
};

DRIFTLESS_TEST(RuntimeThreadsTest)

} // namespace driftless

#include "runtime_threads_test.moc"
