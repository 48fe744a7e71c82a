#pragma once

#include <QHash>
#include <QStringList>

// The pages of docs/, which are compiled in. An address is a file below docs/, and perhaps an anchor:
// "editor.md#outline".
namespace driftless {

struct ManualSection {
    QString address;
    QString heading;
    int level = 1; ///< a page's title has 1
    QString pageTitle;
    QString text; ///< up to the next heading
};

/// Gives the headings of one page, in order, the anchors that they have on the web.
class AnchorNames {
public:
    QString next(const QString& heading);

private:
    QHash<QString, int> uses_;
};

/// Of all pages, in the order of reading.
const std::vector<ManualSection>& manualSections();
bool manualHas(const QString& address);
/// Empty if there is no such file.
QByteArray manualFile(const QString& name);
/// The sections that hold every word of `search`, best first.
std::vector<ManualSection> searchManual(const QString& search);

} // namespace driftless
