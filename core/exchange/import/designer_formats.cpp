#include "core/exchange/import/designer_formats.h"
#include "core/exchange/import/designer_effect.h"

namespace driftless {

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
        readXmlPlist(file.text(report), settings, report);
    else if (const std::optional<JsonValue> root = file.json(report))
        readDesignerJson(*root, settings);
    convertDesignerEffect(settings, true, conversion);
}

bool isStarlingEffect(const ForeignFile& file) {
    return file.is(ForeignFile::Syntax::Xml) && file.mentionsAny({"<particleemitterconfig"});
}

void convertStarlingEffect(const ForeignFile& file, Conversion& conversion) {
    DesignerSettings settings(conversion.report);
    readPex(file.text(conversion.report), settings, conversion.report);
    convertDesignerEffect(settings, false, conversion);
}

} // namespace driftless
