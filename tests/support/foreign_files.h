#pragma once

#include "core/exchange/import/import.h"
#include "core/render/image.h"

#include <QString>

#include <map>

namespace driftless {

/// A file of tests/data/foreign, with each `from` replaced by its `to`. Throws if one is not there.
std::string foreignSample(const std::string& name,
                          const std::vector<std::pair<std::string, std::string>>& changes = {});

std::string pngOfSize(int width, int height, Rgba8 fill = 0xffffffff);

/// Imports from memory, with an "ember.png" of 16 by 8 pixels beside it unless other files are given.
Result<ImportedEffect> importBytes(const std::string& bytes, const ImportOptions& options = {},
                                   const std::map<std::string, std::string>& files = {
                                       {"ember.png", pngOfSize(16, 8)}});

/// The report, or the error.
QString outcomeOf(const Result<ImportedEffect>& imported);

} // namespace driftless
