#include "core/exchange/image/image_file.h"
#include "core/format/files.h"
#include "tests/support/baked_effects.h"
#include "tests/support/project_paths.h"
#include "tests/support/runtime_effects.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QImage>
#include <QImageWriter>
#include <QTemporaryDir>
#include <QTest>

#include <span>

namespace driftless {

/// The triangles and sprites for a renderer without shaders. tests/shader has their pixels.
class RuntimeLikenessTest : public QObject {
    Q_OBJECT

    /// In texels: left, top, right and bottom.
    using Texels = QList<double>;

    static Texels texelsOf(const DriftlessSprite& sprite, double width, double height) {
        const auto rounded = [](double texels) { return std::round(texels * 20) / 20; };
        return {rounded(sprite.left * width), rounded(sprite.top * height), rounded(sprite.right * width),
                rounded(sprite.bottom * height)};
    }

    /// Shows the fifth of 3 x 2 cells.
    static Effect flipbookOf(const std::string& texture) {
        Effect effect = stillSquare();
        effect.emitters[0].look.texture = texture;
        effect.emitters[0].look.flipbook =
            Flipbook{.columns = 3, .rows = 2, .mode = FlipbookMode::FrameRate, .frameRate = 1};
        effect.prewarm = 4.5;
        return effect;
    }

    static Effect tiledTrail(double tileLength) {
        Effect effect = stillSquare();
        Emitter& emitter = effect.emitters[0];
        emitter.motion.speed = 2;
        emitter.motion.direction = 0;
        emitter.look.showSprite = false;
        Trail& trail = emitter.look.trail.emplace();
        trail.length = 1;
        trail.segments = 3;
        trail.widthAlong = Curve::constant(1);
        trail.tileLength = tileLength;
        effect.prewarm = 2;
        return effect;
    }

    static bool staysInItsTexture(const DriftlessTriangles& triangles) {
        return std::ranges::all_of(
            std::span(triangles.vertices, triangles.vertexCount), [](const DriftlessVertex& vertex) {
                return vertex.u >= 0 && vertex.u <= 1 && vertex.v >= 0 && vertex.v <= 1;
            });
    }

private slots:
    void aCellEndsHalfATexelEarly_data() {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<int>("quality");
        QTest::addColumn<bool>("isTurned");
        QTest::addColumn<bool>("hasAlpha");
        QTest::newRow("PNG") << QByteArray("png") << -1 << false << true;
        QTest::newRow("JPEG") << QByteArray("jpeg") << 90 << false << false;
        QTest::newRow("TIFF") << QByteArray("tiff") << -1 << false << true;
        QTest::newRow("turned TIFF") << QByteArray("tiff") << -1 << true << true;
        QTest::newRow("lossless WebP") << QByteArray("webp") << 100 << false << false;
        QTest::newRow("lossy WebP") << QByteArray("webp") << 50 << false << false;
        QTest::newRow("extended WebP") << QByteArray("webp") << 50 << false << true;
    }
    void aCellEndsHalfATexelEarly() {
        QFETCH(const QByteArray, format);
        QFETCH(const int, quality);
        QFETCH(const bool, isTurned);
        QFETCH(const bool, hasAlpha);
        QImage image(isTurned ? QSize(20, 301) : QSize(301, 20),
                     hasAlpha ? QImage::Format_ARGB32 : QImage::Format_RGB32);
        image.fill(hasAlpha ? 0x80ffffff : 0xffffffff);
        QBuffer buffer;
        QImageWriter writer(&buffer, format);
        writer.setQuality(quality);
        writer.setTransformation(isTurned ? QImageIOHandler::TransformationRotate90
                                          : QImageIOHandler::TransformationNone);
        QVERIFY(writer.write(image));
        const std::string bytes = buffer.data().toStdString();
        const QTemporaryDir folder;
        QVERIFY(writeFileAtomically(folder.filePath("cells").toStdString(), bytes));
        runtime::Instance instance(
            runtime::Effect::fromMemory(writeEffect(flipbookOf("cells")), qPrintable(folder.path())));
        const DriftlessSprite sprite = instance.sprites().sprites[0];
        QCOMPARE(texelsOf(sprite, 301, 20), Texels({100.5, 10.5, 199.5, 19.5}));
        const DriftlessVertex* quad = instance.triangles().vertices;
        QCOMPARE(QList({quad[0].u, quad[0].v, quad[3].u, quad[3].v}),
                 QList({sprite.left, sprite.top, sprite.right, sprite.bottom}));

        // A file that is cut short is not read past its end.
        for (std::size_t length = 0; length < 12; ++length)
            QVERIFY(!sizeInHeader(std::string(bytes, 0, length)));
    }

    void aGameTellsTheSizeOfAFileThatIsNotThere() {
        Effect definition = flipbookOf("packed.png");
        runtime::Effect effect = inRuntime(definition);
        QCOMPARE(texelsOf(runtime::Instance(effect).sprites().sprites[0], 30, 8), Texels({10, 4, 20, 8}));
        effect.setTextureSize(0, 30, 8);
        QCOMPARE(texelsOf(runtime::Instance(effect).sprites().sprites[0], 30, 8),
                 Texels({10.5, 4.5, 19.5, 7.5}));

        // Pixel art keeps the whole of its outer texels.
        definition.emitters[0].look.filter = Filter::Nearest;
        effect = inRuntime(definition);
        effect.setTextureSize(0, 30, 8);
        QCOMPARE(texelsOf(runtime::Instance(effect).sprites().sprites[0], 30, 8), Texels({10, 4, 20, 8}));
    }

    void aBuiltInFlipbookIsInsetOnAStripToo() {
        Effect definition = tiledTrail(0.3);
        definition.emitters[0].look.trail->sprite = BuiltinSprite::CracklingBolt;
        const runtime::Effect effect = inRuntime(definition);
        runtime::Instance instance(effect);
        const DriftlessTriangles triangles = instance.triangles();
        const auto side = static_cast<float>(effect.texture(triangles.batches[0].material.texture).width);
        const std::span vertices(triangles.vertices, triangles.vertexCount);
        for (const auto member : {&DriftlessVertex::u, &DriftlessVertex::v}) {
            const auto [least, most] = std::ranges::minmax(vertices, {}, member);
            QCOMPARE(std::fmod(least.*member * side, side / 4), 0.5F);
            QCOMPARE((most.*member - least.*member) * side, side / 4 - 1);
        }
    }

    void aTiledStripIsCutAtEachRepeat() {
        runtime::Instance instance(inRuntime(tiledTrail(0.25)));
        const DriftlessTriangles triangles = instance.triangles();
        QVERIFY(staysInItsTexture(triangles));
        double meters = 0;
        for (std::uint32_t first = 0; first < triangles.vertexCount; first += 4) {
            const DriftlessVertex* quad = triangles.vertices + first;
            const double run = std::abs(quad[2].x - quad[0].x);
            QCOMPARE_LT(std::abs(run - 0.25 * std::abs(quad[2].u - quad[0].u)), 1e-5);
            meters += run;
        }
        QCOMPARE_LT(std::abs(meters - 2), 1e-4);
    }

    void countlessTilesAreDrawnLonger() {
        Effect effect = tiledTrail(0.001);
        effect.emitters[0].motion.speed = 1000;
        runtime::Instance instance(inRuntime(effect));
        const DriftlessTriangles triangles = instance.triangles();
        QVERIFY(staysInItsTexture(triangles));
        QCOMPARE_GT(triangles.vertexCount, 4 * 16'000U);
        QCOMPARE_LT(triangles.vertexCount, 4 * 17'000U);
    }

    void everyPresetStaysInItsTextures() {
        for (const auto& file :
             std::filesystem::directory_iterator(sourceDirectory() / "resources/presets")) {
            const runtime::Effect effect = runtime::Effect::fromFile(file.path().string());
            runtime::Instance instance(effect);
            instance.advance(0.3);
            const DriftlessTriangles triangles = instance.triangles();
            QVERIFY2(staysInItsTexture(triangles), file.path().c_str());
            for (const DriftlessTriangleBatch& batch : std::span(triangles.batches, triangles.batchCount))
                QCOMPARE_LT(batch.material.texture, effect.info().textureCount);
        }
    }

    void aSlidingBlendIsDrawnTwiceAndErosionFades() {
        Effect effect = stillSquare();
        effect.emitters[0].look.material =
            Material{.additive = Curve::constant(0.25), .erosion = Erosion{.amount = Curve::constant(0.2)}};
        runtime::Instance instance(inRuntime(effect));
        const DriftlessSprites list = instance.sprites();
        QCOMPARE(list.batchCount, 2U);
        QCOMPARE(list.batches[0].material.blend, DRIFTLESS_BLEND_NORMAL);
        QCOMPARE(list.sprites[0].color.a, 153);
        QCOMPARE(list.batches[1].material.blend, DRIFTLESS_BLEND_ADDITIVE);
        QCOMPARE(list.sprites[1].color.a, 51);
    }

    void aMappedImageFileGetsTheGradientsMeanColor() {
        Effect effect = stillSquare();
        effect.emitters[0].look.texture = "gray.png";
        effect.emitters[0].look.material =
            Material{.gradientMap = GradientMap{.colors = Gradient::line({1, 0, 0, 1}, {1, 1, 0, 1})}};
        const DriftlessColor color = runtime::Instance(inRuntime(effect)).sprites().sprites[0].color;
        // The brighter grays of a soft white shape are also the more opaque, so they count for more.
        QCOMPARE(QList<int>({color.r, color.g, color.b, color.a}), QList<int>({255, 170, 0, 255}));
    }

    void aHaloLiesBehindItsSpriteAndSharesItsMiddle() {
        Effect effect = stillSquare();
        effect.emitters[0].look.pivot = {0, 0};
        effect.emitters[0].look.material = Material{.glow = Glow{.radius = 0.5}};
        runtime::Instance instance(inRuntime(effect));
        const DriftlessSprites list = instance.sprites();
        QCOMPARE(list.spriteCount, 2U);
        QCOMPARE(list.sprites[0].width, 2.0F);
        QCOMPARE(list.batches[0].pivotX, 0.25F);
        QCOMPARE(list.batches[0].material.texture, 1U);
        QCOMPARE(list.batches[1].material.texture, 0U);
    }
};

DRIFTLESS_TEST(RuntimeLikenessTest)

} // namespace driftless

#include "runtime_likeness_test.moc"
