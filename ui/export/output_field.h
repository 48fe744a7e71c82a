#pragma once

#include "core/effect/presentation.h"

#include <QWidget>

#include <filesystem>

class QLineEdit;

namespace driftless {

class Document;

/// The file to export to. Its extension follows the format.
class OutputField : public QWidget {
    Q_OBJECT

public:
    OutputField(const Document& document, QWidget* parent);

    /// Absolute, with the format's extension. Empty if nothing is typed.
    std::filesystem::path file() const;
    /// Whether this effect was last exported to it, so that there is no need to ask before replacing it.
    bool mayReplace() const { return file() == agreed_; }
    /// Offers this file again the next time that the effect is exported.
    void remember();

private:
    std::filesystem::path baseFolder() const;
    std::filesystem::path suggestion() const;
    QString settingsKey() const;
    void followFormat();
    void browse();

    const Document& document_;
    QLineEdit* edit_;
    ExportFormat format_;
    std::filesystem::path agreed_;
};

} // namespace driftless
