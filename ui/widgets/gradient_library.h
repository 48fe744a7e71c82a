#pragma once

#include "ui/widgets/library_menu.h"

namespace driftless {

std::vector<LibraryEntry> builtinGradients();

/// The user's own, which are kept in the settings.
std::vector<LibraryEntry> userGradients();
/// Replaces any of the same name.
void saveUserGradient(const QString& name, const Gradient& gradient);
void removeUserGradient(const QString& name);

} // namespace driftless
