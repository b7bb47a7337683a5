#include "key-meaning.h"

#include "mission/model/names.h"

#include <glib/gi18n.h>

enum { MAX_SHOWN_KEY = 60 };

static LwScope scope_of(LwKind kind)
{
    return (LwScope)(LW_SCOPE_OBJECTS + (int)kind);
}

LwKeySet lw_scope_keys(LwScope scope)
{
    if (scope >= LW_SCOPE_OBJECTS)
        return lw_kind_keys((LwKind)(scope - LW_SCOPE_OBJECTS));
    return scope == LW_SCOPE_EXPECT          ? lw_expect_keys()
           : scope == LW_SCOPE_PIN           ? lw_pin_keys()
           : scope == LW_SCOPE_PINNED_REPLAY ? lw_replay_keys()
                                             : lw_part_keys((LwPart)scope);
}

char *lw_scope_dup_path(LwScope scope, const char *key)
{
    static const char *const prefixes[LW_SCOPE_OBJECTS] = {[LW_SCOPE_TOP] = "",
                                                           [LW_SCOPE_ARENA] = "arena.",
                                                           [LW_SCOPE_WIND] = "wind.",
                                                           [LW_SCOPE_RULES] = "rules.",
                                                           [LW_SCOPE_EXPECT] = "expect.",
                                                           [LW_SCOPE_PIN] = "pins[].",
                                                           [LW_SCOPE_PINNED_REPLAY] = "pins[].replay."};
    g_autofree char *shown = g_utf8_substring(key, 0, MIN(g_utf8_strlen(key, -1), MAX_SHOWN_KEY));
    if (scope < LW_SCOPE_OBJECTS)
        return g_strconcat(scope == LW_SCOPE_OTHER_FILE ? "" : prefixes[scope], shown, NULL);
    LwKind kind = (LwKind)(scope - LW_SCOPE_OBJECTS);
    return g_strconcat(kind == LW_KIND_ZONE ? "wind." : "", lw_kind_key(kind),
                       lw_kind_limit(kind) > 1 ? "[]." : ".", shown, NULL);
}

static bool is_among(const char *written, const char *const *keys)
{
    return lw_keys_find((LwKeySet){.others = keys}, written) != NULL;
}

#define IS_AMONG(written, ...) is_among(written, (const char *const[]){__VA_ARGS__, NULL})

/* ---- A key of ours in another part, such as "zones" beside "wind", or "wind_speed" among the rules. ---- */

/* Words of ours that describe anything, and that change no flight where we do read them. */
static bool is_anyones(const char *written, const cJSON *value)
{
    return IS_AMONG(written, "id", "name", "format", "version", "validation", "briefing", "notes", "groups",
                    "image", "mission", "mission_hash") ||
           (cJSON_IsString(value) && IS_AMONG(written, "warning", "role", "route", "replay"));
}

static LwKeyMeaning find_between(int first, int last, const char *written)
{
    for (int scope = first; scope <= last; scope++) {
        const char *key = lw_keys_find(lw_scope_keys((LwScope)scope), written);
        if (key)
            return (LwKeyMeaning){LW_KEY_MISPLACED, (LwScope)scope, key};
    }
    return (LwKeyMeaning){0};
}

static LwKeyMeaning find_misplaced(LwScope scope, const char *written)
{
    const char *inner = g_ascii_strncasecmp(written, "wind", 4) == 0 ? written + 4 + (written[4] == '_') : "";
    LwKeyMeaning found = find_between(LW_SCOPE_WIND, LW_SCOPE_WIND, inner);
    /* An object's key was more likely taken from another kind of object, but a zone's from the wind. */
    if (!found.key && scope >= LW_SCOPE_OBJECTS && scope != scope_of(LW_KIND_ZONE))
        found = find_between(LW_SCOPE_OBJECTS, LW_SCOPE_COUNT - 1, written);
    return found.key ? found : find_between(LW_SCOPE_TOP, LW_SCOPE_COUNT - 1, written);
}

/* ---- Our kind of data under a name of its own. ---- */

typedef enum { HOLDS_NOTHING, HOLDS_POINTS, HOLDS_RECTS, HOLDS_WIND, HOLDS_RULES } Holding;

static bool has_numbers(const cJSON *object, const char *first, const char *second)
{
    return cJSON_IsNumber(lw_json_get(object, first)) && cJSON_IsNumber(lw_json_get(object, second));
}

static bool is_compass_point(const cJSON *value)
{
    for (gsize i = 0; cJSON_IsString(value) && i < G_N_ELEMENTS(lw_compass_ids); i++)
        if (lw_json_key_matches(value->valuestring, lw_compass_ids[i]))
            return true;
    return false;
}

/* 0 unless it is a list of numbers alone. */
static int count_numbers(const cJSON *list)
{
    int count = 0;
    for (const cJSON *item = cJSON_IsArray(list) ? list->child : NULL; item; item = item->next, count++)
        if (!cJSON_IsNumber(item))
            return 0;
    return count;
}

static Holding find_in_members(const cJSON *object)
{
    if (has_numbers(object, "width", "height") || has_numbers(object, "w", "h") ||
        has_numbers(object, "left", "top") || has_numbers(object, "x1", "y1"))
        return HOLDS_RECTS;
    if (has_numbers(object, "x", "y"))
        return HOLDS_POINTS;
    for (const cJSON *member = object->child; member; member = member->next) {
        const char *key = member->string;
        if (cJSON_IsNumber(member) ? IS_AMONG(key, "speed", "gust", "calm", "lull", "wind", "wind_speed")
                                   : is_compass_point(member) && IS_AMONG(key, "toward", "direction", "wind"))
            return HOLDS_WIND;
        if (cJSON_IsNumber(member) && lw_field_find(lw_rule_fields(), key))
            return HOLDS_RULES;
    }
    return HOLDS_NOTHING;
}

/* The shallowest that it finds. `depth` is set to how far within `value` that is. */
static Holding find_holding(const cJSON *value, int *depth)
{
    *depth = 0;
    Holding holding = cJSON_IsObject(value) ? find_in_members(value) : HOLDS_NOTHING;
    for (const cJSON *child = value->child; child && !holding; child = child->next) {
        if (child->string && lw_key_is_private(child->string))
            continue;
        int numbers = cJSON_IsArray(value) ? count_numbers(child) : 0;
        *depth = 0;
        holding = numbers == 2 ? HOLDS_POINTS : numbers == 4 ? HOLDS_RECTS : find_holding(child, depth);
        ++*depth;
    }
    return holding;
}

/* Whether `written` is `key` with letters left out, as "bldgs", or has `word` within it. */
static bool alludes_to(const char *written, const char *key, const char *word)
{
    g_autofree char *lower = g_ascii_strdown(written, -1);
    const char *left = lower;
    for (const char *letter = key; *letter && *lower == *key; letter++)
        left += *left == *letter;
    return (!*left && left - lower > 2) || strstr(lower, word);
}

static LwKeyMeaning guess_from_holding(const char *written, const cJSON *value)
{
    int depth;
    Holding holding = find_holding(value, &depth);
    if (holding == HOLDS_NOTHING)
        return (LwKeyMeaning){0};
    if (holding == HOLDS_WIND || holding == HOLDS_RULES)
        return (LwKeyMeaning){depth == 0 ? LW_KEY_SLIP : LW_KEY_DATA, LW_SCOPE_TOP,
                              holding == HOLDS_WIND ? "wind" : "rules"};
    for (LwKind kind = 0; kind < LW_KIND_COUNT; kind++)
        if (lw_kind_has_size(kind) == (holding == HOLDS_RECTS) && depth == (lw_kind_limit(kind) > 1) &&
            alludes_to(written, lw_kind_key(kind), lw_kind_id(kind)))
            return (LwKeyMeaning){LW_KEY_SLIP, kind == LW_KIND_ZONE ? LW_SCOPE_WIND : LW_SCOPE_TOP,
                                  lw_kind_key(kind)};
    LwKind likeliest = holding == HOLDS_RECTS               ? LW_KIND_BUILDING
                       : lw_json_get(value->child, "range") ? LW_KIND_TURRET
                                                            : LW_KIND_CAPSULE;
    return (LwKeyMeaning){LW_KEY_DATA, LW_SCOPE_TOP, cJSON_IsArray(value) ? lw_kind_key(likeliest) : NULL};
}

/* "gustSpeed", "gust_speed" and "gust-speed" all give "gust" and "speed". */
static GStrv split_words(const char *key)
{
    g_autoptr(GString) spaced = g_string_new(NULL);
    for (const char *at = key; *at; at++) {
        if (at > key && g_ascii_isupper(*at) && g_ascii_islower(at[-1]))
            g_string_append_c(spaced, ' ');
        g_string_append_c(spaced, g_ascii_isalpha(*at) ? g_ascii_tolower(*at) : ' ');
    }
    return g_strsplit(spaced->str, " ", -1);
}

/* A bare number, compass point or tuple says what it is only by its name and its place. */
static LwKeyMeaning guess_from_words(LwScope scope, const char *written, const cJSON *value)
{
    bool compass = is_compass_point(value);
    if (!compass && !cJSON_IsNumber(value) && count_numbers(value) == 0)
        return (LwKeyMeaning){0};
    bool windy = scope == LW_SCOPE_WIND, measured = scope == LW_SCOPE_RULES;
    g_auto(GStrv) words = split_words(written);
    for (char **word = words; *word; word++) {
        windy |=
            IS_AMONG(*word, "wind", "gust", "breeze", "blows") ||
            (compass && g_str_equal(*word, "weather")) ||
            (scope == scope_of(LW_KIND_ZONE) && (compass || IS_AMONG(*word, "strength", "power", "force")));
        measured |=
            !compass && IS_AMONG(*word, "x", "y", "w", "h", "pos", "position", "size", "width", "height",
                                 "radius", "rect", "bounds", "range", "speed", "rotation", "angle", "scale");
    }
    if (windy)
        return (LwKeyMeaning){LW_KEY_DATA, LW_SCOPE_WIND, compass ? "toward" : "speed"};
    return (LwKeyMeaning){measured ? LW_KEY_DATA : LW_KEY_NOTE, scope, NULL};
}

static LwKeyMeaning guess_meaning(LwScope scope, LwKeySet keys, const char *written, const cJSON *value)
{
    if (lw_key_is_private(written))
        return (LwKeyMeaning){0};
    LwKeyMeaning meaning = is_anyones(written, value) ? (LwKeyMeaning){0} : find_misplaced(scope, written);
    if (meaning.reading)
        return meaning;
    const char *meant = lw_keys_find_meant(keys, written);
    if (meant)
        return (LwKeyMeaning){LW_KEY_SLIP, scope, meant};
    meaning = guess_from_holding(written, value);
    /* Data within an object, or in another kind of file, is no mere slip for a part of the mission. */
    if (meaning.reading && (scope < LW_SCOPE_TOP || scope >= LW_SCOPE_EXPECT))
        meaning.reading = LW_KEY_DATA;
    return meaning.reading ? meaning : guess_from_words(scope, written, value);
}

LwKeyMeaning lw_unknown_guess_meaning(LwScope scope, LwKeySet keys, LwUnknownMember member)
{
    g_autofree char *written = g_strndup(member.key, member.key_length);
    g_autoptr(LwJson) json = lw_json_parse(member.value, member.value_length, "", NULL);
    return json ? guess_meaning(scope, keys, written, json->root) : (LwKeyMeaning){0};
}

static char *dup_fault(LwKeyMeaning meaning, LwScope scope, const char *path)
{
    if (!meaning.key)
        return g_strdup_printf(
            _("The key \"%s\" seems to hold a position, a size or a rule, but has no effect."), path);
    g_autofree char *right = lw_scope_dup_path(meaning.scope, meaning.key);
    if (meaning.reading == LW_KEY_SLIP)
        return g_strdup_printf(_("The key \"%s\" looks like a slip for \"%s\"."), path, right);
    if (meaning.reading == LW_KEY_DATA)
        return g_strdup_printf(
            _("The key \"%s\" has no effect, but seems to hold what belongs in a mission's \"%s\"."), path,
            right);
    if (scope == LW_SCOPE_OTHER_FILE &&
        (meaning.scope == LW_SCOPE_RULES || meaning.scope == LW_SCOPE_EXPECT ||
         IS_AMONG(right, "rules", "expect")))
        return g_strdup_printf(
            _("The key \"%s\" has no effect here: it is read as \"%s\" in a mission, or in "
              "leeward-project.json for many missions."),
            path, right);
    return g_strdup_printf(_("The key \"%s\" has no effect here: it is read only as a mission's \"%s\"."),
                           path, right);
}

char *lw_key_meaning_dup_text(LwKeyMeaning meaning, LwScope scope, const char *written)
{
    g_autofree char *path = lw_scope_dup_path(scope, written), *fault = dup_fault(meaning, scope, path);
    /* Translators: %s is a sentence on what is wrong with the key. */
    return g_strdup_printf(_("%s If it is a key of your own, start it with \"x-\"."), fault);
}

bool lw_keys_refuse_unheeded(LwKeySet keys, const LwJson *json, const cJSON *object, GError **error)
{
    for (const cJSON *member = object->child; member; member = member->next) {
        if (lw_keys_find(keys, member->string))
            continue;
        LwKeyMeaning meaning = guess_meaning(LW_SCOPE_OTHER_FILE, keys, member->string, member);
        if (meaning.reading == LW_KEY_SLIP)
            return lw_json_fail(json, member, error, _("there is no such key; did you mean \"%s\"?"),
                                meaning.key);
        if (meaning.reading != LW_KEY_NOTE) {
            g_autofree char *text = lw_key_meaning_dup_text(meaning, LW_SCOPE_OTHER_FILE, member->string);
            return lw_json_fail(json, member, error, "%s", text);
        }
    }
    return true;
}
