#pragma once

#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/shell/main_window.h"

namespace driftless {

/// One running editor. The order matters: each member outlives those after it, which refer to it.
struct Editor {
    Document document;
    Playback playback{document};
    MainWindow window{document, playback};
};

} // namespace driftless
