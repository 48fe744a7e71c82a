#include "ui/presets/preset_library.h"

#include "core/effect/edits.h"
#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "ui/document/image_paths.h"
#include "ui/style/wording.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace driftless {
namespace {

QString translatedPresetText(const std::string& english) {
    return QCoreApplication::translate("presets", english.c_str());
}

std::vector<Preset> presetsIn(const QString& folder, bool isOwn) {
    std::vector<Preset> presets;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.json"}, QDir::Files)) {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly) || file.size() > limits::fileBytes)
            continue;
        std::optional<Effect> effect = readEffect(file.readAll().toStdString()).effect;
        if (!effect)
            continue;
        if (isOwn)
            rebaseImagePaths(*effect, toPath(folder), {});
        const QString written = effect->name.empty() ? entry.completeBaseName() : toQString(effect->name);
        const QString name = isOwn ? written : translatedPresetText(effect->name);
        presets.push_back(
            {name, entry.filePath(), isOwn, std::make_shared<const Effect>(std::move(*effect))});
    }
    std::ranges::stable_sort(presets, [](const Preset& a, const Preset& b) {
        return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    return presets;
}

} // namespace

QString Preset::description() const {
    return isOwn ? toQString(effect->description) : translatedPresetText(effect->description);
}

QStringList Preset::tags() const {
    QStringList tags;
    for (const std::string& tag : effect->tags)
        tags << translatedPresetText(tag);
    return tags;
}

bool Preset::matches(const QString& search) const {
    QString words = (QStringList{name, description(), toQString(effect->name)} + tags()).join(' ');
    for (const std::string& tag : effect->tags)
        words += ' ' + toQString(tag);
    return std::ranges::all_of(search.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
        return words.contains(word, Qt::CaseInsensitive);
    });
}

PresetLibrary::PresetLibrary(std::filesystem::path userFolder, QObject* parent)
    : QObject(parent), userFolder_(std::move(userFolder)), builtIn_(presetsIn(":/presets", false)) {
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &PresetLibrary::reload);
    reload();
}

std::optional<Preset> PresetLibrary::find(const QString& name) const {
    const auto found = std::find_if(presets_.rbegin(), presets_.rend(), [&](const Preset& preset) {
        return QStringList{preset.name, toQString(preset.effect->name),
                           QFileInfo(preset.file).completeBaseName()}
            .contains(name, Qt::CaseInsensitive);
    });
    return found == presets_.rend() ? std::nullopt : std::optional(*found);
}

QStringList PresetLibrary::tags() const {
    QStringList tags;
    for (const Preset& preset : presets_)
        tags << preset.tags();
    tags.removeDuplicates();
    tags.sort(Qt::CaseInsensitive);
    return tags;
}

Result<void> PresetLibrary::add(Effect effect, const std::filesystem::path& folder, const QString& name) {
    // If this fails, so does the writing, which says why.
    QDir().mkpath(pathText(userFolder_ / "images"));
    rebaseImagePaths(effect, folder, {});
    Result<void> adopted;
    forEachImagePath(effect, [&](std::string& path) {
        if (adopted)
            adopted = adoptImage(path);
    });
    return adopted ? store(std::move(effect), unusedFile(name), name) : adopted;
}

Result<void> PresetLibrary::rename(const Preset& preset, const QString& name) {
    return store(*preset.effect, toPath(preset.file), name);
}

Result<void> PresetLibrary::remove(const Preset& preset) {
    std::error_code error;
    std::filesystem::remove(toPath(preset.file), error);
    if (error)
        return failure(msg("The preset cannot be deleted: {0}"), {error.message()});
    reload();
    return {};
}

void PresetLibrary::reload() {
    const QString folder = pathText(userFolder_);
    if (watcher_.directories().isEmpty() && QFileInfo::exists(folder))
        watcher_.addPath(folder);

    std::vector<Preset> presets = presetsIn(folder, true);
    presets.insert(presets.end(), builtIn_.begin(), builtIn_.end());
    const bool same = std::ranges::equal(presets, presets_, [](const Preset& a, const Preset& b) {
        return a.file == b.file && *a.effect == *b.effect;
    });
    if (same)
        return;
    presets_ = std::move(presets);
    emit changed();
}

Result<void> PresetLibrary::store(Effect effect, const std::filesystem::path& file, const QString& name) {
    effect.name = toStdString(name);
    rebaseImagePaths(effect, {}, userFolder_);
    return saveEffect(effect, file).map([this] { reload(); });
}

Result<void> PresetLibrary::adoptImage(std::string& path) const {
    const Result<std::string> bytes = readFile(path, std::int64_t{1} << 30);
    if (!bytes)
        return {}; // A missing image keeps its path, as in any save.

    // Named by content, so that presets share an image, and two images with one name stay apart.
    const QByteArray hash = QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex().left(16);
    const std::filesystem::path copy =
        userFolder_ / "images" / hash.toStdString() / std::filesystem::path(path).filename();
    QDir().mkpath(pathText(copy.parent_path()));
    path = copy.generic_string();
    return writeFileAtomically(copy, *bytes);
}

std::filesystem::path PresetLibrary::unusedFile(const QString& name) const {
    const QRegularExpression unsafe("[^\\p{L}\\p{N}]+");
    const QString stem = name.toLower().replace(unsafe, "-").left(40);
    QString file = stem + ".json";
    for (int number = 2; QFileInfo::exists(pathText(userFolder_ / toPath(file))); ++number)
        file = stem + '-' + QString::number(number) + ".json";
    return userFolder_ / toPath(file);
}

} // namespace driftless
