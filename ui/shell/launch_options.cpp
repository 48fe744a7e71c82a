#include "ui/shell/launch_options.h"

#include "core/math/instant.h"
#include "ui/shell/bottom_tabs.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace driftless {
namespace {

constexpr const char* editorHelp = R"(Usage: driftless-editor [OPTIONS] [FILE]

Edits 2D particle effects. FILE is an effect file, or another tool's effect to import.

Options:
  --preset NAME         Start from a copy of this preset, in place of a file
  --select PATH         Select an item, such as effect, emitters[1] or gravity
  --tab NAME[/PAGE]     Show this tab, such as drift or drift/table:
                        %1
  --tab-height PIXELS   The height of the tabs
  --time SECONDS        Pause at this time
  --size WxH            The window's size, such as 1280x720
  --theme NAME          dark or light
  --language NAME       system, en or zh_CN
  --screenshot OUT.png  Play for a moment, save the window and exit. It needs no
                        display, and neither reads nor changes your settings.
  -h, --help            Print this help
  --version             Print the version

Examples:
  driftless-editor fire.json
  driftless-editor --preset campfire --time 2 --theme light --screenshot fire.png)";

std::optional<QSize> windowSizeFrom(const QString& text) {
    const QRegularExpressionMatch match = QRegularExpression("^(\\d{3,4})x(\\d{3,4})$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return size.isEmpty() ? std::nullopt : std::optional(size);
}

std::optional<double> secondsFrom(const QString& text) {
    bool isNumber = false;
    const double seconds = text.toDouble(&isNumber);
    return isNumber && seconds >= 0 && seconds <= secondsOf(endOfTime) ? std::optional(seconds)
                                                                       : std::nullopt;
}

/// Empty if all is well.
QString usageErrorIn(const QCommandLineParser& parser) {
    const auto refusal = [&](const QString& option, const QString& allowed) {
        return QString("--%1 takes %2, not '%3'").arg(option, allowed, parser.value(option));
    };
    const std::initializer_list<std::pair<QString, QStringList>> choices{
        {"theme", {"dark", "light"}}, {"language", {"system", "en", "zh_CN"}}};
    for (const auto& [option, allowed] : choices)
        if (parser.isSet(option) && !allowed.contains(parser.value(option), Qt::CaseInsensitive))
            return refusal(option, "one of " + allowed.join(", "));
    if (parser.isSet("size") && !windowSizeFrom(parser.value("size")))
        return refusal("size", "a width and a height from 100 to 9999, such as 1280x720");
    if (parser.isSet("tab-height") && parser.value("tab-height").toShort() <= 0)
        return refusal("tab-height", "a number of pixels");
    if (parser.isSet("time") && !secondsFrom(parser.value("time")))
        return refusal("time", "seconds, from 0 to 100 days");
    if (parser.isSet("screenshot") && parser.value("screenshot").isEmpty())
        return refusal("screenshot", "the name of a file");
    if (parser.positionalArguments().size() + (parser.isSet("preset") ? 1 : 0) > 1)
        return "give one file or one preset";
    return {};
}

} // namespace

tl::expected<LaunchOptions, QString> parseLaunchOptions(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    parser.addOption(QCommandLineOption("version"));
    for (const char* name :
         {"preset", "select", "tab", "tab-height", "time", "size", "theme", "language", "screenshot"})
        parser.addOption({name, {}, "value"});

    if (!parser.parse(arguments))
        return tl::unexpected(parser.errorText());
    if (parser.isSet("help"))
        return LaunchOptions{QString(editorHelp).arg(BottomTabs::names().join(", "))};
    if (parser.isSet("version"))
        return LaunchOptions{"driftless-editor " DRIFTLESS_VERSION};
    if (const QString error = usageErrorIn(parser); !error.isEmpty())
        return tl::unexpected(error);

    LaunchOptions options{.file = parser.positionalArguments().value(0),
                          .preset = parser.value("preset"),
                          .screenshot = parser.value("screenshot"),
                          .tab = parser.value("tab").toLower(),
                          .select = parser.value("select"),
                          .size = windowSizeFrom(parser.value("size")),
                          .time = secondsFrom(parser.value("time"))};
    if (parser.isSet("tab-height"))
        options.tabHeight = parser.value("tab-height").toShort();
    if (parser.isSet("theme"))
        options.theme = parser.value("theme").toLower() == "light" ? ThemeKind::Light : ThemeKind::Dark;
    if (parser.isSet("language"))
        options.language = parser.value("language").toLower() == "system" ? "" : parser.value("language");
    return options;
}

} // namespace driftless
