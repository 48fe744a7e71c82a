#pragma once

#include "ui/playback/viewport.h"
#include "ui/preview/backdrop_source.h"
#include "ui/preview/camera.h"
#include "ui/preview/effect_fitter.h"
#include "ui/preview/measure.h"

#include <QGraphicsView>

namespace driftless {

class FrameItem;
class Playback;

struct PreviewOptions {
    bool grid = true;
    bool handles = true;
    bool snaps = false;
    bool overdraw = false;
    ViewAnchor anchor = ViewAnchor::Fixed;

    bool operator==(const PreviewOptions&) const = default;
};

/// Shows playback's frames through a camera, and tells playback what to draw. The scene is in the widget's
/// own pixels, since the camera zooms further than a view's scroll bars can count.
class PreviewCanvas : public QGraphicsView {
    Q_OBJECT

public:
    PreviewCanvas(Document& document, Playback& playback, QWidget* parent);

    const Camera& camera() const { return camera_; }
    Measure measure() const;
    const PreviewOptions& options() const { return options_; }
    void setOptions(const PreviewOptions& options);
    const BackdropSource& backdropSource() const { return backdropSource_; }

    void fit();
    /// One of the effect's pixels to one of the screen's.
    void zoomToActualSize();
    void zoomAt(QPointF point, double factor);
    void zoomBy(double factor) { zoomAt(QRectF({}, camera_.size).center(), factor); }
    void panBy(QPointF pixels);
    /// 1 at actual size.
    double zoom() const;

    /// The fit is found and the frame shows it.
    bool isSettled() const;

signals:
    /// The camera, the options or the backdrop.
    void viewChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    Document& document() const { return document_; }
    Playback& playback() const { return playback_; }
    bool isOnLight() const { return backdrop_.isLight(); }
    /// Stops following the fit, now that the user has taken the camera.
    void keepCamera();

private:
    void takeSize();
    void takeFrame();
    void showNewItems();
    void bringSelectionIntoView();
    void publishViewport();

    Document& document_;
    Playback& playback_;
    std::shared_ptr<const Effect> effect_; ///< as of the last change
    Camera camera_;
    double pixelRatio_ = 1;
    PreviewOptions options_;
    Backdrop backdrop_;
    std::shared_ptr<const BackdropPainter> backdropPainter_;
    BackdropSource backdropSource_;
    Bounds fitted_; ///< what the camera keeps in view when the widget is resized, if anything
    EffectFitter fitter_;
    FrameItem* item_;
};

} // namespace driftless
