#include "ui/style/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace driftless {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, QColor ThemeColors::*color) : name_(std::move(name)), color_(color) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(name_, color_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString color = colorFor(mode, state).name();
        const QString key =
            QString("icon %1 %2 %3 %4").arg(name_, color).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (!size.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = render(size, color);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QColor colorFor(QIcon::Mode mode, QIcon::State state) const {
        const ThemeColors& colors = Theme::instance().colors();
        if (mode == QIcon::Disabled)
            return colors.disabledText;
        return state == QIcon::On ? colors.accent : colors.*color_;
    }

    QPixmap render(const QSize& size, const QString& color) const {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QFile file(":/icons/" + name_ + ".svg");
        if (!file.open(QIODevice::ReadOnly)) {
            qWarning("There is no icon named %s", qPrintable(name_));
            return picture;
        }
        QSvgRenderer renderer(file.readAll().replace("currentColor", color.toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        QPainter painter(&picture);
        renderer.render(&painter);
        return picture;
    }

    QString name_;
    QColor ThemeColors::*color_;
};

} // namespace

QIcon themedIcon(const QString& name, QColor ThemeColors::*color) {
    return QIcon(new ThemedIconEngine(name, color));
}

QIcon applicationIcon() {
    QIcon icon;
    for (const int side : {16, 32, 48, 64, 128, 256})
        icon.addPixmap(themedIcon("driftless").pixmap(side));
    return icon;
}

} // namespace driftless
