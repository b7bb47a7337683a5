#include "ranges.h"

#include <math.h>

enum { BISECTIONS = 7, STRIDE_GROWTH = 4, MOST_DIGITS = 6 };
/* The first stride toward a range's end, as a share of the value. */
#define FIRST_STRIDE 1e-3

static bool explains_with(const LwEvidence *evidence, LwValues values, int value, float number)
{
    values.of[value] = number;
    return lw_values_explain(evidence, &values);
}

/* The furthest number toward `limit` that explains the evidence. */
static float find_edge(const LwEvidence *evidence, const LwValues *values, int value, float limit)
{
    float from = values->of[value], inside = from, outside = limit;
    double stride = copysign(FIRST_STRIDE * lw_value_scale(value, from), limit - from);
    while (inside != limit) {
        outside = lw_value_clamp(value, from + stride);
        if (outside != inside && !explains_with(evidence, *values, value, outside))
            break;
        inside = outside;
        stride *= STRIDE_GROWTH;
    }
    for (int i = 0; i < BISECTIONS && inside != limit; i++) {
        float middle = lw_value_clamp(value, ((double)inside + outside) / 2);
        *(explains_with(evidence, *values, value, middle) ? &inside : &outside) = middle;
    }
    return inside;
}

/* The middle of a narrow range is the best guess. A wide one has none, so the value changes no more than it
 * must. */
static void shorten(const LwEvidence *evidence, LwValues *values, int value, float before)
{
    const LwField *field = lw_value_field(value);
    float least = find_edge(evidence, values, value, field->min);
    float most = find_edge(evidence, values, value, field->max);
    float margin = fminf(lw_value_precision(value, values->of[value]), (most - least) / 2);
    double aim = before < least ? least + margin : most - margin;
    for (int digits = 1; digits <= MOST_DIGITS; digits++) {
        float number = lw_value_round(value, aim, digits);
        if (fabs(number - aim) <= 2 * margin && explains_with(evidence, *values, value, number)) {
            values->of[value] = number;
            return;
        }
    }
}

/* Sets the value, and looks for those of `partners` that then explain the evidence. Smooth values mostly act
 * in products, such as the wind's speed times the ship's drift, so keeping one is tried first. */
static bool make_up_for(const LwEvidence *evidence, int value, float number, LwValueSet partners,
                        LwValues *values)
{
    double ratio = (double)values->of[value] / number;
    values->of[value] = number;
    for (int other = 0; other < LW_VALUE_COUNT && isfinite(ratio); other++) {
        float scaled = lw_value_clamp(other, values->of[other] * ratio);
        if (((partners & lw_smooth_values()) >> other & 1) && !lw_values_explain(evidence, values) &&
            explains_with(evidence, *values, other, scaled))
            values->of[other] = scaled;
    }
    return lw_fit_nearby(evidence, partners, values);
}

static float measure_change(const LwValues *before, const LwValues *values, int value)
{
    return fabsf(values->of[value] - before->of[value]) / lw_value_scale(value, before->of[value]);
}

/* A rescue that comes a tick late is better put down to a longer wait than to a far lower speed. So a
 * smaller change of another value takes the place of this one's. */
static void exchange_change(const LwEvidence *evidence, const LwValues *before, LwValues *values, int value)
{
    LwValues best = *values;
    float least = measure_change(before, values, value);
    for (int other = 0; other < LW_VALUE_COUNT; other++) {
        LwValues tried = *values;
        tried.of[value] = before->of[value];
        if ((lw_value_partners(value) >> other & 1) && values->of[other] == before->of[other] &&
            lw_fit_nearby(evidence, 1u << other, &tried)) {
            shorten(evidence, &tried, other, before->of[other]);
            if (measure_change(before, &tried, other) < least) {
                best = tried;
                least = measure_change(before, &tried, other);
            }
        }
    }
    *values = best;
}

void lw_simplify_values(const LwEvidence *evidence, const LwValues *before, LwValues *values)
{
    LwValueSet changed = 0;
    for (int value = 0; value < LW_VALUE_COUNT; value++)
        changed |= (LwValueSet)(values->of[value] != before->of[value]) << value;
    for (int value = 0; value < LW_VALUE_COUNT; value++) {
        LwValues tried = *values;
        if ((changed >> value & 1) &&
            make_up_for(evidence, value, before->of[value], changed & lw_value_partners(value), &tried)) {
            *values = tried;
            changed &= ~(1u << value);
        }
    }
    for (int value = 0; value < LW_VALUE_COUNT; value++)
        if ((changed >> value & 1) && explains_with(evidence, *values, value, before->of[value]))
            values->of[value] = before->of[value];
        else if (changed >> value & 1)
            shorten(evidence, values, value, before->of[value]);
    for (int value = 0; value < LW_VALUE_COUNT; value++)
        if (values->of[value] != before->of[value] &&
            !((lw_smooth_values() | lw_assumed_values()) >> value & 1))
            exchange_change(evidence, before, values, value);
}

static bool others_make_up(const LwEvidence *evidence, LwValues values, int value, float change)
{
    float number = lw_value_clamp(value, values.of[value] + change);
    if (number == values.of[value])
        return false;
    LwValues best = values, moved = values;
    moved.of[value] = number;
    return make_up_for(evidence, value, number, lw_value_partners(value), &values) ||
           ((lw_smooth_values() >> value & 1) &&
            lw_fits_as_closely(evidence, best, lw_value_partners(value), moved));
}

void lw_find_range(const LwEvidence *evidence, const LwValues *values, int value, LwFittedValue *fitted)
{
    const LwField *field = lw_value_field(value);
    float number = values->of[value], precision = lw_value_precision(value, number);
    fitted->value = number;
    fitted->least = find_edge(evidence, values, value, field->min);
    fitted->most = find_edge(evidence, values, value, field->max);
    if (fitted->least == field->min && fitted->most == field->max)
        fitted->status = LW_FIT_UNEXERCISED;
    else if (number - fitted->least > precision || fitted->most - number > precision)
        fitted->status = LW_FIT_BOUNDED;
    else if (others_make_up(evidence, *values, value, precision) ||
             others_make_up(evidence, *values, value, -precision))
        fitted->status = LW_FIT_LINKED;
    else
        fitted->status = LW_FIT_MEASURED;
}
