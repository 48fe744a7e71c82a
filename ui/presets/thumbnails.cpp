#include "ui/presets/thumbnails.h"

#include "ui/presets/thumbnail_player.h"

namespace driftless {
namespace {

/// A picture that took 1 ms is followed by this many ms of rest, which bounds a thumbnail's share of a core.
constexpr int restPerWork = 25;
constexpr std::chrono::milliseconds longestRest{1000};
constexpr double longestThumbnailStep = 0.1; ///< s

} // namespace

Thumbnails::Thumbnails(QObject* parent) : QObject(parent) {
    // A preset of the user's can be any size, and must not keep the others from their pictures.
    patience_.setInterval(std::chrono::seconds(2));
    connect(&patience_, &QTimer::timeout, this, [this] { worker_.passRunningJob(); });
}

QImage Thumbnails::imageOf(const Key& effect) const {
    const auto found = entries_.find(effect);
    if (found == entries_.end())
        return {};
    return moving_ ? found->second.image : found->second.still;
}

bool Thumbnails::hasPictures(const std::vector<Key>& effects) const {
    return std::ranges::none_of(effects, [this](const Key& effect) { return imageOf(effect).isNull(); });
}

void Thumbnails::request(const std::vector<Key>& effects, QSize size, bool moving) {
    for (auto& [effect, entry] : entries_)
        if (std::ranges::count(effects, effect) == 0)
            entry.player.reset();
    // Nothing else holds the effect of a preset that has left the library.
    std::erase_if(entries_, [](const auto& entry) { return entry.first.use_count() == 1; });

    for (const Key& effect : effects) {
        Entry& entry = entries_[effect];
        if (!entry.drawing && (isOutdated(entry, size) || (moving && entry.rest.hasExpired())))
            draw(effect, entry, size);
    }
    if (std::exchange(moving_, moving) != moving)
        emit changed();
}

bool Thumbnails::isOutdated(const Entry& entry, QSize size) const {
    return entry.still.size() != size || entry.daylight != daylight_;
}

void Thumbnails::draw(const Key& effect, Entry& entry, QSize size) {
    const bool starts = !entry.player || isOutdated(entry, size);
    entry.daylight = daylight_;
    if (starts)
        entry.player = std::make_shared<ThumbnailPlayer>(effect, daylight_);
    const double seconds =
        starts ? 0 : std::min(static_cast<double>(entry.sinceRequest.elapsed()) / 1000, longestThumbnailStep);
    entry.sinceRequest.start();
    entry.drawing = true;
    if (!patience_.isActive())
        patience_.start();

    worker_.enqueue([=, this, player = entry.player](Worker::Link& link) {
        const auto began = std::chrono::steady_clock::now();
        QImage image;
        try {
            image = player->next(seconds, size, [&link](double) { return !link.isObsolete(); });
        } catch (const std::bad_alloc&) {
            image = QImage(size, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
        }
        const auto rest = std::min<std::chrono::nanoseconds>(
            (std::chrono::steady_clock::now() - began) * (starts ? 0 : restPerWork), longestRest);
        link.post([=, this] { take(effect, image, starts, rest); });
    });
}

void Thumbnails::take(const Key& effect, const QImage& image, bool isFirst, std::chrono::nanoseconds rest) {
    Entry& drawn = entries_[effect];
    drawn.image = image;
    if (isFirst)
        drawn.still = image;
    drawn.rest.setRemainingTime(rest);
    drawn.drawing = false;
    if (std::ranges::any_of(entries_, [](const auto& entry) { return entry.second.drawing; }))
        patience_.start();
    else
        patience_.stop();
    emit changed();
}

} // namespace driftless
