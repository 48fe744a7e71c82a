#pragma once

#include "ui/shapes/mask_recipe.h"
#include "ui/threads/background_job.h"

#include <QDialog>

#include <filesystem>

class QLabel;
class QPlainTextEdit;

namespace driftless {

class Document;
class EditorRow;

/// Bakes text or an image into an emitter's mask, as one undo step.
class MaskDialog : public QDialog {
    Q_OBJECT

public:
    /// Without an emitter, it adds one.
    MaskDialog(Document& document, std::optional<std::size_t> emitter, QWidget* parent);

    void accept() override;

private:
    QWidget* makeSettings();
    QWidget* makeTextInputs();
    QWidget* makeImageInputs();
    void chooseImage(const std::filesystem::path& file);
    /// Returns why there is no mask; usually nothing.
    QString bake();
    void showRecipe();
    void say(const QString& text, const char* role);

    Document& document_;
    std::optional<std::size_t> emitter_;
    MaskRecipe recipe_;
    std::optional<Image> image_;
    QString imageName_;
    BakedMask baked_;
    std::vector<EditorRow*> rows_;
    QPlainTextEdit* text_ = nullptr;
    QWidget* textInputs_ = nullptr;
    QWidget* imageInputs_ = nullptr;
    QWidget* picture_;
    QLabel* note_;
    QPushButton* apply_ = nullptr;
    BackgroundJob loading_;
};

} // namespace driftless
