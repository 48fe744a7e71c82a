#include "core/exchange/import/pixi_config.h"
#include "core/effect/limits.h"
#include "core/exchange/import/conversion.h"
#include "core/format/text.h"

namespace driftless {
namespace {

using SpawnType = PixiSpawn::Type;

constexpr std::string_view pixiEmitterKeys =
    "lifetime frequency particlesPerWave spawnChance emitterLifetime maxParticles pos addAtBack ease emit "
    "autoUpdate";
constexpr std::string_view pixiFlatKeys =
    " alpha color scale speed minimumScaleMultiplier minimumSpeedMultiplier noRotation acceleration maxSpeed "
    "extraData startRotation rotationSpeed rotationAcceleration blendMode spawnType spawnRect spawnCircle "
    "spawnPolygon angleStart particleSpacing orderedArt";

PixiSpawn rectangleSpawn(const JsonPlace& data) {
    return {.type = SpawnType::Rectangle,
            .origin = data.point(),
            .size = {data["w"].number(), data["h"].number()}};
}

PixiSpawn torusSpawn(const JsonPlace& data, double inner, double outer, bool headsOutward) {
    return {.type = SpawnType::Torus,
            .origin = data.point(),
            .radius = sortedRange(std::abs(inner), std::abs(outer)),
            .headsOutward = headsOutward};
}

PixiSpawn burstSpawn(double start, double spacing, double distance) {
    return {.type = SpawnType::Burst, .radius = distance, .burstStart = start, .burstSpacing = spacing};
}

PixiSpawn chainSpawn(const JsonPlace& data) {
    PixiSpawn spawn{.type = SpawnType::Chains};
    std::vector<JsonPlace> chains = data.items();
    if (!chains.empty() && !chains.front().is(JsonKind::Array))
        chains = {data};
    std::int64_t points = 0;
    for (const JsonPlace& chain : chains) {
        spawn.chains.emplace_back();
        for (const JsonPlace& point : chain.items()) {
            spawn.chains.back().push_back(point.point());
            if (++points > limits::points)
                data.fail(msg("The list {0} is far longer than an effect needs."));
        }
    }
    return spawn;
}

class PixiConfigReader {
public:
    PixiConfigReader(const JsonPlace& root, ImportReport& report)
        : root_(root), ease_(root["ease"]), report_(report) {}

    PixiConfig read() {
        if (ease_ && !ease_.is(JsonKind::Array))
            report_.note("ease", msg("This ease is code or a name, which cannot be read, so values change "
                                     "evenly over life. Bend the Over life curves to match."));
        if (!root_["behaviors"]) {
            readFlat();
            return std::move(config_);
        }
        for (const JsonPlace& behavior : root_["behaviors"].items()) {
            const std::string type = lowercase(behavior["type"].text());
            const JsonPlace config = behavior["config"];
            if (!readLook(type, config) && !readMotion(type, config) && !readSpawn(type, config) &&
                !readArt(type, config))
                report_.note(behavior.path(),
                             msg("The unknown behavior {0} is not one of pixi's own, and is dropped. "
                                 "Whatever it did has to be set up by hand."),
                             {inQuotes(behavior["type"].text())});
        }
        root_.noteKeysOtherThan(std::string(pixiEmitterKeys) + " behaviors", "pixi");
        return std::move(config_);
    }

private:
    PixiScaled scaled(const JsonPlace& list, const JsonPlace& leastFactor) {
        return {sortedRange(leastFactor.number(1), 1), pixiCurve(list, ease_)};
    }

    bool readLook(const std::string& type, const JsonPlace& config) {
        if (type == "alpha" || type == "alphastatic")
            config_.alpha = pixiCurve(config["alpha"], ease_);
        else if (type == "color" || type == "colorstatic")
            config_.color = pixiGradient(config["color"], ease_);
        else if (type == "scale")
            config_.scale = scaled(config["scale"], config["minMult"]);
        else if (type == "scalestatic")
            config_.scale = {config.range()};
        else if (type == "blendmode")
            config_.blendMode = config["blendMode"].text();
        else if (type == "norotation")
            config_.fixedRotation = config["rotation"].number();
        else
            return false;
        return true;
    }

    bool readMotion(const std::string& type, const JsonPlace& config) {
        if (type == "movespeed" || type == "movepath") {
            config_.speed = scaled(config["speed"], config["minMult"]);
            config_.path = config["path"].text();
        } else if (type == "movespeedstatic") {
            config_.speed = {config.range()};
        } else if (type == "moveacceleration") {
            config_.speed = {config.range("minStart", "maxStart")};
            config_.acceleration = config["accel"].point();
            config_.maxSpeed = config["maxSpeed"].number();
            config_.facesVelocity = config["rotate"].flag();
        } else if (type == "rotation") {
            config_.startRotation = config.range("minStart", "maxStart");
            config_.spin = config.range("minSpeed", "maxSpeed");
            config_.spinAcceleration = config["accel"].number();
        } else if (type == "rotationstatic") {
            config_.startRotation = config.range();
        } else {
            return false;
        }
        return true;
    }

    bool readSpawn(const std::string& type, const JsonPlace& config) {
        if (type == "spawnburst")
            config_.spawn =
                burstSpawn(config["start"].number(), config["spacing"].number(), config["distance"].number());
        if (type != "spawnshape")
            return type == "spawnburst" || type == "spawnpoint";
        const std::string shape = lowercase(config["type"].text());
        const JsonPlace data = config["data"];
        if (shape == "rect")
            config_.spawn = rectangleSpawn(data);
        else if (shape == "torus" || shape == "circle")
            config_.spawn = torusSpawn(data, data["innerRadius"].number(), data["radius"].number(),
                                       data["affectRotation"].flag());
        else if (shape == "polygonalchain")
            config_.spawn = chainSpawn(data);
        else
            noteUnknownShape(config["type"]);
        return true;
    }

    void noteUnknownShape(const JsonPlace& type) {
        report_.note(type.path(),
                     msg("The unknown shape {0} is not one of pixi's own, so particles start at one point. "
                         "Choose a Shape to spread them."),
                     {inQuotes(type.text())});
    }

    bool readArt(const std::string& type, const JsonPlace& config) {
        config_.textures.place = type.starts_with("texture") || type.starts_with("animated")
                                     ? config.path()
                                     : config_.textures.place;
        if (type == "texturesingle") {
            config_.textures.names = {config["texture"].text()};
        } else if (type == "texturerandom" || type == "textureordered") {
            readFrames(config["textures"]);
            config_.textures.playback.mode = FlipbookMode::Random;
            if (type == "textureordered" && config_.textures.names.size() > 1)
                report_.note(config.path(), msg("pixi gives particles these images in turn. Here each takes "
                                                "one at random, in the same proportions."));
        } else if (type == "animatedsingle") {
            readAnimation(config["anim"]);
        } else if (type == "animatedrandom") {
            readAnimations(config["anims"]);
        } else {
            return false;
        }
        return true;
    }

    void readFrames(const JsonPlace& frames) {
        std::vector<std::string>& names = config_.textures.names;
        names.clear();
        for (const JsonPlace& frame : frames.items()) {
            const bool counted = frame.is(JsonKind::Object);
            const double count = counted ? frame["count"].number(1) : 1;
            const std::string name = (counted ? frame["texture"] : frame).text().substr(0, 1000);
            for (int copy = 0; copy < count && names.size() <= TextureStore::mostFrames; ++copy)
                names.push_back(name);
        }
    }

    void readAnimation(const JsonPlace& animation) {
        readFrames(animation["textures"]);
        const JsonPlace rate = animation["framerate"];
        const double frameRate = rate.is(JsonKind::String) && rate.text() == "matchLife" ? -1 : rate.number();
        Flipbook& playback = config_.textures.playback;
        playback.mode = frameRate < 0 ? FlipbookMode::Life : FlipbookMode::FrameRate;
        playback.frameRate = frameRate > 0 ? frameRate : 60;
        playback.loop = frameRate >= 0 && animation["loop"].flag();
    }

    /// They become equal runs of one flipbook, which plays as the first one does.
    void readAnimations(const JsonPlace& list) {
        std::vector<std::vector<std::string>> runs;
        std::optional<Flipbook> playback;
        std::size_t longest = 0;
        bool alike = true;
        for (const JsonPlace& animation : list.items()) {
            readAnimation(animation);
            const std::vector<std::string>& names = config_.textures.names;
            if (names.empty())
                continue;
            if (playback && std::max(longest, names.size()) * (runs.size() + 1) > TextureStore::mostFrames) {
                alike = false;
                break;
            }
            playback = playback.value_or(config_.textures.playback);
            alike &= config_.textures.playback == playback && (runs.empty() || names.size() == longest);
            longest = std::max(longest, names.size());
            runs.push_back(names);
        }
        if (!playback)
            return;
        if (!alike)
            report_.note(
                list.path(),
                msg("These animations differ in length or speed, or are too many. Here those that fit "
                    "are stretched to the longest, and play at the first one's frame rate. For exact timing, "
                    "add an emitter for each."));
        playback->animations = static_cast<std::int64_t>(runs.size());
        config_.textures.playback = *playback;
        config_.textures.names.clear();
        for (const std::vector<std::string>& run : runs)
            for (std::size_t frame = 0; frame < longest; ++frame)
                config_.textures.names.push_back(run[frame * run.size() / longest]);
    }

    /// The least factor sits at the top or else inside the value, and 0 means none.
    PixiScaled flatScaled(std::string_view key, std::string_view leastFactorKey) {
        const JsonPlace list = root_[key];
        const bool inside = list.is(JsonKind::Object) && !root_[leastFactorKey];
        const double least = (inside ? list : root_)[leastFactorKey].number(1);
        return {sortedRange(least == 0 ? 1 : least, 1), pixiCurve(list, ease_)};
    }

    /// As pixi-particles 4 plays them, which is not how version 5 upgrades them.
    void readFlat() {
        config_.alpha = pixiCurve(root_["alpha"], ease_);
        config_.color = pixiGradient(root_["color"], ease_);
        config_.scale = flatScaled("scale", "minimumScaleMultiplier");
        // The factor is applied as the scale is updated, which a steady one never is.
        if (!config_.scale.curve.extremes().varies() &&
            !(root_["scale"].is(JsonKind::Object) && root_["scale"]["list"].items().size() > 2))
            config_.scale.factor = 1;
        config_.blendMode = root_["blendMode"].text();
        config_.waveSharesLifetime = true;
        readFlatSpawn();
        readFlatMotion();
        readFlatRotation();
        root_.noteKeysOtherThan(std::string(pixiEmitterKeys).append(pixiFlatKeys), "pixi");
    }

    void readFlatMotion() {
        if (root_["speed"])
            config_.speed = flatScaled("speed", "minimumSpeedMultiplier");
        if (root_["extraData"].is(JsonKind::Object))
            config_.path = root_["extraData"]["path"].text();
        const Vec2 acceleration = root_["acceleration"].point();
        if (acceleration == Vec2())
            return;
        config_.speed = {scaledRange(config_.speed.factor, config_.speed.curve.at(0))};
        if (config_.path.empty()) {
            config_.acceleration = acceleration;
            config_.maxSpeed = root_["maxSpeed"].number();
        }
    }

    void readFlatRotation() {
        const Range start = root_["startRotation"].range();
        if (config_.spawn.type != SpawnType::Burst)
            config_.startRotation = start;
        if (root_["noRotation"].flag() && start != Range(0))
            config_.fixedRotation = 0;
        config_.spin = root_["rotationSpeed"].range();
        config_.spinAcceleration = root_["rotationAcceleration"].number();
        if (config_.fixedRotation || config_.spin != Range(0) || config_.spinAcceleration != 0)
            return;
        // A sprite that does not spin faces its velocity, even one of 0.
        const Range speeds = scaledRange(config_.speed.factor, config_.speed.curve.at(0));
        config_.facesVelocity = config_.acceleration != Vec2() || speeds.min < 0;
        if (!config_.facesVelocity && speeds == Range(0))
            config_.fixedRotation = 0;
    }

    void readFlatSpawn() {
        const std::string type = lowercase(root_["spawnType"].text());
        const JsonPlace circle = root_["spawnCircle"];
        if (type == "rect")
            config_.spawn = rectangleSpawn(root_["spawnRect"]);
        else if (type == "circle" || type == "ring")
            config_.spawn = torusSpawn(circle, type == "ring" ? circle["minR"].number() : 0,
                                       circle["r"].number(), type == "ring");
        else if (type == "burst")
            config_.spawn = burstSpawn(root_["angleStart"].number(), root_["particleSpacing"].number(), 0);
        else if (type == "polygonalchain")
            config_.spawn = chainSpawn(root_["spawnPolygon"]);
        else if (type != "point" && !type.empty())
            noteUnknownShape(root_["spawnType"]);
    }

    const JsonPlace& root_;
    JsonPlace ease_;
    ImportReport& report_;
    PixiConfig config_;
};

} // namespace

PixiConfig readPixiConfig(const JsonPlace& root, ImportReport& report) {
    return PixiConfigReader(root, report).read();
}

} // namespace driftless
