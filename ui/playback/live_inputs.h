#pragma once

#include "core/effect/effect.h"

#include <QObject>

#include <map>
#include <memory>

namespace driftless {

class Document;

/// The variant and the parameter values that the preview plays with, as a game would give them. They are no
/// edit. Each follows its parameter through edits, until that gets another type or default.
class LiveInputs : public QObject {
    Q_OBJECT

public:
    explicit LiveInputs(const Document& document);

    /// Nothing is the plain effect.
    std::optional<std::size_t> variant() const;
    /// Drops the values too, as it does in a game.
    void pickVariant(std::optional<std::size_t> variant);

    Numbers value(std::size_t parameter) const;
    /// What it is until it is set: the variant's value, or else the default.
    Numbers restingValue(std::size_t parameter) const;
    /// One that the parameter does not accept changes nothing.
    void setValue(std::size_t parameter, const Numbers& value);

    /// Gives all of it from the start.
    Script script() const;

signals:
    void valueChanged();
    void variantPicked();

private:
    void followDocument();

    const Document& document_;
    std::shared_ptr<const Effect> effect_; ///< the one that the names refer to
    std::string variant_;
    std::map<std::string, Numbers> values_;
};

} // namespace driftless
