#include "number.h"

#include <math.h>

/* Finds `value` as `whole` / 10^places with the fewest places, which is far quicker than printing it. Both
 * are exact as doubles, so their quotient is what a reader makes of the digits. */
static bool as_decimal(float value, gint64 *whole, int *places)
{
    if (!(fabsf(value) < 1e7f))
        return false;
    double scale = 1;
    for (*places = 0; *places <= 8; ++*places) {
        double scaled = rint(value * scale);
        if ((float)(scaled / scale) == value) {
            *whole = (gint64)scaled;
            return true;
        }
        scale *= 10;
    }
    return false;
}

static LwDigits decimal_digits(gint64 whole, int places)
{
    char reversed[24];
    int count = 0;
    gint64 rest = ABS(whole);
    for (int i = 0; rest > 0 || i <= places; i++, rest /= 10) {
        if (i == places && places > 0)
            reversed[count++] = '.';
        reversed[count++] = (char)('0' + rest % 10);
    }
    LwDigits digits = {{0}};
    char *out = digits.text;
    if (whole < 0)
        *out++ = '-';
    while (count > 0)
        *out++ = reversed[--count];
    return digits;
}

/* Prints with `precision` digits, and returns what they read back as. */
static double print_digits(LwDigits *digits, double value, int precision)
{
    char format[8];
    g_snprintf(format, sizeof format, "%%.%dg", precision);
    return g_ascii_strtod(g_ascii_formatd(digits->text, sizeof digits->text, format, value), NULL);
}

LwDigits lw_float_digits(float value)
{
    gint64 whole;
    int places;
    if (as_decimal(value, &whole, &places))
        return decimal_digits(whole, places);
    LwDigits digits;
    for (int precision = 1; (float)print_digits(&digits, value, precision) != value && precision < 9;)
        precision++;
    return digits;
}

LwDigits lw_double_digits(double value)
{
    if (fabs(value) < 1e15 && value == rint(value))
        return decimal_digits((gint64)value, 0);
    LwDigits digits;
    for (int precision = 15; print_digits(&digits, value, precision) != value && precision < 17;)
        precision++;
    return digits;
}

double lw_float_decimal(float value)
{
    gint64 whole;
    int places;
    if (!as_decimal(value, &whole, &places))
        return value;
    double scale = 1;
    while (places-- > 0)
        scale *= 10;
    return (double)whole / scale;
}

bool lw_number_parse(const char *text, double *value)
{
    g_autofree char *narrow = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    if (!narrow)
        return false;
    g_autoptr(GString) plain = g_string_new(g_strdelimit(g_strstrip(narrow), ",", '.'));
    g_string_replace(plain, "−", "-", 0);
    char *end;
    double number = g_ascii_strtod(plain->str, &end);
    if (plain->len == 0 || *end || strspn(plain->str, "0123456789+-.eE") != plain->len || !isfinite(number))
        return false;
    *value = number;
    return true;
}
