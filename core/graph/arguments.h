/* Reading a node's arguments. A name must be one that the node's kernel declares. */
#ifndef UMBRA_GRAPH_ARGUMENTS_H
#define UMBRA_GRAPH_ARGUMENTS_H

#include "graph/node.h"

size_t umbra_key_of(const umbra_node *node, const char *name);

/* What was given for a parameter, else its default, which may be UMBRA_ARG_NONE. */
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

/* An argument or its default, to pass on as `as`. UMBRA_ARG_NONE for a default of `none`. */
umbra_arg umbra_forward(const umbra_node *node, const char *name, const char *as);

/* A pass option, to pass on. UMBRA_ARG_NONE if it was left out. */
static inline umbra_arg umbra_forward_option(const umbra_node *node, umbra_option option)
{
    return node->options[option] ? *node->options[option] : (umbra_arg){0};
}

/* A constant, laid out for the shader. This also checks it. */
umbra_status umbra_pack_constant(const umbra_node *node, size_t index, uint32_t words[16]);

/* The same as numbers. A matrix's columns are four numbers apart. */
void umbra_numbers_at(const umbra_node *node, size_t index, double out[16]);
double umbra_number_of(const umbra_node *node, const char *name, int component);
int umbra_choice_of(const umbra_node *node, const char *name);

/* A declared scale along one axis; 1 if there is none. */
double umbra_scale_of(const umbra_node *node, const umbra_parameter *image, int axis);

/* The values that an argument can have, or an image argument's range. */
umbra_interval umbra_interval_at(const umbra_node *node, size_t index);

/* Each takes an argument that must be of that kind. A target is an image to write. */
umbra_status umbra_read_image(const char *name, const umbra_arg *arg, umbra_image **out);
umbra_status umbra_read_target(const char *name, const umbra_arg *arg, umbra_image **out);
umbra_status umbra_read_buffer(const char *name, const umbra_arg *arg, umbra_buffer **out);

#endif
