#pragma once

#include "support/cache.h"

namespace martlet {

/// An entry of the cache that also depends on files which only making it reveals, such as the headers that a source
/// includes. Each state of those files has an entry of its own.
class TrackedEntry {
public:
    explicit TrackedEntry(Key key);

    /// Empty if there is no entry for the files as they are now.
    const std::string& folder() const { return m_folder; }
    void publish(const Draft& draft, Words inputs);

private:
    Key m_key;
    std::string m_folder;
};

} // namespace martlet
