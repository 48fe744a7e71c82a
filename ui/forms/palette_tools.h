#pragma once

#include "ui/threads/background_job.h"

#include <QWidget>

#include <filesystem>

namespace driftless {

class EditorRow;

/// Shows a pixel-art palette's colors below its row, and reads a palette from an image.
class PaletteTools : public QWidget {
    Q_OBJECT

public:
    /// Does nothing for the row of any other field.
    static void attachTo(EditorRow& row);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    explicit PaletteTools(EditorRow& row);

    void followRow();
    void takeImage(const std::filesystem::path& file);

    EditorRow& row_;
    QList<QColor> colors_;
    BackgroundJob loading_;
};

} // namespace driftless
