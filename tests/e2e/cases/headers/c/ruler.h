#define RULER_UNIT UNIT

typedef struct {
#ifdef WIDE
    double margin;
#endif
    int marks;
} ruler;

int ruler_unit(void);
int ruler_length(ruler r);
extern int ruler_uses;
