#pragma once

// One function for each kind of type. `convert` takes the first that has an answer.

#include "convert/conversion.h"

namespace martlet {

std::optional<Conversion> convertOptional(Scope& scope, const Type& type);
std::optional<Conversion> convertStandard(Scope& scope, const Type& type);
std::optional<Conversion> convertPointer(Scope& scope, const Type& type);
std::optional<Conversion> convertSpanCopy(Scope& scope, const Type& type);
std::optional<Conversion> convertLoan(Scope& scope, const Type& type);
std::optional<Conversion> convertInteger(Scope& scope, const Type& type);
std::optional<Conversion> convertKeyPath(Scope& scope, const Type& type);
std::optional<Conversion> convertCType(Scope& scope, const Type& type);
std::optional<Conversion> convertBound(Scope& scope, const Type& type);
std::optional<Conversion> convertDemanded(Scope& scope, const Type& type);
std::optional<Conversion> convertObjectiveC(Scope& scope, const Type& type);
std::optional<Conversion> convertTuple(Scope& scope, const Type& type);
std::optional<Conversion> convertCFunction(Scope& scope, const Type& type);
std::optional<Conversion> convertClosure(Scope& scope, const Type& type);
std::optional<Conversion> convertExistential(Scope& scope, const Type& type);

bool isCFunction(const Type& type);
std::vector<Conversion> convertAll(Scope& scope, const std::vector<Type>& types);
/// One field of each conversion.
std::vector<std::string> fieldOf(const std::vector<Conversion>& conversions, std::string Conversion::* field);
/// Puts the arguments in for `$0`, `$1`, ...
std::string expand(std::string_view pattern, const std::vector<std::string>& arguments);
/// A conversion whose C# type follows a pattern, and whose converter is a function of the arguments' converters.
Conversion compose(std::string_view pattern, std::string_view function, const std::vector<Conversion>& arguments);
/// Has the converter made once, if it is the same every time.
Conversion hoisted(Scope& scope, const Type& type, Conversion conversion);

} // namespace martlet
