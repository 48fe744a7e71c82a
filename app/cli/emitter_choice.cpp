#include "app/cli/emitter_choice.h"

namespace driftless {

Argument declareEmitterChoice(Arguments& arguments, std::optional<std::string>& name) {
    const auto keep = [&name](const std::string& text) {
        name = text;
        return true;
    };
    return arguments.custom("--emitter", "NAME", "a name", keep,
                            "The emitter to follow (default: the first)");
}

Result<std::size_t> chosenEmitter(const Effect& effect, const std::optional<std::string>& name) {
    std::string names;
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        if (!name || effect.emitters[index].name == *name)
            return index;
        names += (index == 0 ? "\"" : ", \"") + effect.emitters[index].name + '"';
    }
    if (!name || names.empty())
        return failure(msg("The effect has no emitter to follow."));
    return failure(msg("No emitter is named \"{0}\". The effect has {1}."), {*name, names});
}

} // namespace driftless
