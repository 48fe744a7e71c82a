#include "tests/support/baked_effects.h"
#include "tests/support/runtime_effects.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <span>

namespace driftless {

class RuntimeDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aSpriteBecomesTwoTrianglesAboutItsPivot() {
        Effect effect = stillSquare();
        Look& look = effect.emitters[0].look;
        look.size = {2};
        look.aspect = 0.5;
        look.pivot = {0, 0};
        look.rotation = {90};
        runtime::Instance instance(inRuntime(effect));
        instance.move(10, 20);
        instance.setTint(1, 0.6, 0.2, 0.4);

        const DriftlessSprites sprites = instance.sprites();
        QCOMPARE(sprites.spriteCount, 1U);
        QCOMPARE(sprites.batches[0].pivotX, 0.0F);
        QCOMPARE(sprites.sprites[0].height, 1.0F);
        QCOMPARE(sprites.sprites[0].radians, 1.5707964F);

        const DriftlessTriangles mesh = instance.triangles();
        QCOMPARE(mesh.vertexCount, 4U);
        QCOMPARE(mesh.indexCount, 6U);
        for (const DriftlessVertex& vertex : std::span(mesh.vertices, 4)) {
            // The texture's right points up, and its top to the left.
            QCOMPARE(vertex.x, 9 + vertex.v);
            QCOMPARE(vertex.y, 20 + 2 * vertex.u);
            QCOMPARE(QList<int>({vertex.color.r, vertex.color.g, vertex.color.b, vertex.color.a}),
                     QList<int>({255, 153, 51, 102}));
        }
        double area = 0;
        for (std::size_t first = 0; first < 6; first += 3) {
            const auto corner = [&](std::size_t index) {
                return Vec2{mesh.vertices[mesh.indices[first + index]].x,
                            mesh.vertices[mesh.indices[first + index]].y};
            };
            area += cross(corner(1) - corner(0), corner(2) - corner(0)) / 2;
        }
        QVERIFY(std::abs(area - 2) < 1e-4);
        QVERIFY(std::abs(instance.bounds().minX - 9) < 1e-4 && std::abs(instance.bounds().maxY - 22) < 1e-4);
    }

    void batchesCoverAllTrianglesAndJoinEqualMaterials() {
        Effect effect = glowingSpray();
        effect.emitters.resize(3, effect.emitters[0]);
        effect.emitters[0].look.trail = Trail{};
        effect.emitters[1].name = "same";
        effect.emitters[2].name = "other";
        effect.emitters[2].look.blend = Blend::Screen;
        runtime::Instance instance(inRuntime(effect));
        const DriftlessTriangles mesh = instance.triangles();
        QCOMPARE(mesh.batchCount, 3U);
        QCOMPARE(mesh.batches[2].material.blend, DRIFTLESS_BLEND_SCREEN);
        QCOMPARE(std::int64_t{mesh.batches[1].indexCount},
                 6 * (instance.counters(0).alive + instance.counters(1).alive));
        std::uint32_t next = 0;
        for (const DriftlessTriangleBatch& batch : std::span(mesh.batches, mesh.batchCount))
            QCOMPARE(batch.firstIndex, std::exchange(next, next + batch.indexCount));
        QCOMPARE(next, mesh.indexCount);
        QCOMPARE(*std::max_element(mesh.indices, mesh.indices + mesh.indexCount), mesh.vertexCount - 1);
    }

    void spritesComeInBirthOrderWhereOrderShows() {
        Effect effect{.emitters = {{.name = "line", .lifetime = Range{0.2, 1}, .emission = {.rate = 100}}}};
        effect.emitters[0].motion.speed = 1;
        runtime::Instance instance(inRuntime(effect));
        for (int frame = 0; frame < 100; ++frame)
            instance.advance(0.03);
        const DriftlessSprites list = instance.sprites();
        QVERIFY(list.spriteCount > 30);
        QVERIFY(std::is_sorted(list.sprites, list.sprites + list.spriteCount,
                               [](const DriftlessSprite& a, const DriftlessSprite& b) { return a.y > b.y; }));
    }

    void texturesAreBuiltInPixelsOrResolvedPaths() {
        Effect definition = stillSquare();
        definition.emitters[0].look.trail.emplace().texture = "art/streak.png";
        const QTemporaryDir folder;
        const std::string file = folder.filePath("火 effect.json").toStdString();
        QVERIFY(saveEffect(definition, file));
        const auto effect = runtime::Effect::fromFile(file);
        QCOMPARE(effect.info().textureCount, 2U);

        const DriftlessTexture square = effect.texture(0);
        QVERIFY(square.path == nullptr);
        QCOMPARE(square.pixels[(square.height / 2 * square.width + square.width / 2) * 4 + 3], 255);
        QVERIFY(effect.texture(1).pixels == nullptr);
        QCOMPARE(QString(effect.texture(1).path), folder.filePath("art/streak.png"));
        QCOMPARE(runtime::Effect::fromMemory(writeEffect(definition), "assets").texture(1).path,
                 "assets/art/streak.png");
    }
};

DRIFTLESS_TEST(RuntimeDrawingTest)

} // namespace driftless

#include "runtime_drawing_test.moc"
