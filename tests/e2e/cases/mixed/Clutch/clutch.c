#define CLUTCH_SOURCE
#include "Clutch-Bridging-Header.h"
#include "Gearbox-Swift.h"
#include "private.h"

int clutch_output(clutch c) { return gear_output(c.driven, 100) - c.slip - (int)gearbox_loss(10, true); }
