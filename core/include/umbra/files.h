/* Images from and to files, on disk or in memory. A file is read by its content, and written by its
 * extension, in any letter case. */
#ifndef UMBRA_FILES_H
#define UMBRA_FILES_H

#include "umbra/args.h"

typedef struct umbra_file_format {
    const char *name;              /* "PNG" */
    const char *const *extensions; /* without dots, and then NULL */
    const char *const *options;    /* the names that saving takes, and then NULL */
    const char *needs;             /* what to install, or NULL if it works */
    bool reads, writes, animates;
    bool is_hardened; /* `untrusted` reads it */
} umbra_file_format;

/* Calls `visit` for the format with the extension `type`, or with NULL for each, and loads the
 * libraries behind those. `format` lasts for the call. */
UMBRA_API void umbra_file_formats_list(const char *type,
                                       void (*visit)(const umbra_file_format *format, void *user),
                                       void *user);

/* What a file says about its picture. Texts are UTF-8, and NULL if absent. */
typedef struct umbra_metadata {
    const char *copyright, *author, *description;
    const char *date; /* "2024-05-01T12:30:00" */
    double dpi[2];    /* across and down; 0 if unknown */
    bool has_location;
    double latitude, longitude; /* degrees north and east */
    /* The file's whole records, or NULL. Only `metadata = "all"` writes them. Each may hold a
     * location of its own, whatever `has_location` says. */
    const void *exif, *xmp, *iptc;
    size_t exif_bytes, xmp_bytes, iptc_bytes;

    /* The rest describes the file itself, and is never written as metadata. */
    uint32_t frames;           /* or pages */
    uint32_t plays;            /* how often an animation runs; 0 for ever */
    const char *const *layers; /* an OpenEXR's layers, and then NULL; NULL for other files */
    const char *layer;         /* the one of them that was read */
    const char *omitted;       /* in words, what that layer holds beyond the picture; or NULL */
    bool lacks_alpha;          /* it is known to have no alpha channel */
    bool was_widened;          /* its half floats were read as 32-bit ones */
    struct {
        uint32_t levels;      /* 0 unless it is a KTX2 or a DDS */
        const char *compress; /* such as "bc7", or "none" */
        bool is_srgb, is_supercompressed;
    } texture;
    /* The source's colour space: "srgb", "p3", "adobe", "pq", "hlg", "bt2020", "linear", an ICC
     * profile's description, or "other". NULL if its samples are data. */
    const char *profile;
    double peak;         /* the brightest that it can be, in nits; 0 for data and "linear" */
    double pixel_aspect; /* a pixel's width over its height; 0 counts as 1 */
    uint8_t primaries, transfer; /* its code points in ITU-T H.273, or 0 where it has none */
    const void *icc;             /* its RGB profile, or NULL */
    size_t icc_bytes;
} umbra_metadata;

/* That of the file which it was loaded from; for a recipe, of its first image. NULL if there is
 * none. It lasts until that image is released or given other metadata. */
UMBRA_API const umbra_metadata *umbra_image_metadata(const umbra_image *image);

/* Gives a stored image a copy of `metadata`, which may be NULL. */
UMBRA_API umbra_status umbra_image_set_metadata(umbra_image *image, const umbra_metadata *metadata);

typedef struct umbra_load_options {
    size_t struct_size;
    bool ignore_orientation; /* leave the pixels as stored, whatever the EXIF tag says */
    bool ignore_icc;         /* give the stored signal, which no save then converts */
    bool refuse_animation;   /* fail on a file with more frames, rather than give one */
    bool untrusted;          /* use only the readers that are fit for a stranger's file */
    uint32_t frame;          /* or page, from 0 */
    uint32_t fit[2];         /* shrink it to fit in this, keeping its shape; zeros for never */
    const char *format;      /* its name, or NULL for the file's own. Floats keep all colours */
    uint32_t tile;     /* for umbra_recipe_open: always work in tiles, of at most this many pixels a
                          side; 0 lets the size decide */
    bool all_frames;   /* give a stack of every frame or page; not for umbra_recipe_open */
    const char *layer; /* one of an OpenEXR's `layers`, or NULL for its main one */
} umbra_load_options;

typedef struct umbra_save_options {
    size_t struct_size;
    uint32_t depth;   /* bits a sample; 0 follows the image */
    uint32_t quality; /* 1 to 100; 0 takes the format's usual one */
    /* Red, green and blue, 0 to 1: what shows through in a file with no alpha. NULL is white. */
    const float *background;
    bool keep_existing; /* fail if the path is taken, even by another process meanwhile */
    /* Any of the format's options by name, as Lua gives them: `lossless`, `metadata` and so on. */
    const umbra_arg *args;
    size_t arg_count;
    const umbra_metadata *metadata; /* to choose from, in place of the image's own */
    /* Runs between tiles, with the share that is done. False ends the save, and leaves no file. */
    bool (*progress)(double done, void *user);
    void *user;
} umbra_save_options;

/* Gives `rgba8`, or the format that a deeper or an HDR file needs. */
UMBRA_API umbra_status umbra_image_load(umbra_context *context, const char *path,
                                        const umbra_load_options *options, umbra_image **out);
UMBRA_API umbra_status umbra_image_decode(umbra_context *context, const void *bytes, size_t length,
                                          const umbra_load_options *options, umbra_image **out);

/* Takes an image or a recipe, and waits for committed work. On failure or a power cut, an older
 * file at `path` is left whole. */
UMBRA_API umbra_status umbra_image_save(umbra_image *image, const char *path,
                                        const umbra_save_options *options);

/* `type` is an extension without its dot. Give `*bytes` to umbra_free. */
UMBRA_API umbra_status umbra_image_encode(umbra_image *image, const char *type,
                                          const umbra_save_options *options, void **bytes,
                                          size_t *length);

/* umbra_image_save in two steps. The first returns once the pixels have left the device, and a
 * thread writes them. The second waits for that, frees `saving`, and says how it went. */
typedef struct umbra_saving umbra_saving;
UMBRA_API umbra_status umbra_saving_start(umbra_image *image, const char *path,
                                          const umbra_save_options *options, umbra_saving **out);
UMBRA_API umbra_status umbra_saving_finish(umbra_saving *saving);

/* Ends a save as umbra ends its own, for a file that another program has written beside `path`:
 * syncs it, and gives it that name and the permissions of any file that it replaces. If that fails,
 * `draft` may be deleted. */
UMBRA_API umbra_status umbra_draft_publish(const char *draft, const char *path, bool keep_existing);

/* A recipe for a file of any size. It reads only the header now, and later what is needed. What is
 * made of a large file runs in tiles, in umbra_image_save, umbra_recipe_render and
 * umbra_kernel_measure. */
UMBRA_API umbra_status umbra_recipe_open(umbra_context *context, const char *path,
                                         const umbra_load_options *options, umbra_image **out);
UMBRA_API bool umbra_recipe_is_tiled(const umbra_image *recipe);

/* Commits a recipe, or a copy of an image, into a stored image, which gets its metadata. */
UMBRA_API umbra_status umbra_recipe_render(umbra_image *recipe, umbra_image *dst);

/* Commits a call of a kernel that gives a buffer, such as `measure`. Release `*out`. */
UMBRA_API umbra_status umbra_kernel_measure(umbra_kernel *kernel, const umbra_arg *args,
                                            size_t count, umbra_buffer **out);

/* For a batch of opened files. The first starts a thread that decodes one, for results whose longer
 * side is `side` pixels. The second gives the side that it has been needed at, or 0. */
UMBRA_API umbra_status umbra_recipe_preload(umbra_image *opened, uint32_t side);
UMBRA_API uint32_t umbra_recipe_needed_side(const umbra_image *opened);

/* Whether that thread is still at work, so that using the recipe now would wait for it. */
UMBRA_API bool umbra_recipe_is_preloading(const umbra_image *opened);

/* Pixels in host memory, laid out as umbra_image_write takes them. The four calls on them need no
 * context, and any number of threads may make them at once. They take no `fit`. */
typedef struct umbra_pixels {
    uint32_t width, height;
    umbra_format format;
    void *data;
} umbra_pixels;

/* Give `out->data` to umbra_free. It is NULL after a failure. */
UMBRA_API umbra_status umbra_pixels_load(const char *path, const umbra_load_options *options,
                                         umbra_pixels *out);
UMBRA_API umbra_status umbra_pixels_decode(const void *bytes, size_t length,
                                           const umbra_load_options *options, umbra_pixels *out);

/* These leave the pixels as they are. */
UMBRA_API umbra_status umbra_pixels_save(const umbra_pixels *pixels, const char *path,
                                         const umbra_save_options *options);
UMBRA_API umbra_status umbra_pixels_encode(const umbra_pixels *pixels, const char *type,
                                           const umbra_save_options *options, void **bytes,
                                           size_t *length);

/* Frees what the calls above allocate. */
UMBRA_API void umbra_free(void *memory);

#endif
