#pragma once

#include "core/sim/look/picture_program.h"
#include "ui/threads/background_job.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>
#include <QWidget>

namespace driftless {

class Document;
class EditorRow;
struct Effect;

/// A flipbook's picture under its grid, and beside it the frames as they play. It lies below the row of the
/// frames.
class FlipbookView : public QWidget {
    Q_OBJECT

public:
    /// Does nothing for a row other than a flipbook's frames.
    static void attachTo(EditorRow& row, const Document& document);

    const PictureProgram& program() const { return program_; }
    std::uint32_t shownCell() const { return cell_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    FlipbookView(EditorRow& row, const Document& document);

    void followDocument();
    void showPicture(const Picture& picture);
    void play();
    void paintSheet(QPainter& painter, const QRectF& sheet) const;
    /// Within a picture of the whole sheet.
    QRectF cellIn(const QRectF& sheet, std::uint32_t cell) const;

    EditorRow& row_;
    const Document& document_;
    PictureProgram program_;
    double lifetime_ = 1; ///< s
    QImage image_;
    QString imageVersion_;
    std::uint32_t cell_ = 0;
    QElapsedTimer clock_;
    QTimer timer_;
    BackgroundJob loading_;
};

/// Whether the field is a flipbook's columns or rows, in a look whose pictures all know their own.
bool isNeedlessGridField(const Effect& effect, const std::string& path);

} // namespace driftless
