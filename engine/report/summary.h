#pragma once

#include "model/verdict.h"

namespace martlet {

/// How many APIs have each status.
struct Summary {
    int total = 0;
    int bound = 0;
    int excluded = 0;
    int skipped = 0;

    void add(Status status) {
        ++total;
        ++(status == Status::Bound ? bound : status == Status::Excluded ? excluded : skipped);
    }
    void add(const Summary& part) {
        total += part.total;
        bound += part.bound;
        excluded += part.excluded;
        skipped += part.skipped;
    }
};

} // namespace martlet
