#include "ui/export/export_dialog.h"

#include "core/effect/node.h"
#include "core/exchange/export/export.h"
#include "core/parallel/thread_pool.h"
#include "ui/document/document.h"
#include "ui/export/export_preview.h"
#include "ui/export/options_form.h"
#include "ui/export/output_field.h"
#include "ui/export/problem_label.h"
#include "ui/forms/node_form.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QUndoStack>

namespace driftless {
namespace {

constexpr int progressSteps = 1000;

/// What an export needs of the effect itself: a loop closes only after whole cycles.
FormOptions loopRowsOf(const Effect& effect) {
    FormOptions options;
    for (const Field& field : effectTable())
        options.omittedKeys.insert(field.key);
    options.omittedKeys.erase("seamless");
    if (effect.loop)
        options.omittedKeys.erase("duration");
    return options;
}

/// The window's shortcuts do not reach a modal dialog.
void addUndoShortcuts(QDialog& dialog, QUndoStack& steps, const QWidget& form) {
    const auto add = [&](const QList<QKeySequence>& keys, void (QUndoStack::*move)()) {
        auto* shortcut = new QShortcut(&dialog);
        shortcut->setKeys(keys);
        QObject::connect(shortcut, &QShortcut::activated, &steps, [&steps, &form, move] {
            if (form.isEnabled())
                (steps.*move)();
        });
    };
    add({QKeySequence::Undo}, &QUndoStack::undo);
    add({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, &QUndoStack::redo);
}

} // namespace

ExportDialog::ExportDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), options_(new OptionsForm(document, this)),
      preview_(new ExportPreview(document, *options_, this)), output_(new OutputField(document, this)),
      result_(new ProblemLabel("exportResult", this)), progress_(new QProgressBar(this)),
      export_(new QPushButton(tr("&Export"), this)), close_(new QPushButton(this)),
      settings_(makeSettings()) {
    setWindowTitle(tr("Export"));
    progress_->setRange(0, progressSteps);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(8);
    export_->setObjectName("exportStart");
    close_->setObjectName("exportClose");
    setStyleProperty(*export_, "role", "primary");
    for (QPushButton* button : {close_, export_}) {
        button->setAutoDefault(false);
        button->setMinimumWidth(88);
    }

    auto* body = new QHBoxLayout;
    body->setSpacing(12);
    body->addWidget(preview_, 1);
    body->addWidget(settings_);
    auto* footer = new QHBoxLayout;
    footer->addWidget(output_, 1);
    footer->addSpacing(18);
    footer->addWidget(close_);
    footer->addWidget(export_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(body, 1);
    column->addWidget(result_);
    column->addWidget(progress_);
    column->addLayout(footer);
    resize(1000, 680);

    connect(export_, &QPushButton::clicked, this, &ExportDialog::start);
    connect(close_, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(preview_, &ExportPreview::verdictChanged, this, &ExportDialog::updateButtons);
    connect(&document, &Document::changed, this, [this] { result_->report({}); });
    connect(options_, &OptionsForm::changed, this, [this] { result_->report({}); });
    addUndoShortcuts(*this, *document.undoStack(), *settings_);
    setRunning(false);
    export_->setFocus();
}

QWidget* ExportDialog::makeSettings() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(0);
    column->addWidget(new NodeForm(document_, {}, content, loopRowsOf(document_.effect())));
    column->addWidget(new NodeForm(document_, "export", content));
    column->addStretch(1);
    auto* area = new QScrollArea(this);
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* settings = new QWidget(this);
    settings->setFixedWidth(340);
    auto* parts = new QVBoxLayout(settings);
    parts->setContentsMargins({});
    parts->setSpacing(0);
    parts->addWidget(area, 1);
    parts->addWidget(options_);
    return settings;
}

void ExportDialog::keyPressEvent(QKeyEvent* event) {
    // Enter in a field only ends the typing, so no button is the default.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (auto* button = qobject_cast<QPushButton*>(focusWidget()); button != nullptr && isEnter)
        button->click();
    else
        QDialog::keyPressEvent(event);
}

bool ExportDialog::confirmReplacing() {
    const Result<ExportPlan> plan = planExport(document_.effect(), options_->options());
    if (!plan || output_->mayReplace())
        return true;
    for (const std::filesystem::path& file : outputFilesOf(output_->file(), *plan)) {
        if (std::error_code ignored; !std::filesystem::exists(file, ignored))
            continue;
        QMessageBox box(QMessageBox::Question, tr("Export"),
                        tr("%1 already exists. Replace it?").arg(pathText(file)),
                        QMessageBox::Yes | QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::Yes)->setText(tr("&Replace"));
        return box.exec() == QMessageBox::Yes;
    }
    return true;
}

void ExportDialog::start() {
    export_->setFocus(); // ends any typing
    if (output_->file().empty()) {
        result_->say(tr("Choose a file to export to."), "error");
        return;
    }
    if (!confirmReplacing())
        return;
    result_->report({});
    setRunning(true);
    worker_.run([this, job = ExportJob{document_.effect(), document_.folder(), output_->file(),
                                       options_->options()}](Worker::Link& link) {
        int shown = 0;
        const auto progress = [&](double fraction) {
            if (const auto step = static_cast<int>(fraction * progressSteps);
                std::exchange(shown, step) != step)
                link.post([this, step] { progress_->setValue(step); });
            return !link.isObsolete();
        };
        ThreadPool pool;
        link.post([this, outcome = exportEffect(job, pool, progress)] { finish(outcome); });
    });
}

void ExportDialog::finish(const ExportOutcome& outcome) {
    setRunning(false);
    if (hasErrors(outcome.problems)) {
        result_->report(outcome.problems);
        return;
    }
    if (outcome.files.empty()) {
        result_->say(tr("Canceled. No file was changed."), "muted");
        return;
    }
    output_->remember();
    const QString first = pathText(outcome.files.front().filename());
    const QString last = pathText(outcome.files.back().filename());
    QString text = outcome.files.size() == 1   ? tr("Wrote %1.").arg(first)
                   : outcome.files.size() == 2 ? tr("Wrote %1 and %2.").arg(first, last)
                                               : tr("Wrote %1 to %2.").arg(first, last);
    // Warnings with a place are about the effect, and the preview shows those.
    for (const Problem& warning : outcome.problems)
        if (warning.path.empty())
            text += ' ' + translated(warning);
    result_->say(text, "success");
}

void ExportDialog::reject() {
    // One step of a huge effect cannot be cut short, and must not keep the user in this dialog.
    if (!running_ || std::exchange(canceling_, true)) {
        QDialog::reject();
        return;
    }
    result_->say(tr("Canceling…"), "muted");
    close_->setText(tr("Close"));
    // Queued behind the export, this makes it obsolete. If the export had not begun, it takes its place.
    worker_.run([this](Worker::Link& link) {
        link.post([this] {
            if (running_)
                finish({});
        });
    });
}

void ExportDialog::setRunning(bool running) {
    running_ = running;
    canceling_ = false;
    progress_->setValue(0);
    progress_->setVisible(running);
    close_->setText(running ? tr("Cancel") : tr("Close"));
    if (running)
        close_->setFocus();
    settings_->setEnabled(!running);
    output_->setEnabled(!running);
    updateButtons();
}

void ExportDialog::updateButtons() {
    export_->setEnabled(!running_ && preview_->allowsExport());
}

} // namespace driftless
