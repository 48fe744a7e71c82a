#include "core/exchange/import/libgdx_file.h"
#include "core/effect/limits.h"
#include "core/exchange/import/conversion.h"
#include "core/format/text.h"
#include "core/format/text_encoding.h"

#include <utility>

namespace driftless {
namespace {

constexpr int mostGdxLines = 1'000'000;

struct GdxEntry {
    std::string_view text;
    int line = 0;
    bool used = false;
};

struct GdxSection {
    std::string_view title;
    int line = 0;
    bool used = false;
    std::map<std::string, GdxEntry> entries; ///< by lowercase key
    std::vector<std::string> bareLines;
};

struct GdxBlock {
    std::string_view name;
    int lastLine = 0;
    std::map<std::string, GdxSection> sections; ///< by lowercase title
};

/// Empty if the line is no heading.
std::string_view gdxTitleOf(std::string_view line) {
    line = trimmed(line);
    const bool dashed = line.size() > 2 && line.starts_with('-') && line.ends_with('-');
    return dashed ? trimmed(line.substr(1, line.size() - 2)) : std::string_view();
}

std::vector<GdxBlock> splitIntoBlocks(std::string_view text, ImportReport& report) {
    std::vector<std::pair<std::string_view, int>> lines;
    int number = 0;
    for (const std::string_view line : splitAt(text, '\n'))
        if (++number; !trimmed(line).empty())
            lines.emplace_back(trimmed(line), number);
    const auto startsEmitter = [&](std::size_t index) {
        return index < lines.size() && equalsIgnoringCase(gdxTitleOf(lines[index].first), "Delay");
    };

    std::vector<GdxBlock> blocks;
    GdxSection* section = nullptr;
    std::string_view name;
    for (std::size_t index = 0; index < lines.size() && blocks.size() <= limits::emitters; ++index) {
        const auto [line, at] = lines[index];
        const bool inImages = section != nullptr && lowercase(section->title).starts_with("image path");
        const bool afterGap = index == 0 || lines[index - 1].second + 1 < at;
        if (startsEmitter(index + 1) && (afterGap || lines[index + 1].second == at + 1)) {
            name = line;
            continue;
        }
        if (startsEmitter(index))
            blocks.push_back({std::exchange(name, {})});
        if (const std::string_view title = gdxTitleOf(line); !title.empty() && !blocks.empty()) {
            section = &blocks.back().sections[lowercase(title)];
            if (section->line != 0)
                report.fail({}, at, msg("The section {0} is given twice."), {inQuotes(title)});
            *section = {title, at};
        } else if (inImages && !afterGap) {
            section->bareLines.emplace_back(line);
        } else if (const std::size_t colon = line.find(':');
                   section && !inImages && colon != std::string_view::npos) {
            section->entries[lowercase(trimmed(line.substr(0, colon)))] = {trimmed(line.substr(colon + 1)),
                                                                           at};
        } else {
            report.note({}, msg("Line {0}, {1}, belongs to nothing and is ignored."),
                        {std::to_string(at), inQuotes(line)});
            section = inImages ? nullptr : section;
        }
        if (!blocks.empty())
            blocks.back().lastLine = at;
    }
    return blocks;
}

class GdxBlockReader {
public:
    GdxBlockReader(GdxBlock& block, ImportReport& report) : block_(block), report_(report) {
        emitter_.name = block.name;
    }

    GdxEmitter read() {
        if (!enter("Options") || (!has("behind") && !enter("Image Path") && !enter("Image Paths")))
            report_.fail({}, block_.lastLine,
                         msg("The emitter {0} ends too soon. The file may have been cut off."),
                         {inQuotes(block_.name)});
        readValues();
        readTint();
        readOptions();
        for (const auto& [title, section] : block_.sections) {
            if (!section.used)
                report_.note(emitter_.place(""), msg("The unknown section {0} is ignored."),
                             {inQuotes(section.title)});
            for (const auto& [key, entry] : section.entries)
                if (section.used && !entry.used)
                    report_.note(emitter_.place(section.title), msg("The unknown key {0} is ignored."),
                                 {inQuotes(key)});
        }
        return std::move(emitter_);
    }

private:
    bool enter(std::string_view title) {
        const auto found = block_.sections.find(lowercase(title));
        section_ = found == block_.sections.end() ? nullptr : &found->second;
        if (section_ != nullptr)
            section_->used = true;
        return section_ != nullptr;
    }

    void require(std::string_view title) {
        if (!enter(title))
            report_.fail(emitter_.place(title), block_.lastLine, msg("This section is missing."));
    }

    bool has(std::string_view key) const {
        return section_ != nullptr && section_->entries.contains(lowercase(key));
    }

    GdxEntry entry(std::string_view key) {
        if (!has(key))
            return {};
        GdxEntry& found = section_->entries[lowercase(key)];
        found.used = true;
        return found;
    }

    std::string placeOf(std::string_view key) const {
        return emitter_.place(section_->title) + ' ' + std::string(key);
    }

    double number(const std::string& key) {
        if (has(key))
            return report_.number(entry(key).text, placeOf(key), entry(key).line);
        if (section_ != nullptr)
            report_.fail(placeOf(key), section_->line, msg("This key is missing."));
        return 0;
    }

    bool flag(std::string_view key) {
        const GdxEntry given = entry(key);
        const bool isTrue = equalsIgnoringCase(given.text, "true");
        if (has(key) && !isTrue && !equalsIgnoringCase(given.text, "false"))
            report_.fail(placeOf(key), given.line, msg("Must be true or false, not {0}."),
                         {inQuotes(given.text)});
        return isTrue;
    }

    /// The first choice is the default.
    std::string choice(std::string_view key, std::initializer_list<std::string_view> choices) {
        const GdxEntry given = entry(key);
        std::string word = has(key) ? lowercase(given.text) : std::string(*choices.begin());
        std::string allowed;
        for (const std::string_view known : choices)
            allowed += (allowed.empty() ? "" : ", ") + inQuotes(known);
        if (std::find(choices.begin(), choices.end(), word) == choices.end())
            report_.fail(placeOf(key), given.line, msg("Must be one of {0}, not {1}."),
                         {allowed, inQuotes(given.text)});
        return word;
    }

    std::vector<double> numbers(const std::string& key) {
        const double count = has(key + "Count") ? number(key + "Count") : 0;
        std::vector<double> list;
        while (static_cast<double>(list.size()) < count && !report_.error())
            list.push_back(number(key + std::to_string(list.size())));
        return list;
    }

    GdxValue value(std::string_view title, bool scaled = true) {
        GdxValue read;
        read.active = enter(title) && (!has("active") || flag("active"));
        read.independent = flag("independent");
        if (!read.active) {
            ignoreRest();
            return read;
        }
        read.low = sortedRange(number("lowMin"), number("lowMax"));
        if (!scaled)
            return read;
        read.high = sortedRange(number("highMin"), number("highMax"));
        read.relative = flag("relative");
        const std::vector<double> scaling = numbers("scaling");
        const std::vector<double> timeline = numbers("timeline");
        if (scaling.size() != timeline.size())
            report_.fail(emitter_.place(title), section_->line,
                         msg("The timeline and its values differ in length."));
        else if (!timeline.empty())
            read.scaling.keys.clear();
        for (std::size_t index = 0; index < timeline.size() && !report_.error(); ++index)
            read.scaling.keys.push_back({timeline[index], scaling[index]});
        std::stable_sort(read.scaling.keys.begin(), read.scaling.keys.end(),
                         [](const CurveKey& a, const CurveKey& b) { return a.t < b.t; });
        return read;
    }

    void readValues() {
        for (const std::string_view title : {"Duration", "Emission", "Life", "Count"})
            require(title);
        emitter_.minCount = number("min");
        emitter_.maxCount = number("max");
        emitter_.delay = value("Delay", false);
        emitter_.duration = value("Duration", false);
        emitter_.emission = value("Emission");
        emitter_.life = value("Life");
        emitter_.lifeOffset = value("Life Offset");
        emitter_.xOffset = value("X Offset", false);
        ignoreRest();
        emitter_.yOffset = value("Y Offset", false);
        ignoreRest();
        emitter_.spawnWidth = value("Spawn Width");
        emitter_.spawnHeight = value("Spawn Height");
        if (!enter("X Scale"))
            require("Scale");
        emitter_.xScale = value(enter("X Scale") ? "X Scale" : "Scale");
        emitter_.yScale = value("Y Scale");
        emitter_.velocity = value("Velocity");
        emitter_.angle = value("Angle");
        emitter_.rotation = value("Rotation");
        emitter_.wind = value("Wind");
        emitter_.gravity = value("Gravity");
        emitter_.transparency = value("Transparency");
    }

    void ignoreRest() {
        if (section_ != nullptr)
            section_->entries.clear();
    }

    void readTint() {
        enter("Tint");
        const std::vector<double> channels = numbers("colors");
        const std::vector<double> timeline = numbers("timeline");
        if (channels.size() < 3 * timeline.size())
            return report_.fail(emitter_.place("Tint"), section_->line,
                                msg("The timeline and its values differ in length."));
        if (!timeline.empty())
            emitter_.tint.stops.clear();
        for (std::size_t index = 0; index < timeline.size(); ++index)
            emitter_.tint.stops.push_back(
                {timeline[index], {channels[3 * index], channels[3 * index + 1], channels[3 * index + 2]}});
    }

    void readOptions() {
        enter("Spawn Shape");
        emitter_.shape = choice("shape", {"point", "line", "square", "ellipse"});
        emitter_.edges = flag("edges");
        emitter_.side = choice("side", {"both", "top", "bottom"});
        enter("Options");
        emitter_.attached = flag("attached");
        emitter_.continuous = flag("continuous");
        emitter_.aligned = flag("aligned");
        emitter_.additive = flag("additive");
        emitter_.behind = flag("behind");
        emitter_.premultipliedAlpha = flag("premultipliedAlpha");
        emitter_.spriteMode = choice("spriteMode", {"single", "random", "animated"});
        if (enter("Image Paths") || enter("Image Path"))
            emitter_.images = section_->bareLines;
    }

    GdxBlock& block_;
    ImportReport& report_;
    GdxSection* section_ = nullptr;
    GdxEmitter emitter_;
};

} // namespace

bool hasGdxHeading(std::string_view text, std::string_view section) {
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        if (equalsIgnoringCase(gdxTitleOf(text.substr(start, end - start)), section))
            return true;
        start = end + 1;
    }
    return false;
}

std::vector<GdxEmitter> readGdxFile(std::string_view text, ImportReport& report) {
    std::vector<GdxEmitter> emitters;
    if (lineAt(text, text.size()) > mostGdxLines) {
        report.fail({}, mostGdxLines, msg("The file has far more lines than an effect."));
        return emitters;
    }
    std::vector<GdxBlock> blocks = splitIntoBlocks(text, report);
    if (blocks.size() > limits::emitters)
        report.fail({}, blocks.back().lastLine, msg("There are more emitters than the limit of {0}."),
                    {std::to_string(limits::emitters)});
    for (GdxBlock& block : blocks)
        if (!report.error())
            emitters.push_back(GdxBlockReader(block, report).read());
    return emitters;
}

} // namespace driftless
