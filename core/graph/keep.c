#include "graph/keep.h"

#include "graph/copy_args.h"

#include <string.h>

static umbra_object *holder_of(const umbra_arg *arg)
{
    return arg->type == UMBRA_ARG_IMAGE ? umbra_holder_of(arg->as.image) : &arg->as.buffer->object;
}

static umbra_status hold(const char *name, const umbra_arg *arg, void *user)
{
    (void)name, (void)user;
    umbra_object *object = umbra_object_retain(holder_of(arg));
    object->weak_references++;
    return UMBRA_OK;
}

static umbra_status let_go(const char *name, const umbra_arg *arg, void *user)
{
    (void)name, (void)user;
    holder_of(arg)->weak_references--;
    umbra_object_release(holder_of(arg));
    return UMBRA_OK;
}

void umbra_empty_node(umbra_node *node)
{
    umbra_visit_resources(node->args, node->count, let_go, NULL);
    if (node->buffer_bytes)
        umbra_object_release(node->buffer);
    umbra_object_release(node->kernel);
    umbra_object_release(node->reloaded);
    umbra_object_release(node->payload);
    umbra_program_release(node->program);
    node->count = node->buffer_bytes = node->input_count = 0;
    node->kernel = NULL;
    node->reloaded = NULL;
    node->payload = NULL;
    node->program = NULL;
}

static void close_node(umbra_object *object)
{
    umbra_empty_node((umbra_node *)object);
}

static void *take(char **room, size_t bytes)
{
    *room += bytes;
    return *room - bytes;
}

static void copy_arguments(const umbra_node *draft, size_t keys, umbra_node *node, char *room)
{
    umbra_arg *args = take(&room, draft->count * sizeof *args);
    node->args = args;
    node->given = take(&room, keys * sizeof *node->given);
    for (size_t i = 0; i < keys; i++) {
        if (!draft->given[i])
            continue;
        umbra_arg *arg = &args[draft->given[i] - draft->args];
        *arg = *draft->given[i];
        arg->name = draft->program->keys[i];
        umbra_arg_copy_contents(arg, &room);
        node->given[i] = arg;
    }
    for (int i = 0; i < UMBRA_OPTION_COUNT; i++)
        node->options[i] = draft->options[i] ? &args[draft->options[i] - draft->args] : NULL;
}

typedef struct listing {
    umbra_input *inputs; /* NULL to count them only */
    uint32_t count;
    uint16_t key;
} listing;

static umbra_status list_input(const char *name, const umbra_arg *arg, void *user)
{
    (void)name;
    listing *list = user;
    if (arg->type == UMBRA_ARG_IMAGE && list->inputs)
        list->inputs[list->count] =
            (umbra_input){arg->as.image, list->key, arg->as.image->type.meaning};
    list->count += arg->type == UMBRA_ARG_IMAGE;
    return UMBRA_OK;
}

/* Lists the inputs in the order of the keys. The order of the caller's arguments may differ each
 * time a script runs, and a different order would generate a different shader. */
static uint32_t list_inputs(const umbra_node *node, umbra_input *inputs)
{
    listing list = {.inputs = inputs};
    for (; list.key < umbra_param_count(node); list.key++)
        if (node->given[list.key])
            umbra_visit_resources(node->given[list.key], 1, list_input, &list);
    return list.count;
}

umbra_status umbra_keep_node(const umbra_node *draft, umbra_node **out)
{
    static const umbra_object_class class = {.close = close_node};
    size_t keys = 0, result_bytes = draft->result_count * sizeof(umbra_image),
           input_bytes = list_inputs(draft, NULL) * sizeof(umbra_input);
    size_t bytes = sizeof *draft + result_bytes + input_bytes + draft->count * sizeof(umbra_arg);
    for (; draft->program->keys[keys]; keys++)
        bytes +=
            sizeof(umbra_arg *) + (draft->given[keys] ? umbra_arg_bytes(draft->given[keys]) : 0);
    umbra_node *node = *out = umbra_object_create(draft->library->context, bytes, &class);
    if (!node)
        return UMBRA_NO_MEMORY();
    memcpy(&node->object + 1, &draft->object + 1, sizeof *node - sizeof node->object);
    char *room = (char *)(node + 1);
    node->results = memcpy(take(&room, result_bytes), draft->results, result_bytes);
    for (uint32_t i = 0; i < node->result_count; i++)
        node->results[i].node = node;
    node->inputs = take(&room, input_bytes);
    copy_arguments(draft, keys, node, room);
    node->input_count = list_inputs(node, node->inputs);
    for (uint32_t i = 0; i < draft->input_count; i++)
        node->inputs[i].meaning = draft->inputs[i].meaning;
    umbra_program_retain(node->program);
    umbra_object_retain(node->kernel);
    umbra_object_retain(node->reloaded);
    umbra_object_retain(node->payload);
    if (node->buffer_bytes)
        umbra_object_retain(node->buffer);
    return umbra_visit_resources(node->args, node->count, hold, NULL);
}

umbra_status umbra_make_node(umbra_request request, umbra_node **out)
{
    umbra_draft draft;
    UMBRA_TRY(umbra_check_node(request, &draft));
    return umbra_keep_node(&draft.node, out);
}

umbra_status umbra_keep_with_source(const umbra_node *node, umbra_image *source, umbra_node **out)
{
    UMBRA_TRY(umbra_keep_node(node, out));
    umbra_arg *first = (umbra_arg *)(*out)->given[0];
    let_go(NULL, first, NULL);
    first->as.image = (*out)->inputs[0].image = source;
    return hold(NULL, first, NULL);
}
