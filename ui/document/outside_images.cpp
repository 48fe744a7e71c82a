#include "ui/document/outside_images.h"

#include "ui/document/document.h"
#include "ui/style/prompts.h"

namespace driftless {

std::optional<RealFiles> confirmOutsideImages(QWidget* parent, const Document& document,
                                              const std::filesystem::path& store) {
    const std::filesystem::path& folder = document.folder();
    return askToCopyImages(parent, imagesOutside(folder.empty() ? store : folder, document.effect(), folder));
}

} // namespace driftless
