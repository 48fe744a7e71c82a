#pragma once

#include "core/effect/limits.h"
#include "core/exchange/import/godot_text.h"
#include "core/exchange/import/import.h"
#include "core/exchange/import/import_report.h"

#include <deque>

namespace driftless {

class GodotScene;
struct GodotFile;

/// A node or a resource. A value of the wrong form fails the import, with its line.
class GodotObject {
public:
    explicit GodotObject(GodotScene& scene) : scene_(&scene) {}

    std::string type;
    std::string name; ///< a node's
    std::string file; ///< the path of a resource that is a file of its own
    /// False for an image, and for any other file that is missing or not text.
    bool isRead = true;
    const GodotObject* parent = nullptr;

    /// They replace the properties of the same names.
    void take(const GodotValues& values, GodotFile& source);

    bool has(std::string_view key) const { return !written(key).empty(); }
    /// As it stands in the file.
    std::string_view written(std::string_view key) const;
    double number(std::string_view key, double standard = 0) const;
    int whole(std::string_view key, int standard, int least, int most) const;
    bool flag(std::string_view key, bool standard = false) const;
    /// Their count is a multiple of `group`.
    std::vector<double> numbers(std::string_view key, std::size_t group) const;
    /// Of a Vector3, x and y.
    Vec2 vector(std::string_view key, Vec2 standard = {}) const;
    Color color(std::string_view key) const;
    const GodotObject* resource(std::string_view key) const;
    GodotObject dictionary(std::string_view key) const;

    void fail(std::string_view key, Text text, std::vector<std::string> arguments = {}) const;
    /// The properties that nothing above has been asked for.
    std::vector<std::string> unreadKeys() const;

private:
    struct Property {
        GodotValue value;
        GodotFile* source = nullptr;
        mutable bool wasRead = false;
    };

    const Property* find(std::string_view key) const;
    double parsed(std::string_view key, std::string_view word) const;

    GodotScene* scene_;
    std::map<std::string, Property, std::less<>> properties_;
};

struct GodotFile {
    std::string path; ///< empty for the scene that is imported
    std::string text;
    std::vector<GodotSection> sections;
    std::map<std::string, GodotObject> internal;
    std::map<std::string, GodotObject> external;
};

/// A text scene, with the scenes that it instantiates and the resources that they name.
class GodotScene {
public:
    GodotScene(std::string_view text, const SiblingFiles& siblings, ImportReport& report);
    GodotScene(const GodotScene&) = delete;
    GodotScene& operator=(const GodotScene&) = delete;
    ~GodotScene() = default;

    /// 3 or 4.
    int version() const { return version_; }
    /// Parents come before their children.
    const std::deque<GodotObject>& nodes() const { return nodes_; }
    const GodotObject* nodeAt(const GodotObject& from, std::string_view path) const;
    /// The value in a file of settings, such as project.godot; empty if either is not there.
    std::string setting(const std::string& path, std::string_view key);

private:
    friend class GodotObject;

    void fail(const GodotFile& file, int line, std::string_view key, Message message);
    void parse(GodotFile& file);
    GodotFile* load(const std::string& path);
    const GodotObject* resolve(GodotFile& file, GodotValue reference);
    void addNodes(GodotFile& file, GodotObject& root, int depth);
    void instantiate(GodotFile& file, GodotValue reference, GodotObject& node, int depth);
    GodotObject& childOf(const GodotObject& parent, const std::string& name);

    const SiblingFiles& siblings_;
    ImportReport& report_;
    int version_ = 4;
    std::map<std::string, std::optional<GodotFile>> files_;
    std::int64_t bytesRead_ = 0;
    std::size_t entriesTaken_ = 0;
    std::deque<GodotObject> nodes_;
    std::map<std::pair<const GodotObject*, std::string>, GodotObject*> children_;
};

} // namespace driftless
