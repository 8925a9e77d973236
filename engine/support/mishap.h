#pragma once

#include "model/diagnostic.h"

namespace martlet {

/// Ends the work because of the machine: a full disk, a folder that cannot be written, a tool that was stopped.
/// It is no Failure, so that a stage which does without a faulty input does not also do without a sound one.
struct Mishap : std::exception {
    Diagnostic diagnostic;

    Mishap(std::string file, std::string message) : diagnostic{Severity::Error, std::move(message), std::move(file)} {}

    const char* what() const noexcept override { return diagnostic.message.c_str(); }
};

} // namespace martlet
