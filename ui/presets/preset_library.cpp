#include "ui/presets/preset_library.h"

#include "core/format/effect_file.h"
#include "core/format/files.h"
#include "core/format/system_cause.h"
#include "core/format/system_files.h"
#include "ui/document/image_paths.h"
#include "ui/style/wording.h"
#include "ui/threads/awaited_work.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace driftless {
namespace {

QString translatedPresetText(const std::string& english) {
    return QCoreApplication::translate("presets", english.c_str());
}

/// Presets of another category, or of none, come after these.
qsizetype categoryRankOf(const Preset& preset) {
    static const QStringList order{"Combat", "Magic",  "Interface", "Fire and smoke",
                                   "Nature", "Motion", "Gravity"};
    const qsizetype rank = order.indexOf(toQString(preset.effect->category));
    return rank >= 0 ? rank : order.size();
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
    if (!isOwn)
        std::ranges::stable_sort(presets, {}, categoryRankOf);
    return presets;
}

} // namespace

Effect Preset::copy() const {
    Effect own = *effect;
    if (!isOwn) {
        own.name = toStdString(name);
        own.description = toStdString(description());
    }
    return own;
}

QString Preset::description() const {
    return isOwn ? toQString(effect->description) : translatedPresetText(effect->description);
}

QStringList Preset::tags() const {
    QStringList tags;
    for (const std::string& tag : effect->tags)
        tags << translatedPresetText(tag);
    return tags;
}

QString Preset::category() const {
    return translatedPresetText(effect->category);
}

bool Preset::matches(const QString& search) const {
    QString words =
        (QStringList{name, description(), toQString(effect->name), category(), toQString(effect->category)} +
         tags())
            .join(' ');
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

QStringList PresetLibrary::categories() const {
    QStringList own;
    for (const Preset& preset : presets_)
        own << preset.category();
    own.sort(Qt::CaseInsensitive);
    QStringList categories;
    for (const Preset& preset : builtIn_)
        categories << preset.category();
    categories << own;
    categories.removeDuplicates();
    categories.removeAll(QString());
    return categories;
}

Result<void> PresetLibrary::add(Effect effect, const std::filesystem::path& folder, const QString& name,
                                const RealFiles& leftOut) {
    // If this fails, so does the writing, which says why.
    QDir().mkpath(pathText(userFolder_ / "images"));
    rebaseImagePaths(effect, folder, {});
    const ImageCopier copier{[&](const auto& image) { return std::ranges::count(leftOut, image) == 0; },
                             std::bind_front(&PresetLibrary::adoptImage, this)};
    // A file that is missing or is no image keeps its path, as in any save.
    return awaited([&] { return copyImages(effect, {}, copier); }).and_then([&](const UncopiedImages&) {
        return store(std::move(effect), unusedFile(name), name);
    });
}

Result<void> PresetLibrary::rename(const Preset& preset, const QString& name) {
    return store(*preset.effect, toPath(preset.file), name);
}

Result<void> PresetLibrary::remove(const Preset& preset) {
    const std::error_code error = removeFile(toPath(preset.file));
    if (error)
        return failure(msg("The preset cannot be deleted: {0}"), {}, {causeOf(error)});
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

Result<std::string> PresetLibrary::adoptImage(const std::string& name, const std::string& bytes) const {
    // Named by content, so that presets share an image, and two images with one name stay apart.
    const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
    const std::filesystem::path copy = userFolder_ / "images" / hash.toStdString() / name;
    std::error_code ignored;
    std::filesystem::create_directories(copy.parent_path(), ignored);
    return writeFileAtomically(copy, bytes).map([&] { return slashedTextOf(copy); });
}

std::filesystem::path PresetLibrary::unusedFile(const QString& name) const {
    const QRegularExpression unsafe("[^\\p{L}\\p{N}]+");
    const QString stem = name.toLower().replace(unsafe, "-").left(40);
    QString file = stem + ".json";
    std::error_code ignored;
    for (int number = 2; exists(statusOf(userFolder_ / toPath(file), ignored)); ++number)
        file = stem + '-' + QString::number(number) + ".json";
    return userFolder_ / toPath(file);
}

} // namespace driftless
