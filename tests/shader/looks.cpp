#include "tests/shader/looks.h"

namespace driftless {
namespace {

const std::string fire = R"("colors": [[0, "#500800"], [0.4, "#f04010"], [0.75, "#ffc030"], [1, "#fffbe0"]])";

/// Five overlapping sprites of different ages, each turned its own way.
NamedLook onSprites(const char* name, const std::string& look, const std::string& size = "0.9") {
    return {name, R"("emission": {"rate": 9}, "motion": {"speed": 1.1, "spread": 360}, "look": {"size": )" +
                      size + R"(, "rotation": {"start": {"min": -400, "max": 400}}, )" + look + "}"};
}

NamedLook onCrowd(const char* name, const std::string& look) {
    return {name, R"("emission": {"rate": 150}, "shape": {"type": "disc", "radius": 0.8},
                     "motion": {"speed": 0.3, "spread": 360}, "look": {)" +
                      look + "}"};
}

NamedLook onTrails(const char* name, const std::string& trail) {
    return {
        name,
        R"("emission": {"bursts": [{"count": 3}]}, "shape": {"type": "ring", "radius": 0.2, "evenly": true},
                     "motion": {"speed": 2, "spread": 360, "acceleration": [1, -3], "drag": 2},
                     "look": {"showSprite": false, "trail": {"length": 0.55, )" +
            trail + "}}"};
}

NamedLook onRibbon(const char* name, const std::string& ribbon) {
    return {name, R"("emission": {"rate": 40}, "path": [[0, -0.8, -0.6], [0.3, 0, 0], [0.6, 0.8, 0.1]],
                     "look": {"showSprite": false, "ribbon": {"width": 0.4, )" +
                      ribbon + "}}"};
}

NamedLook onArc(const char* name, const std::string& look) {
    return {name, R"("emission": {"bursts": [{"count": 1}]}, "look": {"size": 1.5, )" + look + "}"};
}

} // namespace

std::vector<NamedLook> plainLooks() {
    const std::string tinted = R"("sprite": "smoke", "color": [[0, "#ffd060"], [1, "#4080ff80"]], "blend": )";
    return {
        onSprites("normal", tinted + R"("normal")"),
        onSprites("additive", tinted + R"("additive")"),
        onSprites("multiply", tinted + R"("multiply")"),
        onSprites("screen", tinted + R"("screen")"),
        onSprites("pivot and flips",
                  R"("texture": "tiles.png", "pivot": [0.2, 0.9], "aspect": 0.6, "flipChance": [0.5, 0.5])",
                  "0.6"),
        onSprites("nearest", R"("texture": "tiles.png", "filter": "nearest")"),
        onSprites("cells", R"("texture": "tiles.png", "flipbook": {"columns": 4, "rows": 2})"),
        onSprites("uneven cells", R"("texture": "uneven.png", "flipbook": {"columns": 3, "rows": 3})"),
        onSprites("large sheet", R"("texture": "sheet.png", "flipbook": {"columns": 3, "rows": 3})",
                  R"({"start": 1.6, "end": 0.1})"),
        onSprites("blended frames",
                  R"("texture": "tiles.png", "flipbook": {"columns": 4, "rows": 2, "blendFrames": true})"),
        onSprites("built-in flipbook", R"("sprite": "billowingPuff")"),
        onSprites("other pictures",
                  R"("sprite": "star", "otherPictures": [{"sprite": "leaf"}, {"texture": "tiles.png"}])"),
        onCrowd(
            "small cells",
            R"("texture": "tiles.png", "size": 0.04, "flipbook": {"columns": 4, "rows": 2, "mode": "random"})"),
        onCrowd("specks", R"("sprite": "disc", "size": {"start": {"min": 0.004, "max": 0.05}})"),
        onCrowd(
            "thin sparks",
            R"("sprite": "spark", "size": 0.4, "aspect": 0.04, "align": "velocity", "blend": "additive")"),
        onTrails("trails", R"("width": 0.25)"),
        onTrails("thin trails", R"("width": 0.012)"),
        onTrails("tiled trails",
                 R"("width": 0.3, "texture": "tiles.png", "tileLength": 0.35, "blend": "normal")"),
        onRibbon("ribbon", R"("sprite": "flame", "blend": "normal")"),
        {"sharp corner",
         R"("emission": {"rate": 60}, "path": [[0, -0.8, -0.6], [0.3, 0.5, 0], [0.6, -0.7, 0.6]],
            "look": {"showSprite": false, "color": "#ffffff60", "ribbon": {"width": 0.3, "sprite": "square", "widthAlong": 1}})"},
        onRibbon("ribbon of cells", R"("sprite": "cracklingBolt", "tileLength": 0.7, "widthAlong": 1)"),
        onArc("ring", R"("sprite": "beam", "arc": {"thickness": 0.4})"),
        onArc(
            "slash",
            R"("texture": "tiles.png", "arc": {"sweep": 200, "thickness": 0.5, "thicknessAlong": [[0, 1], [1, 0]]})"),
    };
}

std::vector<NamedLook> materialLooks() {
    const std::string puff = R"("sprite": "smoke", "material": )";
    const std::string star = R"("sprite": "star", "color": "#ffb040", "material": )";
    const std::string all =
        R"("material": {"intensity": 1.5, "additive": [[0, 1], [1, 0]], "glow": {"color": "#ff8040"},
        "erosion": {"amount": [[0, 0], [1, 0.5]], "along": 0.3, "edgeWidth": 0.1},
        "flow": {"scroll": [1.3, 0], "warp": 0.08}, "gradientMap": {)" +
        fire + "}}";
    return {
        onSprites("erosion", R"("sprite": "disc", "material": {"erosion": {"softness": 0.2}})"),
        onSprites(
            "hard erosion",
            R"("sprite": "disc", "material": {"erosion": {"softness": 0, "edgeWidth": 0.15, "noiseScale": 2}})"),
        onSprites("erosion by alpha",
                  puff + R"({"erosion": {"source": "alpha", "softness": 0, "edgeWidth": 0.1}})"),
        onSprites("erosion by red", R"("texture": "sheet.png", "material": {"erosion": {"source": "red"}})"),
        onSprites("gradient map",
                  puff + R"({"gradientMap": {"shift": [[0, 0.2], [1, -0.5]], )" + fire + "}}"),
        onSprites("bands",
                  R"("sprite": "softDisc", "material": {"gradientMap": {"bands": 4, "keepAlpha": false, )" +
                      fire + "}}"),
        onSprites("mapped file", R"("texture": "sheet.png", "material": {"gradientMap": {)" + fire + "}}"),
        onSprites("glow", star + R"({"glow": {"radius": 0.3, "strength": 2, "color": "#ff60ff"}})", "0.6"),
        onSprites(
            "glowing cells",
            R"("texture": "uneven.png", "flipbook": {"columns": 3, "rows": 3, "blendFrames": true}, "material": {"glow": {}})",
            "0.6"),
        onSprites("intensity", star + R"({"intensity": 4, "intensityOverLife": [[0, 1], [1, 0]]})"),
        onSprites("added intensity", R"("blend": "additive", )" + star + R"({"intensity": 2.5})"),
        onSprites("sliding blend",
                  R"("sprite": "disc", "color": "#c06020", "material": {"additive": [[0, 1], [0.6, 0]]})"),
        onSprites("screened material", R"("blend": "screen", )" + star + R"({"glow": {}})"),
        onSprites(
            "scroll",
            R"("texture": "tiles.png", "material": {"flow": {"scroll": [0.7, -1.3], "tiling": [1.5, 2]}})"),
        onSprites("warp", star + R"({"flow": {"warp": 0.2}})"),
        onSprites(
            "mask",
            R"("sprite": "noise", "material": {"flow": {"scroll": [0, 1]}, "mask": {"sprite": "leaf"}, "glow": {}})"),
        onSprites(
            "nearest material",
            R"("texture": "tiles.png", "filter": "nearest", "material": {"erosion": {"softness": 0}, "flow": {"scroll": [1, 0]}})"),
        onSprites("all on sprites", R"("sprite": "billowingPuff", )" + all),
        onTrails("all on trails", R"("width": 0.3, "sprite": "smoke", )" + all),
        onRibbon("all on a ribbon", R"("sprite": "smoke", "tileLength": 0.6, )" + all),
        onArc("all on an arc", R"("sprite": "smoke", "arc": {"thickness": 0.5, "sweep": 270}, )" + all),
    };
}

} // namespace driftless
