#include "video/sequence.h"

#include "base/versioned.h"
#include "files/upload.h"

#include <ctype.h>
#include <string.h>

/* A host's callbacks cannot list a folder, so files are found by trying each number. By convention,
 * film shots start at 1001. */
enum { MOST_FIRST_NUMBERS = 10000, LONGEST_NOTICED_GAP = 100, MOST_FILES = 10000000 };

typedef struct number_place {
    const char *start, *end; /* the span of "%04d"; NULL if there is none */
    int digits;
} number_place;

static number_place find_place(const char *pattern)
{
    const char *percent = strrchr(pattern + umbra_folder_length(pattern), '%');
    const char *at = percent ? percent + 1 + (percent[1] == '0') : "";
    int digits = isdigit((unsigned char)*at) ? *at++ - '0' : 0;
    return *at == 'd' ? (number_place){percent, at + 1, digits} : (number_place){0};
}

static umbra_status name_file(const char *pattern, uint32_t number, umbra_text *out)
{
    number_place place = find_place(pattern);
    umbra_text_print(out, place.start && place.start[1] == '0' ? "%.*s%0*u%s" : "%.*s%*u%s",
                     (int)(place.start - pattern), pattern, place.digits, number, place.end);
    return umbra_text_status(out);
}

/* A file that exists but cannot be opened counts too, so that loading it reports why. */
static bool exists(umbra_context *context, const char *path)
{
    umbra_stream stream = {0};
    bool is_there =
        context->reader.user
            ? umbra_open_stream(context, path, &stream) == UMBRA_OK
            : umbra_file_open(path, &stream.file, &stream.length) != UMBRA_OK || stream.file;
    umbra_stream_close(&stream);
    return is_there;
}

bool umbra_names_sequence(umbra_context *context, const char *path)
{
    return find_place(path).start && !exists(context, path);
}

/* Advances `*number`, by at most `most`, until the file's existence equals `is_there`. */
static umbra_status skip_until(const umbra_sequence *self, bool is_there, uint32_t most,
                               uint32_t *number)
{
    for (uint32_t end = *number + most; *number < end; ++*number) {
        umbra_text path = {0};
        umbra_status status = name_file(self->pattern, *number, &path);
        bool is_found = status == UMBRA_OK && exists(self->context, path.bytes) == is_there;
        umbra_text_free(&path);
        if (is_found || status != UMBRA_OK)
            return status;
    }
    return UMBRA_OK;
}

umbra_status umbra_sequence_open(umbra_context *context, const char *pattern,
                                 const umbra_load_options *options, umbra_sequence *out)
{
    umbra_load_options given;
    UMBRA_TRY(umbra_struct_read(&given, sizeof given, options));
    *out = (umbra_sequence){context, pattern, given, .first = UMBRA_MIN(given.frame, INT32_MAX)};
    out->options.struct_size = sizeof given;
    out->options.frame = 0;
    out->options.format = given.format ? strdup(given.format) : NULL;
    out->options.layer = given.layer ? strdup(given.layer) : NULL;
    if (!given.format != !out->options.format || !given.layer != !out->options.layer)
        return UMBRA_NO_MEMORY();
    uint32_t lowest = out->first;
    UMBRA_TRY(skip_until(out, true, MOST_FIRST_NUMBERS, &out->first));
    if (out->first == lowest + MOST_FIRST_NUMBERS)
        return UMBRA_FAIL(
            UMBRA_ERROR_FILE,
            "there is no such file with a number from %u to %u (`frame` gives the first "
            "number to try)",
            lowest, out->first - 1);
    uint32_t end = out->first;
    UMBRA_TRY(skip_until(out, false, MOST_FILES, &end));
    out->count = end - out->first;
    uint32_t later = end;
    UMBRA_TRY(skip_until(out, true, LONGEST_NOTICED_GAP, &later));
    return later == end + LONGEST_NOTICED_GAP
               ? UMBRA_OK
               : UMBRA_FAIL(UMBRA_ERROR_FILE,
                            "number %u is missing, and the sequence goes on at %u", end, later);
}

void umbra_sequence_close(umbra_sequence *sequence)
{
    free((void *)sequence->options.format);
    free((void *)sequence->options.layer);
    *sequence = (umbra_sequence){0};
}

umbra_status umbra_sequence_load(const umbra_sequence *sequence, uint32_t index, umbra_image **out)
{
    umbra_text path = {0};
    umbra_status status = name_file(sequence->pattern, sequence->first + index, &path);
    if (status == UMBRA_OK)
        status = umbra_image_load(sequence->context, path.bytes, &sequence->options, out);
    umbra_text_free(&path);
    return status;
}
