#pragma once

#include <QDialog>

namespace driftless {

/// The version, and the libraries that the editor is made with, each with its license.
class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent = nullptr);
};

} // namespace driftless
