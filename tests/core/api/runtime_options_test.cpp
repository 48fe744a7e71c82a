#include "core/api/boundary.h"
#include "tests/support/runtime_effects.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <cstring>

namespace driftless {

/// A game and the library may have been built with headers of different ages.
class RuntimeOptionsTest : public QObject {
    Q_OBJECT

    /// As release 1.0 declared them. This never changes.
    struct FirstOptions {
        std::size_t size;
        DriftlessJobs* jobs;
        std::uint32_t eventCapacity;
        std::uint32_t colliderCapacity;
        bool acceptsWind;
    };

    struct LaterOptions {
        DriftlessInstanceOptions present;
        std::uint64_t added;
    };

    /// On the heap, where a sanitizer sees a read beyond them, and with litter in their padding.
    static std::unique_ptr<FirstOptions> firstOptions() {
        auto options = std::make_unique<FirstOptions>();
        std::memset(options.get(), 0xff, sizeof(FirstOptions));
        options->size = sizeof(FirstOptions);
        options->jobs = nullptr;
        options->eventCapacity = 0;
        options->colliderCapacity = 0;
        options->acceptsWind = true;
        return options;
    }

    static DriftlessStatus createAndBlow(const void* options) {
        const runtime::Effect effect = inRuntime(glowingSpray());
        DriftlessInstance* instance = nullptr;
        DriftlessStatus status = driftless_instance_create(
            effect.get(), 1, static_cast<const DriftlessInstanceOptions*>(options), &instance);
        if (status == DRIFTLESS_OK)
            status = driftless_instance_set_wind(instance, 1, 0);
        driftless_instance_destroy(instance);
        return status;
    }

private slots:
    void theFirstReleasesOptionsAreTaken() {
        QCOMPARE(firstOptionsSize, sizeof(FirstOptions));
        QCOMPARE(createAndBlow(firstOptions().get()), DRIFTLESS_OK);
    }

    void aLaterLibraryGivesDefaultsToWhatAGameLacks() {
        const auto widened = widenedOptions<LaterOptions>(firstOptions().get());
        QCOMPARE(widened.present.size, sizeof(FirstOptions));
        QCOMPARE(widened.present.acceptsWind, true);
        QCOMPARE(widened.added, 0U);
        const auto* bytes = reinterpret_cast<const unsigned char*>(&widened);
        QCOMPARE(std::count(bytes + firstOptionsEnd, bytes + sizeof widened, 0xff), 0);
    }

    void aLaterGamesOptionsAreTakenAsFarAsTheyAreKnown() {
        const LaterOptions later{{.size = sizeof later, .acceptsWind = true}, 7};
        QCOMPARE(createAndBlow(&later), DRIFTLESS_OK);
        QCOMPARE(widenedOptions<LaterOptions>(&later).added, 7U);
    }

    void optionsSmallerThanAnyReleasesAreRefused() {
        const auto options = firstOptions();
        for (options->size = 0; options->size < sizeof(FirstOptions); ++options->size)
            QCOMPARE(createAndBlow(options.get()), DRIFTLESS_ERROR_ARGUMENT);
    }
};

DRIFTLESS_TEST(RuntimeOptionsTest)

} // namespace driftless

#include "runtime_options_test.moc"
