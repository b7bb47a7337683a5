#include "json-writer.h"

#include <math.h>

enum { INDENT = 2 };

static void append_quoted(GString *out, const char *text)
{
    g_autofree char *mended = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
    g_string_append_c(out, '"');
    for (const char *at = mended ? mended : text; *at; at++) {
        if (*at == '"' || *at == '\\')
            g_string_append_c(out, '\\');
        if (*at == '\n')
            g_string_append(out, "\\n");
        else if ((guchar)*at < ' ')
            g_string_append_printf(out, "\\u%04x", *at);
        else
            g_string_append_c(out, *at);
    }
    g_string_append_c(out, '"');
}

static void new_line(LwJsonWriter *writer)
{
    g_string_append_c(writer->text, '\n');
    for (int i = 0; i < writer->depth * INDENT; i++)
        g_string_append_c(writer->text, ' ');
}

GString *lw_json_put_raw(LwJsonWriter *writer, const char *key)
{
    if (!writer->text)
        writer->text = g_string_new(NULL);
    if (writer->has_item)
        g_string_append(writer->text, writer->inline_depth > 0 ? ", " : ",");
    if (writer->depth > 0 && writer->inline_depth == 0)
        new_line(writer);
    if (key) {
        append_quoted(writer->text, key);
        g_string_append(writer->text, ": ");
    }
    writer->has_item = true;
    return writer->text;
}

static void begin(LwJsonWriter *writer, const char *key, LwJsonLayout layout, char opener)
{
    GString *text = lw_json_put_raw(writer, key);
    g_string_append_c(text, opener);
    if (layout == LW_JSON_INLINE || writer->inline_depth > 0)
        writer->inline_depth++;
    else
        writer->depth++;
    writer->has_item = false;
}

static void end(LwJsonWriter *writer, char closer)
{
    if (writer->inline_depth > 0) {
        writer->inline_depth--;
    } else {
        writer->depth--;
        if (writer->has_item)
            new_line(writer);
    }
    g_string_append_c(writer->text, closer);
    writer->has_item = true;
}

void lw_json_begin_object(LwJsonWriter *writer, const char *key, LwJsonLayout layout)
{
    begin(writer, key, layout, '{');
}

void lw_json_end_object(LwJsonWriter *writer)
{
    end(writer, '}');
}

void lw_json_begin_list(LwJsonWriter *writer, const char *key, LwJsonLayout layout)
{
    begin(writer, key, layout, '[');
}

void lw_json_end_list(LwJsonWriter *writer)
{
    end(writer, ']');
}

void lw_json_begin_document(LwJsonWriter *writer, const char *key, const char *format)
{
    lw_json_begin_object(writer, key, LW_JSON_LINES);
    lw_json_put_string(writer, "format", format);
    lw_json_put_int(writer, "version", 1);
}

void lw_json_put_string(LwJsonWriter *writer, const char *key, const char *value)
{
    if (value)
        append_quoted(lw_json_put_raw(writer, key), value);
    else
        lw_json_put_null(writer, key);
}

static void put_literal(LwJsonWriter *writer, const char *key, const char *literal)
{
    GString *text = lw_json_put_raw(writer, key);
    g_string_append(text, literal);
}

void lw_json_put_float(LwJsonWriter *writer, const char *key, float value)
{
    LwDigits digits = lw_float_digits(value);
    put_literal(writer, key, isfinite(value) ? digits.text : "null");
}

void lw_json_put_double(LwJsonWriter *writer, const char *key, double value)
{
    LwDigits digits = lw_double_digits(value);
    put_literal(writer, key, isfinite(value) ? digits.text : "null");
}

void lw_json_put_int(LwJsonWriter *writer, const char *key, gint64 value)
{
    char digits[24];
    g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, value);
    put_literal(writer, key, digits);
}

void lw_json_put_bool(LwJsonWriter *writer, const char *key, bool value)
{
    put_literal(writer, key, value ? "true" : "false");
}

void lw_json_put_null(LwJsonWriter *writer, const char *key)
{
    put_literal(writer, key, "null");
}

void lw_json_put_strings(LwJsonWriter *writer, const char *key, const GPtrArray *strings)
{
    lw_json_begin_list(writer, key, LW_JSON_INLINE);
    for (guint i = 0; strings && i < strings->len; i++)
        lw_json_put_string(writer, NULL, strings->pdata[i]);
    lw_json_end_list(writer);
}

void lw_json_put_vec(LwJsonWriter *writer, const char *key, LwVec value)
{
    lw_json_begin_list(writer, key, LW_JSON_INLINE);
    lw_json_put_float(writer, NULL, value.x);
    lw_json_put_float(writer, NULL, value.y);
    lw_json_end_list(writer);
}

void lw_json_put_node(LwJsonWriter *writer, const char *key, const cJSON *node)
{
    if (cJSON_IsObject(node) || cJSON_IsArray(node)) {
        begin(writer, key, LW_JSON_INLINE, cJSON_IsObject(node) ? '{' : '[');
        for (const cJSON *child = node->child; child; child = child->next)
            lw_json_put_node(writer, child->string, child);
        end(writer, cJSON_IsObject(node) ? '}' : ']');
    } else if (cJSON_IsNumber(node) && node->valuestring) {
        put_literal(writer, key, node->valuestring);
    } else if (cJSON_IsNumber(node)) {
        lw_json_put_double(writer, key, node->valuedouble);
    } else if (cJSON_IsBool(node)) {
        lw_json_put_bool(writer, key, cJSON_IsTrue(node));
    } else {
        lw_json_put_string(writer, key, node->valuestring);
    }
}

char *lw_json_dup_text(const cJSON *node)
{
    if (!node)
        return NULL;
    LwJsonWriter writer = {0};
    lw_json_put_node(&writer, NULL, node);
    return g_string_free(writer.text, false);
}

char *lw_json_finish(LwJsonWriter *writer)
{
    GString *text = writer->text;
    *writer = (LwJsonWriter){0};
    g_string_append_c(text, '\n');
    return g_string_free(text, false);
}
