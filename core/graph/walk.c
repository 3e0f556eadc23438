#include "graph/walk.h"

#include "base/index.h"

typedef struct place {
    umbra_instance instance;
    uint32_t next_input;
} place;

umbra_status umbra_walk(umbra_instance last, umbra_walker walker)
{
    UMBRA_ARRAY(place) waiting = {0};
    umbra_status status = UMBRA_OK;
    for (place here = {.instance = last}; status == UMBRA_OK;) {
        if (here.next_input < here.instance.node->input_count) {
            const umbra_input *input = &here.instance.node->inputs[here.next_input++];
            umbra_instance next = {.node = input->image->node};
            if (walker.follows(walker.user, here.instance, input, &next)) {
                status = UMBRA_PUSH(waiting, here);
                here = (place){.instance = next};
            }
            continue;
        }
        status = walker.visit(walker.user, here.instance);
        if (!waiting.count)
            break;
        here = waiting.items[--waiting.count];
    }
    free(waiting.items);
    return status;
}

typedef struct tracing {
    umbra_lineage *lineage;
    umbra_index seen;
    umbra_status status;
} tracing;

static bool is_new(void *user, umbra_instance reader, const umbra_input *input,
                   umbra_instance *next)
{
    (void)reader;
    tracing *in = user;
    umbra_key key = umbra_address_key(umbra_holder_of(input->image));
    if (in->status != UMBRA_OK || umbra_index_find(&in->seen, key, &(uint32_t){0}))
        return false;
    in->status = umbra_index_set(&in->seen, key, 0);
    if (in->status == UMBRA_OK && !next->node)
        in->status = UMBRA_PUSH(*in->lineage, input->image);
    return next->node;
}

static umbra_status list_node(void *user, umbra_instance instance)
{
    tracing *in = user;
    UMBRA_TRY(in->status);
    return UMBRA_PUSH(*in->lineage, instance.node->results);
}

umbra_status umbra_trace_lineage(const umbra_image *value, umbra_lineage *out)
{
    if (!value->node)
        return UMBRA_PUSH(*out, (umbra_image *)value);
    tracing in = {.lineage = out};
    umbra_status status =
        umbra_walk((umbra_instance){.node = value->node}, (umbra_walker){is_new, list_node, &in});
    umbra_index_free(&in.seen);
    return status;
}
