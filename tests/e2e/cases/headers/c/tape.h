int ruler_unit(void);
static inline int tape_length(int rulers) {
    return rulers * ruler_unit();
}
