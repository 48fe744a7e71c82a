#include "core/exchange/import/pixi_effect.h"
#include "core/exchange/import/path_formula.h"
#include "core/exchange/import/pixi_shape.h"
#include "core/format/text.h"
#include "core/math/angle.h"

namespace driftless {
namespace {

/// pixi keeps a particle's direction only in its velocity, so a speed that comes to 0 loses it for good, and
/// a negative one reverses it on every frame. Gives the share of life at which that happens.
std::optional<double> lifeOfLastMove(const Curve& speed) {
    const std::vector<CurveKey>& keys = speed.keys;
    if (!speed.extremes().varies())
        return std::nullopt;
    if (keys.front().value <= 0)
        return 0;
    for (std::size_t index = 1; index < keys.size(); ++index) {
        const CurveKey& before = keys[index - 1];
        if (const CurveKey& key = keys[index]; key.value < 0 || (key.value == 0 && before.value == 0))
            return before.value == 0 ? before.t
                                     : mix(before.t, key.t, before.value / (before.value - key.value));
    }
    return std::nullopt;
}

/// Each wave comes off the emitter's life before it is made. The rounding of that decides a tie.
double wavesWithin(double emitterLife, double interval) {
    if (emitterLife / interval > 1e6)
        return std::ceil(emitterLife / interval) - 1;
    int waves = 0;
    while ((emitterLife -= interval) > 0)
        ++waves;
    return waves;
}

/// Whole numbers with the mean and about the variance of `count` tries at this chance.
Range countAtChance(double count, double chance) {
    const double mean = count * chance;
    const double most =
        std::min({count, std::round(2 * mean), std::round(mean + std::sqrt(3 * mean * (1 - chance)))});
    return {std::round(2 * mean) - most, most};
}

class PixiConverter {
public:
    PixiConverter(const JsonPlace& root, Conversion& conversion)
        : root_(root), conversion_(conversion), report_(conversion.report),
          config_(readPixiConfig(root, report_)), emitter_(conversion.effect.emitters.emplace_back()) {}

    void run() {
        if (!root_["lifetime"])
            report_.fail("lifetime", 0, msg("This key is missing, so the file is not a particle effect."));
        const double capacity = root_["maxParticles"].number();
        const double perWave = std::max(1.0, std::ceil(root_["particlesPerWave"].number(1)));
        emitter_.capacity = capacity > 0 ? static_cast<std::int64_t>(std::ceil(capacity)) : 1000;
        emitter_.lifetime =
            root_["lifetime"].is(JsonKind::Number) ? root_["lifetime"].number() : root_["lifetime"].range();
        emitter_.position = root_["pos"].point();
        if (report_.error())
            return;
        convertWaves(perWave);
        convertMotion();
        convertPixiSpawn(config_.spawn, perWave, emitter_, report_);
        if (!config_.path.empty())
            convertPath();
        turnBackAtNegativeSpeed(emitter_.motion);
        convertLook();
        convertRotation();
        convertBlend();
    }

private:
    void convertWaves(double perWave) {
        const double frequency = root_["frequency"].number();
        const double interval = frequency > 0 ? std::max(frequency, 1e-6) : 1;
        const double stated = root_["spawnChance"].number();
        const double chance = stated > 0 ? std::min(stated, 1.0) : 1;
        const double emitterLife = root_["emitterLifetime"].number();
        const bool endsItself = emitterLife > 0;
        const double waves = endsItself ? wavesWithin(emitterLife, interval)
                                        : std::ceil(std::max(1.0, emitter_.lifetime.max) / interval);
        Effect& effect = conversion_.effect;
        effect.duration = waves * interval;
        if (endsItself)
            playOnce(effect, emitter_, std::max(waves - 0.5, 0.0) * interval);
        if (chance < 1)
            report_.note("spawnChance", msg("pixi skips particles at random. Here as many come on average, "
                                            "but evenly spaced in time."));

        if (waves < 1) {
            report_.note("emitterLifetime", msg("The emitter stops before its first wave, so no particle is "
                                                "ever seen, in pixi either. Set a Rate to see some."));
        } else if (perWave == 1 || perWave * chance < 2) {
            emitter_.emission.rate = perWave * chance / interval;
            emitOneAtTheStart(emitter_);
        } else {
            const auto firings = static_cast<std::int64_t>(std::min(waves, 1e15));
            emitter_.sharedLifetime = config_.waveSharesLifetime && emitter_.lifetime.varies();
            emitter_.emission.bursts.push_back({.count = countAtChance(perWave, chance),
                                                .repeats = firings,
                                                .interval = interval,
                                                .ownDraws = emitter_.sharedLifetime});
        }
    }

    void stopWhereTheSpeedEnds(Curve& speed) {
        const std::optional<double> stop = lifeOfLastMove(speed);
        if (!stop)
            return;
        const auto later = [&](const CurveKey& key) {
            return key.t > *stop || (key.t == *stop && key.value <= 0);
        };
        if (std::any_of(speed.keys.begin(), speed.keys.end(),
                        [&](const CurveKey& key) { return later(key) && key.value > 0; }))
            report_.note("speed",
                         msg("In pixi a particle loses its direction once its speed is 0 or less, so the "
                             "speeds after that are dropped. Change Speed over life to have it move on."));
        std::erase_if(speed.keys, later);
        speed.keys.push_back({*stop, 0});
    }

    void convertMotion() {
        Motion& motion = emitter_.motion;
        if (config_.path.empty())
            stopWhereTheSpeedEnds(config_.speed.curve);
        const LifeValue speed = lifeValueOf(config_.speed.factor, config_.speed.curve);
        motion.speed = speed.start;
        motion.speedOverLife = speed.curve;
        motion.acceleration = config_.acceleration;
        if (config_.maxSpeed > 0)
            motion.maxSpeed = config_.maxSpeed;
        aimBetween(motion, config_.startRotation);
    }

    /// The slope of the path under the mean particle, over its life.
    std::optional<Curve> pathSlopes() const {
        constexpr int pieces = 200;
        constexpr double halfStep = 1e-3; // px
        const Motion& motion = emitter_.motion;
        const double reach = motion.speed.at(0.5) * emitter_.lifetime.at(0.5) / pieces;
        Curve slopes{{}};
        double x = halfStep;
        for (int index = 0; index <= pieces; ++index) {
            const std::optional<double> before = evaluateFormula(config_.path, x - halfStep);
            const std::optional<double> after = evaluateFormula(config_.path, x + halfStep);
            if (!before || !after)
                return std::nullopt;
            slopes.keys.push_back({static_cast<double>(index) / pieces, (*after - *before) / (2 * halfStep)});
            x += reach * motion.speedOverLife.at((index + 0.5) / pieces);
        }
        return slopes;
    }

    void convertPath() {
        Motion& motion = emitter_.motion;
        std::optional<Curve> slopes = pathSlopes();
        if (!slopes)
            return report_.note("path",
                                msg("The formula {0} is not plain arithmetic and is never run, so particles "
                                    "fly straight. Bend their path with Steering or Added velocity."),
                                {inQuotes(config_.path)});
        report_.note("path",
                     msg("The formula becomes a curve under Added velocity or Steering. It fits a particle "
                         "of average speed and lifetime; others follow a stretched or squeezed copy."));
        if (motion.spread == 0 && !emitter_.shape.outward) {
            const Vec2 aside = perpendicular(directionOf(motion.direction));
            for (CurveKey& key : slopes->keys)
                key.value *= motion.speedOverLife.at(key.t);
            const Vec2 drift = aside * motion.speed.at(0.5);
            motion.addedVelocity = {drift.x, drift.x == 0 ? Curve() : *slopes, drift.y,
                                    drift.y == 0 ? Curve() : *slopes};
            emitter_.position += aside * evaluateFormula(config_.path, 0).value_or(0);
            return;
        }
        Curve pace = *slopes;
        for (CurveKey& key : pace.keys)
            key.value = std::hypot(1, key.value) * motion.speedOverLife.at(key.t);
        for (CurveKey& key : slopes->keys)
            key.value = degreesOf({1, key.value}) / 90;
        motion.speedOverLife = pace;
        motion.steering = {90, *slopes};
    }

    void convertLook() {
        Look& look = emitter_.look;
        const Vec2 pixels = conversion_.textures.apply(config_.textures, look);
        look.size = lifeValueOf(scaledRange(config_.scale.factor, pixels.x), config_.scale.curve);
        mirrorAtNegativeSizes(look);
        look.aspect = pixels.y / pixels.x;
        look.color = config_.color;
        look.opacity.curve = config_.alpha;
        look.order = root_["addAtBack"].flag() ? DrawOrder::OldestOnTop : DrawOrder::NewestOnTop;
    }

    void convertRotation() {
        Look& look = emitter_.look;
        if (config_.facesVelocity) {
            look.align = Alignment::Velocity;
            return;
        }
        look.align = config_.fixedRotation ? Alignment::None : Alignment::Launch;
        look.rotation.start = config_.fixedRotation.value_or(0);
        look.spin = config_.spin;
        look.spinAcceleration = config_.spinAcceleration;
    }

    void convertBlend() {
        const std::string mode = lowercase(config_.blendMode);
        Blend& blend = emitter_.look.blend;
        if (mode == "add" || mode == "add_npm")
            blend = Blend::Additive;
        else if (mode == "screen" || mode == "screen_npm")
            blend = Blend::Screen;
        else if (mode == "multiply")
            blend = Blend::Multiply;
        else if (mode != "normal" && !mode.empty())
            noteUnmatchedBlend(config_.blendMode, report_);
    }

    const JsonPlace& root_;
    Conversion& conversion_;
    ImportReport& report_;
    PixiConfig config_;
    Emitter& emitter_;
};

} // namespace

bool isPixiEffect(const ForeignFile& file) {
    // A Driftless effect that has lost its header shares some words with pixi's.
    if (!file.is(ForeignFile::Syntax::Json) || file.mentionsAny({"\"emitters\"", "com.badlogic.gdx"}))
        return false;
    return file.mentionsAny({"\"behaviors\"", "\"spawntype\"", "\"emitterlifetime\"", "\"startrotation\"",
                             "\"maxparticles\""}) ||
           (file.mentionsAny({"\"lifetime\"", "\"alpha\""}) &&
            file.mentionsAny({"\"frequency\"", "\"start\"", "\"min\""}));
}

void convertPixiEffect(const ForeignFile& file, Conversion& conversion) {
    conversion.yPointsDown = true;
    const JsonPlace json(file.json(conversion.report), {}, conversion.report);
    PixiConverter(json, conversion).run();
}

} // namespace driftless
