#pragma once

#include <QWidget>

#include <string>
#include <vector>

class QScrollArea;
class QToolButton;

namespace driftless {

class ConstNode;
class NodeForm;

/// A line of buttons that jump to the main sections of a long form. The one at the top of the view is lit.
class SectionBar : public QWidget {
    Q_OBJECT

public:
    SectionBar(QScrollArea& area, NodeForm& form, QWidget* parent);

    /// For the struct that the form shows. The bar hides if that has few sections.
    void present(const ConstNode& node, const std::string& path);

    /// The section at the top of the view, and how far that is scrolled into it.
    struct Place {
        std::size_t section = 0;
        int offset = 0;
    };
    Place place() const;
    void goTo(Place place);

private:
    struct Section {
        std::string key; ///< empty for the rows above the first
        QToolButton* button = nullptr;
    };

    void addSection(const std::string& key, const QString& title);
    /// In the form, or -1 while it is hidden.
    int topOf(const Section& section) const;
    void lightCurrent();

    QScrollArea& area_;
    NodeForm& form_;
    std::string path_;
    std::vector<Section> sections_;
};

} // namespace driftless
