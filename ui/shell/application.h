#pragma once

namespace driftless {

/// Runs the editor, and returns its exit status.
int runEditor(int argc, char** argv);

} // namespace driftless
