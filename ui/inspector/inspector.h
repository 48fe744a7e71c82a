#pragma once

#include "ui/document/selection.h"

#include <QWidget>

#include <map>

class QLabel;
class QLineEdit;
class QScrollArea;
class QStackedLayout;

namespace driftless {

class Document;
class NodeForm;
class Playback;
class SectionBar;

/// The form of the selected items, under a search field. One form is kept for each kind of item, so choosing
/// another item builds nothing and keeps the place.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Scrolls to a field of the selected item, such as "emitters[0].motion.drag", and returns its editor,
    /// whose focus proxy takes the keys. Returns null if the field has no row.
    QWidget* reveal(const std::string& fieldPath);
    void focusSearch();

    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Page {
        QScrollArea* area = nullptr;
        NodeForm* form = nullptr;
        SectionBar* sections = nullptr;
        Selections shown;
    };

    Page& currentPage();
    NodeForm* makeForm(Selection selection);
    void showSelection();

    Document& document_;
    Playback& playback_;
    QLineEdit* search_;
    QLabel* several_;
    QStackedLayout* stack_;
    std::map<ItemKind, Page> pages_;
};

} // namespace driftless
