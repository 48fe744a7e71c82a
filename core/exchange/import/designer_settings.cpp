#include "core/exchange/import/designer_settings.h"
#include "core/format/text.h"
#include "core/format/text_encoding.h"

#include <pugixml.hpp>

namespace driftless {
namespace {

constexpr std::size_t mostSettings = 1000;

/// An XML document. pugixml skips a DOCTYPE, and expands no entity but the five built-in ones.
class XmlFile {
public:
    XmlFile(std::string_view text, ImportReport& report) : text_(text) {
        // Each tag and attribute costs pugixml some 64 bytes, however short it is.
        constexpr std::ptrdiff_t mostMarkup = 100'000;
        if (std::count_if(text.begin(), text.end(),
                          [](char letter) { return letter == '<' || letter == '='; }) > mostMarkup) {
            report.fail({}, 0, msg("There are far more keys, or longer ones, than an effect has."));
            return;
        }
        const pugi::xml_parse_result result =
            document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result)
            report.fail({{msg("This is not valid XML ({0}). It may have been cut off."),
                          {},
                          {{faultOf(result.status)}}},
                         {},
                         lineAt(text, static_cast<std::size_t>(result.offset))});
    }

    static Text faultOf(pugi::xml_parse_status status) {
        switch (status) {
        case pugi::status_end_element_mismatch:
            return msg("a tag is not closed");
        case pugi::status_bad_attribute:
            return msg("an attribute is malformed");
        case pugi::status_no_document_element:
            return msg("it has no element");
        default:
            return msg("a tag is malformed");
        }
    }

    pugi::xml_node element(std::string_view name) const {
        return document_.find_node([&](pugi::xml_node node) { return isNamed(node, name); });
    }

    /// Nodes must be asked for in the order of the file.
    int lineOf(pugi::xml_node node) {
        const auto offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0));
        if (offset > counted_) {
            line_ += lineAt(text_.substr(counted_), offset - counted_) - 1;
            counted_ = offset;
        }
        return line_;
    }

    static bool isNamed(pugi::xml_node node, std::string_view name) {
        return node.type() == pugi::node_element && equalsIgnoringCase(node.name(), name);
    }

private:
    std::string_view text_;
    pugi::xml_document document_;
    std::size_t counted_ = 0;
    int line_ = 1;
};

/// All of it, since a comment or a CDATA section splits an element's text into pieces.
std::string textInside(pugi::xml_node element) {
    std::string text;
    for (const pugi::xml_node piece : element.children())
        text += piece.value();
    return text;
}

std::string plistKeyOf(std::string_view element, std::string_view attribute) {
    if (equalsIgnoringCase(element, "texture"))
        return equalsIgnoringCase(attribute, "data")   ? "textureImageData"
               : equalsIgnoringCase(attribute, "name") ? "textureFileName"
                                                       : "texture" + std::string(attribute);
    return std::string(element).append(equalsIgnoringCase(attribute, "value") ? "" : attribute);
}

} // namespace

void DesignerSettings::add(std::string_view key, std::string_view text, int line) {
    if (settings_.size() >= mostSettings || key.size() > mostSettings)
        return report_.fail({}, line, msg("There are far more keys, or longer ones, than an effect has."));
    key = trimmed(key);
    Setting& setting = settings_[lowercase(key)];
    if (!setting.key.empty() && setting.text != trimmed(text))
        report_.note(std::string(key), msg("The key is given twice. The last value is used."));
    setting = {std::string(key), std::string(trimmed(text)), line};
}

void DesignerSettings::rename(std::string_view own, std::string_view key) {
    if (auto entry = settings_.extract(lowercase(own)))
        settings_[lowercase(key)] = std::move(entry.mapped());
}

bool DesignerSettings::has(std::string_view key) const {
    return settings_.contains(lowercase(key));
}

const DesignerSettings::Setting* DesignerSettings::use(std::string_view key) {
    const auto found = settings_.find(lowercase(key));
    if (found == settings_.end())
        return nullptr;
    found->second.used = true;
    return &found->second;
}

std::string_view DesignerSettings::text(std::string_view key) {
    const Setting* setting = use(key);
    return setting != nullptr ? setting->text : std::string_view();
}

double DesignerSettings::number(const std::string& key, double otherwise) {
    const Setting* setting = use(key);
    if (setting == nullptr || setting->text.empty())
        return otherwise;
    if (equalsIgnoringCase(setting->text, "true") || equalsIgnoringCase(setting->text, "false"))
        return equalsIgnoringCase(setting->text, "true") ? 1 : 0;
    return report_.number(setting->text, setting->key, setting->line);
}

Range DesignerSettings::around(double base, const std::string& varianceKey) {
    const double reach = std::abs(number(varianceKey));
    return {base - reach, base + reach};
}

void DesignerSettings::ignore(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
        use(key);
}

void DesignerSettings::noteUnused() {
    for (const auto& [lower, setting] : settings_)
        if (!setting.used)
            report_.note({}, msg("The unknown key {0} is ignored."), {inQuotes(setting.key)});
}

void readXmlPlist(std::string_view text, DesignerSettings& settings, ImportReport& report) {
    XmlFile file(text, report);
    for (pugi::xml_node key = file.element("dict").first_child(); key && !report.error();
         key = key.next_sibling()) {
        if (!XmlFile::isNamed(key, "key"))
            continue;
        const pugi::xml_node value = key.next_sibling();
        if (value.type() != pugi::node_element || XmlFile::isNamed(value, "key"))
            return report.fail({}, file.lineOf(key), msg("The key {0} has no value."),
                               {inQuotes(textInside(key))});
        const bool isFlag = XmlFile::isNamed(value, "true") || XmlFile::isNamed(value, "false");
        settings.add(textInside(key), isFlag ? value.name() : textInside(value), file.lineOf(value));
    }
}

void readPex(std::string_view text, DesignerSettings& settings, ImportReport& report) {
    XmlFile file(text, report);
    for (const pugi::xml_node element : file.element("particleEmitterConfig").children()) {
        if (element.type() == pugi::node_element && !element.first_attribute())
            settings.add(element.name(), textInside(element), file.lineOf(element));
        for (pugi::xml_attribute part = element.first_attribute(); part && !report.error();
             part = part.next_attribute())
            settings.add(plistKeyOf(element.name(), part.name()), part.value(), file.lineOf(element));
    }
}

void readDesignerJson(JsonValue root, DesignerSettings& settings) {
    const auto add = [&](const std::string& key, JsonValue value) {
        if (!value.is(JsonKind::Null))
            settings.add(key, value.is(JsonKind::String) ? std::string(value.text()) : value.sketch(),
                         value.line());
    };
    if (!root.is(JsonKind::Object))
        return;
    for (const JsonValue value : root) {
        // A point's parts are named as a plist has them: "gravityx".
        if (value.is(JsonKind::Object) && (value.find("x") || value.find("y")))
            for (const JsonValue part : value)
                add(std::string(value.key()).append(part.key()), part);
        else
            add(std::string(value.key()), value);
    }
}

} // namespace driftless
