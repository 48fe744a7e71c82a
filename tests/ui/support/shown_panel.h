#pragma once

#include "tests/ui/support/played_document.h"
#include "ui/charts/value_table.h"
#include "ui/panels/panel.h"

namespace driftless {

/// An analysis panel on screen, at the size that it has in the smallest window.
template <typename PanelType>
struct ShownPanel : PlayedDocument {
    explicit ShownPanel(Effect effect) : PlayedDocument(std::move(effect)) {
        panel.resize(720, 200);
        panel.show();
    }

    bool settles() const {
        return QTest::qWaitFor([this] { return panel.isSettled(); }, playbackTimeout);
    }

    /// Turns to a page, and waits for it.
    template <typename Page = Chart>
    Page& page(const QString& key) {
        panel.showPage(key);
        QTest::qVerify(settles(), "settles()", "", __FILE__, __LINE__);
        return child<Page>(key);
    }

    template <typename Widget>
    Widget& child(const QString& name = {}) {
        return *panel.template findChild<Widget*>(name);
    }

    PanelType panel{document, playback};
};

} // namespace driftless
