/* Deep copies of arguments that umbra_match_args has validated. */
#ifndef UMBRA_GRAPH_COPY_ARGS_H
#define UMBRA_GRAPH_COPY_ARGS_H

#include "umbra/args.h"

/* The bytes needed to copy everything that `arg` points to, except its own name. */
size_t umbra_arg_bytes(const umbra_arg *arg);

/* Copies everything that `arg` points to into `*room`, points `arg` at the copy, and advances
 * `*room`. */
void umbra_arg_copy_contents(umbra_arg *arg, char **room);

/* Calls `visit` for each image and buffer in the arguments, including those in nested tables. It
 * stops at the first failure. */
typedef umbra_status (*umbra_arg_visitor)(const char *name, const umbra_arg *found, void *user);
umbra_status umbra_visit_resources(const umbra_arg *args, size_t count, umbra_arg_visitor visit,
                                   void *user);

#endif
