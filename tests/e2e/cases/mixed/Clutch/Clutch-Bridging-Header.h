#include <Gearbox/gear.h>

typedef struct {
    gear driven;
    int slip;
} clutch;
int clutch_output(clutch c);
