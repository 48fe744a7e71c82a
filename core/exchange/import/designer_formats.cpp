#include "core/exchange/import/designer_formats.h"
#include "core/exchange/import/designer_effect.h"

#include <array>

namespace driftless {
namespace {

void giveEgretsKeysPlistNames(DesignerSettings& settings) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> withVariance{
        {{"lifespan", "particleLifespan"},
         {"emitAngle", "angle"},
         {"startSize", "startParticleSize"},
         {"endSize", "finishParticleSize"},
         {"startRotation", "rotationStart"},
         {"endRotation", "rotationEnd"}}};
    constexpr std::array<std::pair<std::string_view, std::string_view>, 11> single{
        {{"emitterx", "sourcePositionx"},
         {"emittery", "sourcePositiony"},
         {"emitterVariancex", "sourcePositionVariancex"},
         {"emitterVariancey", "sourcePositionVariancey"},
         {"radialAccelerationVariance", "radialAccelVariance"},
         {"tangentialAccelerationVariance", "tangentialAccelVariance"},
         {"startAlpha", "startColorAlpha"},
         {"startAlphaVariance", "startColorVarianceAlpha"},
         {"endAlpha", "finishColorAlpha"},
         {"endAlphaVariance", "finishColorVarianceAlpha"},
         {"texture", "textureFileName"}}};
    for (const auto& [own, key] : withVariance) {
        settings.rename(own, key);
        settings.rename(std::string(own) + "Variance", std::string(key) + "Variance");
    }
    for (const auto& [own, key] : single)
        settings.rename(own, key);
}

/// Egret's editor writes more than its runtime reads.
void passOverEgretsUnreadKeys(DesignerSettings& settings, ImportReport& report) {
    const auto passOver = [&](const std::string& key, double neutral) {
        if (settings.number(key, neutral) != neutral)
            noteIgnoredKey({}, key, "Egret", report);
    };
    for (const char* key : {"startRed", "startGreen", "startBlue", "endRed", "endGreen", "endBlue"}) {
        passOver(key, 255);
        passOver(std::string(key) + "Variance", 0);
    }
    passOver("emitterType", 0);
    if (settings.number("useEmitterRect") != 0)
        report.note(
            "emitterRect",
            msg("Egret hides what leaves this rectangle. Here all is drawn; clip the effect in your game."));
    // The first is the editor's own spelling.
    settings.ignore({"engGreenVariance", "blendFactorSource", "blendFactorDestination", "emitterRectx",
                     "emitterRecty", "emitterRectWidth", "emitterRectHeight"});
}

} // namespace

bool isCocosEffect(const ForeignFile& file) {
    const bool hasKeys = file.mentionsAny(
        {"particlelifespan", "blendfunc", "anglevariance", "finishcolor", "startparticlesize"});
    return file.isPlist() ? hasKeys || file.mentionsAny({"maxparticles"})
                          : hasKeys && file.is(ForeignFile::Syntax::Json);
}

void convertCocosEffect(const ForeignFile& file, Conversion& conversion) {
    ImportReport& report = conversion.report;
    DesignerSettings settings(report);
    if (file.is(ForeignFile::Syntax::BinaryPlist))
        readBinaryPlist(file.bytes(), settings, report);
    else if (file.isPlist())
        readXmlPlist(file.text(), settings, report);
    else if (const std::optional<JsonValue> root = file.json(report))
        readDesignerJson(*root, settings);
    convertDesignerEffect(settings, DesignerEngine::Cocos, conversion);
}

bool isSolar2dEffect(const ForeignFile& file) {
    return file.is(ForeignFile::Syntax::Json) && file.mentionsAny({"\"configname\""}) && isCocosEffect(file);
}

void convertSolar2dEffect(const ForeignFile& file, Conversion& conversion) {
    DesignerSettings settings(conversion.report);
    if (const std::optional<JsonValue> root = file.json(conversion.report))
        readDesignerJson(*root, settings);
    convertDesignerEffect(settings, DesignerEngine::Solar2d, conversion);
}

bool isEgretEffect(const ForeignFile& file) {
    return file.is(ForeignFile::Syntax::Json) && file.mentionsAny({"\"emitangle", "\"emittervariance\""});
}

void convertEgretEffect(const ForeignFile& file, Conversion& conversion) {
    DesignerSettings settings(conversion.report);
    if (const std::optional<JsonValue> root = file.json(conversion.report))
        readDesignerJson(*root, settings);
    giveEgretsKeysPlistNames(settings);
    passOverEgretsUnreadKeys(settings, conversion.report);
    convertDesignerEffect(settings, DesignerEngine::Egret, conversion);
}

bool isStarlingEffect(const ForeignFile& file) {
    return file.is(ForeignFile::Syntax::Xml) && file.mentionsAny({"<particleemitterconfig"});
}

void convertStarlingEffect(const ForeignFile& file, Conversion& conversion) {
    DesignerSettings settings(conversion.report);
    readPex(file.text(), settings, conversion.report);
    convertDesignerEffect(settings, DesignerEngine::Starling, conversion);
}

} // namespace driftless
