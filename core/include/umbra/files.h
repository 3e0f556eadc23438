/* Loading and saving images, on disk or in memory. A file's content decides how it is read, and its
 * extension, in any letter case, decides how it is written. docs/color.md says how colour is
 * converted on the way. */
#ifndef UMBRA_FILES_H
#define UMBRA_FILES_H

#include "umbra/args.h"

typedef struct umbra_file_format {
    const char *name;              /* such as "PNG" */
    const char *const *extensions; /* without dots; ends with NULL */
    const char *const *options;    /* the names of its save options; ends with NULL */
    const char *needs;             /* what to install to use it, or NULL if it works already */
    bool reads, writes, animates;
    bool is_hardened; /* its reader may be used with the load option `untrusted` */
} umbra_file_format;

/* Calls `visit` for the format that has the extension `type`, or for every format if `type` is
 * NULL. It loads their libraries, to see whether they work. `format` is valid only during the
 * visit. */
UMBRA_API void umbra_file_formats_list(const char *type,
                                       void (*visit)(const umbra_file_format *format, void *user),
                                       void *user);

/* HDR10's static metadata. A value that the video does not state is 0. */
typedef struct umbra_mastering {
    double chromaticities[4]
                         [2]; /* the mastering display's red, green, blue and white, as x and y */
    double min_nits, max_nits;
    uint32_t max_cll, max_fall; /* the content's brightest pixel and brightest frame, in nits */
} umbra_mastering;

/* What a file says about its picture. Strings are UTF-8, and NULL if absent. */
typedef struct umbra_metadata {
    const char *copyright, *author, *description;
    const char *date; /* such as "2024-05-01T12:30:00" */
    double dpi[2];    /* horizontal and vertical; 0 if unknown */
    bool has_location;
    double latitude, longitude; /* degrees north and east */
    /* The file's raw metadata records, or NULL. Only the save option `metadata = "all"` writes
     * them. Each may hold a location, even if `has_location` is false. */
    const void *exif, *xmp, *iptc;
    size_t exif_bytes, xmp_bytes, iptc_bytes;

    /* The fields below describe the file itself, and are never written as metadata. */
    uint32_t frames;           /* the number of frames or pages */
    uint32_t plays;            /* how many times an animation plays; 0 for ever */
    const char *const *layers; /* an OpenEXR's layer names, ending with NULL; else NULL */
    const char *layer;         /* the layer that was read */
    /* What the file holds that was not read, such as "mip levels"; or NULL. */
    const char *omitted;
    bool lacks_alpha; /* the file is known to have no alpha channel */
    bool was_widened; /* the file's half floats were read as 32-bit floats */
    struct {
        uint32_t levels;      /* 0 unless it is a KTX2 or a DDS */
        const char *compress; /* such as "bc7", or "none" */
        bool is_srgb, is_supercompressed;
    } texture;
    /* The source's colour space: "srgb", "p3", "adobe", "pq", "hlg", "bt2020", "linear", an ICC
     * profile's description, or "other". NULL if its samples are data. */
    const char *profile;
    double peak;         /* the source's peak luminance, in nits; 0 for data and "linear" */
    double pixel_aspect; /* a pixel's width divided by its height; 0 counts as 1 */
    /* The colour space's ITU-T H.273 code points, or 0 if it has none. */
    uint8_t primaries, transfer;
    const void *icc; /* the file's RGB ICC profile, or NULL */
    size_t icc_bytes;
    umbra_mastering mastering;
} umbra_metadata;

/* Returns the metadata of the file that an image was loaded from, or NULL. For a recipe, it is that
 * of the first image in the chain. The result is borrowed, and is valid until that image is
 * released or given other metadata. */
UMBRA_API const umbra_metadata *umbra_image_metadata(const umbra_image *image);

/* Gives a stored image its own copy of `metadata`. NULL removes the image's metadata. */
UMBRA_API umbra_status umbra_image_set_metadata(umbra_image *image, const umbra_metadata *metadata);

typedef struct umbra_load_options {
    size_t struct_size;
    bool ignore_orientation; /* leave the pixels as stored, whatever the EXIF tag says */
    /* Give the stored values, with no colour conversion on loading or saving. */
    bool ignore_icc;
    bool refuse_animation; /* fail if the file has more than one frame or page */
    bool untrusted;        /* use only the hardened readers, and refuse other formats */
    uint32_t frame;        /* the frame or page to read, counted from 0 */
    /* Shrink the picture to fit this width and height, or draw an SVG at them; or zeros. */
    uint32_t fit[2];
    const char *format; /* such as "rgba32f"; NULL for the one that suits the file */
    /* Only for umbra_recipe_open: always work in tiles, of at most this many pixels a side. With 0,
     * the file's size decides whether tiles are used. */
    uint32_t tile;
    bool all_frames;   /* load every frame or page into a stack; not for umbra_recipe_open */
    const char *layer; /* one of an OpenEXR's `layers`, or NULL for its main one */
} umbra_load_options;

typedef struct umbra_save_options {
    size_t struct_size;
    uint32_t depth;   /* bits per sample; 0 chooses by the depth of the image's sources */
    uint32_t quality; /* 1 to 100; 0 takes the format's default */
    /* The colour behind transparent pixels in a file with no alpha: red, green and blue, from 0 to
     * 1. NULL means white. */
    const float *background;
    /* Fail if the file exists, even if another process creates it during the save. */
    bool keep_existing;
    /* Any of the format's options by name, as Lua gives them: `lossless`, `metadata` and so on. */
    const umbra_arg *args;
    size_t arg_count;
    const umbra_metadata
        /* Replaces the image's own metadata. The option `metadata` still selects what is
         * written. */
        *metadata;
    /* Called after each tile, with the fraction that is done. Returning false cancels the save, and
     * no file is written. */
    bool (*progress)(double done, void *user);
    void *user;
    bool untrusted; /* `args` come from an untrusted source, so `profile` may not name a file */
} umbra_save_options;

/* These load a file, or a file's bytes, into a new stored image. Its format is `rgba8`, unless the
 * file has more bits or is HDR. `options` may be NULL, here and in every call below. */
UMBRA_API umbra_status umbra_image_load(umbra_context *context, const char *path,
                                        const umbra_load_options *options, umbra_image **out);
UMBRA_API umbra_status umbra_image_decode(umbra_context *context, const void *bytes, size_t length,
                                          const umbra_load_options *options, umbra_image **out);

/* Saves an image or a recipe, after waiting for the work that has been committed. If the save
 * fails, or the machine loses power, an existing file at `path` is left intact. */
UMBRA_API umbra_status umbra_image_save(umbra_image *image, const char *path,
                                        const umbra_save_options *options);

/* Like umbra_image_save, but into memory. `type` is an extension without its dot, such as "png".
 * Free `*bytes` with umbra_free. */
UMBRA_API umbra_status umbra_image_encode(umbra_image *image, const char *type,
                                          const umbra_save_options *options, void **bytes,
                                          size_t *length);

/* umbra_image_save in two steps. umbra_saving_start returns once the pixels have been downloaded,
 * and a thread then encodes and writes them. umbra_saving_finish waits for that thread, frees
 * `saving`, and returns the status of the save. No thread is used for a picture that runs in tiles,
 * or for a context whose host writes its files. */
typedef struct umbra_saving umbra_saving;
UMBRA_API umbra_status umbra_saving_start(umbra_image *image, const char *path,
                                          const umbra_save_options *options, umbra_saving **out);
UMBRA_API umbra_status umbra_saving_finish(umbra_saving *saving);

/* Makes a recipe for a file of any size. Unlike a load, it keeps colours that lie outside sRGB.
 * Only the header is read now, and pixels are read when they are needed. If the file is large,
 * umbra_image_save, umbra_recipe_render and umbra_kernel_measure run its chain in tiles.
 * umbra_recipe_is_tiled says whether a chain reads such a file. */
UMBRA_API umbra_status umbra_recipe_open(umbra_context *context, const char *path,
                                         const umbra_load_options *options, umbra_image **out);
UMBRA_API bool umbra_recipe_is_tiled(const umbra_image *recipe);

/* Commits a recipe, or a copy of an image, into the stored image `dst`, which also gets its
 * metadata. It does not wait for the GPU, unless it runs in tiles. */
UMBRA_API umbra_status umbra_recipe_render(umbra_image *recipe, umbra_image *dst);

/* Commits a kernel whose result is a buffer, such as `measure`. Reading `*out` waits for the
 * result. Release `*out`. */
UMBRA_API umbra_status umbra_kernel_measure(umbra_kernel *kernel, const umbra_arg *args,
                                            size_t count, umbra_buffer **out);

/* These let a batch decode its next file while the device works. `opened` comes from
 * umbra_recipe_open. umbra_recipe_preload starts a thread that decodes the file, at enough
 * resolution for a result whose longer side is `side` pixels. umbra_recipe_needed_side returns the
 * largest such side that the file has been used at, or 0 if it has not been used. That is a good
 * guess at `side` for the next file. */
UMBRA_API umbra_status umbra_recipe_preload(umbra_image *opened, uint32_t side);
UMBRA_API uint32_t umbra_recipe_needed_side(const umbra_image *opened);

/* Returns whether that thread is still decoding, so that using the recipe now would wait for it. */
UMBRA_API bool umbra_recipe_is_preloading(const umbra_image *opened);

/* Pixels in host memory, laid out as umbra_image_write takes them. The four functions below need no
 * context, and any number of threads may call them at once. They refuse the options `fit`,
 * `tile` and `all_frames`. */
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

/* These do not change `pixels`. Host pixels do not record where they came from, so they are never
 * tone-mapped or converted between linear and sRGB. The option `profile` does apply, and treats
 * them as sRGB. */
UMBRA_API umbra_status umbra_pixels_save(const umbra_pixels *pixels, const char *path,
                                         const umbra_save_options *options);
UMBRA_API umbra_status umbra_pixels_encode(const umbra_pixels *pixels, const char *type,
                                           const umbra_save_options *options, void **bytes,
                                           size_t *length);

/* Frees the `bytes` and `data` that the calls above return. */
UMBRA_API void umbra_free(void *memory);

#endif
