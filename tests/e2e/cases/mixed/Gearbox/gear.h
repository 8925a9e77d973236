#pragma once
#include <stdint.h>

typedef struct {
    double ratio;
    int32_t teeth;
} gear;
typedef union {
    int32_t whole;
    float real;
} reading;
typedef enum { gear_low = 1, gear_high = 4 } gear_range;
typedef int32_t (*gear_filter)(int32_t teeth);
typedef uint16_t gear_count;

int32_t gear_output(gear g, int32_t input);
int32_t gear_warning(void);
static inline gear gear_standard(void) {
    return (gear){2.5, 20};
}
