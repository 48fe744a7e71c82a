#include "ui/shell/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <array>

namespace driftless {
namespace {

/// Qt's file dialog shows these, and Qt 6.4's own catalog lacks them.
[[maybe_unused]] constexpr std::array fileKinds{QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Unknown")};

bool installCatalog(const QString& file) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(file) && QCoreApplication::installTranslator(translator.release());
}

} // namespace

void installLanguage(const QString& language) {
    for (const QString& wanted :
         language.isEmpty() ? QLocale::system().uiLanguages() : QStringList{language}) {
        // Every region that writes a language in one script gets the catalog of its main region.
        const QLocale asked(wanted);
        const QLocale locale(asked.language(), asked.script(), QLocale::AnyTerritory);
        if (locale.language() == QLocale::English)
            return;
        if (installCatalog(":/translations/driftless_" + locale.name() + ".qm")) {
            installCatalog(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + locale.name());
            if (QLocale().language() != locale.language())
                QLocale::setDefault(locale); // for dates
            return;
        }
    }
}

} // namespace driftless
