#pragma once

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QImage>
#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <map>

namespace driftless {

struct Effect;
class ThumbnailPlayer;

/// The latest picture of each preset, drawn on a thread of low priority. It works only when asked to.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    using Key = std::shared_ptr<const Effect>;

    explicit Thumbnails(QObject* parent = nullptr);
    ~Thumbnails() override;

    /// Null until the first is drawn.
    QImage imageOf(const Key& effect) const;
    bool hasPictures(const std::vector<Key>& effects) const;

    /// Asks for the next picture of these, or, unless `moving`, only for those that have none. The players
    /// of all others are freed. An effect that is costly to play is asked less often.
    void request(const std::vector<Key>& effects, QSize size, bool moving);

signals:
    void changed();

private:
    struct Entry {
        std::shared_ptr<ThumbnailPlayer> player;
        QImage image;
        QElapsedTimer sinceRequest;
        QDeadlineTimer rest{0};
        bool drawing = false;
    };

    void draw(const Key& effect, Entry& entry, QSize size);

    std::map<Key, Entry> entries_;
    std::atomic<bool> stopping_ = false;
    QThreadPool worker_;
};

} // namespace driftless
