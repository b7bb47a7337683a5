/* Which of our keys an unknown one was meant to be. */
#include "keys.h"

#include <glib/gi18n.h>

enum { LONGEST_KEY = 24 };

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
