#pragma once

#include "ui/panels/drift/drift_study.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace driftless {

/// The drift lab's row of choices. The lists of rates and methods are behind a button.
class DriftControls : public QWidget {
    Q_OBJECT

public:
    explicit DriftControls(QWidget* parent = nullptr);

    DriftSettings settings() const;
    /// If the user's emitter cannot be compared, the reference case is, and `obstacle` says why.
    void offerEmitter(const QString& name, const QString& obstacle);
    /// Sets the ghosts on or off, until the user has done so.
    void suggestGhosts(bool shown);

signals:
    void changed();

private:
    QWidget* makeComparisonForm();
    void readRates();
    void listRates();
    void showSource();

    QToolButton* emitter_;
    QToolButton* reference_;
    QComboBox* method_;
    QComboBox* rate_;
    QCheckBox* ghosts_;
    QLineEdit* rateList_;
    QLabel* rateHint_;
    QCheckBox* uneven_;
    QDoubleSpinBox* seconds_;
    QList<QCheckBox*> methods_; ///< one for each of `stepMethods`
    std::vector<FrameRate> evenRates_;
    std::vector<FrameRate> rates_;
    bool wantsReference_ = false;
    bool ghostsChosen_ = false;
};

} // namespace driftless
