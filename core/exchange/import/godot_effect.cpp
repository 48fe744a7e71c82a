#include "core/exchange/import/godot_effect.h"
#include "core/effect/edits.h"
#include "core/exchange/import/godot_particles.h"
#include "core/exchange/import/godot_timing.h"
#include "core/exchange/import/json_place.h"
#include "core/format/text.h"
#include "core/format/text_encoding.h"

#include <fmt/format.h>

namespace driftless {
namespace {

/// How keys begin that change nothing to be seen, or that belong to something which is turned off.
constexpr std::string_view quietGodotKeys =
    "__meta__ _ metadata/ resource_ editor_ unique_name process_ pause_ physics_ auto_translate visibility_ "
    "light_mask y_sort texture_repeat render_priority emitting randomness fixed_fps fract_delta interpolate "
    "seed use_fixed_seed flatness emission_ turbulence_ collision_ attractor_ sub_emitter trail_section "
    "trail_lifetime scale_curve_ directional_velocity velocity_pivot flag_ particle_flag_";

bool isGodotParticleNode(const GodotObject& node) {
    return node.type == "CPUParticles2D" || node.type == "GPUParticles2D" || node.type == "Particles2D";
}

/// Where a node is, with what it inherits.
struct GodotPlace {
    Vec2 position;
    GodotAxes axes;
    double depth = 0;
    bool isVisible = true;
};

GodotPlace godotPlaceOf(const GodotObject& start) {
    GodotPlace place;
    bool addsDepth = true;
    for (const GodotObject* node = &start; node != nullptr; node = godotCanvasParentOf(*node)) {
        const double angle = node->number("rotation_degrees", node->number("rotation") / radiansPerDegree);
        const Vec2 scale = node->vector("scale", {1, 1});
        const GodotAxes axes{directionOf(angle) * scale.x,
                             directionOf(angle + 90 + node->number("skew") / radiansPerDegree) * scale.y};
        const Vec2 position =
            node->vector("position", {node->number("offset_left", node->number("margin_left")),
                                      node->number("offset_top", node->number("margin_top"))});
        // A game puts the root where it wants the effect.
        place.position = axes(place.position) + (node->parent == nullptr ? Vec2() : position);
        place.axes = {axes(place.axes.x), axes(place.axes.y)};
        place.depth += addsDepth ? node->number("z_index") : 0;
        addsDepth = node->flag("z_as_relative", true) && addsDepth;
        place.isVisible = (node->flag("visible", true) || node->parent == nullptr) && place.isVisible;
    }
    return place;
}

class GodotConverter {
public:
    GodotConverter(GodotScene& scene, Conversion& conversion)
        : scene_(scene), conversion_(conversion), effect_(conversion.effect), report_(conversion.report) {}

    void run() {
        for (const auto& [node, place] : nodesInDrawingOrder())
            if (const GodotObject* process = report_.error() ? nullptr : processOf(*node))
                convert(*node, *process, place);
        if (effect_.emitters.empty())
            return report_.fail(
                {}, 0,
                msg("The scene has no 2D particles that can be imported: a CPUParticles2D, or a "
                    "GPUParticles2D or Particles2D with a process material that is no shader."));
        linkSubEmitters();
        scheduleGodotEmitters(timings_, conversion_);
        noteOtherNodes();
    }

private:
    struct Converted {
        const GodotObject* node = nullptr;
        const GodotObject* process = nullptr;
    };

    std::vector<std::pair<const GodotObject*, GodotPlace>> nodesInDrawingOrder() {
        std::vector<std::pair<const GodotObject*, GodotPlace>> nodes;
        for (const GodotObject& node : scene_.nodes()) {
            if (!isGodotParticleNode(node))
                continue;
            if (std::ssize(nodes) == limits::emitters) {
                report_.note({}, msg("Only the first {0} particle nodes are imported."),
                             {std::to_string(limits::emitters)});
                break;
            }
            const GodotObject* over = node.flag("show_behind_parent") ? node.parent : nullptr;
            nodes.emplace(std::ranges::find_if(nodes, [&](const auto& other) { return other.first == over; }),
                          &node, godotPlaceOf(node));
        }
        std::ranges::stable_sort(nodes, {}, [](const auto& node) { return node.second.depth; });
        // If all are hidden, the game is to show them.
        if (std::ranges::none_of(nodes, [](const auto& node) { return node.second.isVisible; }))
            for (auto& node : nodes)
                node.second.isVisible = true;
        return nodes;
    }

    const GodotObject* processOf(const GodotObject& node) {
        if (node.type == "CPUParticles2D")
            return &node;
        const GodotObject* material = node.resource("process_material");
        if (material != nullptr && !material->isRead)
            node.fail(
                "process_material",
                msg("The material {0} is missing or is not text. Import the scene from within its project, "
                    "with the material saved as .tres."),
                {inQuotes(fileNameOf(material->file))});
        else if (material != nullptr && isAmong(material->type, "ParticleProcessMaterial ParticlesMaterial"))
            return material;
        report_.note(node.name,
                     msg("This node is left out: its process material is a shader, or it has none."));
        return nullptr;
    }

    void convert(const GodotObject& node, const GodotObject& process, const GodotPlace& place) {
        const double period = node.number("lifetime", 1);
        const double pace = node.number("speed_scale", 1);
        if (period <= 0 || pace < 0)
            return node.fail(period <= 0 ? "lifetime" : "speed_scale", msg("Must be above {0}, not {1}."),
                             {"0", numberText(period <= 0 ? period : pace)});
        if (!(lengthSquared(place.axes.x) + lengthSquared(place.axes.y) + lengthSquared(place.position) <
              1e30))
            return node.fail("scale", msg("The node's transform is too large."));
        const double shortening = std::clamp(process.number("lifetime_randomness"), 0.0, 1.0);
        const bool isLocal = node.flag("local_coords", scene_.version() == 3);

        // A node is converted as an effect of its own, which can be retimed as a whole.
        Effect own;
        Emitter& emitter = own.emitters.emplace_back();
        constexpr std::size_t longestName = 80;
        const std::string_view name =
            trimmed(utf8Prefix(node.name, std::min(node.name.find('\n'), longestName)));
        emitter.name = unusedEmitterName(effect_, name.empty() ? node.type : name);
        emitter.enabled = place.isVisible;
        emitter.position = place.position;
        emitter.space = isLocal ? Space::Local : Space::World;
        emitter.lifetime = {period * (1 - shortening), period};
        const GodotParticles particles{scene_,
                                       conversion_,
                                       node,
                                       process,
                                       emitter.lifetime.at(0.5),
                                       place.axes,
                                       isLocal ? place.axes : GodotAxes()};
        convertGodotShape(particles, emitter);
        convertGodotLook(particles, convertGodotMotion(particles, emitter, own.fields), emitter.look);
        const double slowing = pace > 0 ? 1 / std::max(pace, 1e-6) : 1;
        timings_.push_back(timingOf(particles, period, slowing));
        retimeEffect(own, slowing);
        noteWhatIsLeft(particles, place);

        for (ForceField& field : own.fields) {
            field.emitters = {emitter.name};
            effect_.fields.push_back(std::move(field));
        }
        effect_.emitters.push_back(std::move(emitter));
        converted_.push_back({&node, &process});
    }

    GodotTiming timingOf(const GodotParticles& particles, double period, double slowing) const {
        const GodotObject& node = particles.node;
        const double explosiveness = std::clamp(node.number("explosiveness"), 0.0, 1.0);
        const double share = std::clamp(node.number("amount_ratio", 1), 0.0, 1.0);
        GodotTiming timing{effect_.emitters.size(),
                           std::round(node.whole("amount", 8, 1, limits::slotsInAll) * share),
                           period * slowing,
                           period * slowing * (1 - explosiveness),
                           std::max(0.0, node.number("preprocess")) * (particles.isVersion3() ? 1 : slowing),
                           node.flag("one_shot")};
        if (particles.isOnCpu() && explosiveness == 0 && particles.lifetime < period && !timing.isOneShot) {
            timing.amount *= period / particles.lifetime;
            particles.note("lifetime_randomness",
                           msg("Godot starts a particle that dies early anew, and cuts that "
                               "life short. Here a higher rate keeps as many alive."));
        }
        return timing;
    }

    static void noteWhatIsLeft(const GodotParticles& particles, const GodotPlace& place) {
        if (!place.isVisible)
            particles.note("visible", msg("The node is hidden, so its emitter is disabled."));
        if (!place.axes.areEven())
            particles.note("scale",
                           msg("The node is skewed, or stretched more one way than the other. Speeds are "
                               "scaled alike in all directions here."));
        if (particles.node.number("speed_scale", 1) == 0)
            particles.noteDropped("speed_scale");
        if (particles.process.number("collision_mode") != 0)
            particles.note("collision_mode",
                           msg("The scene's occluders are not imported. Add colliders, and turn on "
                               "the emitter's Collision."));
        if (particles.process.vector("velocity_pivot") != Vec2())
            particles.noteDropped("velocity_pivot");
        static const std::vector<std::string_view> quiet = splitAt(quietGodotKeys, ' ');
        for (const GodotObject* object : {&particles.node, &particles.process})
            for (const std::string& key : object->unreadKeys())
                if (std::ranges::none_of(quiet,
                                         [&](std::string_view start) { return key.starts_with(start); }))
                    particles.noteDropped(key);
    }

    void linkSubEmitters() {
        constexpr std::array triggers{ChildTrigger::Flight, ChildTrigger::Death, ChildTrigger::Collision,
                                      ChildTrigger::Birth};
        constexpr std::array amounts{"", "sub_emitter_amount_at_end", "sub_emitter_amount_at_collision",
                                     "sub_emitter_amount_at_start"};
        for (std::size_t index = 0; index < converted_.size(); ++index) {
            const auto [node, process] = converted_[index];
            const std::string path = godotTextOf(node->written("sub_emitter"));
            const auto target = std::ranges::find(converted_, scene_.nodeAt(*node, path), &Converted::node);
            const int mode = process->whole("sub_emitter_mode", 0, 0, triggers.size());
            if (path.empty() || target == converted_.end() || target->node == node)
                continue;
            // A sub-emitter makes nothing by itself, and its amount is its pool.
            const auto childIndex = static_cast<std::size_t>(target - converted_.begin());
            Emitter& child = effect_.emitters[childIndex];
            if (const auto own = std::ranges::find(timings_, childIndex, &GodotTiming::emitter);
                own != timings_.end()) {
                child.capacity = std::max<std::int64_t>(1, std::llround(own->amount));
                timings_.erase(own);
            }
            if (mode == 0)
                continue;
            const bool keepsVelocity = process->flag("sub_emitter_keep_velocity");
            child.position = {};
            child.shape = {};
            child.motion.speed = keepsVelocity ? 0 : child.motion.speed;
            effect_.emitters[index].children.push_back(
                {triggers[mode - 1], child.name, process->whole(amounts[mode - 1], 1, 1, 1024),
                 keepsVelocity ? 1.0 : 0.0, process->number("sub_emitter_frequency", 4)});
        }
    }

    void noteOtherNodes() {
        std::set<std::string> types;
        for (const GodotObject& node : scene_.nodes())
            if (!node.type.empty() && !isGodotParticleNode(node) && !isAmong(node.type, "Node Node2D"))
                types.insert(node.type);
        if (!types.empty())
            report_.note(
                {},
                msg("Only particles are imported. These nodes, and what they animate, are left out: {0}."),
                {std::string(utf8Prefix(fmt::format("{}", fmt::join(types, ", ")), 200))});
        if (const GodotObject& root = scene_.nodes().front(); root.has("script"))
            report_.note(root.name + ".script", msg("This setting has no equal here, and is dropped."));
    }

    GodotScene& scene_;
    Conversion& conversion_;
    Effect& effect_;
    ImportReport& report_;
    std::vector<Converted> converted_; ///< one for each emitter
    std::vector<GodotTiming> timings_;
};

} // namespace

bool isGodotScene(const ForeignFile& file) {
    return file.words().starts_with("[gd_scene") ||
           (file.words().find_first_of(";#") == 0 && file.mentionsAny({"\n[gd_scene"}));
}

bool hasGodotParticleNodes(const ForeignFile& file) {
    return file.mentionsAny({"particles2d\""});
}

void convertGodotScene(const ForeignFile& file, Conversion& conversion) {
    conversion.yPointsDown = true;
    GodotScene scene(file.text(), conversion.files, conversion.report);
    if (!conversion.report.error())
        GodotConverter(scene, conversion).run();
}

} // namespace driftless
