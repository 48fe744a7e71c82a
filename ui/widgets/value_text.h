#pragma once

#include "ui/widgets/value_editor.h"

namespace driftless {

/// A value in a few words, with its unit; empty for one that only a picture can show.
QString valueText(const Field& field, const Value& value, const EditorContext& context);

/// #rrggbb, without the alpha.
QString hexText(Color color);

} // namespace driftless
