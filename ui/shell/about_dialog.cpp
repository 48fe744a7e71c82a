#include "ui/shell/about_dialog.h"

#include "ui/style/icons.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace driftless {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 11> librariesByLicense{{
    {"Qt", "LGPL-3.0"},
    {"Qt Charts, QCustomPlot", "GPL-3.0"},
    {"Highway", "Apache-2.0"},
    {"RapidJSON, nlohmann/json, fmt, pugixml, GIFLIB", "MIT"},
    {"UTF8-CPP", "BSL-1.0"},
    {"libexif", "LGPL-2.1"},
    {"tl::expected", "CC0-1.0"},
    {"libwebp, libjpeg-turbo", "BSD-3-Clause, IJG"},
    {"libpng", "Libpng"},
    {"libtiff", "libtiff"},
    {"zlib", "Zlib"},
}};

QLabel* makeAboutLabel(const QString& text, const char* role = "") {
    auto* label = new QLabel(text);
    label->setProperty("role", role);
    return label;
}

} // namespace

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About Driftless"));
    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon().pixmap(64));
    QLabel* terms =
        makeAboutLabel(tr("Qt Charts and QCustomPlot bind the editor to the GPL, version 3. The runtime "
                          "that games link uses libraries with permissive licenses only."),
                       "muted");
    terms->setWordWrap(true);
    auto* libraries = new QFormLayout;
    libraries->setHorizontalSpacing(24);
    libraries->setVerticalSpacing(3);
    for (const auto& [names, license] : librariesByLicense)
        libraries->addRow(makeAboutLabel(names), makeAboutLabel(license, "muted"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* text = new QVBoxLayout;
    text->setSpacing(10);
    text->addWidget(makeAboutLabel("Driftless " DRIFTLESS_VERSION, "title"));
    text->addWidget(makeAboutLabel(tr("2D particle effects that are the same at any frame rate.")));
    text->addWidget(makeAboutLabel(tr("Libraries and licenses"), "heading"));
    text->addLayout(libraries);
    text->addWidget(terms);
    text->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 16);
    layout->setSpacing(20);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(icon, 0, Qt::AlignTop);
    layout->addLayout(text);
}

} // namespace driftless
