#include "ruler.h"

int ruler_uses;
int ruler_unit(void) { return UNIT; }
int ruler_length(ruler r) { return ruler_uses++, r.marks * ruler_unit(); }
