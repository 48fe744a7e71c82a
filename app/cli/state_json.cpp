#include "app/cli/state_json.h"
#include "core/format/json_text.h"
#include "core/gravity/gravity_system.h"
#include "core/math/elementary.h"

namespace driftless {
namespace {

void appendMember(std::string& out, std::string_view key, double number) {
    out.append(", \"").append(key).append("\": ");
    appendJson(out, number);
}

void appendMember(std::string& out, std::string_view key, Vec2 vector) {
    out.append(", \"").append(key).append("\": ");
    appendJson(out, vector);
}

void appendCount(std::string& out, std::string_view key, std::int64_t count) {
    out.append(", \"").append(key).append("\": ").append(std::to_string(count));
}

void appendDetails(std::string& out, const ParticleState& particle) {
    appendMember(out, "age", particle.age);
    appendMember(out, "position", particle.position);
    appendMember(out, "velocity", particle.velocity);
}

void appendDetails(std::string& out, const Body& body) {
    appendMember(out, "position", body.position);
    appendMember(out, "velocity", body.velocity);
    appendMember(out, "mass", body.mass);
    appendMember(out, "radius", body.radius);
    appendMember(out, "spin", body.spin);
}

template <typename Item>
void appendItems(std::string& out, std::string_view key, const std::vector<Item>& items,
                 const Printer& print) {
    constexpr std::size_t pieceBytes = 1 << 16;
    out.append(", \"").append(key).append("\": [");
    for (const Item& item : items) {
        out.append(&item == items.data() ? "\n" : ",\n")
            .append("      {\"id\": ")
            .append(std::to_string(item.id));
        appendDetails(out, item);
        out += '}';
        if (out.size() > pieceBytes) {
            print(out);
            out.clear();
        }
    }
    out += items.empty() ? "]" : "\n    ]";
}

void appendEmitter(std::string& out, const Simulation& simulation, std::size_t index, bool withLists,
                   const Printer& print) {
    const EmitterCounters counters = simulation.counters(index);
    out += "    {\"name\": " + jsonString(simulation.effect().emitters[index].name);
    appendCount(out, "requested", counters.requested);
    appendCount(out, "born", counters.born);
    appendCount(out, "skipped", counters.skipped);
    appendCount(out, "waiting", counters.waiting);
    appendCount(out, "alive", counters.alive);
    if (withLists)
        appendItems(out, "particles", simulation.particles(index), print);
    out += '}';
}

std::vector<Body> bodiesById(const Simulation& simulation) {
    const GravitySystem& system = *simulation.gravity();
    std::vector<Body> bodies;
    bodies.reserve(system.size());
    for (std::size_t index = 0; index < system.size(); ++index)
        bodies.push_back(simulation.body(index));
    std::sort(bodies.begin(), bodies.end(), [](const Body& a, const Body& b) { return a.id < b.id; });
    return bodies;
}

void appendLedger(std::string& out, const LedgerReport& ledger) {
    out += ",\n    \"booked\": {";
    for (std::size_t cause = 0; cause < ledger.booked.size(); ++cause) {
        const Conserved& gain = ledger.booked[cause];
        out.append(cause == 0 ? "\n      \"" : ",\n      \"")
            .append(ledgerCauseNames[cause])
            .append("\": {\"mass\": ");
        appendJson(out, gain.mass);
        appendMember(out, "momentum", gain.momentum);
        appendMember(out, "angularMomentum", gain.angularMomentum);
        appendMember(out, "energy", gain.energy);
        out += '}';
    }
    const Conserved& residual = ledger.residual;
    out += "\n    },\n    \"residuals\": {\"mass\": ";
    appendJson(out, std::abs(residual.mass));
    appendMember(out, "momentum", portable::hypot(residual.momentum.x, residual.momentum.y));
    appendMember(out, "angularMomentum", std::abs(residual.angularMomentum));
    appendMember(out, "energy", std::abs(residual.energy));
    out += '}';
}

void appendGravity(std::string& out, const Simulation& simulation, bool withLists, Executor& executor,
                   const Printer& print) {
    const Gravity& definition = *simulation.effect().gravity;
    const GravitySystem& system = *simulation.gravity();
    const GravityCounters& counters = system.counters();
    out += ",\n  \"gravity\": {\n    \"mergeEnergyThreshold\": ";
    appendJson(out, definition.mergeEnergyThreshold());
    appendMember(out, "splitEnergyThreshold", definition.splitEnergyThreshold());
    appendCount(out, "merges", counters.merges);
    appendCount(out, "splits", counters.splits);
    appendCount(out, "bounces", counters.bounces);
    appendCount(out, "clamps", counters.clamps);
    appendCount(out, "captures", counters.captures);
    appendCount(out, "rests", counters.rests);
    appendCount(out, "failedChecks", counters.failedChecks);
    appendCount(out, "alive", static_cast<std::int64_t>(system.size()));
    if (withLists)
        appendItems(out, "bodies", bodiesById(simulation), print);
    appendLedger(out, system.ledger(executor));
    out += "\n  }";
}

} // namespace

void printState(const Simulation& simulation, bool withLists, Executor& executor, const Printer& print) {
    const Effect& effect = simulation.effect();
    std::string out = "{\n  \"time\": ";
    appendJson(out, secondsOf(simulation.time()));
    out += ",\n  \"emitters\": [";
    for (std::size_t index = 0; index < effect.emitters.size(); ++index) {
        out += index == 0 ? "\n" : ",\n";
        appendEmitter(out, simulation, index, withLists, print);
    }
    out += effect.emitters.empty() ? "]" : "\n  ]";
    if (effect.gravity)
        appendGravity(out, simulation, withLists, executor, print);
    print(out + "\n}\n");
}

} // namespace driftless
