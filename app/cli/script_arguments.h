#pragma once

#include "app/cli/arguments.h"
#include "core/effect/effect.h"

namespace driftless {

/// The flags that give an effect what a game would: --variant, --set and --place.
class ScriptArguments {
public:
    /// --variant and --set.
    void declareSet(Arguments& arguments);
    void declarePlace(Arguments& arguments);

    /// Prints the cause and returns false if a setting does not fit the effect's parameters.
    bool applyTo(Effect& effect) const;

private:
    struct Setting {
        std::string name;
        Numbers value;
        double time = 0;
    };

    std::vector<Setting> settings_;
    std::optional<Transform> place_;
    std::optional<std::string> variant_;
};

} // namespace driftless
