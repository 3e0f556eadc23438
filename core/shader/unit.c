#include "shader/unit.h"

#include "base/os.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct loader {
    umbra_unit *unit;
    umbra_reader reader;
    size_t bytes_read;
    uint32_t open_files[UMBRA_MAX_INCLUDE_DEPTH + 1];
    uint32_t depth;
    /* The number of open #ifs. They are not evaluated here, so a file that is included under one is
     * left for the GLSL compiler to skip. */
    int conditions;
} loader;

static umbra_status splice_file(loader *load, const char *path, bool on_disk, const char *text,
                                size_t length);

void umbra_unit_error(const umbra_unit *unit, const umbra_token *where, const char *format, ...)
{
    char what[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(what, sizeof what, format, values);
    va_end(values);
    size_t file = where->file < unit->files.count ? where->file : 0;
    umbra_set_error("%s:%u: %s", unit->files.items[file].path, where->line, what);
}

static const umbra_embedded_file *find_helper(const char *name, size_t length)
{
    char path[128];
    snprintf(path, sizeof path, "lib/%.*s", (int)length, name);
    return umbra_embedded_find(path);
}

static umbra_status add_helper(umbra_unit *unit, const umbra_embedded_file *helper)
{
    static const char directive[] = "\n#include <";
    for (size_t i = 0; i < unit->helpers.count; i++)
        if (unit->helpers.items[i] == helper)
            return UMBRA_OK;
    for (const char *at = helper->text; (at = strstr(at, directive));) {
        at += strlen(directive);
        const umbra_embedded_file *needed = find_helper(at, strcspn(at, ">"));
        if (needed)
            UMBRA_TRY(add_helper(unit, needed));
    }
    return UMBRA_PUSH(unit->helpers, helper);
}

umbra_status umbra_unit_add_helper(umbra_unit *unit, const char *name)
{
    const umbra_embedded_file *helper = find_helper(name, strlen(name));
    if (helper)
        return add_helper(unit, helper);
    umbra_text names = {0};
    for (const umbra_embedded_file *file = umbra_kernel_files; file->name; file++)
        if (strcmp(file->folder, "lib") == 0)
            umbra_text_print(&names, "%s%s.glsl", names.length ? ", " : "", file->name);
    umbra_set_error("the built-in helpers are %s", umbra_text_string(&names));
    umbra_text_free(&names);
    return UMBRA_ERROR_COMPILE;
}

/* Drops "." and "folder/..", so that one file has one path. */
static void add_tidy_path(umbra_text *path, const char *more)
{
    while (*more) {
        size_t length = strcspn(more, UMBRA_SEPARATORS);
        bool is_folder = more[length];
        size_t parent = path->length ? path->length - 1 : 0;
        while (parent && path->bytes[parent - 1] != '/')
            parent--;
        bool can_climb = path->length > 1 && strcmp(path->bytes + parent, "../") != 0;
        if (is_folder && length == 2 && strncmp(more, "..", 2) == 0 && can_climb)
            path->bytes[path->length = parent] = '\0';
        else if (!is_folder || length != 1 || *more != '.')
            umbra_text_print(path, "%.*s%s", (int)length, more, is_folder ? "/" : "");
        more += length + is_folder;
    }
}

umbra_status umbra_path_beside(const char *neighbour, const char *name, umbra_text *out)
{
    umbra_text joined = {0};
    umbra_text_add(&joined, neighbour,
                   umbra_is_absolute(name) ? 0 : umbra_folder_length(neighbour));
    umbra_text_print(&joined, "%s", name);
    umbra_text_add(out, "", 0);
    add_tidy_path(out, umbra_text_string(&joined));
    out->failed |= joined.failed;
    umbra_text_free(&joined);
    return umbra_text_status(out);
}

static umbra_status read_include(loader *load, const char *path, umbra_text *out)
{
    if (!load->unit->is_built_in)
        return load->reader.read(load->reader.user, path, UMBRA_MAX_SOURCE_BYTES, out);
    const umbra_embedded_file *file = umbra_embedded_find(path);
    if (!file)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "not among the built-in files");
    umbra_text_add(out, file->text, file->length);
    return umbra_text_status(out);
}

static size_t find_file(const umbra_unit *unit, const char *path)
{
    size_t index = 0;
    while (index < unit->files.count && strcmp(unit->files.items[index].path, path) != 0)
        index++;
    return index;
}

static umbra_status refuse_include(loader *load, const umbra_token *where, const char *name,
                                   const char *path)
{
    if (load->conditions <= 0)
        return UMBRA_BAD_SOURCE(load->unit, where, "cannot include '%s': %s", path,
                                umbra_last_error());
    umbra_text_print(&load->unit->text, "#line %u \"@%u\"\n#error cannot include \"%.*s\"\n",
                     where->line, where->file, (int)strcspn(name, "\\"), name);
    return UMBRA_OK;
}

static umbra_status include_path(loader *load, const umbra_token *where, const char *name,
                                 const char *path)
{
    umbra_unit *unit = load->unit;
    size_t index = find_file(unit, path);
    for (uint32_t i = 0; i < load->depth; i++)
        if (load->open_files[i] == index)
            return UMBRA_BAD_SOURCE(unit, where, "circular include of '%s'", name);
    if (index < unit->files.count && unit->files.items[index].is_certain)
        return UMBRA_OK;
    if (load->depth > UMBRA_MAX_INCLUDE_DEPTH)
        return UMBRA_BAD_SOURCE(unit, where, "includes nest more than %d deep",
                                UMBRA_MAX_INCLUDE_DEPTH);

    umbra_text text = {0};
    umbra_status status = read_include(load, path, &text);
    if (status == UMBRA_OK)
        status = splice_file(load, path, !unit->is_built_in, umbra_text_string(&text), text.length);
    else if (status == UMBRA_ERROR_FILE && find_helper(name, strlen(name)))
        status = umbra_unit_add_helper(unit, name);
    else if (status != UMBRA_ERROR_MEMORY)
        status = refuse_include(load, where, name, path);
    umbra_text_free(&text);
    return status;
}

static umbra_status include(loader *load, const umbra_token *directive)
{
    umbra_unit *unit = load->unit;
    umbra_token where = {.file = load->open_files[load->depth - 1], .line = directive->line};
    const char *open = directive[1].in_directive ? directive[1].text : "";
    bool is_helper = *open == '<';
    size_t length = is_helper || *open == '"' ? strcspn(open + 1, is_helper ? ">\n" : "\"\n") : 0;
    if (length == 0 || open[1 + length] != (is_helper ? '>' : '"'))
        return UMBRA_BAD_SOURCE(unit, &where, "#include takes \"a path\" or <a built-in helper>");
    const char *name = umbra_arena_copy(&unit->arena, open + 1, length);
    if (!name)
        return UMBRA_NO_MEMORY();
    if (is_helper) {
        umbra_status status = umbra_unit_add_helper(unit, name);
        if (status == UMBRA_ERROR_COMPILE)
            umbra_unit_error(unit, &where, "cannot include <%s>: %s", name, umbra_last_error());
        return status;
    }
    umbra_text path = {0};
    umbra_status status = umbra_path_beside(unit->files.items[where.file].path, name, &path);
    if (status == UMBRA_OK)
        status = include_path(load, &where, name, path.bytes);
    umbra_text_free(&path);
    return status;
}

/* Copies the text, expanding each #include and dropping #version, which umbra supplies itself. */
static umbra_status splice_tokens(loader *load, const char *text, const umbra_token *tokens)
{
    umbra_text *out = &load->unit->text;
    uint32_t file = load->open_files[load->depth - 1];
    bool may_lose_count = false; /* the compiler skips a #line in a branch that is not taken */
    umbra_text_print(out, "#line 1 \"@%u\"\n", file);
    for (const umbra_token *token = tokens; token->kind != UMBRA_TOKEN_END; token++) {
        if (token->kind == UMBRA_TOKEN_OPEN_COMMENT)
            return UMBRA_BAD_SOURCE(load->unit, (&(umbra_token){.file = file, .line = token->line}),
                                    "'/*' is never closed");
        if (token->kind != UMBRA_TOKEN_DIRECTIVE)
            continue;
        umbra_condition condition = umbra_condition_of(token);
        load->conditions += (condition == UMBRA_IF) - (condition == UMBRA_ENDIF);
        bool is_include = umbra_token_is(token, "include");
        bool is_ours = is_include || umbra_token_is(token, "version");
        if (!is_ours && !(may_lose_count && condition >= UMBRA_ELSE))
            continue;
        const umbra_token *last = umbra_directive_end(token);
        const char *end = last->text + last->length;
        umbra_text_add(out, text, (size_t)((is_ours ? token->text : end) - text));
        umbra_text_print(out, "\n");
        if (is_include)
            UMBRA_TRY(include(load, token));
        umbra_text_print(out, "#line %u \"@%u\"\n", last->line, file);
        may_lose_count |= load->conditions > 0;
        text = end;
    }
    umbra_text_print(out, "%s\n\n", text); /* a final backslash swallows one newline */
    return umbra_text_status(out);
}

/* Copies the text without a byte order mark, and with LF for CR and CRLF. No-break spaces, which
 * come with code from web pages, become plain ones. */
static const char *plain_copy(umbra_arena *arena, const char *text, size_t length)
{
    char *copy = umbra_arena_take(arena, length + 1), *end = copy;
    for (size_t i = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; copy && i < length; i++) {
        if (text[i] == '\xc2' && text[i + 1] == '\xa0') {
            *end++ = ' ';
            i++;
        } else if (text[i] != '\r') {
            *end++ = text[i];
        } else if (text[i + 1] != '\n') {
            *end++ = '\n';
        }
    }
    return copy;
}

static umbra_status splice_once(loader *load, size_t index, bool is_guarded, const char *text)
{
    umbra_text *out = &load->unit->text;
    umbra_tokens tokens = {0};
    if (is_guarded)
        umbra_text_print(out, "#ifndef umbra_has_%zu\n#define umbra_has_%zu\n", index, index);
    load->open_files[load->depth++] = (uint32_t)index;
    umbra_status status = umbra_tokenize(text, &tokens);
    if (status == UMBRA_OK)
        status = splice_tokens(load, text, tokens.items);
    load->depth--;
    if (is_guarded)
        umbra_text_print(out, "#endif\n");
    free(tokens.items);
    return status;
}

/* `text` ends with NUL at `length`. */
static umbra_status splice_file(loader *load, const char *path, bool on_disk, const char *text,
                                size_t length)
{
    umbra_unit *unit = load->unit;
    load->bytes_read += length;
    if (load->bytes_read > UMBRA_MAX_SOURCE_BYTES)
        return UMBRA_UNSUPPORTED("%s: the source is larger than the limit of 1 MiB", path);
    if (memchr(text, '\0', length))
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "%s: holds a NUL byte; GLSL must be UTF-8 text",
                          path);
    size_t index = find_file(unit, path);
    bool is_new = index == unit->files.count, is_certain = load->conditions <= 0;
    if (is_new) {
        umbra_unit_file file = {.path = umbra_arena_copy(&unit->arena, path, strlen(path)),
                                .on_disk = on_disk};
        UMBRA_TRY(file.path ? UMBRA_PUSH(unit->files, file) : UMBRA_NO_MEMORY());
    }
    unit->files.items[index].is_certain = is_certain;
    text = plain_copy(&unit->arena, text, length);
    return text ? splice_once(load, index, !is_new || !is_certain, text) : UMBRA_NO_MEMORY();
}

umbra_status umbra_unit_load(const umbra_source *source, umbra_reader reader, umbra_unit *out)
{
    if (!source->file == !source->text)
        return UMBRA_BAD_ARGUMENT("a kernel needs either a file or source text");
    const char *path = source->file ? source->file : source->name ? source->name : "source";
    umbra_text text = {0};
    umbra_status status;
    if (source->file) {
        status = umbra_about(path, reader.read(reader.user, path, UMBRA_MAX_SOURCE_BYTES, &text));
    } else {
        size_t bytes = source->bytes ? source->bytes : strlen(source->text);
        umbra_text_add(&text, source->text, UMBRA_MIN(bytes, UMBRA_MAX_SOURCE_BYTES + 1));
        status = umbra_text_status(&text);
    }
    loader load = {.unit = out, .reader = reader};
    if (status == UMBRA_OK)
        status = splice_file(&load, path, source->file, umbra_text_string(&text), text.length);
    umbra_text_free(&text);
    UMBRA_TRY(status);
    return umbra_tokenize(out->text.bytes, &out->tokens);
}

umbra_status umbra_unit_load_built_in(const umbra_embedded_file *file, const char *prologue,
                                      umbra_unit *out)
{
    char path[128];
    snprintf(path, sizeof path, "%s/%s.glsl", file->folder, file->name);
    out->is_built_in = true;
    umbra_text text = {0};
    umbra_text_print(&text, "%s%s", prologue, file->text);
    umbra_status status = umbra_text_status(&text);
    if (status == UMBRA_OK)
        status = splice_file(&(loader){.unit = out}, path, false, text.bytes, text.length);
    umbra_text_free(&text);
    UMBRA_TRY(status);
    return umbra_tokenize(out->text.bytes, &out->tokens);
}

umbra_status umbra_unit_specialize(const umbra_unit *generic, const umbra_constants *constants,
                                   umbra_unit *out)
{
    out->is_built_in = generic->is_built_in;
    out->constants = *constants;
    for (size_t i = 0; i < generic->files.count; i++)
        UMBRA_TRY(UMBRA_PUSH(out->files, generic->files.items[i]));
    for (size_t i = 0; i < generic->helpers.count; i++)
        UMBRA_TRY(UMBRA_PUSH(out->helpers, generic->helpers.items[i]));
    umbra_print_constants(constants, &out->text);
    umbra_text_add(&out->text, generic->text.bytes, generic->text.length);
    UMBRA_TRY(umbra_text_status(&out->text));
    return umbra_tokenize(out->text.bytes, &out->tokens);
}

bool umbra_unit_mentions(const umbra_unit *unit, const char *name)
{
    for (size_t i = 0; i < unit->tokens.count; i++)
        if (unit->tokens.items[i].kind == UMBRA_TOKEN_NAME &&
            umbra_token_is(&unit->tokens.items[i], name))
            return true;
    return false;
}

void umbra_unit_free(umbra_unit *unit)
{
    umbra_text_free(&unit->text);
    UMBRA_FREE_ARRAY(unit->tokens);
    UMBRA_FREE_ARRAY(unit->files);
    UMBRA_FREE_ARRAY(unit->helpers);
    umbra_arena_free(&unit->arena);
}
