#include "keys.h"

#include "shared-string.h"

#include <glib/gi18n.h>

enum { LONGEST_KEY = 24 };

static const char *const no_keys[] = {NULL};

LwKeySet lw_part_keys(LwPart part)
{
    static const char *const top[] = {"format",    "version",   "name",    "arena", "ship",       "port",
                                      "capsules",  "buildings", "bridges", "wind",  "wind_off",   "turrets",
                                      "blockades", "rules",     "expect",  "pins",  "validation", NULL};
    static const char *const wind[] = {"zones", NULL};
    switch (part) {
    case LW_PART_ARENA:
        return (LwKeySet){lw_arena_fields(), no_keys};
    case LW_PART_WIND:
        return (LwKeySet){lw_wind_fields(), wind};
    case LW_PART_RULES:
        return (LwKeySet){lw_rule_fields(), no_keys};
    default:
        return (LwKeySet){.others = top};
    }
}

LwKeySet lw_kind_keys(LwKind kind)
{
    static const char *const others[] = {"id", NULL};
    return (LwKeySet){lw_kind_fields(kind), others};
}

LwKeySet lw_expect_keys(void)
{
    static const char *const others[] = {"verdict", "blind_share", "gated",       "novice",
                                         "regular", "expert",      "safe_window", NULL};
    return (LwKeySet){.others = others};
}

LwKeySet lw_pin_keys(void)
{
    static const char *const others[] = {"role", "name", "replay", "route", NULL};
    return (LwKeySet){.others = others};
}

const char *lw_keys_find(LwKeySet keys, const char *written)
{
    const LwField *field = lw_field_find(keys.table, written);
    if (field)
        return field->key;
    for (const char *const *key = keys.others; *key; key++)
        if (lw_json_key_matches(written, *key))
            return *key;
    return NULL;
}

bool lw_key_is_private(const char *written)
{
    return written[0] == '_' || written[0] == '$' || g_ascii_strncasecmp(written, "x-", 2) == 0;
}

/* ---- Slips. ---- */

/* A key in small letters with no separators. */
typedef struct {
    gunichar letters[LONGEST_KEY];
    int length;
} Spelling;

static bool spell(const char *key, Spelling *spelling)
{
    spelling->length = 0;
    for (const char *at = key; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter >= 0xFF01 && letter <= 0xFF5E) /* full-width ASCII */
            letter -= 0xFF01 - '!';
        if (!g_unichar_isalnum(letter))
            continue;
        if (spelling->length == LONGEST_KEY)
            return false;
        spelling->letters[spelling->length++] = g_unichar_tolower(letter);
    }
    return true;
}

/* Letters added, dropped, changed, or swapped with a neighbour. */
static int count_slips(const Spelling *a, const Spelling *b)
{
    int cost[LONGEST_KEY + 1][LONGEST_KEY + 1];
    for (int i = 0; i <= a->length; i++) {
        for (int j = 0; j <= b->length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int changed = cost[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]);
            int best = MIN(changed, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a->length][b->length];
}

typedef struct {
    Spelling written;
    const char *meant;
    int slips;
} Guess;

static void consider(Guess *guess, const char *key)
{
    /* A slip in one of these changes nothing that is flown, and "game" is no slip for "name". */
    static const char *const harmless[] = {"id", "name", "format", "validation", "wind_off", NULL};
    Spelling known;
    spell(key, &known);
    int allowed = known.length >= 6 ? 2 : 1;
    if (ABS(known.length - guess->written.length) > allowed || g_strv_contains(harmless, key))
        return;
    int slips = count_slips(&guess->written, &known);
    if (slips <= allowed && slips < guess->slips) {
        guess->meant = key;
        guess->slips = slips;
    }
}

const char *lw_keys_find_meant(LwKeySet keys, const char *written)
{
    static const struct {
        const char *written, *meant;
    } other_words[] = {
        {"walls", "buildings"},    {"obstacles", "buildings"}, {"low_bridges", "bridges"},
        {"wind_zones", "zones"},   {"direction", "toward"},    {"strength", "speed"},
        {"reversing", "reverses"}, {"expectations", "expect"}, {"max_blind_share", "blind_share"},
    };
    /* Words that teams use, which happen to be near one of ours. */
    static const char *const ordinary[] = {"kind", "sort", "roles", "export", "notes", "target", NULL};
    Guess guess = {.slips = G_MAXINT};
    if (lw_key_is_private(written) || !spell(written, &guess.written) || g_strv_contains(ordinary, written))
        return NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(other_words); i++)
        if (lw_json_key_matches(written, other_words[i].written) && lw_keys_find(keys, other_words[i].meant))
            return other_words[i].meant;
    /* A required key was there, or the file would not have been read. */
    for (int i = 0; i < keys.table.count; i++)
        if (!keys.table.fields[i].required)
            consider(&guess, keys.table.fields[i].key);
    for (const char *const *key = keys.others; *key; key++)
        consider(&guess, *key);
    return guess.meant;
}

bool lw_keys_refuse_misspelt(LwKeySet keys, const LwJson *json, const cJSON *object, GError **error)
{
    for (const cJSON *member = object->child; member; member = member->next) {
        const char *meant =
            lw_keys_find(keys, member->string) ? NULL : lw_keys_find_meant(keys, member->string);
        if (meant)
            return lw_json_fail(json, member, error, _("there is no such key; did you mean \"%s\"?"), meant);
    }
    return true;
}

/* ---- Keeping unknown members, each as a line: "key": value ---- */

static void replace(GRefString **unknown, const GString *lines)
{
    lw_shared_clear(unknown);
    *unknown = lines->len > 0 ? g_ref_string_new(lines->str) : NULL;
}

void lw_unknown_collect(GRefString **unknown, LwKeySet keys, const cJSON *object)
{
    g_autoptr(GString) lines = NULL;
    for (const cJSON *member = object->child; member; member = member->next) {
        if (lw_keys_find(keys, member->string))
            continue;
        if (!lines)
            lines = g_string_new(*unknown);
        lw_json_put_node(&(LwJsonWriter){.text = lines}, member->string, member);
        g_string_append_c(lines, '\n');
    }
    if (lines)
        replace(unknown, lines);
}

bool lw_unknown_next(const char **cursor, LwUnknownMember *member)
{
    if (!*cursor || !**cursor)
        return false;
    const char *key = *cursor + 1, *quote = key;
    while (*quote != '"')
        quote += *quote == '\\' ? 2 : 1;
    const char *value = quote + strlen("\": "), *end = strchr(value, '\n');
    *member = (LwUnknownMember){key, value, (gsize)(quote - key), (gsize)(end - value)};
    *cursor = end + 1;
    return true;
}

void lw_unknown_write(const char *unknown, LwJsonWriter *writer)
{
    LwUnknownMember member;
    for (const char *line = unknown; lw_unknown_next(&unknown, &member); line = unknown) {
        GString *text = lw_json_put_raw(writer, NULL);
        g_string_append_len(text, line, unknown - line - 1);
    }
}

char *lw_unknown_take(GRefString **unknown, const char *key)
{
    LwUnknownMember member;
    const char *cursor = *unknown;
    for (const char *line = cursor; lw_unknown_next(&cursor, &member); line = cursor) {
        if (member.key_length != strlen(key) || memcmp(member.key, key, member.key_length) != 0)
            continue;
        char *value = g_strndup(member.value, member.value_length);
        g_autoptr(GString) rest = g_string_new_len(*unknown, line - *unknown);
        g_string_append(rest, cursor);
        replace(unknown, rest);
        return value;
    }
    return NULL;
}
