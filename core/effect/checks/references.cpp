#include "core/effect/checks/checks.h"

#include <unordered_map>

namespace driftless {
namespace {

using EmitterIndices = std::unordered_map<std::string_view, std::size_t>;

EmitterIndices checkNames(const Effect& effect, ProblemList& problems) {
    EmitterIndices indices;
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        const std::string& name = effect.emitters[index].name;
        if (name.empty())
            problems.error(itemPath("emitters", index, ".name"), msg("An emitter needs a name."));
        else if (!indices.emplace(name, index).second)
            problems.error(itemPath("emitters", index, ".name"), msg("Another emitter is already named {0}."),
                           {inQuotes(name)});
    }
    return indices;
}

std::optional<std::size_t> resolve(const EmitterIndices& indices, const std::string& name,
                                   const std::string& path, ProblemList& problems) {
    if (const auto found = indices.find(name); found != indices.end())
        return found->second;
    problems.error(path, msg("No emitter is named {0}."), {inQuotes(name)});
    return std::nullopt;
}

/// A depth-first search that orders the emitters and reports each child that leads back to an ancestor.
class LineageSearch {
public:
    LineageSearch(const Effect& effect, Lineage& lineage, ProblemList& problems)
        : effect_(effect), lineage_(lineage), problems_(problems), seen_(effect.emitters.size()) {}

    void run() {
        for (std::size_t index = seen_.size(); index-- > 0;)
            visit(index);
        std::reverse(lineage_.order.begin(), lineage_.order.end());
    }

private:
    void visit(std::size_t emitter) {
        if (seen_[emitter])
            return;
        seen_[emitter] = true;
        ancestors_.push_back(emitter);
        const auto& children = lineage_.childEmitters[emitter];
        for (std::size_t child = 0; child < children.size(); ++child) {
            if (!children[child])
                continue;
            const auto start = std::find(ancestors_.cbegin(), ancestors_.cend(), *children[child]);
            if (start == ancestors_.cend())
                visit(*children[child]);
            else if (!problems_.isFull(Severity::Error))
                problems_.error(itemPath(itemPath("emitters", emitter, ".children"), child, ".emitter"),
                                msg("Children may not form a cycle: {0}."), {cycleFrom(start)});
        }
        ancestors_.pop_back();
        lineage_.order.push_back(emitter);
    }

    std::string cycleFrom(std::vector<std::size_t>::const_iterator start) const {
        std::string names;
        for (auto member = start; member != ancestors_.cend(); ++member)
            names += inQuotes(effect_.emitters[*member].name) + " -> ";
        return names + inQuotes(effect_.emitters[*start].name);
    }

    const Effect& effect_;
    Lineage& lineage_;
    ProblemList& problems_;
    std::vector<bool> seen_;
    std::vector<std::size_t> ancestors_;
};

} // namespace

Lineage checkReferences(const Effect& effect, ProblemList& problems) {
    const EmitterIndices indices = checkNames(effect, problems);
    Lineage lineage;
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        auto& targets = lineage.childEmitters.emplace_back();
        for (const Child& child : effect.emitters[index].children) {
            const std::string path =
                itemPath(itemPath("emitters", index, ".children"), targets.size(), ".emitter");
            targets.push_back(resolve(indices, child.emitter, path, problems));
        }
    }
    for (std::size_t index = 0; index < effect.fields.size(); ++index)
        for (const std::string& name : effect.fields[index].emitters)
            resolve(indices, name, itemPath("fields", index, ".emitters"), problems);
    LineageSearch(effect, lineage, problems).run();
    return lineage;
}

} // namespace driftless
