#include "ui/shell/notices.h"

#include "ui/style/actions.h"
#include "ui/style/icons.h"
#include "ui/style/wording.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace driftless {
namespace {

constexpr qsizetype longestNoticeText = 280;

QString summaryOf(const Notice& notice) {
    const QString text = notice.details.isEmpty() ? notice.text : notice.text + '\n' + notice.details.front();
    return text.size() > longestNoticeText ? text.left(longestNoticeText) + u'…' : text;
}

QLabel* makeNoticeLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(120);
    return label;
}

const char* toneName(Notice::Tone tone) {
    return tone == Notice::Tone::Error ? "error" : tone == Notice::Tone::Warning ? "warning" : "info";
}

} // namespace

QStringList detailsOf(const Problems& problems) {
    Problems errorsFirst = problems;
    std::ranges::stable_sort(errorsFirst, {}, &Problem::severity);
    QStringList details;
    for (const Problem& problem : errorsFirst)
        details << translatedWithPlace(problem);
    return details;
}

Notices::Notices(QWidget* parent) : QWidget(parent), layout_(new QVBoxLayout(this)) {
    layout_->setContentsMargins(0, 0, 0, 0);
    layout_->setSpacing(1);
}

void Notices::post(Topic topic, const Notice& notice) {
    dismiss(topic);
    layout_->addWidget(bars_[topic] = makeBar(topic, notice));
}

void Notices::postRefusal(const Problems& errors) {
    post(Topic::Editing, {Notice::Tone::Error, tr("That change was not made."), detailsOf(errors)});
}

void Notices::dismiss(Topic topic) {
    if (const auto bar = bars_.extract(topic)) {
        bar.mapped()->hide();
        bar.mapped()->deleteLater();
    }
}

QString Notices::textOf(Topic topic) const {
    const auto bar = bars_.find(topic);
    return bar == bars_.end() ? QString() : bar->second->accessibleName();
}

QWidget* Notices::makeBar(Topic topic, const Notice& notice) {
    auto* bar = new QFrame(this);
    bar->setObjectName("notice");
    bar->setProperty("role", toneName(notice.tone));
    bar->setAccessibleName(summaryOf(notice));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 6, 6, 6);
    row->addWidget(makeNoticeLabel(summaryOf(notice)), 1);

    const auto addButton = [&](const QString& label, const auto& run) {
        auto* button = new QPushButton(label);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
    };
    if (notice.details.size() > 1 || summaryOf(notice).size() > longestNoticeText)
        addButton(tr("Show All (%1)").arg(notice.details.size()), [this, notice] { showDetails(notice); });
    for (const Notice::Choice& choice : notice.choices)
        addButton(choice.label, [this, topic, run = choice.run] {
            dismiss(topic);
            run();
        });
    row->addWidget(makeToolButton(
        *makeAction(*bar, {"dismissNotice", tr("Dismiss"), "close"}, [this, topic] { dismiss(topic); })));
    return bar;
}

void Notices::showDetails(const Notice& notice) {
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Details"));
    auto* list = new QPlainTextEdit(notice.details.join("\n\n"));
    list->setReadOnly(true);
    list->setAccessibleName(tr("Details"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(makeNoticeLabel(notice.text));
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog->resize(600, 360);
    dialog->show();
}

} // namespace driftless
