#pragma once

#include "ui/widgets/value_editor.h"

namespace driftless {

/// The editor for a field that is not nested, by its kind and its role.
ValueEditor* makeEditor(const Field& field, QWidget* parent);

} // namespace driftless
