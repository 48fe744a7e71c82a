#include "ui/panels/verdict.h"

#include "core/analysis/ledger_recorder.h"
#include "core/effect/limits.h"
#include "ui/charts/chart_ticks.h"
#include "ui/panels/caption.h"

#include <QCoreApplication>

namespace driftless {
namespace {

class Verdict {
    Q_DECLARE_TR_FUNCTIONS(driftless::Verdict)

public:
    Verdict(const LedgerRecording& recording, const Effect& effect)
        : recording_(recording), last_(recording.trace.samples().back()), effect_(effect) {}

    std::pair<QString, Caption::Tone> line() const {
        const QString exact = numberLabel(std::max(recording_.worst.mass, recording_.worst.momentum), 1);
        switch (recording_.verdict()) {
        case LedgerVerdict::CheckFailed:
            return {tr("Merges or splits that failed their check: %1. See Events.")
                        .arg(last_.counters.failedChecks),
                    &ThemeColors::error};
        case LedgerVerdict::Leaks:
            return {tr("Mass or momentum is not conserved: %1 of it is unaccounted for.").arg(exact),
                    &ThemeColors::error};
        case LedgerVerdict::Drifts:
            return {joined({drift(), driftAdvice(), limitToll()}), &ThemeColors::warning};
        case LedgerVerdict::Limited:
            return {joined({limitToll(), limitOutcome(), tr("For true orbits, turn off Enforce limit.")}),
                    &ThemeColors::warning};
        case LedgerVerdict::Holds:
            break;
        }
        return {joined({tr("All checks pass. Mass and momentum hold to %1, energy to %2.")
                            .arg(exact, numberLabel(recording_.worst.energy, 1)),
                        limitToll()}),
                &ThemeColors::success};
    }

private:
    static QString joined(QStringList sentences) {
        sentences.removeAll(QString());
        return sentences.join(u' ');
    }

    static QString percent(double share) { return numberLabel(100 * share, share < 1 ? 2 : 4); }

    QString drift() const {
        const Magnitudes& worst = recording_.worst;
        return worst.angularMomentum > worst.energy
                   ? tr("Angular momentum is off by %1%.").arg(percent(worst.angularMomentum))
                   : tr("Energy is off by %1%.").arg(percent(worst.energy));
    }

    /// Names only a setting that bears on the error, and that is not at its best already.
    QString driftAdvice() const {
        const Gravity& gravity = *effect_.gravity;
        const bool realtime = gravity.accuracy == GravityAccuracy::Realtime;
        // Only the tree's forces fail to keep angular momentum.
        if (realtime && gravity.solver != GravitySolver::Direct &&
            recording_.worst.angularMomentum > recording_.worst.energy)
            return tr("Set Solver to Direct.");
        if (effect_.tickRate < limits::highestTickRate && (realtime || last_.counters.substepCapHits > 0))
            return tr("Raise the effect's Tick rate.");
        if (realtime)
            return tr("Set Accuracy to Precise.");
        return tr("Bodies pass too closely to be followed. Give them a larger radius.");
    }

    /// Empty if the limit has not acted.
    QString limitToll() const {
        if (last_.counters.clamps + last_.counters.captures == 0)
            return {};
        const double taken = -last_.limitBookings().energy;
        return (taken < 0 ? tr("The speed limit added %1 J, %2% of the system's energy.")
                          : tr("The speed limit took %1 J, %2% of the system's energy."))
            .arg(numberLabel(std::abs(taken), 3), percent(std::abs(taken) / last_.scale.energy));
    }

    QString limitOutcome() const {
        QStringList sentences;
        if (recording_.limitBoundTheSystem)
            sentences << tr("It captured bodies that would have escaped.");
        if (last_.counters.captures > 0)
            sentences << tr("Pairs that it trapped and merged: %1.").arg(last_.counters.captures);
        return joined(sentences);
    }

    const LedgerRecording& recording_;
    const LedgerSample& last_;
    const Effect& effect_;
};

} // namespace

void sayVerdict(Caption& caption, const LedgerRecording& recording, const Effect& effect) {
    const auto [text, tone] = Verdict(recording, effect).line();
    caption.say(text, tone);
}

} // namespace driftless
