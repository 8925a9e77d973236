#include "gear.h"
#include <Gearbox/gear.h>

#include <Dash/Dash-Swift.h>
#include <Gearbox/Gearbox-Swift.h>

int32_t gear_output(gear g, int32_t input) { return (int32_t)(g.ratio * input) - (int32_t)gearbox_loss(input, true); }
int32_t gear_warning(void) { return dash_light(); }
