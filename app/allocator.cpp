// Linking mimalloc replaces malloc. See cmake/Allocator.cmake.

#include <mimalloc.h>

namespace {

/// Each small page that is touched costs a fault.
void useHugePages() {
    mi_option_enable(mi_option_large_os_pages);
    mi_option_set(mi_option_eager_commit_delay, 0); // or each further thread would start on small ones
}

// The constructors of shared libraries allocate, so this has to come before them.
[[gnu::used, gnu::section(".preinit_array")]] void (*const beforeAll)() = useHugePages;

} // namespace
