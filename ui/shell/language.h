#pragma once

#include <QString>

namespace driftless {

/// Installs the editor's translation for a locale name, or for the system's languages if it is empty, and
/// Qt's own to match. Call it before any widget is made. Without a translation the editor is in English.
void installLanguage(const QString& language);

} // namespace driftless
