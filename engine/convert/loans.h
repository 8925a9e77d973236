#pragma once

// The runtime's types for what is lent for the length of a call, where C# can have neither a `ref` nor a copy.

#include "convert/conversion.h"

namespace martlet {

/// For an `inout` parameter of a task.
Type cellOf(const Type& parameter);
Conversion cellOf(const Conversion& value);

/// For a closure's parameter that cannot be copied, and that is borrowed or `inout`.
std::optional<Type> loanOf(Catalog& catalog, const Type& parameter);
bool isLoan(const Type& type);

} // namespace martlet
