#include "ui/style/theme.h"

#include "ui/style/editor_style.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QPalette>
#include <QToolTip>
#include <QWidget>

namespace driftless {
namespace {

ThemeColors darkColors() {
    return {.window = 0x131519,
            .panel = 0x1d2026,
            .field = 0x14161b,
            .raised = 0x292d35,
            .hover = 0x343944,
            .selection = 0x283a58,
            .border = 0x30353f,
            .text = 0xdfe3ea,
            .mutedText = 0x949cab,
            .disabledText = 0x5a616e,
            .accent = 0x62a0ff,
            .accentText = 0x0b1424,
            .error = 0xff7570,
            .warning = 0xf0b44c,
            .success = 0x54c994,
            .canvas = 0x0c0d11,
            .grid = 0x262a33,
            .series = {0x56b4e9, 0xf0a830, 0x2fc296, 0xe08cbb, 0xf0e442, 0xf07040, 0x8f9bff, 0xb4bcc8}};
}

ThemeColors lightColors() {
    return {.window = 0xe3e6eb,
            .panel = 0xf7f8fa,
            .field = 0xffffff,
            .raised = 0xebedf1,
            .hover = 0xd9dde5,
            .selection = 0xd3e2fb,
            .border = 0xcdd2da,
            .text = 0x1e232b,
            .mutedText = 0x5a6372,
            .disabledText = 0xa2a9b5,
            .accent = 0x2266d8,
            .accentText = 0xffffff,
            .error = 0xc62f2a,
            .warning = 0x995f00,
            .success = 0x14794d,
            .canvas = 0x1b1e25,
            .grid = 0x363b47,
            .series = {0x0072b2, 0xc98200, 0x009e73, 0xbb5c94, 0x8a8000, 0xd55e00, 0x5b5fd6, 0x5a6372}};
}

QPalette paletteOf(const ThemeColors& colors) {
    QPalette palette(colors.text, colors.raised, colors.hover, colors.border, colors.border, colors.text,
                     colors.error, colors.field, colors.panel);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.accentText);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::PlaceholderText, colors.mutedText);
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    palette.setColor(QPalette::ToolTipText, colors.text);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::PlaceholderText})
        palette.setColor(QPalette::Disabled, role, colors.disabledText);
    return palette;
}

QString styleSheetOf(ThemeKind kind, const ThemeColors& colors) {
    QFile file(":/themes/editor.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // A name comes before any that it starts with.
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colors.window},         {"@panel", colors.panel},
        {"@field", colors.field},           {"@raised", colors.raised},
        {"@hover", colors.hover},           {"@selection", colors.selection},
        {"@border", colors.border},         {"@text", colors.text},
        {"@mutedText", colors.mutedText},   {"@disabledText", colors.disabledText},
        {"@accentText", colors.accentText}, {"@accent", colors.accent},
        {"@error", colors.error},           {"@warning", colors.warning},
        {"@success", colors.success}};
    for (const auto& [name, color] : names)
        sheet.replace(QLatin1String(name), color.name());
    return sheet.replace("@theme", kind == ThemeKind::Dark ? "dark" : "light");
}

/// Those that an archive brings along, since the system may have neither Inter nor a good one for Chinese.
QStringList addPackedFonts() {
    QStringList families;
    const QDir folder(QLibraryInfo::path(QLibraryInfo::DataPath) + "/fonts");
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
        families << QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(file.filePath()))
                        .value(0);
    return families;
}

void installStyleAndFont() {
    QApplication::setStyle(new EditorStyle);
    const QStringList packed = addPackedFonts();
    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Inter")) {
        font.setFamilies(QStringList{"Inter"} << packed << font.family());
        font.setPointSizeF(9);
    }
    QApplication::setFont(font);
}

} // namespace

Theme::Theme() : colors_(darkColors()) {}

Theme& Theme::instance() {
    static Theme theme;
    return theme;
}

void applyTheme(ThemeKind kind) {
    if (qApp->styleSheet().isEmpty())
        installStyleAndFont();
    Theme& theme = Theme::instance();
    theme.kind_ = kind;
    theme.colors_ = kind == ThemeKind::Dark ? darkColors() : lightColors();
    QApplication::setPalette(paletteOf(theme.colors_));
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(styleSheetOf(kind, theme.colors_));
#ifdef Q_OS_WIN
    // A new style brings back the system's own fonts for menus and lists.
    QApplication::setFont(QApplication::font());
#endif
    emit theme.changed();
}

void setStyleProperty(QWidget& widget, const char* name, const QVariant& value) {
    if (widget.property(name) == value)
        return;
    widget.setProperty(name, value);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

} // namespace driftless
