#include "graph/type.h"

umbra_type umbra_stored_type(umbra_image_shape shape)
{
    umbra_format_facts facts = umbra_formats[shape.format];
    return (umbra_type){.shape = shape,
                        .is_bytes = facts.sample_bytes == 1,
                        .precision = facts.sample_bytes == 4   ? UMBRA_HOLDS_FLOATS
                                     : facts.is_float          ? UMBRA_HOLDS_HALVES
                                     : facts.sample_bytes == 2 ? UMBRA_HOLDS_SHORTS
                                                               : 0,
                        .range = facts.is_float ? UMBRA_ANY_VALUE : (umbra_interval){0, 1, true}};
}

umbra_colorimetry umbra_without_highlights(umbra_colorimetry colorimetry)
{
    return colorimetry.origin == UMBRA_FROM_HDR
               ? (umbra_colorimetry){UMBRA_FROM_DISPLAY, colorimetry.is_custom, 0}
               : colorimetry;
}

/* The base image decides, so a logo that the script has converted does not change how the picture
 * under it is saved. SDR and HDR colour use the same encoding, so a mix of the two is HDR. */
umbra_colorimetry umbra_common_colorimetry(umbra_colorimetry base, umbra_colorimetry other)
{
    bool gains_highlights =
        base.origin == UMBRA_FROM_DISPLAY && other.origin == UMBRA_FROM_HDR && !other.is_custom;
    if (base.origin == UMBRA_NO_ORIGIN || gains_highlights)
        return other;
    if (base.origin == other.origin) {
        base.is_custom |= other.is_custom;
        base.peak = base.peak > other.peak ? base.peak : other.peak;
    }
    return base;
}

umbra_type umbra_written_type(umbra_image_shape shape, const umbra_type *written)
{
    umbra_type type = umbra_stored_type(shape);
    umbra_format_facts facts = umbra_formats[shape.format];
    bool is_lost = (written->meaning == UMBRA_DATA && !facts.is_float) ||
                   (written->meaning == UMBRA_MASK && facts.channels > 1);
    type.meaning = is_lost ? UMBRA_COLOR : written->meaning;
    type.encoding = written->encoding;
    type.colorimetry =
        facts.is_float ? written->colorimetry : umbra_without_highlights(written->colorimetry);
    if (facts.sample_bytes != 4)
        return type;
    if (written->precision & UMBRA_HOLDS_WIDE_COLOR)
        type.precision = written->precision;
    /* Every field renders as 32-bit floats, so that format does not mean that a mask needs the
     * precision. */
    uint8_t kept = written->precision & (UMBRA_HOLDS_SHORTS | UMBRA_HOLDS_LIGHT);
    type.precision = type.meaning == UMBRA_MASK ? 0 : type.precision | kept;
    /* The command buffer that writes it may never run, so no shader may rely on the range. */
    if (facts.channels == 1)
        type.range = (umbra_interval){written->range.low, written->range.high, false};
    return type;
}

bool umbra_is_unit(const umbra_type *type)
{
    const double rounding = 1e-6;
    return type->range.low >= -rounding && type->range.high <= 1 + rounding;
}

bool umbra_needs_floats(const umbra_type *type)
{
    return type->meaning == UMBRA_DATA || type->meaning == UMBRA_DISTANCE ||
           (umbra_format_is_field(type->shape.format) && !umbra_is_unit(type));
}

umbra_format umbra_lossless_format(const umbra_type *type)
{
    static const umbra_format by_precision[] = {UMBRA_RGBA8, UMBRA_RGBA16, UMBRA_RGBA16F};
    uint32_t channels = umbra_formats[type->shape.format].channels;
    return channels < 4 || umbra_needs_floats(type) || type->precision > UMBRA_HOLDS_HALVES
               ? umbra_float_format(channels)
               : by_precision[type->precision];
}

umbra_type umbra_common_type(const umbra_type *a, const umbra_type *b)
{
    uint32_t channels = umbra_formats[a->shape.format].channels;
    bool is_alike = channels == umbra_formats[b->shape.format].channels;
    return (umbra_type){.shape.format = umbra_float_format(is_alike ? channels : 4),
                        .meaning = is_alike && a->meaning == b->meaning             ? a->meaning
                                   : umbra_needs_floats(a) || umbra_needs_floats(b) ? UMBRA_DATA
                                                                                    : UMBRA_COLOR,
                        .encoding = a->encoding ? a->encoding : b->encoding,
                        .precision = a->precision | b->precision,
                        .colorimetry = umbra_common_colorimetry(a->colorimetry, b->colorimetry),
                        .range = {fmin(a->range.low, b->range.low),
                                  fmax(a->range.high, b->range.high),
                                  a->range.is_certain && b->range.is_certain}};
}
