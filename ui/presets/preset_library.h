#pragma once

#include "core/exchange/output/image_copies.h"

#include <QFileSystemWatcher>
#include <QObject>

#include <filesystem>

namespace driftless {

struct Preset {
    QString name; ///< translated, if it is built in
    QString file;
    bool isOwn = false;                   ///< the user's, and not built in
    std::shared_ptr<const Effect> effect; ///< with absolute image paths

    /// The effect to open or add, with its name and description in the editor's language.
    Effect copy() const;
    QString description() const;
    /// Translated for the user's presets too, so that a tag finds both kinds.
    QStringList tags() const;
    /// Translated as the tags are. It may be empty.
    QString category() const;
    /// Whether each word of `search` is in its name, its description, its category or its tags.
    bool matches(const QString& search) const;
};

/// The user's presets, which are effect files in one folder, and the built-in ones.
class PresetLibrary : public QObject {
    Q_OBJECT

public:
    explicit PresetLibrary(std::filesystem::path userFolder, QObject* parent = nullptr);

    /// The user's come first, by name, and then the others by category.
    const std::vector<Preset>& presets() const { return presets_; }
    /// By its name or the stem of its file, in any letter case. A built-in one wins.
    std::optional<Preset> find(const QString& name) const;
    QStringList tags() const;
    /// The built-in ones come first, in their order.
    QStringList categories() const;
    const std::filesystem::path& userFolder() const { return userFolder_; }

    /// Copies the effect's images into the library too, but for those `leftOut`. `folder` is what their paths
    /// are relative to.
    Result<void> add(Effect effect, const std::filesystem::path& folder, const QString& name,
                     const RealFiles& leftOut = {});
    Result<void> rename(const Preset& preset, const QString& name);
    /// Its images stay, since effects that were made from it may use them.
    Result<void> remove(const Preset& preset);

signals:
    void changed();

private:
    void reload();
    Result<void> store(Effect effect, const std::filesystem::path& file, const QString& name);
    Result<std::string> adoptImage(const std::string& name, const std::string& bytes) const;
    std::filesystem::path unusedFile(const QString& name) const;

    std::filesystem::path userFolder_;
    std::vector<Preset> builtIn_;
    std::vector<Preset> presets_;
    QFileSystemWatcher watcher_;
};

} // namespace driftless
