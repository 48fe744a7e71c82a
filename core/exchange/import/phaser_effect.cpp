#include "core/exchange/import/phaser_effect.h"
#include "core/effect/edits.h"
#include "core/exchange/import/phaser_values.h"
#include "core/format/text.h"
#include "core/math/angle.h"

namespace driftless {
namespace {

/// Keys that few things but an emitter have.
constexpr std::string_view phaserEmitterKeys =
    "lifespan speed speedX speedY frequency quantity gravityX gravityY accelerationX accelerationY "
    "maxParticles maxAliveParticles stopAfter emitZone deathZone moveToX moveToY";
constexpr std::string_view phaserOtherKeys =
    "active advance alpha angle anim blendMode bounce bounds collideBottom collideLeft collideRight "
    "collideTop color colorEase delay duration emitting frame hold maxVelocityX maxVelocityY name on "
    "particleBringToTop radial reserve rotate scale scaleX scaleY sortOrderAsc sortProperty texture "
    "timeScale tint tintFill lifeValueVisible visible x y";

LifeValue timesPixels(LifeValue overLife, double pixels) {
    overLife.start = scaledRange(overLife.start, pixels);
    if (overLife.end)
        overLife.end = scaledRange(*overLife.end, pixels);
    return overLife;
}

class PhaserConverter {
public:
    PhaserConverter(const JsonPlace& config, Conversion& conversion)
        : config_(config), conversion_(conversion), report_(conversion.report),
          emitter_(conversion.effect.emitters.emplace_back()) {}

    void run() {
        refuseWhatIsNotNumbers();
        emitter_.name = config_["name"].text();
        emitter_.lifetime = scaledRange(phaserRange(config_["lifespan"], 1000), 0.001);
        if (report_.error())
            return;
        convertFlow();
        convertPlace();
        convertLaunch();
        convertAcceleration();
        convertLook();
        convertBlend();
        for (const char* key : {"delay", "hold"})
            if (phaserRange(config_[key], 0) != Range(0))
                noteDropped(key);
        if (config_["tintFill"].flag())
            noteDropped("tintFill");
        if (!config_["sortProperty"].text().empty())
            noteDropped("sortProperty");
        config_.noteKeysOtherThan(std::string(phaserEmitterKeys) + ' ' + std::string(phaserOtherKeys),
                                  "Phaser");
        conversion_.effect.prewarm = config_["advance"].number() / 1000;
        if (const double pace = config_["timeScale"].number(1); pace > 0 && pace != 1)
            retimeEffect(conversion_.effect, 1 / pace);
    }

private:
    void noteDropped(const std::string& key) {
        report_.note(key, msg("This setting has no equal here, and is dropped."));
    }

    /// These stand for objects in the game's code, or belong to Phaser 2. Without them it is another effect.
    void refuseWhatIsNotNumbers() {
        for (const char* key :
             {"emitZone", "deathZone", "bounds", "moveToX", "moveToY", "anim", "vx", "vy", "velocity"})
            if (const JsonPlace value = config_[key];
                value && !(value.is(JsonKind::Number) && value.number() == 0))
                value.fail(msg("Only a config of plain numbers can be imported. Remove this key, and set up "
                               "what it did in the editor."));
    }

    /// The particles after which the emitter stops, or `endless`.
    double totalLimit(double rate) {
        const double stopAfter = config_["stopAfter"].number();
        // Dead particles count toward this one, so an emitter that ever has so many at once never emits
        // again.
        const double most = config_["maxParticles"].number();
        const bool reachesMost = most > 0 && std::min(rate * emitter_.lifetime.at(0.5),
                                                      static_cast<double>(emitter_.capacity)) >= most;
        return std::min(stopAfter > 0 ? stopAfter : endless, reachesMost ? most : endless);
    }

    void convertFlow() {
        constexpr double largestPool = 1e6;
        const Range drawn = phaserRange(config_["quantity"], 1);
        const Range quantity{std::max(0.0, std::ceil(drawn.min)), std::max(0.0, std::ceil(drawn.max))};
        const double frequency = config_["frequency"].number() / 1000;
        const double interval = frequency > 0 ? std::max(frequency, 1e-6) : engineFrame;
        const double waves = frequency < 0 ? 1 : std::floor(emitter_.lifetime.max / interval) + 1;
        const double mostAlive = config_["maxAliveParticles"].number();
        emitter_.capacity = static_cast<std::int64_t>(
            std::clamp(mostAlive > 0 ? mostAlive : waves * quantity.max, 1.0, largestPool));
        if (frequency >= 0)
            return flow(quantity, interval);
        emitter_.emission.bursts.push_back({.count = quantity});
        playOnce(conversion_.effect, emitter_, 0);
        report_.note("frequency",
                     msg("The game's code sets this emitter off, and may say with how many particles. Here "
                         "one burst of its quantity comes at the start; Bursts changes it."));
    }

    /// The first wave comes after one interval.
    void flow(Range quantity, double interval) {
        const double perWave = quantity.at(0.5);
        const double total = totalLimit(std::max(perWave / interval, perWave / emitter_.lifetime.at(0.5)));
        const double duration = config_["duration"].number() / 1000;
        const double byTime =
            duration > 0
                ? std::floor(std::ceil(duration / engineFrame - 1e-6) * engineFrame / interval + 1e-6)
                : endless;
        double waves = std::min(byTime, perWave > 0 ? total / perWave : endless);
        const bool isStream = quantity == Range(1) || interval <= engineFrame;
        if (waves == endless) {
            waves = std::ceil(std::max(1.0, emitter_.lifetime.max) / interval);
            conversion_.effect.duration = waves * interval;
        } else {
            playOnce(conversion_.effect, emitter_,
                     (isStream ? waves + 0.5 / std::max(perWave, 1.0) : std::ceil(waves)) * interval);
        }
        if (isStream) {
            emitter_.emission.rate = perWave / interval;
            return;
        }
        // A cycle's last wave must come before its end.
        const double first = interval - 1e-4;
        const double whole = std::floor(waves);
        if (whole > 0)
            emitter_.emission.bursts.push_back(
                {first, quantity, static_cast<std::int64_t>(std::min(whole, 1e15)), interval});
        if (waves > whole)
            emitter_.emission.bursts.push_back(
                {first + whole * interval, std::round((waves - whole) * perWave)});
    }

    /// A value that Phaser can change over a particle's life, and Driftless cannot.
    Range steadyRange(const char* key) {
        const LifeValue overLife = phaserLifeValue(config_[key], 0);
        if (overLife.end.value_or(overLife.start) != overLife.start || overLife.curve.extremes().varies())
            config_[key].fail(msg("A value that changes over a particle's life cannot be imported for this "
                                  "key. Give a number, or min and max."));
        return scaledRange(overLife.start, overLife.curve.at(0));
    }

    void convertPlace() {
        const Range x = steadyRange("x");
        const Range y = steadyRange("y");
        emitter_.position = {x.at(0.5), y.at(0.5)};
        if (x.varies() || y.varies()) {
            emitter_.shape.type = ShapeType::Rectangle;
            emitter_.shape.size = {x.max - x.min, y.max - y.min};
        }
    }

    void convertLaunch() {
        Motion& motion = emitter_.motion;
        const Range speed = phaserRange(config_["speed"], 0);
        const bool radial =
            !config_["speedX"] && !config_["speedY"] && (!config_["radial"] || config_["radial"].flag());
        if (radial) {
            aimBetween(motion, config_["angle"] ? phaserRange(config_["angle"], 0) : Range(0, 360));
            // The sign is dropped.
            motion.speed = sortedRange(std::abs(speed.min), std::abs(speed.max));
            if (speed.min < 0 && speed.max > 0)
                motion.speed.min = 0;
        } else if (config_["speed"]) {
            // One draw serves both axes.
            motion.direction = 45;
            motion.speed = scaledRange(speed, length({1, 1}));
        } else if (const Range x = phaserRange(config_["speedX"], 0), y = phaserRange(config_["speedY"], 0);
                   x.varies() || y.varies()) {
            motion.addedVelocity = {.x = x, .y = y};
        } else {
            motion.direction = degreesOf({x.min, y.min});
            motion.speed = length({x.min, y.min});
        }
    }

    void convertAcceleration() {
        const Range x = steadyRange("accelerationX");
        const Range y = steadyRange("accelerationY");
        emitter_.motion.acceleration = {config_["gravityX"].number() + x.at(0.5),
                                        config_["gravityY"].number() + y.at(0.5)};
        if (x.varies() || y.varies())
            report_.note(
                x.varies() ? "accelerationX" : "accelerationY",
                msg("Phaser picks an acceleration for each particle. Here all have the middle one."));
        constexpr double unlimited = 10'000;
        for (const char* key : {"maxVelocityX", "maxVelocityY"})
            if (phaserRange(config_[key], unlimited).min < unlimited)
                noteDropped(key);
    }

    /// Frames by name, or else the texture.
    std::vector<std::string> imageNames() {
        const JsonPlace frame = config_["frame"];
        const JsonPlace frames = frame.is(JsonKind::Object) ? frame["frames"] : frame;
        std::vector<std::string> names;
        for (const JsonPlace& item : frames.is(JsonKind::Array) ? frames.items() : std::vector{frames}) {
            if (item.is(JsonKind::Number))
                noteDropped("frame");
            else if (item)
                names.push_back(item.text());
        }
        if (frame.is(JsonKind::Object) && frame["cycle"].flag() && names.size() > 1)
            noteDropped("frame.cycle");
        if (names.empty() && config_["texture"])
            names.push_back(config_["texture"].text());
        return names;
    }

    void convertLook() {
        Look& look = emitter_.look;
        const Vec2 pixels = conversion_.textures.apply(
            {.place = "texture", .names = imageNames(), .playback = {.mode = FlipbookMode::Random}}, look);
        look.size = timesPixels(phaserLifeValue(config_[config_["scale"] ? "scale" : "scaleX"], 1), pixels.x);
        look.aspect = pixels.y / pixels.x;
        if (!config_["scale"] && (config_["scaleX"] || config_["scaleY"]))
            look.height = timesPixels(phaserLifeValue(config_["scaleY"], 1), pixels.y);
        mirrorAtNegativeSizes(look);
        look.opacity = phaserLifeValue(config_["alpha"], 1);
        look.rotation = phaserLifeValue(config_["rotate"], 0);
        convertPhaserColor(config_, look);
        if (config_["particleBringToTop"] && !config_["particleBringToTop"].flag())
            look.order = DrawOrder::OldestOnTop;
    }

    void convertBlend() {
        const JsonPlace json = config_["blendMode"];
        const std::string mode = json.is(JsonKind::Number) ? numberText(json.number()) : json.text();
        if (isAmong(mode, "1 add"))
            emitter_.look.blend = Blend::Additive;
        else if (isAmong(mode, "2 multiply"))
            emitter_.look.blend = Blend::Multiply;
        else if (isAmong(mode, "3 screen"))
            emitter_.look.blend = Blend::Screen;
        else if (json && !isAmong(mode, "0 normal"))
            noteUnmatchedBlend(mode, report_);
    }

    const JsonPlace& config_;
    Conversion& conversion_;
    ImportReport& report_;
    Emitter& emitter_;
};

/// A config has no mark of its own and no key that it must have, so most of its keys must be Phaser's.
bool isPhaserConfig(JsonValue config) {
    if (!config.is(JsonKind::Object) || config.find("lifetime") || config.find("behaviors") ||
        config.find("spawnType"))
        return false;
    std::size_t telling = 0;
    std::size_t known = 0;
    for (const JsonValue value : config) {
        telling += isAmong(value.key(), phaserEmitterKeys) ? 1 : 0;
        known += isAmong(value.key(), phaserOtherKeys) ? 1 : 0;
    }
    known += telling;
    return telling > 0 && known > 1 && (config.find("lifespan") || 3 * known > 2 * config.size());
}

} // namespace

bool isPhaserEffect(const ForeignFile& file) {
    if (!file.is(ForeignFile::Syntax::Json))
        return false;
    ImportReport unheard;
    const std::optional<JsonValue> root = file.json(unheard);
    if (!root)
        return file.mentionsAny({"lifespan"});
    return isPhaserConfig(root->is(JsonKind::Array) && root->size() > 0 ? (*root)[0] : *root);
}

void convertPhaserEffect(const ForeignFile& file, Conversion& conversion) {
    conversion.yPointsDown = true;
    const JsonPlace root(file.json(conversion.report), {}, conversion.report);
    const std::vector<JsonPlace> configs = root.is(JsonKind::Array) ? root.items() : std::vector{root};
    if (configs.size() == 1)
        PhaserConverter(configs.front(), conversion).run();
    else
        root.fail(
            msg("This is a list of several configs. Save each in a file of its own, and import those."));
}

} // namespace driftless
