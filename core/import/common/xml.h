/* An XML file as a tree of elements, within the limits. */
#pragma once

#include "base/error.h"

#include <stdbool.h>

typedef struct LwXmlElement LwXmlElement;

struct LwXmlElement {
    const char *name;
    const char **attributes; /* a name, its value, and so on; ends in NULL */
    GString *text;           /* or NULL */
    LwXmlElement *child, *next;
    int line;
};

typedef struct {
    LwXmlElement *root;
    GStringChunk *strings;
} LwXml;

/* Reads UTF-8, or the encoding that the file declares. Entities of the file's own are refused, so nothing is
 * expanded or fetched. `text` ends in a NUL, and `name` is for messages. */
LwXml *lw_xml_parse(const char *text, gsize length, const char *name, GError **error);
void lw_xml_free(LwXml *xml);

/* NULL if the element has no such attribute. */
const char *lw_xml_get(const LwXmlElement *element, const char *key);
/* The first of `element` and its later siblings that has that name; or NULL. */
const LwXmlElement *lw_xml_find(const LwXmlElement *element, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwXml, lw_xml_free)
