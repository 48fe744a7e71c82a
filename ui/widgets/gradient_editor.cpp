#include "ui/widgets/gradient_editor.h"

#include "ui/style/theme.h"
#include "ui/style/wording.h"
#include "ui/widgets/color_picker.h"
#include "ui/widgets/field_look.h"
#include "ui/widgets/gradient_library.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QPainter>

namespace driftless {

GradientEditor::GradientEditor(const Field& field, QWidget* parent)
    : KeyEditor(field, 56, parent), picker_(new ColorPicker(field, this)) {
    finishTools(tr("Gradient library, copy and paste"));
    layout()->addWidget(picker_);
    relay(*picker_);
    connect(picker_, &ColorPicker::edited, this, [this](const Value& color) {
        Gradient gradient = gradient_;
        gradient.stops[selected()].color = std::get<Color>(color);
        propose(gradient);
    });
}

void GradientEditor::showValue() {
    gradient_ = heldOr<Gradient>();
    picker_->present(gradient_.stops[selected()].color);
    showKeys();
}

QPointF GradientEditor::placeOfKey(std::size_t index) const {
    return {plot().left() + gradient_.stops[index].t * plot().width(), plot().bottom() - 3};
}

void GradientEditor::paintStop(QPainter& painter, std::size_t index) const {
    const ThemeColors& colors = Theme::instance().colors();
    const bool chosen = index == selected();
    const QPolygonF outline({{0, -10}, {6, -4}, {6, 7}, {-6, 7}, {-6, -4}});
    painter.setPen(QPen(chosen ? colors.accent : colors.mutedText, chosen ? 2 : 1, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(chosen ? colors.accent : colors.field);
    painter.drawPolygon(outline.translated(placeOfKey(index)));
    painter.setPen(colors.field);
    painter.setBrush(withAlpha(toQColor(gradient_.stops[index].color), 1));
    painter.drawRect(QRectF(-5, -4, 10, 10).translated(placeOfKey(index)));
}

void GradientEditor::paintCanvas(QPainter& painter) const {
    paintFieldFrame(painter, canvas());
    paintGradient(painter, plot().adjusted(0, -3, 0, -13), gradient_);
    for (std::size_t index = 0; index < keyCount(); ++index)
        paintStop(painter, index);
    paintStop(painter, selected());
}

void GradientEditor::fillLibrary(QMenu& menu) {
    const std::vector<LibraryEntry> own = userGradients();
    std::vector<LibraryEntry> entries = builtinGradients();
    entries.insert(entries.end(), own.begin(), own.end());
    addLibraryGrid(menu, entries, [this](const Value& chosen) { propose(chosen); });
    menu.addAction(tr("Save to Library…"), this, &GradientEditor::askForNameAndSave);
    if (!own.empty()) {
        QMenu* removal = menu.addMenu(tr("Remove from Library"));
        for (const LibraryEntry& entry : own)
            removal->addAction(plainMenuText(entry.name), this,
                               [name = entry.name] { removeUserGradient(name); });
    }
    menu.addAction(tr("Reverse"), this, [this] { propose(Gradient{reversedKeys(gradient_.stops)}); });
}

void GradientEditor::askForNameAndSave() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save to Library"));
    dialog->setLabelText(tr("Name of the gradient:"));
    connect(dialog, &QInputDialog::textValueSelected, this, [gradient = gradient_](const QString& typed) {
        // An entry that is there already is never lost to a new one.
        const std::vector<LibraryEntry> own = userGradients();
        const QString wanted = typed.trimmed().isEmpty() ? tr("My gradient") : typed.trimmed();
        QString name = wanted;
        for (int number = 2; std::ranges::count(own, name, &LibraryEntry::name) > 0; ++number)
            name = wanted + u' ' + QString::number(number);
        saveUserGradient(name, gradient);
    });
    dialog->open();
}

void GradientEditor::insertKey(double t, std::optional<double> /*height*/) {
    Gradient gradient = gradient_;
    gradient.stops.push_back({t, unpacked(packed(gradient.at(t)))});
    select(retimeKey(gradient.stops, gradient.stops.size() - 1, t));
    propose(gradient);
}

void GradientEditor::moveSelected(double t, std::optional<double> /*height*/) {
    Gradient gradient = gradient_;
    select(retimeKey(gradient.stops, selected(), t));
    propose(gradient);
}

void GradientEditor::eraseSelected() {
    Gradient gradient = gradient_;
    gradient.stops.erase(gradient.stops.begin() + static_cast<std::ptrdiff_t>(selected()));
    propose(gradient);
}

} // namespace driftless
