#include "xml.h"

#include "base/file.h"
#include "base/input-limits.h"

#include <glib/gi18n.h>

typedef struct {
    LwXml *xml;
    LwXmlElement *open[LW_MAX_JSON_DEPTH];
    LwXmlElement **slot; /* where the next element goes */
    int depth, count;
} Builder;

static int line_of(GMarkupParseContext *context)
{
    int line;
    g_markup_parse_context_get_position(context, &line, NULL);
    return line;
}

static void copy_attributes(LwXmlElement *element, GStringChunk *strings, const char **keys,
                            const char **values, GError **error)
{
    gsize count = g_strv_length((char **)keys);
    if (count > LW_MAX_XML_ATTRIBUTES) {
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT, _("the element is past the limit of %d attributes"),
                    LW_MAX_XML_ATTRIBUTES);
        return;
    }
    element->attributes = g_new0(const char *, 2 * count + 1);
    for (gsize i = 0; i < count; i++) {
        if (lw_xml_get(element, keys[i])) {
            g_set_error(error, LW_ERROR, LW_ERROR_SYNTAX, _("the attribute \"%s\" is given twice"), keys[i]);
            return;
        }
        element->attributes[2 * i] = g_string_chunk_insert(strings, keys[i]);
        element->attributes[2 * i + 1] = g_string_chunk_insert(strings, values[i]);
    }
}

static void on_start(GMarkupParseContext *context, const char *name, const char **keys, const char **values,
                     void *data, GError **error)
{
    Builder *builder = data;
    if (builder->depth == LW_MAX_JSON_DEPTH || ++builder->count > LW_MAX_JSON_VALUES) {
        g_set_error(error, LW_ERROR, LW_ERROR_LIMIT,
                    _("the file is past the limit of %d elements, or of %d within each other"),
                    LW_MAX_JSON_VALUES, LW_MAX_JSON_DEPTH);
        return;
    }
    if (builder->depth == 0 && builder->xml->root) {
        g_set_error(error, LW_ERROR, LW_ERROR_SYNTAX, _("a second document starts here"));
        return;
    }
    LwXmlElement *element = g_new0(LwXmlElement, 1);
    element->name = g_string_chunk_insert(builder->xml->strings, name);
    element->line = line_of(context);
    *builder->slot = builder->open[builder->depth++] = element;
    builder->slot = &element->child;
    copy_attributes(element, builder->xml->strings, keys, values, error);
}

static void on_end(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *name, void *data,
                   G_GNUC_UNUSED GError **error)
{
    Builder *builder = data;
    builder->slot = &builder->open[--builder->depth]->next;
}

static void on_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length, void *data,
                    G_GNUC_UNUSED GError **error)
{
    Builder *builder = data;
    LwXmlElement *element = builder->depth > 0 ? builder->open[builder->depth - 1] : NULL;
    /* What follows a child is only indentation, in the formats that are read. */
    if (!element || element->child || length == 0)
        return;
    if (!element->text)
        element->text = g_string_sized_new(length);
    g_string_append_len(element->text, text, (gssize)length);
}

static void on_declaration(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                           G_GNUC_UNUSED void *data, GError **error)
{
    if (length > 2 && text[1] == '!' && text[2] == 'D' && g_strstr_len(text, (gssize)length, "<!ENTITY"))
        g_set_error(error, LW_ERROR, LW_ERROR_SYNTAX,
                    _("the file declares entities of its own, which Leeward does not expand"));
}

/* NULL if the file declares no encoding, or UTF-8. A byte-order mark overrules the declaration. */
static char *dup_encoding(const char *text)
{
    enum { LONGEST_DECLARATION = 200 };
    g_autofree char *opening = g_strndup(text, LONGEST_DECLARATION);
    g_autoptr(GRegex) declaration =
        g_regex_new("^\\s*<\\?xml[^>]*\\sencoding\\s*=\\s*[\"'](?!(?i)utf-?(8|16))([A-Za-z0-9._-]+)",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(declaration, opening, 0, &match) ? g_match_info_fetch(match, 2) : NULL;
}

LwXml *lw_xml_parse(const char *text, gsize length, const char *name, GError **error)
{
    static const GMarkupParser parser = {on_start, on_end, on_text, on_declaration, NULL};
    g_autofree char *encoding = dup_encoding(text), *converted = NULL;
    if (encoding) {
        text = converted = g_convert(text, (gssize)length, "UTF-8", encoding, NULL, &length, NULL);
        if (!converted) {
            g_set_error(error, LW_ERROR, LW_ERROR_SYNTAX,
                        _("%s:1: the text cannot be read in the encoding that it declares, %s"), name,
                        encoding);
            return NULL;
        }
    }
    if (!lw_text_check(&text, &length, name, error))
        return NULL;

    g_autoptr(LwXml) xml = g_new0(LwXml, 1);
    xml->strings = g_string_chunk_new(1 << 14);
    Builder builder = {.xml = xml, .slot = &xml->root};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &builder, NULL);
    g_autoptr(GError) cause = NULL;
    bool parsed = g_markup_parse_context_parse(context, text, (gssize)length, &cause);
    if (parsed && g_markup_parse_context_end_parse(context, NULL) && xml->root)
        return g_steal_pointer(&xml);
    if (parsed)
        g_set_error(&cause, LW_ERROR, LW_ERROR_SYNTAX, _("the file is cut off here"));
    g_autofree char *message =
        g_utf8_make_valid(cause->message, (gssize)strnlen(cause->message, LW_MAX_NAME_BYTES));
    g_set_error(error, LW_ERROR, cause->domain == LW_ERROR ? cause->code : LW_ERROR_SYNTAX, "%s:%d: %s", name,
                line_of(context), message);
    return NULL;
}

static void free_elements(LwXmlElement *element)
{
    while (element) {
        LwXmlElement *next = element->next;
        free_elements(element->child);
        if (element->text)
            g_string_free(element->text, true);
        g_free(element->attributes);
        g_free(element);
        element = next;
    }
}

void lw_xml_free(LwXml *xml)
{
    if (!xml)
        return;
    free_elements(xml->root);
    g_string_chunk_free(xml->strings);
    g_free(xml);
}

const char *lw_xml_get(const LwXmlElement *element, const char *key)
{
    for (const char **attribute = element->attributes; *attribute; attribute += 2)
        if (g_str_equal(attribute[0], key))
            return attribute[1];
    return NULL;
}

const LwXmlElement *lw_xml_find(const LwXmlElement *element, const char *name)
{
    while (element && !g_str_equal(element->name, name))
        element = element->next;
    return element;
}
