#include "tests/support/allocation_counter.h"
#include "tests/support/baked_effects.h"
#include "tests/support/effect_text.h"
#include "tests/support/project_paths.h"
#include "tests/support/runtime_effects.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <span>

namespace driftless {

/// What needs no graphics driver. tests/shader has the pixels.
class RuntimeMeshTest : public QObject {
    Q_OBJECT

    static runtime::Effect explosion() {
        return runtime::Effect::fromFile((sourceDirectory() / "resources/presets/explosion.json").string());
    }

    static Effect squareOf(const std::string& texture) {
        Effect effect = stillSquare();
        effect.emitters[0].look.texture = texture;
        return effect;
    }

    static DriftlessTexture decoded(const char* path, const std::vector<Rgba8>& pixels, std::uint32_t width) {
        return {path, reinterpret_cast<const std::uint8_t*>(pixels.data()), width,
                static_cast<std::uint32_t>(pixels.size() / width)};
    }

    static std::ptrdiff_t texelsOf(const DriftlessAtlasPage& page, Rgba8 color) {
        return std::count(reinterpret_cast<const Rgba8*>(page.pixels),
                          reinterpret_cast<const Rgba8*>(page.pixels) + page.width * page.height, color);
    }

private slots:
    void anExplosionAndTwoHundredAreAtMostTwoDrawCalls() {
        const runtime::Effect effect = explosion();
        runtime::Atlas atlas;
        atlas.add(effect);
        runtime::Instance instance(effect);
        runtime::Scene scene;
        std::uint32_t mostQuads = 0;
        for (int frame = 0; frame < 20; ++frame) {
            for (int index = 0; index < 10; ++index)
                scene.fire(effect, 10 * frame + index, {.x = 1.0 * index, .scale = 1});
            instance.advance(0.02);
            scene.advance(0.02);
            const DriftlessMesh mesh = instance.mesh(atlas, 0.01);
            mostQuads = std::max(mostQuads, mesh.vertexCount / 4);
            QCOMPARE_LE(mesh.batchCount, 2U);
        }
        const DriftlessMesh mesh = scene.mesh(atlas, 0.01);
        QCOMPARE(scene.info().drawn, 200U);
        QCOMPARE_GT(mostQuads, 20U);
        QCOMPARE_GT(mesh.vertexCount / 4, 50 * mostQuads);
        QCOMPARE_LE(mesh.batchCount, 2U);
        QCOMPARE_GT(scene.triangles().batchCount, 400U);
    }

    void materialsVariantsAndEffectsShareADrawCall() {
        Effect hot = glowingSpray();
        hot.emitters[0].look.material = Material{.erosion = Erosion{}, .gradientMap = GradientMap{}};
        hot.variants = {{.name = "cold", .recolor = {.hue = 180}}};
        const runtime::Effect first = inRuntime(hot);
        const runtime::Effect second = inRuntime(stillSquare());
        runtime::Atlas atlas;
        atlas.add(first);
        atlas.add(second);
        runtime::Scene scene;
        scene.fire(first, 1, {.scale = 1});
        scene.fire(second, 1, {.scale = 1});
        scene.instance(scene.fire(first, 2, {.scale = 1})).value().setVariant("cold");
        const DriftlessMesh mesh = scene.mesh(atlas, 0.01);
        QCOMPARE(mesh.batchCount, 1U);
        QCOMPARE(mesh.batches[0].blend, DRIFTLESS_BLEND_NORMAL);
        QCOMPARE(mesh.batches[0].indexCount, mesh.indexCount);

        scene.setView({100, 100, 101, 101});
        QCOMPARE(scene.mesh(atlas, 0.01).vertexCount, 0U);
    }

    void indicesKeepTheirPatternAndFramesAllocateNothing() {
        Effect definition = glowingSpray();
        definition.prewarm = 0;
        Look& look = definition.emitters[0].look;
        look.sprite = BuiltinSprite::Runes;
        look.material = look.trail.emplace().material = Material{.glow = Glow{}};
        look.trail->tileLength = 0.01;
        const runtime::Effect effect = inRuntime(definition);
        runtime::Atlas atlas;
        atlas.add(effect);
        runtime::Instance instance(effect);
        DriftlessMesh mesh = instance.mesh(atlas, 0.01);
        instance.triangles();
        instance.sprites();

        const AllocationCounter allocations;
        for (int frame = 0; frame < 20; ++frame) {
            instance.advance(0.07);
            instance.triangles();
            instance.sprites();
            mesh = instance.mesh(atlas, 0.01);
        }
        QCOMPARE(allocations.count(), 0U);
        QCOMPARE_GT(mesh.vertexCount, 1000U);
        QCOMPARE(mesh.indexCount / 6, mesh.vertexCount / 4);
        constexpr std::array<std::uint32_t, 6> pattern{0, 1, 2, 2, 1, 3};
        for (std::uint32_t index = 0; index < mesh.indexCount; ++index)
            QCOMPARE(mesh.indices[index], index / 6 * 4 + pattern[index % 6]);
    }

    void aQuadHasItsSpritesCornersAndARimOfHalfAPixel() {
        Effect definition = stillSquare();
        definition.emitters[0].look.rotation = {1000};
        definition.emitters[0].look.pivot = {0.1, 0.8};
        const runtime::Effect effect = inRuntime(definition);
        runtime::Atlas atlas;
        atlas.add(effect);
        runtime::Instance instance(effect);
        const DriftlessVertex* plain = instance.triangles().vertices;
        for (const double pixel : {0.0, 0.1}) {
            const DriftlessMeshVertex* quad = instance.mesh(atlas, pixel).vertices;
            for (int corner = 0; corner < 4; ++corner) {
                const double away =
                    length({quad[corner].x - plain[corner].x, quad[corner].y - plain[corner].y});
                QCOMPARE_LT(std::abs(away - pixel * std::sqrt(0.5)), 1e-5);
            }
        }
    }

    void theAtlasGrowsAndHoldsEachPictureOnce() {
        const runtime::Effect square = inRuntime(stillSquare());
        runtime::Atlas atlas;
        QCOMPARE(atlas.pageCount(), 0U);
        atlas.add(square);
        const DriftlessAtlasPage first = atlas.page(0);
        atlas.add(inRuntime(stillSquare(0.5)));
        QCOMPARE(atlas.page(0).version, first.version);
        atlas.add(inRuntime(glowingSpray()));
        QCOMPARE(atlas.pageCount(), 1U);
        QCOMPARE_GT(atlas.page(0).version, first.version);
        QCOMPARE(atlas.page(0).width * atlas.page(0).height, 2 * first.width * first.height);
    }

    void anImageFileIsAPlaceholderUntilItsPixelsCome() {
        const runtime::Effect effect = inRuntime(squareOf("green.png"));
        runtime::Atlas atlas;
        atlas.add(effect);
        QCOMPARE(texelsOf(atlas.page(0), 0x80008000), 0);
        atlas.add(effect, {decoded("green.png", std::vector<Rgba8>(64, 0x8000ff00), 8)});
        // Premultiplied, and with every reduction of either side.
        QCOMPARE(texelsOf(atlas.page(0), 0x80008000), 15 * 15);
    }

    void aPictureTooLargeForAPageIsScaledDown() {
        const runtime::Effect effect = inRuntime(squareOf("wide.png"));
        runtime::Atlas atlas(256);
        atlas.add(effect, {decoded("wide.png", std::vector<Rgba8>(std::size_t{900} * 300, 0xff0000ff), 900)});
        QCOMPARE(atlas.pageCount(), 1U);
        QCOMPARE(atlas.page(0).width, 256U);
        QCOMPARE_GT(texelsOf(atlas.page(0), 0xff0000ff), 10'000);
    }

    void badArgumentsAreRefusedWithTheirCause() {
        Effect definition = squareOf("cells.png");
        definition.name = "Many";
        definition.emitters[0].look.flipbook = Flipbook{.columns = 300};
        const runtime::Effect effect = inRuntime(definition);
        runtime::Atlas atlas(256);
        runtime::Instance instance(effect);
        const std::vector<Rgba8> pixels(4);
        const auto refusal = [](const auto& call) {
            try {
                call();
            } catch (const runtime::Error& error) {
                return QString(error.what());
            }
            return QString();
        };
        VERIFY_MENTIONS(refusal([&] { atlas.add(effect); }), "more cells");
        VERIFY_MENTIONS(refusal([&] { atlas.add(effect, {decoded("other.png", pixels, 2)}); }),
                        "`images[0]`");
        VERIFY_MENTIONS(refusal([&] { atlas.add(effect, {decoded("cells.png", pixels, 5)}); }), "`height`");
        VERIFY_MENTIONS(refusal([&] { instance.mesh(atlas, 0); }), "\"Many\" has not been added");
        QCOMPARE(atlas.pageCount(), 0U);
        VERIFY_MENTIONS(refusal([] { runtime::Atlas(100).pageCount(); }), "`largestSide`");
        VERIFY_MENTIONS(refusal([] { runtime::shader(4); }), "`part`");
        runtime::Atlas large;
        large.add(effect);
        VERIFY_MENTIONS(refusal([&] { instance.mesh(large, -1); }), "`pixelSize`");
    }

    void theWholeShadersHoldTheFunctions() {
        QVERIFY(QString(runtime::shader(DRIFTLESS_SHADER_VERTEX)).startsWith("#version 300 es"));
        QVERIFY(QString(runtime::shader(DRIFTLESS_SHADER_VERTEX))
                    .contains(runtime::shader(DRIFTLESS_SHADER_VERTEX_FUNCTIONS)));
        QVERIFY(QString(runtime::shader(DRIFTLESS_SHADER_FRAGMENT))
                    .contains(runtime::shader(DRIFTLESS_SHADER_FRAGMENT_FUNCTIONS)));
    }
};

DRIFTLESS_TEST(RuntimeMeshTest)

} // namespace driftless

#include "runtime_mesh_test.moc"
