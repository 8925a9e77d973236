#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

#define KIT_COUNT 3
#define KIT_MASK (1u << 31)
#define KIT_LOWEST INT64_MIN
#define KIT_HUGE 0xFFFFFFFFFFFFFFFFul
#define KIT_THIRD (1.0 / 3)
#define KIT_TENTH 0.1f
#define KIT_FAR (1.0 / 0.0)
#define KIT_NAME                                                                                                       \
    "say \"né\"\n"                                                                                                     \
    "twice"
#define KIT_LETTER 'A'
#define KIT_BEST HIGH
#define KIT_SIZE sizeof(struct packed)
#define KIT_NOT_A_VALUE unsigned int
#define KIT_OPEN {
#define KIT_TWICE(x) ((x) * 2)

enum { KIT_FIRST = -1, KIT_SECOND };
typedef enum level { LOW = -2, HIGH = 7 } level;
enum __attribute__((packed, flag_enum)) rights { READ = 1, WRITE = 128 };
static const short kit_limit = -300;

struct __attribute__((packed)) packed {
    char tag;
    int64_t value;
};
typedef struct {
    float x;
    double y;
} point;
typedef union {
    uint32_t bits;
    float real;
    uint8_t bytes[4];
} word;
typedef struct {
    unsigned small : 3;
    int negative : 5;
    bool on : 1;
    level rank : 4;
    uint64_t wide : 60;
} bits;
typedef struct {
    _Alignas(32) float lanes[8];
} vector;
typedef struct mixed_up {
    int mixed_up, in, secret;
    union {
        int whole;
        struct {
            short low, high;
        };
    };
    struct {
        bool flag;
    } inner;
    int16_t grid[2][3];
    point corners[2];
    char name[8];
} mixed_up;
struct owner;
struct pet {
    struct owner* owner;
    struct pet* friends[2];
};
struct owner {
    struct pet* pet;
    int age;
};
typedef struct counter counter;

typedef int (*compare)(const void* left, const void* right);
typedef point transform(point p);
typedef struct {
    void (*notify)(int code);
} hooks;

/** Adds <a> & "b". */
int64_t kit_add(int8_t a, uint64_t b);
bool kit_not(bool value);
level kit_flip(level value);
int64_t kit_unpack(struct packed value);
point kit_scale(point p, float by);
word kit_word(float real);
bits kit_bits(bits value);
vector kit_doubled(vector v);
int kit_sum(const mixed_up* value);
int kit_age(const struct pet* pet);
int kit_year(struct tm when);
const char* kit_echo(const char* text);
const char* kit_bytes(size_t* length);
void kit_fill(int values[], size_t count);
void kit_sort(void* values, size_t count, size_t size, compare by);
point kit_apply(transform* change, point p);
void kit_notify(hooks h);
compare kit_ascending(void);
counter* kit_counter(void);
int kit_next(counter* c);
void kit_free(counter* c);
int kit_renamed(void) __asm__("kit_real");
static inline int kit_square(int params) {
    return params * params;
}
inline int kit_cube(int x) {
    return x * x * x;
}
int kit_shadowed(int x);
#define kit_shadowed(x) 0

extern const char kit_title[];
extern const char* const kit_motto;
extern const point kit_origin;
extern int kit_table[3];
