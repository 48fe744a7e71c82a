#include "core/sim/look/picture_program.h"

#include "core/sim/look/look_values.h"

namespace driftless {
namespace {

std::uint32_t drawnBelow(std::size_t count, std::uint32_t key, LookChannel channel) {
    return static_cast<std::uint32_t>(lookDraw(key, channel) * static_cast<double>(count));
}

/// A picture that is taken at a flipbook's own rate falls on the very start of a frame, and rounding must not
/// put it before that. So frames start early by a microsecond, for times in whole nanoseconds, and by a share
/// of the age, for lifetimes and games' steps that were floats.
double framesPlayed(double age, double frameRate) {
    constexpr double earliest = 0.01; // frames
    return age * frameRate + std::min((1e-6 + 2e-7 * age) * frameRate, earliest);
}

} // namespace

PictureProgram::PictureProgram(std::uint32_t textureIndex, const Flipbook& flipbook)
    : texture(textureIndex), columns(static_cast<std::uint32_t>(flipbook.columns)),
      rows(static_cast<std::uint32_t>(flipbook.rows)), mode(flipbook.mode), frameRate(flipbook.frameRate),
      loops(flipbook.loop) {
    frames = static_cast<std::uint32_t>(flipbook.frames.value_or(columns * rows));
    const bool plays = mode != FlipbookMode::Random;
    animations = plays ? std::min(static_cast<std::uint32_t>(flipbook.animations), frames) : 1;
    framesEach = frames / animations;
    startsAtRandom = flipbook.randomStart || !plays;
    blends = flipbook.blendFrames && plays && framesEach > 1;
}

ShownFrame PictureProgram::frameAt(std::uint32_t key, double age, double inverseLifetime) const {
    const std::uint32_t last = framesEach - 1;
    double played = 0;
    if (mode == FlipbookMode::Life)
        played = std::min(framesPlayed(age, framesEach * inverseLifetime), last + 0.999);
    else if (mode == FlipbookMode::FrameRate)
        played = framesPlayed(age, frameRate);
    const auto whole = static_cast<std::int64_t>(played);
    const std::int64_t count = whole + (startsAtRandom ? drawnBelow(framesEach, key, LookChannel::Frame) : 0);
    const auto frame = static_cast<std::uint32_t>(count <= last ? count : loops ? count % framesEach : last);
    const std::uint32_t next = frame < last ? frame + 1 : loops ? 0 : last;
    const std::uint32_t first =
        animations > 1 ? drawnBelow(animations, key, LookChannel::Animation) * framesEach : 0;
    return {first + frame, first + next, static_cast<float>(played - static_cast<double>(whole))};
}

std::uint32_t PictureProgram::randomCell(std::uint32_t key) const {
    return drawnBelow(frames, key, LookChannel::Frame);
}

std::size_t pickedPicture(std::uint32_t key, std::size_t count) {
    return count > 1 ? drawnBelow(count, key, LookChannel::Picture) : 0;
}

} // namespace driftless
