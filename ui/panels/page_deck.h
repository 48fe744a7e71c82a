#pragma once

#include <QWidget>

class QGridLayout;
class QListWidget;
class QVBoxLayout;

namespace driftless {

/// Pages under a header, with their names down the left side. Where there is room, the pages of the
/// chosen one's group show together.
class PageDeck : public QWidget {
    Q_OBJECT

public:
    explicit PageDeck(QWidget* parent = nullptr);

    /// `key` is for scripts and tests, and is never translated.
    void addPage(const QString& key, const QString& title, QWidget* page, int group = 0);
    void addHeader(QWidget* row);

    /// Returns whether there is such a page.
    bool showPage(const QString& key);
    QString currentKey() const;

signals:
    /// Other pages show now.
    void arranged();

private:
    struct Page {
        QString key;
        QWidget* widget = nullptr;
        int group = 0;
    };

    void resizeEvent(QResizeEvent* event) override;
    void arrange();

    QListWidget* names_;
    QVBoxLayout* column_;
    QGridLayout* grid_;
    QList<Page> pages_;
    QList<QWidget*> shown_;
    int columns_ = 1;
};

} // namespace driftless
