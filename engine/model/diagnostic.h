#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <vector>

namespace martlet {

enum class Severity : std::uint8_t { Note, Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    std::string message;
    std::string file;
    std::uint32_t line = 0; ///< from 1; 0 if unknown
    std::uint32_t column = 0;
    std::string api; ///< the id of the API that it concerns, if any
};

/// "file:line:column: error: message", without the parts that are unknown.
std::string format(const Diagnostic& diagnostic);

/// Ends a stage. The facade turns it into a returned error.
struct Failure : std::exception {
    std::vector<Diagnostic> diagnostics;

    explicit Failure(std::vector<Diagnostic> all) : diagnostics(std::move(all)) {}
    Failure(std::string file, std::string message, std::uint32_t line = 0, std::uint32_t column = 0)
        : diagnostics{{Severity::Error, std::move(message), std::move(file), line, column}} {}

    const char* what() const noexcept override { return diagnostics.empty() ? "" : diagnostics[0].message.c_str(); }
};

} // namespace martlet
