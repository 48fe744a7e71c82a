#pragma once

#include "core/effect/problem.h"

#include <filesystem>
#include <functional>

class QString;
class QWidget;

namespace driftless {

/// Asks for a file with this suffix, named after `source`, has it written, and says how that went.
void promptExport(QWidget& source, const QString& suffix,
                  const std::function<Result<void>(const std::filesystem::path&)>& write);

} // namespace driftless
