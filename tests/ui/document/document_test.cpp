#include "core/effect/edits.h"
#include "core/effect/limits.h"
#include "core/format/effect_file.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/document/document.h"
#include "ui/document/effect_bytes.h"

#include <QSignalSpy>
#include <QTest>
#include <QUndoStack>

namespace driftless {

class DocumentTest : public QObject {
    Q_OBJECT

    static void fill(Document& document) {
        Effect effect;
        effect.emitters = {{.name = "a"}, {.name = "b"}, {.name = "c"}};
        document.reset(effect);
    }

    static Problems setDrag(Document& document, double drag) {
        return document.edit("Drag", [drag](Effect& effect) { effect.emitters[0].motion.drag = drag; });
    }

private slots:
    void severalItemsAreSelectedAndFollowed() {
        Document document;
        fill(document);
        const Selections rows{{ItemKind::Emitter, 0}, {ItemKind::Emitter, 1}, {ItemKind::Emitter, 2}};
        document.selectRange(rows[2], rows);
        QCOMPARE(document.selected(), (Selections{rows[1], rows[2], rows[0]}));
        document.toggleSelected(rows[0]);
        QCOMPARE(document.selection(), rows[2]);
        document.edit("Delete", [](Effect& effect) { removeEmitter(effect, 0); });
        QCOMPARE(document.selected(), (Selections{rows[0], rows[1]}));
        document.undoStack()->undo();
        QCOMPARE(document.selected(), (Selections{rows[1], rows[2]}));
        document.selectAll({});
        document.toggleSelected(rows[1]);
        QCOMPARE(document.selected(), Selections{rows[1]});
    }

    void hideAndSoloReachTheMembersOfAGroup() {
        Effect effect;
        effect.groups = {{.name = "outer"}, {.name = "inner", .group = "outer"}};
        effect.emitters = {{.name = "a"}, {.name = "b"}};
        effect.emitters[0].group = "inner";
        Document document;
        document.reset(effect);
        document.setHidden({ItemKind::Group, 0}, true);
        QCOMPARE(std::pair(document.isShown(0), document.isShown(1)), std::pair(false, true));
        document.setSoloed({ItemKind::Group, 0}, true);
        QCOMPARE(std::pair(document.isShown(0), document.isShown(1)), std::pair(true, false));
    }

    void anInvalidOrEmptyEditIsNoStep() {
        Document document;
        fill(document);
        const QSignalSpy changes(&document, &Document::changed);
        QCOMPARE(setDrag(document, -1).at(0).path, "emitters[0].motion.drag");
        QVERIFY(setDrag(document, 0).empty());
        QCOMPARE(changes.count(), 0);
        QCOMPARE(document.undoStack()->count(), 0);
        QVERIFY(!document.isModified());
    }

    void theOldestStepsGoWhenTheyTakeTooMuchMemory() {
        // Sixteen masks of a mebibyte each, which every step holds anew.
        Effect masked;
        for (int index = 0; index < 16; ++index) {
            Shape& shape = masked.emitters.emplace_back(Emitter{.name = std::to_string(index)}).shape;
            shape.type = ShapeType::Mask;
            shape.mask.assign(limits::maskSide, std::string(limits::maskSide, '#'));
        }
        Document document;
        document.reset(masked);
        const auto describe = [&](char letter) {
            document.edit("Describe", [&](Effect& effect) { effect.description = letter; });
        };
        const QSignalSpy changes(&document, &Document::changed);
        describe('a');
        const std::weak_ptr<const Effect> oldest = document.sharedEffect();
        for (char letter = 'b'; letter <= 't'; ++letter) {
            describe(letter);
            if (letter == 'm')
                document.setModified(false);
        }
        QCOMPARE(changes.count(), 20);
        QVERIFY(oldest.expired() && document.isModified());
        QUndoStack& steps = *document.undoStack();
        QVERIFY(steps.count() >= 12 && steps.count() <= 16);
        for (char letter = 't'; steps.canUndo(); steps.undo(), --letter) {
            QCOMPARE(document.effect().description.front(), letter);
            QCOMPARE(document.isModified(), letter != 'm');
        }
        QVERIFY(document.isModified());
    }

    void stepsThatShareTheirBodiesCostLittle() {
        Effect crowd;
        crowd.gravity.emplace().bodies.edit().resize(limits::listedBodies);
        Effect edited = crowd;
        QVERIFY(bytesAddedBy(edited, crowd) < 10'000);
        edited.gravity->bodies.edit()[0].mass = 2;
        QVERIFY(bytesAddedBy(edited, crowd) > limits::listedBodies * sizeof(ListedBody));
    }

    void aGestureIsOneStepAndNoneIfItEndsWhereItBegan() {
        Document document;
        fill(document);
        const QSignalSpy changes(&document, &Document::changed);
        for (const std::vector<double>& drags : {std::vector{1.0, 2.0, 3.0}, {4.0, 5.0}, {6.0, 5.0}}) {
            document.beginGesture();
            for (const double drag : drags)
                setDrag(document, drag);
            document.endGesture();
        }
        QCOMPARE(changes.count(), 7);
        QCOMPARE(document.undoStack()->count(), 2);
        document.undoStack()->undo();
        QCOMPARE(document.effect().emitters[0].motion.drag, Range(3));
        document.undoStack()->undo();
        QVERIFY(!document.isModified());
    }

    void aSaveInsideAGestureLeavesLaterEditsUnsaved() {
        const Sandbox sandbox;
        Document document;
        fill(document);
        document.beginGesture();
        setDrag(document, 1);
        QVERIFY(document.saveAs(sandbox.path("a.json")));
        setDrag(document, 2);
        QVERIFY(document.isModified());
    }

    void hidingAndTheSelectionFollowAnEmitter() {
        Document document;
        fill(document);
        document.select({ItemKind::Emitter, 0});
        document.setHidden(0, true);
        QVERIFY(!document.isModified());
        document.edit("Rename", [](Effect& effect) { renameEmitter(effect, 0, "z"); });
        document.edit("Swap", [](Effect& effect) { std::swap(effect.emitters[0], effect.emitters[2]); });
        QVERIFY(document.isShown(0) && !document.isShown(2));
        QCOMPARE(document.selection().index, 2U);

        document.edit("Delete", [](Effect& effect) { removeEmitter(effect, 2); });
        QVERIFY(document.isShown(0) && document.isShown(1));
        QCOMPARE(document.selection().index, 1U);
        document.undoStack()->setIndex(0);
        QVERIFY(!document.isShown(0) && document.isShown(2));
    }

    void aSoloEndsWithItsEmitter() {
        Document document;
        fill(document);
        document.setSoloed(1, true);
        QVERIFY(!document.isShown(0) && document.isShown(1));
        document.edit("Delete", [](Effect& effect) { removeEmitter(effect, 1); });
        QVERIFY(document.isShown(0) && document.isShown(1));
    }

    void theSelectionIsAlwaysInTheEffect() {
        Document document;
        fill(document);
        document.select(Selection::containing("emitters[7].motion.drag"));
        QCOMPARE(document.selection().path(), "emitters[2]");
        document.select({ItemKind::Body, 3});
        QCOMPARE(document.selection().kind, ItemKind::Effect);
    }

    void itemsKeepTheirIdentityThroughAnyEdit() {
        Document document;
        document.reset({.emitters = {{.name = "a", .seed = 1}, {.name = "b", .seed = 2}},
                        .colliders = {{.type = ColliderType::Box}, {}}});
        document.setHidden(0, true);
        document.select({ItemKind::Collider, 0});
        // The two trade their names, and a copy comes between them.
        document.edit("", [](Effect& effect) {
            std::swap(effect.emitters[0].name, effect.emitters[1].name);
            effect.emitters.insert(effect.emitters.begin() + 1, effect.emitters[0])->name = "copy";
            std::swap(effect.colliders[0], effect.colliders[1]);
        });
        QVERIFY(document.isHidden(0));
        QVERIFY(!document.isHidden(1));
        QVERIFY(!document.isHidden(2));
        QVERIFY(document.selection() == (Selection{ItemKind::Collider, 1}));
    }

    void saveAsKeepsImagesThroughUndo() {
        const Sandbox sandbox;
        const auto first = sandbox.writeEffect("art/fx/a.json", "images/old.png");
        Document document;
        document.reset(loadEffect(first).effect.value(), first);
        const auto texture = [&] { return document.effect().emitters[0].look.texture; };
        document.edit("Texture", [](Effect& effect) { effect.emitters[0].look.texture = "../new.png"; });

        QVERIFY(document.saveAs(sandbox.path("other/b.json")));
        QCOMPARE(texture(), "../art/new.png");
        document.undoStack()->undo();
        QCOMPARE(texture(), "../art/fx/images/old.png");
        document.undoStack()->redo();
        QVERIFY(!document.isModified());
        QVERIFY(loadEffect(document.file()).effect == document.effect());
    }

    void saveAsIntoALinkedFolderStillReachesTheImage() {
        const Sandbox sandbox;
        const auto image = sandbox.writeImage("art/spark.png");
        std::filesystem::create_directory_symlink(sandbox.path("deep/down/here/"), sandbox.path("link"));
        Document document;
        document.reset(loadEffect(sandbox.writeEffect("art/a.json", "spark.png")).effect.value(),
                       sandbox.path("art/a.json"));
        QVERIFY(document.saveAs(sandbox.path("link/b.json")));
        QCOMPARE(bytesOfFile(document.folder() / document.effect().emitters[0].look.texture),
                 bytesOfFile(image));
    }
};

DRIFTLESS_TEST(DocumentTest)

} // namespace driftless

#include "document_test.moc"
