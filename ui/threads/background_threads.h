#pragma once

#include <chrono>
#include <functional>

namespace driftless {

/// Runs `body` on a new thread, which only the end of the program waits for.
void startBackgroundThread(std::function<void()> body);

/// For the end of `main`, after the last Worker has gone. One step of a huge effect can take hours, and the
/// statics that it reads must not be destroyed under it. So if a thread still runs after `patience`, this
/// ends the process there and then, with `status`. Otherwise it returns `status`.
int finishBackgroundThreads(int status, std::chrono::milliseconds patience);

} // namespace driftless
