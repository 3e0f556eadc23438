/* Reads a module's needs directly from its SPIR-V. SPIRV-Cross cannot compute the size of shared
 * variables, because their types have no offsets. */
#include "shader/spirv.h"

#include "base/array.h"

#include <math.h>
#include <spirv.h>
#include <string.h>

enum {
    HEADER_WORDS = 5,
    BOUND_WORD = 3,
    GROUP_SIZE = -1 /* marks gl_WorkGroupSize in `amounts` */
};

/* Evaluates a specialisation constant expression. umbra never specialises, so each constant has its
 * default. NaN means unknown. */
static double evaluate(const uint32_t *operands, const double *amounts, const uint32_t group[3])
{
    switch (operands[0]) {
    case SpvOpIAdd: return amounts[operands[1]] + amounts[operands[2]];
    case SpvOpISub: return amounts[operands[1]] - amounts[operands[2]];
    case SpvOpIMul: return amounts[operands[1]] * amounts[operands[2]];
    case SpvOpUDiv:
    case SpvOpSDiv: return floor(amounts[operands[1]] / amounts[operands[2]]);
    case SpvOpShiftLeftLogical: return amounts[operands[1]] * exp2(amounts[operands[2]]);
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic: return floor(amounts[operands[1]] / exp2(amounts[operands[2]]));
    case SpvOpCompositeExtract:
        return amounts[operands[1]] == GROUP_SIZE && operands[2] < 3 ? (double)group[operands[2]]
                                                                     : NAN;
    default: return NAN;
    }
}

/* `amounts` is indexed by id. It holds a type's size, the size of a pointer's target, or a
 * constant's value. */
static void note_amount(SpvOp op, const uint32_t *operands, uint32_t count, const uint32_t group[3],
                        double *amounts)
{
    switch (op) {
    case SpvOpDecorate:
        if (operands[1] == SpvDecorationBuiltIn && operands[2] == SpvBuiltInWorkgroupSize)
            amounts[operands[0]] = GROUP_SIZE;
        break;
    case SpvOpSpecConstantOp: amounts[operands[1]] = evaluate(operands + 2, amounts, group); break;
    case SpvOpTypeBool: amounts[operands[0]] = 4; break;
    case SpvOpTypeInt:
    case SpvOpTypeFloat: amounts[operands[0]] = operands[1] / 8.0; break;
    case SpvOpTypeVector:
    case SpvOpTypeMatrix: amounts[operands[0]] = amounts[operands[1]] * operands[2]; break;
    case SpvOpTypeArray: amounts[operands[0]] = amounts[operands[1]] * amounts[operands[2]]; break;
    case SpvOpTypePointer: amounts[operands[0]] = amounts[operands[2]]; break;
    case SpvOpConstant:
    case SpvOpSpecConstant: amounts[operands[1]] = operands[2]; break;
    case SpvOpTypeStruct:
        for (uint32_t i = 1; i < count; i++)
            amounts[operands[0]] += amounts[operands[i]];
        break;
    default: break;
    }
}

umbra_status umbra_spirv_survey(const umbra_text *spirv, umbra_spirv_needs *out)
{
    const uint32_t *words = umbra_spirv_words(spirv), *end = words + spirv->length / 4;
    double *amounts = calloc(words[BOUND_WORD], sizeof *amounts), shared_bytes = 0;
    if (!amounts)
        return UMBRA_NO_MEMORY();
    *out = (umbra_spirv_needs){0};
    for (const uint32_t *at = words + HEADER_WORDS; at < end; at += *at >> SpvWordCountShift) {
        SpvOp op = (SpvOp)(*at & SpvOpCodeMask);
        const uint32_t *operands = at + 1;
        out->instructions++;
        note_amount(op, operands, (*at >> SpvWordCountShift) - 1, out->group, amounts);
        if (op == SpvOpCapability && out->capability_count < UMBRA_MAX_CAPABILITIES)
            out->capabilities[out->capability_count++] = operands[0];
        if (op == SpvOpExtension)
            out->extension = (const char *)operands;
        if (op == SpvOpExecutionMode && operands[1] == SpvExecutionModeLocalSize)
            memcpy(out->group, operands + 2, sizeof out->group);
        if (op == SpvOpVariable && operands[2] == SpvStorageClassWorkgroup)
            shared_bytes += amounts[operands[0]];
    }
    free(amounts);
    if (!(shared_bytes >= 0))
        return UMBRA_UNSUPPORTED(
            "cannot work out the size of its shared memory: use plain constants");
    out->shared_bytes = (uint64_t)UMBRA_MIN(shared_bytes, 1e18);
    return UMBRA_OK;
}
