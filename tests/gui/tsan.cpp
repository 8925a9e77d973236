// Lets ThreadSanitizer run on a Qt that was built without it.
// The preset also sets TZ, without which the C library reloads the zone under a lock that is as invisible.

#include <QtCore/qtsan_impl.h>

#ifdef QT_BUILDING_UNDER_TSAN

/// It would see what Qt allocates and copies, but not the locks and counts that order this.
extern "C" const char* __tsan_default_suppressions() {
    return "called_from_lib:libQt6Core.so\n"
           "called_from_lib:libQt6Gui.so\n"
           "called_from_lib:libQt6Test.so\n"
           "called_from_lib:libQt6Widgets.so\n";
}

#ifdef __linux__
#include <linux/sched.h>

using Clone = int(int (*start)(void*), void* stack, int flags, void* argument, int* parent, void* storage, int* child);
Clone sanitizersClone asm("__interceptor_clone");
Clone cloneApart asm("clone");

/// QProcess lets a child share its memory until the program starts, which ThreadSanitizer does not survive.
int cloneApart(int (*start)(void*), void* stack, int flags, void* argument, int* parent, void* storage, int* child) {
    return sanitizersClone(start, stack, flags & ~CLONE_VM, argument, parent, storage, child);
}
#endif

#endif
