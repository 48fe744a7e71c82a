#pragma once

#include "ui/threads/worker.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QImage>
#include <QObject>
#include <QTimer>

#include <map>

namespace driftless {

struct Effect;
class ThumbnailPlayer;

/// The latest picture of each preset, drawn off the GUI thread. It works only when asked to.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    using Key = std::shared_ptr<const Effect>;

    explicit Thumbnails(QObject* parent = nullptr);

    /// Null until the first is drawn. While nothing moves, it is of the effect's fullest moment.
    QImage imageOf(const Key& effect) const;
    bool hasPictures(const std::vector<Key>& effects) const;

    /// Pictures that were drawn otherwise stay until they are asked for again.
    void setDaylight(bool byDay) { daylight_ = byDay; }
    bool isDaylight() const { return daylight_; }

    /// Asks for the next picture of these, or, unless `moving`, only for those that have none. The players
    /// of all others are freed. An effect that is costly to play is asked less often.
    void request(const std::vector<Key>& effects, QSize size, bool moving);

signals:
    void changed();

private:
    struct Entry {
        std::shared_ptr<ThumbnailPlayer> player;
        QImage image;
        QImage still; ///< a player's first picture
        QElapsedTimer sinceRequest;
        QDeadlineTimer rest{0};
        bool drawing = false;
        bool daylight = false; ///< of the latest player
    };

    bool isOutdated(const Entry& entry, QSize size) const;
    void draw(const Key& effect, Entry& entry, QSize size);
    void take(const Key& effect, const QImage& image, bool isFirst, std::chrono::nanoseconds rest);

    std::map<Key, Entry> entries_;
    bool moving_ = false;
    bool daylight_ = false;
    QTimer patience_; ///< runs while pictures are awaited, and starts anew with each that comes
    Worker worker_;
};

} // namespace driftless
