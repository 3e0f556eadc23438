/* Accessors for a node's arguments. Every `name` must be one that the node's kernel declares. A key
 * is an argument's index in umbra_program.keys. */
#ifndef UMBRA_GRAPH_ARGUMENTS_H
#define UMBRA_GRAPH_ARGUMENTS_H

#include "graph/node.h"

size_t umbra_key_of(const umbra_node *node, const char *name);

/* The argument that was given for a parameter, or else its default, which may be UMBRA_ARG_NONE. */
static inline const umbra_arg *umbra_value_at(const umbra_node *node, size_t index)
{
    return node->given[index] ? node->given[index]
                              : &umbra_param_at(node, index)->info.default_value;
}

static inline bool umbra_was_given(const umbra_node *node, const char *name)
{
    return node->given[umbra_key_of(node, name)];
}

/* The first argument, which must be an image. */
static inline umbra_image *umbra_source_of(const umbra_node *node)
{
    return node->given[0]->as.image;
}

/* An argument or its default, renamed to `as` so that it can be passed to a helper kernel. A
 * default of `none` gives UMBRA_ARG_NONE. */
umbra_arg umbra_forward(const umbra_node *node, const char *name, const char *as);

/* A pass option, to pass to a helper kernel. It is UMBRA_ARG_NONE if the call left it out. */
static inline umbra_arg umbra_forward_option(const umbra_node *node, umbra_option option)
{
    return node->options[option] ? *node->options[option] : (umbra_arg){0};
}

/* Checks a constant argument, and packs it in the shader's layout. */
umbra_status umbra_pack_constant(const umbra_node *node, size_t index, uint32_t words[16]);

/* A constant argument's components, as doubles. A matrix's columns start four numbers apart. */
void umbra_numbers_at(const umbra_node *node, size_t index, double out[16]);
double umbra_number_of(const umbra_node *node, const char *name, int component);
int umbra_choice_of(const umbra_node *node, const char *name);

/* The factor that `@scale` declares for an image parameter along one axis, or 1 if it has none. */
double umbra_scale_of(const umbra_node *node, const umbra_parameter *image, int axis);

/* The interval that holds all of an argument's values. For an image, this is its inferred range. */
umbra_interval umbra_interval_at(const umbra_node *node, size_t index);

/* Each of these fails unless the argument is of that kind. A target is an image that can be
 * written, so it is neither a recipe nor a transient. */
umbra_status umbra_read_image(const char *name, const umbra_arg *arg, umbra_image **out);
umbra_status umbra_read_target(const char *name, const umbra_arg *arg, umbra_image **out);
umbra_status umbra_read_buffer(const char *name, const umbra_arg *arg, umbra_buffer **out);

#endif
