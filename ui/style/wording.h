#pragma once

#include "core/effect/problem.h"

#include <QString>

#include <filesystem>

namespace driftless {

QString translated(Text text);
QString translated(const Message& message);
/// Only the cause, for beside the field that it is about.
QString translated(const Problem& problem);
/// "Line 3: emitters[0].motion.drag: cause", without the parts that are unknown.
QString translatedWithPlace(const Problem& problem);

/// A tooltip that shows exactly `text`, wrapped, even if it looks like markup.
QString plainToolTip(const QString& text);
/// For a menu, a tab or a button, where an ampersand would mark a shortcut.
QString plainMenuText(QString text);

/// Strings are UTF-8.
QString toQString(std::string_view text);
QString pathText(const std::filesystem::path& path);
std::string toStdString(const QString& text);
std::filesystem::path toPath(const QString& text);

} // namespace driftless
