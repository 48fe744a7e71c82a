#pragma once

#include "ui/style/theme.h"

#include <tl/expected.hpp>

#include <QSize>
#include <QStringList>

#include <optional>

namespace driftless {

/// The editor's command line.
struct LaunchOptions {
    QString answer; ///< the help or the version: print it and stop
    QString file;
    QString preset;
    QString screenshot;
    QString tab;
    QString select;
    std::optional<QSize> size;
    std::optional<int> tabHeight;
    std::optional<ThemeKind> theme;
    std::optional<double> time; ///< s
    std::optional<QString> language;
};

/// The first argument is the program's name. An error says what is wrong with the usage.
tl::expected<LaunchOptions, QString> parseLaunchOptions(const QStringList& arguments);

} // namespace driftless
