#include "output/moves.h"

#include "model/text.h"
#include "support/mishap.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace martlet {
namespace {

struct Ending {
    std::size_t moved;
    int error;
};

/// Only makes system calls, as the child of a process with threads must.
Ending moveOrUndo(const std::vector<Move>& moves) {
    for (std::size_t moved = 0; moved < moves.size(); ++moved) {
        if (std::rename(moves[moved].from.c_str(), moves[moved].to.c_str()) == 0)
            continue;
        const Ending ending{moved, errno};
        for (std::size_t left = moved; left > 0; --left)
            std::rename(moves[left - 1].to.c_str(), moves[left - 1].from.c_str());
        return ending;
    }
    return {moves.size(), 0};
}

/// No signal for this process or its group reaches the child, which also keeps this process's locks until it is done.
Ending moveInChild(const std::vector<Move>& moves) {
    void* page = ::mmap(nullptr, sizeof(Ending), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED)
        return {0, errno};
    Ending& shared = *static_cast<Ending*>(page);
    shared = {0, EINTR};
    const pid_t child = ::fork();
    if (child == 0) {
        sigset_t all;
        sigfillset(&all);
        ::sigprocmask(SIG_SETMASK, &all, nullptr);
        ::setsid();
        shared = moveOrUndo(moves);
        ::_exit(0);
    }
    if (child < 0)
        shared.error = errno;
    while (child > 0 && ::waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
    const Ending ending = shared;
    ::munmap(page, sizeof(Ending));
    return ending;
}

} // namespace

void moveAll(const std::vector<Move>& moves) {
    if (moves.empty())
        return;
    const Ending ending = moveInChild(moves);
    if (ending.error != 0) {
        const Move& failed = moves[ending.moved];
        throw Mishap(failed.from, cat("cannot move it to ", failed.to, ": ", std::strerror(ending.error)));
    }
}

} // namespace martlet
