/* Numbers as text, the same in every locale. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} LwDigits;

/* The shortest digits that read back the same: printf("%s", lw_float_digits(0.42f).text) prints 0.42. */
LwDigits lw_float_digits(float value);
LwDigits lw_double_digits(double value);

/* The number that those digits stand for: 0.42, not 0.41999998. Sums of these stay as tidy as their parts. */
double lw_float_decimal(float value);

/* Reads a finite number as a person types it: "0.5", "0,5", " 5e-1 " or in full-width digits. */
bool lw_number_parse(const char *text, double *value);

/* For a sentence: to two decimals at most. */
static inline LwDigits lw_rounded_digits(double value)
{
    return lw_float_digits((float)(round(value * 100) / 100));
}
