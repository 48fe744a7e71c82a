#pragma once

namespace driftless {

class Caption;
struct Effect;
struct LedgerRecording;

/// Says in one line, and by its color, whether the books of `effect` add up, and what would help if they do
/// not. The recording has a sample.
void sayVerdict(Caption& caption, const LedgerRecording& recording, const Effect& effect);

} // namespace driftless
