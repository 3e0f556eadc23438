/* libvips, from memory to memory. `vips --files IN OUT [IN OUT...]` grades JPEG files instead. */
#include "peer.h"

#include <math.h>
#include <vips/vips.h>

typedef struct job {
    const char *workload;
    VipsImage *(*build)(const struct job *job, VipsImage **scratch);
    double sigma;
    int is_comparable;
    VipsImage *source, *light;
    void *output;
    size_t output_bytes;
} job;

static void check(int failed)
{
    if (failed)
        vips_error_exit(NULL);
}

/* A table is libvips's fastest way to scale 8-bit samples. */
static VipsImage *brightness(const job *work, VipsImage **t)
{
    check(vips_identity(&t[0], "bands", 4, NULL) ||
          vips_linear(t[0], &t[1], (double[]){AMOUNT, AMOUNT, AMOUNT, 1},
                      (double[]){0.5, 0.5, 0.5, 0}, 4, "uchar", TRUE, NULL) ||
          vips_maplut(work->source, &t[2], t[1], NULL));
    return t[2];
}

/* Eight passes folded into as few operations as they allow, with the vignette made beforehand. */
static VipsImage *grade_colour(VipsImage *colour, VipsImage *light, VipsImage **t)
{
    const double k = AMOUNT, r = 0.2126 * (1 - k), g = 0.7152 * (1 - k), b = 0.0722 * (1 - k);
    double gain[] = {255 * k, 255 * k * 0.9, 255 * k * 0.8};
    t[0] = vips_image_new_matrixv(3, 3, r + k, g, b, r, g + k, b, r, g, b + k);
    /* x + |x| is twice max(x, 0), so the first step halves. */
    check(vips_linear1(colour, &t[1], k * k / 510, (1 - k) / 4, NULL) ||
          vips_recomb(t[1], &t[2], t[0], NULL) || vips_abs(t[2], &t[3], NULL) ||
          vips_add(t[2], t[3], &t[4], NULL) || vips_pow_const1(t[4], &t[5], 1 / k, NULL) ||
          vips_multiply(t[5], light, &t[6], NULL) ||
          vips_linear(t[6], &t[7], (double[]){-gain[0], -gain[1], -gain[2]},
                      (double[]){gain[0] + 0.5, gain[1] + 0.5, gain[2] + 0.5}, 3, "uchar", TRUE,
                      NULL));
    return t[7];
}

static VipsImage *grade(const job *work, VipsImage **t)
{
    check(vips_extract_band(work->source, &t[8], 0, "n", 3, NULL) ||
          vips_extract_band(work->source, &t[9], 3, NULL) ||
          vips_bandjoin2(grade_colour(t[8], work->light, t), t[9], &t[10], NULL));
    return t[10];
}

static VipsImage *blur(const job *work, VipsImage **t)
{
    check(vips_gaussblur(work->source, &t[0], work->sigma, "min_ampl", 0.011,
                         NULL)); /* three sigmas */
    return t[0];
}

/* By default libvips first shrinks by boxes, which gives another picture and is slower too. */
static VipsImage *resize(const job *work, VipsImage **t)
{
    check(vips_resize(work->source, &t[0], 0.25, "gap", 0.0, NULL));
    return t[0];
}

static VipsImage *noise(const job *work, VipsImage **t)
{
    int side = work->source->Xsize;
    check(vips_call(work->workload, &t[0], side, side, "cell_size", 50, NULL));
    return t[0];
}

static double run(void *user)
{
    job *work = user;
    VipsImage *scratch[12] = {0};
    double start = now_ms();
    VipsImage *result = work->build(work, scratch);
    work->output_bytes = VIPS_IMAGE_SIZEOF_IMAGE(result);
    scratch[11] = vips_image_new_from_memory(work->output, work->output_bytes, result->Xsize,
                                             result->Ysize, result->Bands, result->BandFmt);
    check(vips_image_write(result, scratch[11]));
    double elapsed = now_ms() - start;
    for (int i = 0; i < 12; i++)
        VIPS_UNREF(scratch[i]);
    return elapsed;
}

static VipsImage *make_light(int width, int height)
{
    float *light = g_new(float, (size_t)width *height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            float u = ((float)x + 0.5f) / (float)width - 0.5f,
                  v = ((float)y + 0.5f) / (float)height - 0.5f;
            float t = VIPS_CLIP(0, (sqrtf(u * u + v * v) - 0.3f) / 0.6f, 1);
            light[(size_t)y * width + x] = 1 - 0.5f * t * t * (3 - 2 * t);
        }
    }
    return vips_image_new_from_memory(light, sizeof(float) * width * height, width, height, 1,
                                      VIPS_FORMAT_FLOAT);
}

/* The files are of one size. The vignette is smooth, so a small one, enlarged, costs least. */
static void grade_files(char **paths)
{
    for (; paths[0] && paths[1]; paths += 2) {
        VipsImage *t[11] = {0};
        t[8] = vips_image_new_from_file(paths[0], "access", VIPS_ACCESS_SEQUENTIAL, NULL);
        check(!t[8]);
        t[9] = make_light(t[8]->Xsize / 8, t[8]->Ysize / 8);
        check(vips_zoom(t[9], &t[10], 8, 8, NULL) ||
              vips_jpegsave(grade_colour(t[8], t[10], t), paths[1], "Q", 85, NULL));
        for (int i = 0; i < 11; i++)
            VIPS_UNREF(t[i]);
    }
}

static void run_workloads(int argc, char **argv)
{
    static const job jobs[] = {{"brightness", brightness, 0, 1}, {"grade", grade, 0, 1},
                               {"blur-4", blur, 4, 1},           {"blur-32", blur, 32, 1},
                               {"resize-lanczos", resize, 0, 1}, {"worley", noise, 0, 0},
                               {"perlin", noise, 0, 0}};
    int side = (int)strtol(argv[2], NULL, 10);
    size_t bytes = (size_t)side * side * 4;
    void *input = g_malloc(bytes), *output = g_malloc0(bytes);
    move_bytes(argv[1], "image.raw", "rb", input, bytes);
    VipsImage *source = vips_image_new_from_memory(input, bytes, side, side, 4, VIPS_FORMAT_UCHAR),
              *light = make_light(side, side);
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++) {
        job work = jobs[i];
        work.source = source, work.light = light, work.output = output;
        if (is_wanted(argc, argv, work.workload)) {
            double ms = median_ms(run, &work);
            report(argv[1], work.workload, "libvips", ms, work.is_comparable ? output : NULL,
                   work.output_bytes);
        }
    }
}

int main(int argc, char **argv)
{
    check(argc < 3 || VIPS_INIT(argv[0]));
    vips_cache_set_max(0);
    if (strcmp(argv[1], "--files") == 0)
        grade_files(argv + 2);
    else
        run_workloads(argc, argv);
    return EXIT_SUCCESS;
}
