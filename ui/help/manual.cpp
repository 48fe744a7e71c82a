#include "ui/help/manual.h"

#include <QDir>
#include <QRegularExpression>

namespace driftless {
namespace {

constexpr const char* manualFolder = ":/manual/";

/// From making an effect, over shipping it, to working on Driftless. Other pages follow by name.
QStringList pagesInOrder() {
    const QStringList order{
        "tutorial.md",  "editor.md",      "presets.md",      "drawing.md",    "materials.md",
        "composing.md", "driving.md",     "motion.md",       "gravity.md",    "drift-and-conservation.md",
        "importing.md", "exporting.md",   "godot.md",        "love.md",       "web.md",
        "embedding.md", "performance.md", "command-line.md", "effect-file.md"};
    QStringList pages = QDir(manualFolder).entryList({"*.md"}, QDir::Files, QDir::Name);
    std::ranges::stable_sort(pages, {}, [&](const QString& page) {
        return order.contains(page) ? order.indexOf(page) : order.size();
    });
    return pages;
}

void addSectionsOf(const QString& page, std::vector<ManualSection>& sections) {
    static const QRegularExpression heading("^(#{1,6}) +(.*)");
    static const QRegularExpression markup(R"(\[([^\[\]]*)\]\([^)]*\)|[`*])");
    AnchorNames anchors;
    QString title;
    bool inCode = false;
    for (QString line : QString::fromUtf8(manualFile(page)).split('\n')) {
        inCode ^= line.trimmed().startsWith("```");
        const QRegularExpressionMatch match = heading.match(inCode ? line : line.replace(markup, "\\1"));
        if (match.hasMatch() && !inCode) {
            const QString words = match.captured(2).trimmed();
            title = title.isEmpty() ? words : title;
            sections.push_back(
                {page + '#' + anchors.next(words), words, static_cast<int>(match.capturedLength(1)), title});
        } else if (!title.isEmpty()) {
            sections.back().text += line + ' ';
        }
    }
}

} // namespace

QString AnchorNames::next(const QString& heading) {
    static const QRegularExpression dropped(R"([^\p{L}\p{N} _-])");
    const QString name = heading.toLower().remove(dropped).replace(' ', '-');
    const int before = uses_[name]++;
    return before == 0 ? name : name + '-' + QString::number(before);
}

const std::vector<ManualSection>& manualSections() {
    static const std::vector<ManualSection> sections = [] {
        std::vector<ManualSection> all;
        for (const QString& page : pagesInOrder())
            addSectionsOf(page, all);
        return all;
    }();
    return sections;
}

bool manualHas(const QString& address) {
    if (address.contains('#'))
        return std::ranges::count(manualSections(), address, &ManualSection::address) > 0;
    return !address.contains("..") && QFileInfo(manualFolder + address).isFile();
}

QByteArray manualFile(const QString& name) {
    QFile file(manualFolder + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::vector<ManualSection> searchManual(const QString& search) {
    // A word in a heading outweighs any number of them in the text.
    constexpr qsizetype mostCounted = 9;
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    const auto scoreOf = [&](const ManualSection& section) {
        qsizetype score = 0;
        for (const QString& word : words) {
            const qsizetype own =
                (section.heading.contains(word, Qt::CaseInsensitive) ? mostCounted + 1 : 0) +
                std::min(section.text.count(word, Qt::CaseInsensitive), mostCounted);
            if (own == 0)
                return own;
            score += own;
        }
        return score;
    };
    std::multimap<qsizetype, const ManualSection*, std::greater<>> ranked;
    for (const ManualSection& section : manualSections())
        if (const qsizetype score = scoreOf(section); score > 0)
            ranked.emplace(score, &section);
    std::vector<ManualSection> found;
    found.reserve(ranked.size());
    for (const auto& [score, section] : ranked)
        found.push_back(*section);
    return found;
}

} // namespace driftless
