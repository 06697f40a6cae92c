#pragma once

#include "ui/fields/field_editor.h"

namespace penstock {

/// `fields`, with a further one after each reference for every parameter of what it names. Equal rows have the same
/// address each time. For the GUI thread only.
Fields withParameterRows(const FormContext& context, const Settings& object, const Fields& fields);

} // namespace penstock
