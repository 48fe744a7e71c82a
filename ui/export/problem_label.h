#pragma once

#include "core/effect/problem.h"

#include <QLabel>

namespace driftless {

/// A few lines of plain text in the color of their gravity. It hides while it has nothing to say.
class ProblemLabel : public QLabel {
    Q_OBJECT

public:
    ProblemLabel(const char* name, QWidget* parent);

    /// `role` is one of the theme's.
    void say(const QString& text, const char* role);
    /// Errors crowd out warnings.
    void report(Problems problems);
};

} // namespace driftless
