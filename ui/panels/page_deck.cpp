#include "ui/panels/page_deck.h"

#include <QGridLayout>
#include <QListWidget>

namespace driftless {

PageDeck::PageDeck(QWidget* parent)
    : QWidget(parent), names_(new QListWidget), column_(new QVBoxLayout), grid_(new QGridLayout) {
    names_->setAccessibleName(tr("Pages"));
    names_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    names_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    names_->setStyleSheet("QListView::item { padding: 3px 4px; border: none; border-radius: 4px; }"
                          "QListView::item:selected { background: rgba(98, 160, 255, 56); }");
    grid_->setSpacing(10);
    column_->setSpacing(3);
    column_->addLayout(grid_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 5, 6, 2);
    row->setSpacing(10);
    row->addWidget(names_);
    row->addLayout(column_, 1);
    connect(names_, &QListWidget::currentRowChanged, this, &PageDeck::arrange);
}

void PageDeck::addPage(const QString& key, const QString& title, QWidget* page, int group) {
    page->setParent(this);
    page->setObjectName(key);
    page->hide();
    pages_.append({key, page, group});
    names_->addItem(title);
    int widest = 78;
    for (int row = 0; row < names_->count(); ++row)
        widest = std::max(widest, fontMetrics().horizontalAdvance(names_->item(row)->text()));
    names_->setFixedWidth(widest + 20);
    if (pages_.size() == 1)
        names_->setCurrentRow(0);
}

void PageDeck::addHeader(QWidget* row) {
    column_->insertWidget(column_->count() - 1, row);
}

bool PageDeck::showPage(const QString& key) {
    const auto page = std::ranges::find(pages_, key, &Page::key);
    if (page != pages_.end())
        names_->setCurrentRow(static_cast<int>(page - pages_.begin()));
    return page != pages_.end();
}

QString PageDeck::currentKey() const {
    return pages_.value(names_->currentRow()).key;
}

void PageDeck::resizeEvent(QResizeEvent*) {
    arrange();
}

void PageDeck::arrange() {
    constexpr QSize leastTile(440, 175);
    constexpr QSize surroundings(120, 60);
    const Page current = pages_.value(names_->currentRow());
    QList<QWidget*> wanted;
    for (const Page& page : pages_) {
        if (page.group == current.group)
            wanted.append(page.widget);
    }
    const QSize room = size() - surroundings;
    const int count = static_cast<int>(wanted.size());
    const int rows = std::max(1, room.height() / leastTile.height());
    const int columns = rows >= count ? 1 : (count + rows - 1) / rows;
    if (columns > 1 && columns * leastTile.width() > room.width())
        wanted = {current.widget};
    if (!current.widget || (wanted == shown_ && columns == columns_))
        return;

    for (QWidget* page : shown_) {
        grid_->removeWidget(page);
        page->setVisible(wanted.contains(page));
    }
    shown_ = wanted;
    columns_ = columns;
    const int shown = static_cast<int>(shown_.size());
    for (int index = 0; index < pages_.size(); ++index) {
        grid_->setColumnStretch(index, index < std::min(columns, shown) ? 1 : 0);
        grid_->setRowStretch(index, index * columns < shown ? 1 : 0);
    }
    for (int index = 0; index < shown; ++index) {
        // The last page takes what is left of its row.
        const int span = index + 1 == shown && shown > 1 ? columns - index % columns : 1;
        grid_->addWidget(shown_[index], index / columns, index % columns, 1, span);
        shown_[index]->show();
    }
    emit arranged();
}

} // namespace driftless
