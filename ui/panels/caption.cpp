#include "ui/panels/caption.h"

#include "ui/style/wording.h"

#include <QHBoxLayout>
#include <QPainter>

namespace driftless {

Caption::Caption(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Caption::say(const QString& text, Tone tone) {
    if (text == this->text() && tone == tone_)
        return;
    tone_ = tone;
    setText(text);
    setToolTip(plainToolTip(text));
    update();
}

void Caption::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(Theme::instance().colors().*tone_);
    painter.drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

QWidget* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget, qobject_cast<Caption*>(widget) ? 1 : 0);
        else
            layout->addStretch(1);
    }
    // A narrow panel cuts its header short; it does not hold the window open.
    row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return row;
}

QString shortName(const std::string& name) {
    constexpr qsizetype longest = 24;
    const QString whole = toQString(name).simplified();
    return whole.size() <= longest ? whole : whole.left(longest - 1) + u'…';
}

} // namespace driftless
