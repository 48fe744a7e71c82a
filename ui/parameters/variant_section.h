#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace driftless {

class Document;
class IconButton;
class LiveInputs;
class NodeForm;

/// Picks the variant that the preview plays, and edits it. With none picked, it recolors the effect itself.
class VariantSection : public QWidget {
    Q_OBJECT

public:
    VariantSection(Document& document, LiveInputs& inputs, QWidget* parent);

private:
    void layOut();
    void present();
    void addVariant();
    void removeVariant();
    void takeLiveValues();

    Document& document_;
    LiveInputs& inputs_;
    QComboBox* picker_;
    QStringList listedNames_;
    IconButton* add_;
    IconButton* remove_;
    NodeForm* nameForm_;
    NodeForm* recolorForm_;
    QLabel* values_;
    QPushButton* take_;
};

} // namespace driftless
