#include "Gearbox-Swift.h"

static inline int gear_double_loss(void) {
    return 2 * (int)gearbox_loss(100, true);
}
