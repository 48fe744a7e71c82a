#pragma once

#include "runtimes/godot/extension/variant.h"

#include <driftless/driftless.h>

namespace driftless::godot {

/// For each batch, its page and blend, and the buffers that RenderingServer.mesh_add_surface takes.
Array surfacesOf(const DriftlessMesh& mesh);

} // namespace driftless::godot
