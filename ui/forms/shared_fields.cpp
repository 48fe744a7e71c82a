#include "ui/forms/shared_fields.h"

#include "ui/document/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/editor_row.h"
#include "ui/widgets/field_look.h"

#include <QApplication>
#include <QPainter>

namespace driftless {
namespace {

constexpr const char* mixedCoverName = "mixedCover";

/// Lies over any editor, so that none of them need know of mixed values.
class MixedCover : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(driftless::MixedCover)

public:
    explicit MixedCover(EditorRow& row)
        : QWidget(&row.editor()),
          unify_(new IconButton("same", tr("Give all the value of the current item"), &row)) {
        setObjectName(mixedCoverName);
        setAccessibleName(tr("Mixed"));
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(parentWidget()->rect());
        parentWidget()->installEventFilter(this);
        row.addBeside(unify_);
        connect(unify_, &IconButton::clicked, &row, [&row] { row.submit(Value(row.editor().value())); });
        connect(qApp, &QApplication::focusChanged, this, qOverload<>(&QWidget::update));
    }

    void setMixed(bool mixed) {
        setVisible(mixed);
        unify_->setVisible(mixed);
    }

protected:
    bool eventFilter(QObject* /*editor*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        else if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
            update();
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        if (parentWidget()->underMouse() || parentWidget()->isAncestorOf(QApplication::focusWidget()))
            return;
        QPainter painter(this);
        painter.fillRect(rect(), Theme::instance().colors().panel);
        paintFieldFrame(painter, *this);
        QFont slanted = font();
        slanted.setItalic(true);
        painter.setFont(slanted);
        painter.setPen(Theme::instance().colors().mutedText);
        painter.drawText(rect().adjusted(8, 0, 0, 0), Qt::AlignVCenter, accessibleName());
    }

private:
    IconButton* unify_;
};

using FieldPlace = std::optional<Located<ConstNode>>;

/// Whether `test` holds for the same path in any other selected item. It gets that path, and the place below
/// the item.
bool anyOtherItem(const Document& document, const std::string& path,
                  const std::function<bool(const std::string& otherPath, const std::string& below)>& test) {
    if (document.selected().size() < 2)
        return false;
    const std::string current = document.selection().path();
    if (!path.starts_with(current + '.'))
        return false;
    const std::string below = path.substr(current.size());
    return std::any_of(document.selected().begin(), document.selected().end() - 1,
                       [&](Selection item) { return test(item.path() + below, below); });
}

/// The same key may mean something else in another kind of item.
bool isSameField(const FieldPlace& own, const FieldPlace& other) {
    return own && other && other->owner.has(*other->field) && own->field->kind == other->field->kind &&
           own->field->unit == other->field->unit && own->field->role == other->field->role &&
           (own->field->kind != FieldKind::Choice ||
            std::ranges::equal(own->field->choices, other->field->choices, {}, &Choice::key, &Choice::key));
}

} // namespace

bool isSharedField(const Document& document, const std::string& path) {
    const Effect& effect = document.effect();
    return !anyOtherItem(document, path, [&](const std::string& otherPath, const std::string& below) {
        // The keys of a track mean nothing without its property.
        if (below == ".name" || below.ends_with(".tracks"))
            return true;
        const bool hasOwner = nodeAt(effect, otherPath.substr(0, otherPath.rfind('.'))).has_value();
        return hasOwner && !isSameField(fieldAt(effect, path), fieldAt(effect, otherPath));
    });
}

bool isMixedField(const Document& document, const std::string& path) {
    return anyOtherItem(document, path, [&](const std::string& otherPath, const std::string& /*below*/) {
        const FieldPlace own = fieldAt(document.effect(), path);
        const FieldPlace other = fieldAt(document.effect(), otherPath);
        if (!isSameField(own, other))
            return false;
        return own->field->isNested() ? own->owner.count(*own->field) != other->owner.count(*other->field)
                                      : own->owner.get(*own->field) != other->owner.get(*other->field);
    });
}

std::vector<std::string> sharedPathsOf(const Document& document, const std::string& path) {
    std::vector<std::string> paths;
    anyOtherItem(document, path, [&](const std::string& otherPath, const std::string& /*below*/) {
        if (isSameField(fieldAt(document.effect(), path), fieldAt(document.effect(), otherPath)))
            paths.push_back(otherPath);
        return false;
    });
    paths.push_back(path);
    return paths;
}

Value sharedValueFor(const Effect& effect, const std::string& path, const std::string& otherPath,
                     const Value& value) {
    const auto vectorAt = [&](const std::string& place) -> std::optional<Vec2> {
        const FieldPlace found = fieldAt(effect, place);
        const Value held = found ? found->owner.get(*found->field) : Value();
        return std::holds_alternative<Vec2>(held) ? std::optional(std::get<Vec2>(held)) : std::nullopt;
    };
    const auto* wanted = std::get_if<Vec2>(&value);
    const std::optional<Vec2> own = vectorAt(path);
    const std::optional<Vec2> other = vectorAt(otherPath);
    if (wanted == nullptr || !own || !other || *wanted == *own)
        return value;
    return Vec2{wanted->x == own->x ? other->x : wanted->x, wanted->y == own->y ? other->y : wanted->y};
}

void showAsMixed(EditorRow& row, bool mixed) {
    auto* cover = static_cast<MixedCover*>(
        row.editor().findChild<QWidget*>(mixedCoverName, Qt::FindDirectChildrenOnly));
    if (cover == nullptr && mixed)
        cover = new MixedCover(row);
    if (cover != nullptr)
        cover->setMixed(mixed);
}

} // namespace driftless
