/* A channel's name is a prefix, a dot and a component, as in "diffuse.R", or the component alone.
 * The components of one prefix that belong together make a layer. */
#include "base/array.h"
#include "base/names.h"
#include "codec/codec.h"

#ifdef UMBRA_WITH_OPENEXR

#include "codec/exr_layers.h"

#include <string.h>
#include <strings.h>

enum { MOST_CHANNELS = 4096, ALPHA = 3 };

/* Each component has up to two spellings, in any letter case. The first `needed` components are
 * required. */
static const struct {
    const char *components[3][2];
    int needed;
} layouts[] = {[UMBRA_EXR_RGB] = {{{"R", "red"}, {"G", "green"}, {"B", "blue"}}, 1},
               [UMBRA_EXR_CHROMA] = {{{"Y"}, {"RY"}, {"BY"}}, 3},
               [UMBRA_EXR_XYZ] = {{{"X"}, {"Y"}, {"Z"}}, 2},
               [UMBRA_EXR_UVW] = {{{"U"}, {"V"}, {"W"}}, 2},
               [UMBRA_EXR_LUMINANCE] = {{{"Y"}}, 1}};
static const char *const alpha_spellings[2] = {"A", "alpha"};

typedef struct lister {
    umbra_arena *arena;
    umbra_exr_layer *layers;
    const char **names;
    size_t count;
    /* These describe the part that is being listed. */
    int part;
    const char *part_name; /* NULL if the file has only one part */
    const exr_attr_chlist_t *list;
    bool is_taken[MOST_CHANNELS];
} lister;

static const char *component_of(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

static bool share_prefix(const char *a, const char *b)
{
    size_t length = (size_t)(component_of(a) - a);
    return strncmp(a, b, length) == 0 && component_of(b) == b + length;
}

static bool is_spelled(const char *name, const char *const spellings[2])
{
    for (int i = 0; i < 2; i++)
        if (spellings[i] && strcasecmp(component_of(name), spellings[i]) == 0)
            return true;
    return false;
}

static const exr_attr_chlist_entry_t *find_sibling(const lister *self, const char *name,
                                                   const char *const spellings[2])
{
    for (int i = 0; i < self->list->num_channels; i++) {
        const char *other = self->list->entries[i].name.str;
        if (!self->is_taken[i] && share_prefix(name, other) && is_spelled(other, spellings))
            return &self->list->entries[i];
    }
    return NULL;
}

static bool has_siblings(const lister *self, const char *name)
{
    int count = 0;
    for (int i = 0; i < self->list->num_channels; i++)
        count += share_prefix(name, self->list->entries[i].name.str);
    return count > 1;
}

static const char *plain_name_of(const lister *self, const umbra_exr_layer *layer)
{
    const char *channel = layer->channels[0]->name.str;
    if (layer->layout == UMBRA_EXR_SINGLE && has_siblings(self, channel))
        return channel;
    if (*layer->prefix || self->part_name)
        return *layer->prefix ? layer->prefix : self->part_name;
    return layer->layout <= UMBRA_EXR_CHROMA ? "rgba" : channel;
}

/* If a name is taken, the later layer gets its part's name as a prefix, or uses its first channel's
 * name. */
static const char *name_layer(const lister *self, const umbra_exr_layer *layer)
{
    const char *plain = plain_name_of(self, layer);
    umbra_text name = {0};
    umbra_text_print(&name, "%s", plain);
    for (int attempt = 0; attempt < 2; attempt++) {
        if (umbra_names_find(self->names, umbra_text_string(&name)) < 0)
            break;
        name.length = 0;
        if (self->part_name)
            umbra_text_print(&name, "%s.", self->part_name);
        bool takes_channel = attempt > 0 || plain == self->part_name;
        umbra_text_print(&name, "%s", takes_channel ? layer->channels[0]->name.str : plain);
    }
    const char *copy = name.failed ? NULL : umbra_arena_copy(self->arena, name.bytes, name.length);
    umbra_text_free(&name);
    return copy;
}

/* Adds the layer of that layout whose first component is `first`, if there is one. */
static umbra_status add_layer(lister *self, umbra_exr_layout layout,
                              const exr_attr_chlist_entry_t *first)
{
    const char *name = first->name.str;
    umbra_exr_layer layer = {.part = self->part, .layout = layout, .channels = {first}};
    if (layout != UMBRA_EXR_SINGLE) {
        if (!is_spelled(name, layouts[layout].components[0]))
            return UMBRA_OK;
        for (int i = 1; i < ALPHA; i++) {
            layer.channels[i] = find_sibling(self, name, layouts[layout].components[i]);
            if (!layer.channels[i] && i < layouts[layout].needed)
                return UMBRA_OK;
        }
        layer.channels[ALPHA] = find_sibling(self, name, alpha_spellings);
    }
    for (int i = 0; i < 4; i++)
        if (layer.channels[i])
            self->is_taken[layer.channels[i] - self->list->entries] = true;
    size_t dotted = (size_t)(component_of(name) - name);
    layer.prefix = umbra_arena_copy(self->arena, name, dotted ? dotted - 1 : 0);
    if (!layer.prefix || !(layer.name = name_layer(self, &layer)))
        return UMBRA_NO_MEMORY();
    self->names[self->count] = layer.name;
    self->layers[self->count++] = layer;
    return UMBRA_OK;
}

static umbra_status list_layers(lister *self, exr_const_context_t exr)
{
    int parts = 0;
    size_t channels = 0;
    exr_get_count(exr, &parts);
    for (int part = 0; part < parts; part++) {
        if (exr_get_channels(exr, part, &self->list) != EXR_ERR_SUCCESS)
            return UMBRA_BAD_FILE("the OpenEXR is damaged (a part has no list of channels)");
        channels += (size_t)self->list->num_channels;
    }
    if (channels > MOST_CHANNELS)
        return UMBRA_UNSUPPORTED("%zu channels are past the limit of %d", channels, MOST_CHANNELS);
    self->layers = umbra_arena_take(self->arena, (channels + 1) * sizeof *self->layers);
    self->names = (const char **)umbra_arena_take(self->arena, (channels + 1) * sizeof(char *));
    if (!self->layers || !self->names)
        return UMBRA_NO_MEMORY();
    for (self->part = 0; self->part < parts; self->part++) {
        exr_get_channels(exr, self->part, &self->list);
        if (parts == 1 || exr_get_name(exr, self->part, &self->part_name) != EXR_ERR_SUCCESS)
            self->part_name = NULL;
        memset(self->is_taken, 0, sizeof self->is_taken);
        for (umbra_exr_layout layout = UMBRA_EXR_RGB; layout <= UMBRA_EXR_SINGLE; layout++)
            for (int i = 0; i < self->list->num_channels; i++)
                if (!self->is_taken[i])
                    UMBRA_TRY(add_layer(self, layout, &self->list->entries[i]));
    }
    return self->count ? UMBRA_OK : UMBRA_BAD_FILE("the OpenEXR is damaged (it has no channels)");
}

/* The layer with the lowest rank is the main one. Nuke calls that "rgba", and Blender
 * "ViewLayer.Combined". */
static int rank_of(const umbra_exr_layer *layer)
{
    bool is_color = layer->layout <= UMBRA_EXR_CHROMA;
    if (is_color && (!*layer->prefix || strcasecmp(layer->prefix, "rgba") == 0))
        return 0;
    if (is_color)
        return strcmp(component_of(layer->prefix), "Combined") == 0 ? 1 : 2;
    return layer->layout == UMBRA_EXR_LUMINANCE && !*layer->prefix ? 3 : 4 + (int)layer->layout;
}

umbra_status umbra_exr_choose_layer(exr_const_context_t exr, const char *wanted, umbra_notes *notes,
                                    umbra_exr_layer *out)
{
    lister self = {.arena = &notes->arena};
    UMBRA_TRY(list_layers(&self, exr));
    int chosen = 0;
    for (size_t i = 1; i < self.count; i++)
        chosen = rank_of(&self.layers[i]) < rank_of(&self.layers[chosen]) ? (int)i : chosen;
    if (wanted)
        UMBRA_TRY(umbra_names_choose(self.names, wanted, "layer", &chosen));
    *out = self.layers[chosen];
    notes->values.layers = self.names;
    notes->values.layer = out->name;
    return UMBRA_OK;
}

#endif
