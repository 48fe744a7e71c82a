#include "ui/export/problem_label.h"

#include "ui/style/theme.h"
#include "ui/style/wording.h"

namespace driftless {

ProblemLabel::ProblemLabel(const char* name, QWidget* parent) : QLabel(parent) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path has no place to wrap, and must not widen the dialog.
    setMinimumWidth(1);
    hide();
}

void ProblemLabel::say(const QString& text, const char* role) {
    setText(text);
    setToolTip({});
    setStyleProperty(*this, "role", role);
    setVisible(!text.isEmpty());
}

void ProblemLabel::report(Problems problems) {
    constexpr int mostShown = 3;
    const bool failed = hasErrors(problems);
    std::erase_if(problems,
                  [&](const Problem& problem) { return failed && problem.severity != Severity::Error; });
    QStringList lines;
    for (const Problem& problem : problems)
        lines << (problem.path.starts_with("export.") ? translated(problem) : translatedWithPlace(problem));
    QStringList shown = lines.mid(0, mostShown);
    if (lines.size() > mostShown)
        shown << tr("More are in the tooltip.");
    say(shown.join('\n'), failed ? "error" : "warning");
    if (lines.size() > mostShown)
        setToolTip(plainToolTip(lines.join('\n')));
}

} // namespace driftless
