#pragma once

#include <QTextBrowser>

namespace driftless {

/// Shows one page of the manual at a time, and remembers the way there. It reads nothing but the manual.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    /// `words` are marked, and the first of them after the anchor is brought into sight.
    void open(const QString& address, const QStringList& words = {});
    QString address() const { return visits_.empty() ? QString() : visits_[current_].address; }
    bool canGo(int steps) const { return current_ + steps >= 0 && current_ + steps < std::ssize(visits_); }
    void backward() override { go(-1); }
    void forward() override { go(1); }

signals:
    void moved();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Visit {
        QString address;
        int place = 0; ///< in the text, of what was at the top when it was left
    };

    void go(int steps);
    void load(const QString& file);
    void fitPictures();
    void mark(const QStringList& words, int from);
    int placeAtTop() const;
    int heightOf(int place) const;
    void scrollTo(int place);

    std::vector<Visit> visits_;
    int current_ = -1;
    QString file_;
    QHash<QString, QImage> pictures_; ///< of this page, at their own size
};

} // namespace driftless
