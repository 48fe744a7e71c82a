#include "core/sim/output/snapshot.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/shown_preview.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QApplication>
#include <QDropEvent>
#include <QFile>
#include <QLabel>
#include <QMimeData>
#include <QTemporaryDir>

namespace driftless {

class PreviewPictureTest : public QObject {
    Q_OBJECT

    static QColor canvas() { return Theme::instance().colors().canvas; }
    static bool savePlainImage(const QString& file, const QColor& color, int side) {
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(color);
        return image.save(file);
    }

private slots:
    void theParticleIsWhereTheWorldSays() {
        ShownPreview shown(movingSquare());
        shown.showPictureOnly();
        shown.playback.seek(1.5);
        QCOMPARE(shown.colorAt({1.5, 0}), QColor(Qt::white));
        QCOMPARE(shown.colorAt({1.5, 0.3}), canvas());
        QCOMPARE(shown.view.scene()->items().size(), 1);

        shown.document.edit("", [](Effect& effect) { effect.emitters[0].position = {0, 1}; });
        QCOMPARE(shown.colorAt({1.5, 1}), QColor(Qt::white));
        QCOMPARE(shown.colorAt({1.5, 0}), canvas());
    }

    void particlesBlendWithTheBackground() {
        Effect effect = movingSquare();
        effect.background = {BackgroundType::Color, {0.2, 0.4, 1, 1}};
        effect.emitters[0].look.color = Gradient::line({1, 0, 0, 1}, {1, 0, 0, 1});
        effect.emitters[0].look.blend = Blend::Additive;
        ShownPreview shown(effect);
        shown.showPictureOnly();
        QCOMPARE(shown.colorAt({}), QColor(255, 102, 255));
        shown.document.edit("", [](Effect& edited) { edited.emitters[0].look.blend = Blend::Multiply; });
        QCOMPARE(shown.colorAt({}), QColor(51, 0, 0));
    }

    void hidingChangesThePictureAndNotTheSimulation() {
        ShownPreview shown(movingSquare());
        shown.showPictureOnly();
        shown.document.setHidden(0, true);
        QCOMPARE(shown.colorAt({}), canvas());
        QCOMPARE(shown.playback.frame().alive, 1);
        shown.document.setHidden(0, false);
        QCOMPARE(shown.colorAt({}), QColor(Qt::white));
    }

    void ghostsAreDrawnOverTheFrame() {
        ShownPreview shown(movingSquare());
        shown.showPictureOnly();
        shown.playback.setGhosts(this, [](const Simulation&, const Snapshot& real, Snapshot& ghosts) {
            ghosts = real;
            ghosts.layers[0].sprites.y[0] = 1;
            ghosts.layers[0].sprites.color[0] = packed({0, 1, 0, 1});
        });
        QCOMPARE(shown.colorAt({0, 1}), QColor(Qt::green));
        shown.playback.setGhosts(this, {});
        QCOMPARE(shown.colorAt({0, 1}), canvas());
    }

    void aDroppedImageBecomesTheTextureAndReloads() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("funken ü.png");
        QVERIFY(savePlainImage(file, Qt::red, 4));
        ShownPreview shown(movingSquare());
        shown.showPictureOnly();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(shown.view.viewport(), &enter);
        QApplication::sendEvent(shown.view.viewport(), &drop);
        QCOMPARE(toQString(shown.effect().emitters[0].look.texture), file);
        QCOMPARE(shown.colorAt({}), QColor(Qt::red));

        QVERIFY(savePlainImage(file, Qt::blue, 8));
        QTRY_COMPARE_WITH_TIMEOUT(shown.colorAt({}), QColor(Qt::blue), playbackTimeout);
        QVERIFY(QFile::remove(file));
        const auto* notice = shown.panel.findChild<QLabel*>();
        QTRY_VERIFY_WITH_TIMEOUT(notice->isVisible() && notice->text().contains("funken ü.png"),
                                 playbackTimeout);
    }

    void aBackgroundImageIsCenteredAtTheEffectsScale() {
        const QTemporaryDir folder;
        QVERIFY(savePlainImage(folder.filePath("room.png"), Qt::darkGreen, 100));
        Effect effect{.pixelsPerMeter = 50};
        effect.background = {.type = BackgroundType::Image,
                             .image = toStdString(folder.filePath("room.png"))};
        ShownPreview shown(effect);
        shown.showPictureOnly();
        QCOMPARE(shown.colorAt({-0.95, 0.95}), QColor(Qt::darkGreen));
        QCOMPARE(shown.colorAt({1.05, 0}), canvas());
    }

    void zoomHoldsThePointUnderTheCursorAndPanningIsNoEdit() {
        ShownPreview shown(movingSquare());
        const QPointF cursor = shown.at({2, 1});
        shown.pointer.wheel(cursor, 4);
        QCOMPARE(shown.view.camera().scale, 200.0);
        QCOMPARE(shown.at({2, 1}), cursor);
        shown.pointer.drag(cursor, cursor + QPointF(-40, 30));
        QCOMPARE(shown.at({2, 1}), cursor + QPointF(-40, 30));
        shown.view.zoomToActualSize();
        QCOMPARE(shown.view.camera().scale * shown.view.devicePixelRatioF(), shown.effect().pixelsPerMeter);
        QVERIFY(!shown.document.isModified());
    }

    void everyZoomCanBeDrawn() {
        Effect effect = movingSquare();
        effect.colliders = {{}, {.type = ColliderType::Circle, .radius = 1e90}};
        effect.fields = {{.min = {-1e90, -1}, .max = {1e90, 1}}};
        ShownPreview shown(effect, {ItemKind::Field, 0});
        for (const double factor : {1e5, 1e5, 1e-12, 1e-9, 1e-30}) {
            shown.view.zoomBy(factor);
            QVERIFY(shown.colorAt(shown.view.camera().center).isValid());
        }
    }

    void openingAnEffectFitsIt() {
        ShownPreview shown(movingSquare());
        Effect distant = movingSquare();
        distant.emitters[0].position = {500, -300};
        shown.document.reset(distant);
        QTRY_VERIFY_WITH_TIMEOUT(shown.panel.isSettled(), playbackTimeout);
        const Bounds view = shown.view.camera().view();
        QVERIFY(view.contains({500, -300}) && view.contains({503, -300}) && view.size().x < 8);
    }

    void aNewColliderComesIntoView() {
        ShownPreview shown(movingSquare());
        shown.document.edit(
            "",
            [](Effect& effect) {
                effect.colliders.emplace_back().point = {0, -9};
            },
            Selection{ItemKind::Collider, 0});
        const Bounds view = shown.view.camera().view();
        QVERIFY(view.contains({0, -9}) && view.contains({0, 2}));
    }

    void generatedBodiesComeIntoViewFromTheStart() {
        ShownPreview shown({.gravity = Gravity()});
        shown.playback.seek(3);
        Emitter cloud{.name = "cloud", .position = {70, 0}, .lifetime = endless, .body = BodyEmission()};
        cloud.shape.type = ShapeType::Disc;
        cloud.emission.bursts = {{.count = 5}};
        shown.document.edit(
            "", [&](Effect& effect) { effect.emitters = {cloud}; }, Selection{ItemKind::Gravity});
        QTRY_VERIFY_WITH_TIMEOUT(shown.panel.isSettled(), playbackTimeout);
        QVERIFY(shown.view.camera().view().contains({70, 0}));
        QCOMPARE(shown.playback.frame().time, 0.0);
    }

    void aClickFollowsAParticleAndTheViewCanKeepItInTheCenter() {
        ShownPreview shown(movingSquare());
        shown.playback.seek(6);
        shown.pointer.click(shown.at({2.05, 0}));
        QTRY_COMPARE_WITH_TIMEOUT(shown.playback.followed(), (Followed{0, 1}), playbackTimeout);
        QCOMPARE(shown.document.selection(), (Selection{ItemKind::Emitter, 0}));

        shown.view.setOptions({.anchor = ViewAnchor::Followed});
        shown.playback.seek(7);
        QVERIFY(shown.settles());
        QCOMPARE(shown.view.camera().center.x, 3.0);
    }

    void theViewCanFollowTheCenterOfMass() {
        Effect effect = orbitingPair();
        effect.gravity->bodies.edit()[0].velocity = {1, -0.5};
        ShownPreview shown(effect);
        shown.view.setOptions({.anchor = ViewAnchor::CenterOfMass});
        shown.playback.seek(0.5);
        QVERIFY(shown.settles());
        QVERIFY(length(shown.view.camera().center - Vec2{0.25, 0}) < 1e-9);
    }

    void theEffectFollowsTheMouseWithoutAnEdit() {
        Effect effect = movingSquare();
        effect.emitters[0].motion.speed = 0;
        effect.emitters[0].emission = {.rate = 50};
        ShownPreview shown(effect);
        shown.view.setTool(PreviewTool::TryTrail);
        shown.pointer.moveTo(shown.at({-1, 1}));
        QTRY_COMPARE_WITH_TIMEOUT(shown.colorAt({-1, 1}), QColor(Qt::white), playbackTimeout);
        QTest::keyClick(&shown.view, Qt::Key_Escape);
        shown.playback.pause();
        shown.showPictureOnly();
        QCOMPARE(shown.colorAt({-1, 1}), canvas());
        QCOMPARE(shown.undoSteps(), 0);
    }
};

DRIFTLESS_TEST(PreviewPictureTest)

} // namespace driftless

#include "preview_picture_test.moc"
