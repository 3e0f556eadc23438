/* Loading and saving images, on disk or in memory. A file's content decides how it is read, and its
 * extension, in any letter case, decides how it is written. docs/color.md says how colour is
 * converted on the way. */
#ifndef UMBRA_FILES_H
#define UMBRA_FILES_H

#include "umbra/args.h"

typedef struct umbra_file_format {
    const char *name;              /* "PNG" */
    const char *const *extensions; /* without dots; ends with NULL */
    const char *const *options;    /* the names of its save options; ends with NULL */
    const char *needs;             /* what to install, or NULL if it works */
    bool reads, writes, animates;
    bool is_hardened; /* its reader may be used with the load option `untrusted` */
} umbra_file_format;

/* Calls `visit` for the format that has the extension `type`, or for every format if `type` is
 * NULL. It loads their libraries, to see whether they work. `format` is valid only during the
 * visit. */
UMBRA_API void umbra_file_formats_list(const char *type,
                                       void (*visit)(const umbra_file_format *format, void *user),
                                       void *user);

/* HDR10's static metadata. What a video does not state is 0. */
typedef struct umbra_mastering {
    double chromaticities[4]
                         [2]; /* the mastering display's red, green, blue and white, as x and y */
    double min_nits, max_nits;
    uint32_t max_cll, max_fall; /* the content's brightest pixel and brightest frame, in nits */
} umbra_mastering;

/* What a file says about its picture. Texts are UTF-8, and NULL if absent. */
typedef struct umbra_metadata {
    const char *copyright, *author, *description;
    const char *date; /* "2024-05-01T12:30:00" */
    double dpi[2];    /* across and down; 0 if unknown */
    bool has_location;
    double latitude, longitude; /* degrees north and east */
    /* The file's raw metadata records, or NULL. Only the save option `metadata = "all"` writes
     * them. Each may hold a location, even if `has_location` is false. */
    const void *exif, *xmp, *iptc;
    size_t exif_bytes, xmp_bytes, iptc_bytes;

    /* The fields below describe the file itself, and are never written as metadata. */
    uint32_t frames;           /* the number of frames or pages */
    uint32_t plays;            /* how often an animation runs; 0 for ever */
    const char *const *layers; /* an OpenEXR's layer names, ending with NULL; else NULL */
    const char *layer;         /* the layer that was read */
    const char *omitted;       /* what of it was not read, such as "mip levels"; or NULL */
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
    umbra_mastering mastering;
} umbra_metadata;

/* The metadata of the file that an image was loaded from, or NULL. A recipe has that of the first
 * image in its chain. The result is valid until that image is released or given other metadata. */
UMBRA_API const umbra_metadata *umbra_image_metadata(const umbra_image *image);

/* Gives a stored image a copy of `metadata`, which may be NULL. */
UMBRA_API umbra_status umbra_image_set_metadata(umbra_image *image, const umbra_metadata *metadata);

typedef struct umbra_load_options {
    size_t struct_size;
    bool ignore_orientation; /* leave the pixels as stored, whatever the EXIF tag says */
    bool ignore_icc;         /* give the stored signal, which no save then converts */
    bool refuse_animation;   /* fail if the file has more than one frame or page */
    bool untrusted;          /* use only the hardened readers, and refuse other formats */
    uint32_t frame;          /* the frame or page to read, counted from 0 */
    uint32_t fit[2];         /* shrink it to fit in this size, or draw an SVG at it; or zeros */
    const char *format;      /* such as "rgba32f"; NULL for the one that suits the file */
    uint32_t tile;     /* for umbra_recipe_open: always work in tiles, of at most this many pixels a
                          side; 0 lets the size decide */
    bool all_frames;   /* give a stack of every frame or page; not for umbra_recipe_open */
    const char *layer; /* one of an OpenEXR's `layers`, or NULL for its main one */
} umbra_load_options;

typedef struct umbra_save_options {
    size_t struct_size;
    uint32_t depth;   /* bits per sample; 0 follows the image's sources */
    uint32_t quality; /* 1 to 100; 0 takes the format's usual one */
    /* Red, green and blue, 0 to 1: what shows through in a file with no alpha. NULL is white. */
    const float *background;
    bool keep_existing; /* fail if the path is taken, even by another process meanwhile */
    /* Any of the format's options by name, as Lua gives them: `lossless`, `metadata` and so on. */
    const umbra_arg *args;
    size_t arg_count;
    const umbra_metadata
        *metadata; /* replaces the image's own as what the option `metadata` selects from */
    /* Called after each tile, with the fraction that is done. Returning false cancels the save, and
     * no file is written. */
    bool (*progress)(double done, void *user);
    void *user;
    bool untrusted; /* `args` are a stranger's, so `profile` may not name a file */
} umbra_save_options;

/* Load a file, or the bytes of one, into a new image. Its format is `rgba8`, unless the file is
 * deeper or HDR. `options` may be NULL, here and in every call below. */
UMBRA_API umbra_status umbra_image_load(umbra_context *context, const char *path,
                                        const umbra_load_options *options, umbra_image **out);
UMBRA_API umbra_status umbra_image_decode(umbra_context *context, const void *bytes, size_t length,
                                          const umbra_load_options *options, umbra_image **out);

/* Saves an image or a recipe, after waiting for the work that has been committed. If it fails, or
 * the power does, an older file at `path` is left intact. */
UMBRA_API umbra_status umbra_image_save(umbra_image *image, const char *path,
                                        const umbra_save_options *options);

/* The same, into memory. `type` is an extension without its dot. Free `*bytes` with umbra_free. */
UMBRA_API umbra_status umbra_image_encode(umbra_image *image, const char *type,
                                          const umbra_save_options *options, void **bytes,
                                          size_t *length);

/* umbra_image_save in two steps. umbra_saving_start returns once the pixels have left the device,
 * and a thread encodes and writes them. umbra_saving_finish waits for that thread, frees `saving`,
 * and returns the status of the save. */
typedef struct umbra_saving umbra_saving;
UMBRA_API umbra_status umbra_saving_start(umbra_image *image, const char *path,
                                          const umbra_save_options *options, umbra_saving **out);
UMBRA_API umbra_status umbra_saving_finish(umbra_saving *saving);

/* Makes a recipe for a file of any size, which keeps the colours of a wide gamut. Only the header
 * is read now, and pixels are read when they are needed. umbra_image_save, umbra_recipe_render and
 * umbra_kernel_measure run a chain on a large file in tiles. umbra_recipe_is_tiled says whether a
 * chain has such a file. */
UMBRA_API umbra_status umbra_recipe_open(umbra_context *context, const char *path,
                                         const umbra_load_options *options, umbra_image **out);
UMBRA_API bool umbra_recipe_is_tiled(const umbra_image *recipe);

/* Runs a recipe, or copies an image, into the stored image `dst`, which also gets its metadata. */
UMBRA_API umbra_status umbra_recipe_render(umbra_image *recipe, umbra_image *dst);

/* Runs a kernel whose result is a buffer, such as `measure`. The caller releases `*out`. */
UMBRA_API umbra_status umbra_kernel_measure(umbra_kernel *kernel, const umbra_arg *args,
                                            size_t count, umbra_buffer **out);

/* These let a batch decode its next file while the device works. umbra_recipe_preload starts a
 * thread that decodes an opened file, finely enough for a result whose longer side is `side`
 * pixels. umbra_recipe_needed_side gives the largest such side that a file has been used at, or 0
 * if it has not been used. That is a good guess for the next file. */
UMBRA_API umbra_status umbra_recipe_preload(umbra_image *opened, uint32_t side);
UMBRA_API uint32_t umbra_recipe_needed_side(const umbra_image *opened);

/* Whether that thread is still at work, so that using the recipe now would wait for it. */
UMBRA_API bool umbra_recipe_is_preloading(const umbra_image *opened);

/* Pixels in host memory, laid out as umbra_image_write takes them. The four functions below need no
 * context, and any number of threads may call them at once. They do not take the option `fit`. */
typedef struct umbra_pixels {
    uint32_t width, height;
    umbra_format format;
    void *data;
} umbra_pixels;

/* Free `out->data` with umbra_free. It is NULL after a failure. */
UMBRA_API umbra_status umbra_pixels_load(const char *path, const umbra_load_options *options,
                                         umbra_pixels *out);
UMBRA_API umbra_status umbra_pixels_decode(const void *bytes, size_t length,
                                           const umbra_load_options *options, umbra_pixels *out);

/* These do not change `pixels`. Host pixels have no source, so they are never tone-mapped or
 * converted between linear and sRGB. The option `profile` does apply, from sRGB. */
UMBRA_API umbra_status umbra_pixels_save(const umbra_pixels *pixels, const char *path,
                                         const umbra_save_options *options);
UMBRA_API umbra_status umbra_pixels_encode(const umbra_pixels *pixels, const char *type,
                                           const umbra_save_options *options, void **bytes,
                                           size_t *length);

/* Frees what the calls above allocate. */
UMBRA_API void umbra_free(void *memory);

#endif
