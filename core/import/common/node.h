/* One way to read a JSON object or an XML element, so that a format saved either way has one reader.
 * The first fault is kept in the LwReading. From then on each call gives its default and each list ends, so a
 * reader asks only once whether all went well. */
#pragma once

#include "base/json-reader.h"
#include "xml.h"

#include <gio/gio.h>

/* A parsed file. One of `json` and `xml` is set. */
typedef struct {
    char *name;   /* for messages */
    char *folder; /* that the files it names start from */
    LwJson *json;
    LwXml *xml;
} LwTree;

/* Whether the text opens as XML does. */
bool lw_text_is_xml(const char *text);
/* As XML if it opens so, and otherwise as JSON. */
LwTree *lw_tree_parse(GBytes *bytes, const char *path, GError **error);
void lw_tree_free(LwTree *tree);

typedef struct {
    GError *error;
    GCancellable *cancellable;
} LwReading;

/* Hands the error over, and returns whether there was none. */
bool lw_reading_finish(LwReading *reading, GError **error);

/* With neither `json` nor `xml` it stands for something that is not there, and every call passes it. */
typedef struct {
    const LwTree *tree;
    LwReading *reading;
    const cJSON *json;
    const LwXmlElement *xml;
} LwNode;

LwNode lw_tree_get_root(const LwTree *tree, LwReading *reading);
/* False too once reading has failed. */
bool lw_node_exists(LwNode node);
/* The object under that key, or the first element of that name. */
LwNode lw_node_child(LwNode node, const char *key);
/* The first object in the list under `key`, or the first element named `element`; of any name if that is
 * NULL. */
LwNode lw_node_first(LwNode node, const char *key, const char *element);
/* The first member of a JSON object whose members are all objects. */
LwNode lw_node_first_member(LwNode node);
LwNode lw_node_next(LwNode node, const char *element);

/* From here on `key` names a member or an attribute. */
bool lw_node_has(LwNode node, const char *key);
/* Fails unless it has the key. Returns `node`. */
LwNode lw_node_require(LwNode node, const char *key);
double lw_node_number(LwNode node, const char *key, double min, double max, double usual);
int lw_node_int(LwNode node, const char *key, int min, int max, int usual);
bool lw_node_flag(LwNode node, const char *key);
/* Lent by the tree, and at most LW_MAX_NAME_BYTES long. Empty if there is none. */
const char *lw_node_text(LwNode node, const char *key);
/* The index of one of `words`, which ends in NULL; 0 if there is none. */
int lw_node_word(LwNode node, const char *key, const char *const *words);

/* Sets "FILE:LINE: PLACE: message", unless reading has failed already. `key` may be NULL. */
void lw_node_fail(LwNode node, const char *key, LwError code, const char *format, ...) G_GNUC_PRINTF(4, 5);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTree, lw_tree_free)
