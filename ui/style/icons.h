#pragma once

#include "ui/style/theme.h"

#include <QIcon>

namespace driftless {

/// resources/icons/NAME.svg, with `currentColor` as the theme's `color`, or its accent while checked. It is
/// sharp at any size and pixel ratio, and follows a change of theme by itself.
QIcon themedIcon(const QString& name, QColor ThemeColors::*color = &ThemeColors::text);

QIcon applicationIcon();

} // namespace driftless
