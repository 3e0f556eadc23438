/* Named arguments, as kernels and the copy and fill commands take them. A call copies whatever it
 * needs, so arguments only have to last until it returns. */
#ifndef UMBRA_ARGS_H
#define UMBRA_ARGS_H

#include "umbra/types.h"

typedef enum umbra_arg_type {
    UMBRA_ARG_NONE, /* the same as leaving the argument out */
    UMBRA_ARG_NUMBER,
    UMBRA_ARG_BOOLEAN,
    UMBRA_ARG_NUMBERS, /* a vector, a colour, a size, or a matrix in column-major order */
    UMBRA_ARG_TEXT,    /* the name of a choice, or a colour such as "#ff8800" or "orange" */
    UMBRA_ARG_IMAGE,
    UMBRA_ARG_BUFFER,
    UMBRA_ARG_ITEMS /* unnamed items for a list or an array, or named items for a struct */
} umbra_arg_type;

/* One argument. It is passed in arrays, so it has no `struct_size` and its layout never changes. */
typedef struct umbra_arg {
    const char *name;
    umbra_arg_type type;
    size_t count; /* the length of `numbers` or `items` */
    union {
        double number;
        bool boolean;
        const double *numbers;
        const char *text;
        umbra_image *image;
        umbra_buffer *buffer;
        const struct umbra_arg *items;
    } as;
} umbra_arg;

/* Shorthands for C, but not C++. UMBRA_ARGS expands to both an array and its length:
 *
 *     umbra_kernel_encode(circle, cb,
 *                         UMBRA_ARGS(UMBRA_NUMBERS("center", 400, 300), UMBRA_NUMBER("radius", 9)),
 *                         &disc); */
#define UMBRA_LENGTH_OF(type, ...) (sizeof((type[]){__VA_ARGS__}) / sizeof(type))
#define UMBRA_ARGS(...) (const umbra_arg[]){__VA_ARGS__}, UMBRA_LENGTH_OF(umbra_arg, __VA_ARGS__)
#define UMBRA_NUMBER(name, value) ((umbra_arg){name, UMBRA_ARG_NUMBER, 0, {.number = (value)}})
#define UMBRA_BOOLEAN(name, value) ((umbra_arg){name, UMBRA_ARG_BOOLEAN, 0, {.boolean = (value)}})
#define UMBRA_TEXT(name, value) ((umbra_arg){name, UMBRA_ARG_TEXT, 0, {.text = (value)}})
#define UMBRA_IMAGE(name, value) ((umbra_arg){name, UMBRA_ARG_IMAGE, 0, {.image = (value)}})
#define UMBRA_BUFFER(name, value) ((umbra_arg){name, UMBRA_ARG_BUFFER, 0, {.buffer = (value)}})
#define UMBRA_NUMBERS(name, ...)                       \
    ((umbra_arg){name,                                 \
                 UMBRA_ARG_NUMBERS,                    \
                 UMBRA_LENGTH_OF(double, __VA_ARGS__), \
                 {.numbers = (const double[]){__VA_ARGS__}}})
#define UMBRA_ITEMS(name, ...)                            \
    ((umbra_arg){name,                                    \
                 UMBRA_ARG_ITEMS,                         \
                 UMBRA_LENGTH_OF(umbra_arg, __VA_ARGS__), \
                 {.items = (const umbra_arg[]){__VA_ARGS__}}})

#endif
