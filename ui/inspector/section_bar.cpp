#include "ui/inspector/section_bar.h"

#include "core/effect/node.h"
#include "ui/forms/node_form.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/field_look.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace driftless {

SectionBar::SectionBar(QScrollArea& area, NodeForm& form, QWidget* parent)
    : QWidget(parent), area_(area), form_(form) {
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(formRightMargin, 0, formRightMargin, 4);
    line->setSpacing(0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addSection({}, tr("To the top"));
    sections_[0].button->setIcon(themedIcon("move-up", &ThemeColors::mutedText));
    sections_[0].button->setIconSize({14, 14});
    sections_[0].button->setToolTip(sections_[0].button->text());
    connect(area.verticalScrollBar(), &QScrollBar::valueChanged, this, &SectionBar::lightCurrent);
}

void SectionBar::present(const ConstNode& node, const std::string& path) {
    constexpr int fewestSections = 4;
    path_ = path;
    if (sections_.size() == 1)
        for (const Field& field : node.fields())
            if (field.kind == FieldKind::Object)
                addSection(std::string(field.key), translated(field.label));
    int shown = 0;
    for (const Section& section : sections_) {
        const bool there = topOf(section) >= 0;
        section.button->setVisible(there);
        shown += there ? 1 : 0;
    }
    setVisible(shown >= fewestSections);
}

void SectionBar::addSection(const std::string& key, const QString& title) {
    auto* button = new QToolButton(this);
    button->setObjectName("jump:" + toQString(key));
    button->setText(title);
    button->setFont(smallerFont(font(), 1));
    button->setCheckable(!key.empty());
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    layout()->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, key, section = sections_.size()] {
        if (!key.empty())
            form_.reveal(path_ + '.' + key);
        goTo({section});
    });
    sections_.push_back({key, button});
}

int SectionBar::topOf(const Section& section) const {
    if (section.key.empty())
        return 0;
    const auto* header = form_.findChild<QWidget*>(toQString(path_ + '.' + section.key));
    return header != nullptr && header->isVisibleTo(&form_) ? header->mapTo(&form_, QPoint()).y() : -1;
}

SectionBar::Place SectionBar::place() const {
    const int scrolled = area_.verticalScrollBar()->value();
    Place found{0, scrolled};
    for (std::size_t section = 1; section < sections_.size(); ++section)
        if (const int top = topOf(sections_[section]); top > 0 && top <= scrolled)
            found = {section, scrolled - top};
    return found;
}

void SectionBar::goTo(Place place) {
    // Each level that has grown tells the next in an event of its own.
    constexpr int deepestNesting = 8;
    for (int level = 0; level < deepestNesting; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    if (const int top = topOf(sections_[place.section]); top >= 0)
        area_.verticalScrollBar()->setValue(top + place.offset);
    lightCurrent();
}

void SectionBar::lightCurrent() {
    const std::size_t current = place().section;
    for (std::size_t section = 0; section < sections_.size(); ++section)
        sections_[section].button->setChecked(section == current);
}

} // namespace driftless
