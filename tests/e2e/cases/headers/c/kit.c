#include "kit.h"

#include <stdlib.h>
#include <string.h>

struct counter { int count; };

const char kit_title[] = "Kit";
const char *const kit_motto = "früh";
const point kit_origin = {1, 2};
int kit_table[3] = {4, 5, 6};

int64_t kit_add(int8_t a, uint64_t b) { return a + b; }
bool kit_not(bool value) { return !value; }
level kit_flip(level value) { return value == LOW ? HIGH : LOW; }
int64_t kit_unpack(struct packed value) { return value.value + value.tag; }
point kit_scale(point p, float by) { return (point){p.x * by, p.y * by}; }
word kit_word(float real) { return (word){.real = real}; }
bits kit_bits(bits b) { return (bits){b.small + 1, b.negative - 1, !b.on, kit_flip(b.rank), b.wide + 1}; }
vector kit_doubled(vector v) {
    for (int lane = 0; lane < 8; lane++) v.lanes[lane] *= 2;
    return v;
}
int kit_sum(const mixed_up *v) {
    return v->mixed_up + v->in + v->high + v->inner.flag + v->grid[1][2] + (int)v->corners[1].y + (int)strlen(v->name);
}
int kit_age(const struct pet *pet) { return pet ? pet->friends[1]->owner->age : -1; }
int kit_year(struct tm when) { return when.tm_year + 1900; }
const char *kit_echo(const char *text) { return text; }
const char *kit_bytes(size_t *length) { return *length = 3, "a\0b"; }
void kit_fill(int values[], size_t count) { while (count--) values[count] = (int)count; }
void kit_sort(void *values, size_t count, size_t size, compare by) { qsort(values, count, size, by); }
point kit_apply(transform *change, point p) { return change(p); }
void kit_notify(hooks h) { if (h.notify) h.notify(42); }
static int ascending(const void *left, const void *right) { return *(const int *)left - *(const int *)right; }
compare kit_ascending(void) { return ascending; }
counter *kit_counter(void) { return calloc(1, sizeof(counter)); }
int kit_next(counter *c) { return ++c->count; }
void kit_free(counter *c) { free(c); }
int kit_renamed(void) { return 5; }
int (kit_shadowed)(int x) { return x; }
