#include "core/exchange/image/image_file.h"
#include "core/format/files.h"
#include "core/math/angle.h"
#include "core/sim/simulation.h"
#include "tests/support/export_folder.h"
#include "tests/support/foreign_files.h"
#include "tests/support/project_paths.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace driftless {

/// What these tests expect of Godot is held against the real one by tests/godot/check_exchange.py.
class GodotImportTest : public QObject {
    Q_OBJECT

    static std::string scene(int version, const std::string& properties, const std::string& resources = {},
                             const std::string& type = "CPUParticles2D") {
        return "[gd_scene format=" + std::to_string(version - 1) + "]\n" + resources +
               "[node name=\"A\" type=\"" + type + "\"]\n" + properties;
    }

    static std::string materialScene(const std::string& material, const std::string& more = {}) {
        return scene(4, "process_material = SubResource(\"m\")\n" + more,
                     "[sub_resource type=\"ParticleProcessMaterial\" id=\"m\"]\n" + material,
                     "GPUParticles2D");
    }

    static std::string texturedScene(const std::string& path) {
        return scene(4, "texture = ExtResource(\"t\")\n",
                     "[ext_resource type=\"Texture2D\" path=\"" + path + "\" id=\"t\"]\n");
    }

    static Effect effectOf(const std::string& text) {
        const Result<ImportedEffect> imported = importBytes(text);
        if (!imported)
            throw std::runtime_error(describe(imported.error()));
        return imported->effect;
    }

    static Emitter emitterOf(const std::string& text) { return effectOf(text).emitters.at(0); }

    static ImportedEffect sample(const std::string& name) {
        return importFile(sourceDirectory() / "tests/data" / name).value();
    }

    static std::int64_t aliveAt(const Effect& effect, double seconds, std::size_t emitter = 0) {
        Simulation simulation(compile(effect));
        simulation.advance(seconds);
        return simulation.counters(emitter).alive;
    }

private slots:
    void eachVersionHasItsDefaults() {
        const Emitter four = emitterOf(scene(4, ""));
        QCOMPARE(four.motion.acceleration.y, -9.8);
        QCOMPARE(four.motion.spread, 90);
        QCOMPARE(four.space, Space::World);
        QCOMPARE(four.emission.rate, 8);
        QCOMPARE(four.look.sprite, BuiltinSprite::Square);
        QCOMPARE(four.look.size.start, Range(0.01));
        QCOMPARE(emitterOf(scene(3, "")).motion.acceleration.y, -0.98);
        QCOMPARE(emitterOf(scene(3, "")).space, Space::Local);
        QCOMPARE(emitterOf(materialScene("")).motion.acceleration.y, -0.98);
        QCOMPARE(emitterOf(materialScene("particle_flag_disable_z = true\n")).motion.acceleration.y, 0.098);
        QCOMPARE(outcomeOf(importBytes(scene(4, "emitting = false\nmetadata/_edit_lock_ = true\n"))), "");
    }

    void rangesAreDrawnAsInEachVersion() {
        const Emitter three = emitterOf(scene(3, "initial_velocity = 200\ninitial_velocity_random = 0.25\n"
                                                 "angular_velocity = 40\nangular_velocity_random = 1\n"
                                                 "scale_amount = 5\nscale_amount_random = 0.5\n"));
        QCOMPARE(three.motion.speed, Range(1.5, 2));
        QCOMPARE(three.look.spin, Range(-40, 40));
        QCOMPARE(three.look.size.start, Range(0.03, 0.05));
        QCOMPARE(emitterOf(scene(4, "initial_velocity_min = 300.0\n")).motion.speed, Range(3));
        QCOMPARE(emitterOf(scene(4, "scale_amount_max = 0.5\n")).look.size.start, Range(0.005));
    }

    void curvesFollowTheirTangents() {
        const std::string curve =
            "[sub_resource type=\"Curve\" id=1]\n"
            "_data = [ Vector2( 0, 0 ), 0.0, 0.0, 0, 0, Vector2( 1, 1 ), 2.0, 0.0, 0, 0 ]\n";
        const LifeValue size = emitterOf(scene(4, "scale_amount_curve = SubResource(1)\n", curve)).look.size;
        const LifeValue angle =
            emitterOf(scene(3, "angle = 3\nangle_curve = SubResource( 1 )\n", curve)).look.rotation;
        for (const double life : {0.1, 0.33, 0.8}) {
            QCOMPARE_LT(std::abs(size.curve.at(life) - life * life), 0.005);
            QCOMPARE_LT(std::abs(angle.end.value().min * angle.ease.at(life) - 3 - life * life), 0.005);
        }
    }

    void particlesFollowTheRule_data() {
        QTest::addColumn<double>("gravity");
        QTest::addColumn<double>("push");
        QTest::addColumn<double>("damping");
        QTest::addColumn<double>("orbit");
        QTest::newRow("falling") << 300.0 << 0.0 << 0.0 << 0.0;
        QTest::newRow("stopping") << 0.0 << 0.0 << 400.0 << 0.0;
        QTest::newRow("pushed") << 0.0 << 150.0 << 0.0 << 0.0;
        QTest::newRow("braked while falling") << 300.0 << 0.0 << 120.0 << 0.0;
        QTest::newRow("orbiting") << 0.0 << 0.0 << 0.0 << 0.4;
    }

    void particlesFollowTheRule() {
        QFETCH(const double, gravity);
        QFETCH(const double, push);
        QFETCH(const double, damping);
        QFETCH(const double, orbit);
        const QString properties =
            "amount = 1\none_shot = true\nspeed_scale = 2\nspread = 0\n"
            "direction = Vector2(3, -4)\ninitial_velocity_min = 200\ngravity = Vector2(0, %1)\n"
            "linear_accel_min = %2\ndamping_min = %3\norbit_velocity_min = %4\n";
        Simulation simulation(compile(
            effectOf(scene(4, properties.arg(gravity).arg(push).arg(damping).arg(orbit).toStdString()))));
        constexpr double step = 1e-4;
        Vec2 position;
        Vec2 velocity{120, -160};
        for (int count = 1; count < 10'000; ++count) {
            velocity += (Vec2{0, gravity} + normalizedOr(velocity, {}) * push) * step;
            velocity = normalizedOr(velocity, {}) * std::max(0.0, length(velocity) - damping * step);
            position = rotated(position, directionOf(-360 * orbit * step)) + velocity * step;
            if (count % 1900 != 0)
                continue;
            simulation.advanceTo(nanosOf(count * step / 2));
            const Vec2 seen = simulation.particle(0, 0).value().position * 100;
            QCOMPARE_LT(length(Vec2{seen.x, -seen.y} - position), 1);
        }
    }

    void centralForcesTurnBrakingIntoDragAndAnOrbitIntoASpiral() {
        // From 200 px/s, 100 px/s² leaves 150 px in a second. A drag of 0.606 /s does the same.
        const Motion braked = emitterOf(scene(4, "gravity = Vector2(0, 0)\ninitial_velocity_min = 200\n"
                                                 "damping_min = 100\ntangential_accel_min = 0.01\n"))
                                  .motion;
        QCOMPARE_LT(std::abs(braked.drag.min - 0.606), 0.03);
        const Motion spiral = emitterOf(scene(4, "emission_shape = 6\nemission_ring_radius = 100\n"
                                                 "emission_ring_inner_radius = 100\nradial_accel_max = -100\n"
                                                 "orbit_velocity_min = 0.01\n"))
                                  .motion;
        QCOMPARE_LT(std::abs(spiral.orbit.value().endRadius.value().min - 0.5), 0.01);
    }

    void eachNodeKeepsItsOwnPeriod() {
        const Effect effect = effectOf(
            scene(4, "amount = 10\nlifetime = 0.4\nexplosiveness = 1\n") +
            "[node name=\"B\" type=\"CPUParticles2D\" parent=\".\"]\namount = 10\nlifetime = "
            "0.6\nexplosiveness = 0.5\n"
            "[node name=\"C\" type=\"CPUParticles2D\" parent=\".\"]\none_shot = true\nexplosiveness = 1\n");
        QCOMPARE(effect.duration, 1.2);
        QCOMPARE(aliveAt(effect, 0.01, 0), 10);
        QCOMPARE(aliveAt(effect, 0.14, 1), 5);
        QCOMPARE(aliveAt(effect, 0.5, 2), 8);
        QCOMPARE(aliveAt(effect, 3.05, 0), 10);
        QCOMPARE(aliveAt(effect, 3.05, 1), 10);
        QCOMPARE(aliveAt(effect, 3.05, 2), 0);
        QCOMPARE(aliveAt(effectOf(scene(4, "amount = 50\npreprocess = 2\n")), 0.01), 50);
        QCOMPARE(aliveAt(effectOf(scene(4, "amount = 1001\none_shot = true\nexplosiveness = 0.9\n")), 0.5),
                 1001);
    }

    void nodesInheritPlaceAndColor() {
        const std::string text =
            scene(4, "position = Vector2(900, 900)\nmodulate = Color(1, 0.5, 1, 1)\n", {}, "Node2D") +
            "[node name=\"Arm\" type=\"Node2D\" parent=\".\"]\nposition = Vector2(100, 0)\nrotation = "
            "1.57079633\n"
            "scale = Vector2(2, 2)\nself_modulate = Color(0, 0, 0, 0)\n"
            "[node name=\"World\" type=\"CPUParticles2D\" parent=\"Arm\"]\nposition = Vector2(10, "
            "0)\nz_index = 1\n"
            "initial_velocity_min = 100\nself_modulate = Color(1, 0.5, 1, 1)\n"
            "[node name=\"Local\" type=\"CPUParticles2D\" parent=\"Arm\"]\nlocal_coords = true\nvisible = "
            "false\n";
        const Effect effect = effectOf(text);
        const Emitter& world = effect.emitters.at(1);
        QCOMPARE(world.name, "World");
        QCOMPARE_LT(length(world.position - Vec2{1, -0.2}), 1e-6);
        QCOMPARE(world.motion.direction, -90);
        QCOMPARE(world.motion.speed, Range(2));
        QCOMPARE(world.motion.acceleration, (Vec2{0, -9.8}));
        QCOMPARE(world.look.tint, (Color{1, 0.25, 1, 1}));
        const Emitter& local = effect.emitters.at(0);
        QCOMPARE_LT(length(local.motion.acceleration - Vec2{-19.6, 0}), 1e-6);
        QCOMPARE(local.look.size.start, Range(0.02));
        QVERIFY(!local.enabled);
    }

    void samplesBringTheirResourcesAndScenes() {
        const ImportedEffect motion = sample("godot4/gpu_motion.tscn");
        const Emitter& torch = motion.effect.emitters.at(0);
        QCOMPARE(motion.effect.emitters.size(), 4U);
        QCOMPARE(torch.name, "Torch");
        QCOMPARE(torch.emission.rate, 600);
        QCOMPARE(torch.look.blend, Blend::Additive);
        QCOMPARE(torch.look.color.stops.at(1), (GradientStop{0.4, {1, 0.3, 0.05, 0.2}}));
        QCOMPARE(motion.textures.size(), 1U);
        const Image glow = decodeImage(motion.textures[0].bytes).value();
        QCOMPARE(glow.at(0, 0) >> 24, 0U);
        QCOMPARE(glow.at(7, 7) >> 24, 231U);

        const ImportedEffect sprites = sample("godot4/cpu_sprites.tscn");
        const Look& book = sprites.effect.emitters.at(2).look;
        QCOMPARE(book.flipbook.value().frameRate, 3);
        QCOMPARE(book.size.start, Range(0.48));
        const auto frames = std::ranges::find(sprites.textures, book.texture, &ImportedTexture::name);
        QCOMPARE(decodeImage(frames->bytes).value().at(8, 8), 0xff00ff00);
        QCOMPARE(sample("godot4/gpu_sprites.tscn").effect.emitters.at(2).look.texture, "frames.png");
        QVERIFY(!sample("godot3/sprites.tscn").effect.emitters.at(3).look.flipbook);
    }

    void pointsBecomeAMask() {
        const std::vector<std::string> mask{"....#", ".....", ".#..."};
        QCOMPARE(
            emitterOf(scene(3, "emission_shape = 3\nemission_points = PoolVector2Array( 2, -1, -1, 1 )\n"))
                .shape.mask,
            mask);
        const std::string image =
            "[sub_resource type=\"Image\" id=\"i\"]\ndata = {\n"
            "\"data\": PackedByteArray(\"AAAAQAAAgL8AAIC/AACAPw==\"),\n\"format\": \"RGFloat\"\n}\n"
            "[sub_resource type=\"ImageTexture\" id=\"t\"]\nimage = SubResource(\"i\")\n";
        QCOMPARE(emitterOf(materialScene("emission_shape = 4\nemission_point_count = 2\n"
                                         "emission_point_texture = SubResource(\"t\")\n" +
                                         image))
                     .shape.mask,
                 mask);
    }

    void aSubEmitterIsAChild() {
        const Effect effect = effectOf(
            materialScene("sub_emitter_mode = 2\nsub_emitter_amount_at_end = 3\n[sub_resource "
                          "type=\"ParticleProcessMaterial\" id=\"n\"]\n",
                          "amount = 2\none_shot = true\nexplosiveness = 1\nsub_emitter = NodePath(\"B\")\n"
                          "[node name=\"B\" type=\"GPUParticles2D\" parent=\".\"]\nprocess_material = "
                          "SubResource(\"n\")\n"));
        QCOMPARE(aliveAt(effect, 0.5, 1), 0);
        QCOMPARE(aliveAt(effect, 1.5, 1), 6);
    }

    void whatIsLostIsReported() {
        const QString report = outcomeOf(importBytes(materialScene(
            "damping_min = 5\nturbulence_enabled = true\ncollision_mode = 1\nnew_thing = 2\n",
            "trail_enabled = true\n[node name=\"B\" type=\"AnimationPlayer\" parent=\".\"]\n")));
        for (const char* part : {"A.damping", "A.turbulence_enabled", "A.collision_mode", "A.new_thing",
                                 "A.trail_enabled", "AnimationPlayer"})
            QVERIFY2(report.contains(part), qPrintable(report));
    }

    void errorsHaveTheirLineAndCause() {
        const std::string itself = "[gd_scene format=3]\n[ext_resource path=\"res://a.tscn\" id=\"s\"]\n"
                                   "[node name=\"A\" instance=ExtResource(\"s\")]\n";
        const std::string external = "[ext_resource path=\"res://m.tres\" id=\"m\"]\n";
        const std::map<std::string, std::string> files{
            {"a.tscn", itself},
            {"m.tres", "[gd_resource type=\"ParticleProcessMaterial\"]\n[resource]\nspread = wide\n"}};
        const std::string uses = "process_material = ExtResource(\"m\")\n";
        const std::vector<std::tuple<std::string, int, const char*>> cases{
            {scene(4, "lifetime = 1,5\n"), 3, "Must be a number"},
            {scene(4, "\nlifetime = 0\n"), 4, "Must be above 0"},
            {scene(4, "gravity = Vector2(0, 9\namount = 3\n"), 3, "never closed"},
            {scene(4, "gravity = Vector2(0,5, 9)\n"), 3, "groups of 2"},
            {scene(4, "amount\n"), 3, "has no value"},
            {scene(4, "texture = SubResource(\"x\")\n"), 3, "no resource"},
            {scene(2, ""), 1, "Godot 3 and 4"},
            {scene(4, "", {}, "GPUParticles3D"), 0, "no 2D particles"},
            {scene(4, uses, external, "GPUParticles2D"), 0, "line 3 of \"m.tres\""},
            {scene(4, uses, "[ext_resource path=\"res://gone.tres\" id=\"m\"]\n", "GPUParticles2D"), 4,
             "gone.tres"},
            {itself, 0, "in themselves"},
            {files.at("m.tres"), 0, "Import the scene"}};
        for (const auto& [text, line, cause] : cases) {
            const Result<ImportedEffect> imported = importBytes(text, {}, files);
            QVERIFY2(!imported, cause);
            QVERIFY2(outcomeOf(imported).contains(cause), qPrintable(outcomeOf(imported)));
            QCOMPARE(imported.error().line, line);
        }
    }

    void pathsStayInTheProject() {
        const ExportFolder folder;
        const QByteArray png = QByteArray::fromStdString(pngOfSize(4, 2));
        folder.write("game/project.godot",
                     "[rendering]\ntextures/canvas_textures/default_texture_filter=0\n");
        folder.write("game/art/dot.png", png);
        folder.write("private.png", png);
        std::filesystem::create_symlink(folder.file("private.png"), folder.file("game/art/link.png"));
        const auto import = [&](const std::string& path, const RealFiles& leftOut = {}) {
            folder.write("game/effects/a.tscn", QByteArray::fromStdString(texturedScene(path)));
            return importFile(folder.file("game/effects/a.tscn"), {.leftOut = leftOut}).value();
        };
        for (const char* path : {"res://art/dot.png", "../art/dot.png"}) {
            QCOMPARE(import(path).effect.emitters[0].look.texture, "dot.png");
            QCOMPARE(import(path).effect.emitters[0].look.filter, Filter::Nearest);
            QVERIFY(import(path).outsideImages.empty());
        }
        const std::string absolute = folder.file("private.png").string();
        for (const std::string& path :
             std::vector<std::string>{"res://../private.png", "../../private.png", absolute,
                                      "res://" + absolute, "res://project.godot"}) {
            QVERIFY2(import(path).textures.empty(), path.c_str());
            QVERIFY(outcomeOf(import(path)).contains("cannot be used"));
        }
        const RealFiles outside{realPathOf(absolute)};
        QCOMPARE(import("res://art/link.png").outsideImages, outside);
        QVERIFY(import("res://art/link.png", outside).textures.empty());
    }

    void aSceneOutsideAProjectFindsImagesBesideIt() {
        QCOMPARE(emitterOf(texturedScene("res://art/Ember.svg")).look.texture, "ember.png");
        QVERIFY(holdsForeignEffect(scene(4, "")));
        QVERIFY(!holdsForeignEffect(scene(4, "", {}, "Node2D")));
    }
};

DRIFTLESS_TEST(GodotImportTest)

} // namespace driftless

#include "godot_import_test.moc"
