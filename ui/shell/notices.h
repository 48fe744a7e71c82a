#pragma once

#include "core/effect/problem.h"

#include <QWidget>

#include <functional>
#include <map>

class QVBoxLayout;

namespace driftless {

/// What a notice is about. A newer one replaces the one before it on the same topic.
enum class Topic { Opening, Saving, Disk, Recovery, Autosave, Editing, Settings };

struct Notice {
    enum class Tone { Information, Warning, Error };
    struct Choice {
        QString label;
        std::function<void()> run; ///< after the notice has gone
    };

    Tone tone = Tone::Information;
    QString text;
    QStringList details; ///< the first is shown with the text, and all of them on request
    std::vector<Choice> choices;
};

QStringList detailsOf(const Problems& problems);

/// Messages in bars above the preview. They interrupt nothing, and stay until they are dismissed or outdated.
class Notices : public QWidget {
    Q_OBJECT

public:
    explicit Notices(QWidget* parent = nullptr);

    void post(Topic topic, const Notice& notice);
    /// Says why an edit was not made.
    void postRefusal(const Problems& errors);
    void dismiss(Topic topic);
    /// Empty if there is no such notice.
    QString textOf(Topic topic) const;

private:
    QWidget* makeBar(Topic topic, const Notice& notice);
    void showDetails(const Notice& notice);

    QVBoxLayout* layout_;
    std::map<Topic, QWidget*> bars_;
};

} // namespace driftless
