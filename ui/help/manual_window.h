#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;
class QTreeWidget;

namespace driftless {

class ManualView;

/// The manual, with its contents and a search beside the page.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Shows `address` in the one that belongs to `owner`, which is made when it is first needed.
    static ManualWindow& open(QWidget& owner, const QString& address);

    ManualView& view() const { return *view_; }

private:
    explicit ManualWindow(QWidget& owner);

    QWidget* makeSideBar();
    void fillContents();
    void followView();
    void search();

    ManualView* view_;
    QLineEdit* search_;
    QTreeWidget* contents_;
    QListWidget* results_;
};

} // namespace driftless
