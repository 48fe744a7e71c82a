#pragma once

#include <QPointer>
#include <QWidget>

class QMenu;

namespace driftless {

class MainWindow;
struct LaunchOptions;

/// Helps the user on: it welcomes at the first start, and opens the manual where they are working.
class Guide : public QObject {
    Q_OBJECT

public:
    explicit Guide(MainWindow& window);

    /// Every address in the manual that the editor may open.
    static QStringList addresses();
    /// Of the panel or dialog that holds `widget`. Empty if it is in none.
    static QString addressFor(const QWidget* widget);

    void addActionsTo(QMenu& menu);
    /// Once ever, and only at a start at which the user has nothing else to attend to.
    void welcomeIfNew(const LaunchOptions& options);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void welcome();
    void openManual(const QString& address);

    MainWindow& window_;
    /// What was last clicked or focused in a panel. Charts and title bars take no focus.
    QPointer<QWidget> lastUsed_;
};

} // namespace driftless
