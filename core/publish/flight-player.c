#include "flight-player.h"

#include "base/json-writer.h"
#include "draw/palette.h"
#include "escape.h"
#include "mission/model/names.h"
#include "players/feats.h"
#include "publish-resources.h"

#include <glib/gi18n.h>

/* The script fills in between frames. A long flight has them further apart. */
enum { FRAME_TICKS = 6, MOST_FRAMES = 3000, MOST_FEATS = 3 };

static void put_length(LwJsonWriter *writer, const char *key, float length)
{
    lw_json_put_double(writer, key, round(length * 100.0) / 100);
}

static void put_lengths(LwJsonWriter *writer, const char *key, const float *lengths, int count)
{
    lw_json_begin_list(writer, key, LW_JSON_INLINE);
    for (int i = 0; i < count; i++)
        put_length(writer, NULL, lengths[i]);
    lw_json_end_list(writer);
}

static void put_rect(LwJsonWriter *writer, LwRect rect)
{
    put_lengths(writer, NULL, (float[]){rect.x0, rect.y0, rect.x1 - rect.x0, rect.y1 - rect.y0}, 4);
}

static void put_rects(LwJsonWriter *writer, const char *key, const LwRect *rects, int count)
{
    lw_json_begin_list(writer, key, LW_JSON_INLINE);
    for (int i = 0; i < count; i++)
        put_rect(writer, rects[i]);
    lw_json_end_list(writer);
}

static void put_city(LwJsonWriter *writer, const LwWorldSpec *spec)
{
    const LwRules *rules = &spec->rules;
    put_lengths(writer, "size", (float[]){spec->size.x, spec->size.y}, 2);
    put_lengths(writer, "port", (float[]){spec->port.x, spec->port.y, rules->dock_radius}, 3);
    put_length(writer, "shipRadius", rules->ship_radius);
    put_length(writer, "capsuleRadius", rules->capsule_radius);
    put_length(writer, "shellRadius", rules->shell_radius);
    put_length(writer, "shadowLength", rules->shadow_length);
    put_rects(writer, "buildings", spec->buildings, spec->building_count);
    put_rects(writer, "bridges", spec->bridges, spec->bridge_count);
    put_rects(writer, "zones", spec->zones, spec->zone_count);
    lw_json_begin_list(writer, "blockades", LW_JSON_INLINE);
    for (int i = 0; i < spec->blockade_count; i++)
        put_rect(writer, spec->blockades[i].area);
    lw_json_end_list(writer);
    lw_json_begin_list(writer, "turrets", LW_JSON_INLINE);
    for (int i = 0; i < spec->turret_count; i++)
        put_lengths(writer, NULL, (float[]){spec->turrets[i].at.x, spec->turrets[i].at.y}, 2);
    lw_json_end_list(writer);
}

static void put_style(LwJsonWriter *writer)
{
    const LwPalette *palette = &lw_light_palette;
    const struct {
        const char *name;
        LwColour colour;
    } colours[] = {{"ground", palette->ground},   {"exposed", palette->exposed}, {"streak", palette->streak},
                   {"roof", palette->roof},       {"deck", palette->deck},       {"ship", palette->ship},
                   {"capsule", palette->capsule}, {"port", palette->port},       {"cable", palette->cable},
                   {"gun", palette->gun},         {"danger", palette->danger},   {"ink", palette->ink}};
    lw_json_begin_object(writer, "colours", LW_JSON_INLINE);
    for (gsize i = 0; i < G_N_ELEMENTS(colours); i++)
        g_string_append_printf(lw_json_put_raw(writer, colours[i].name), "\"#%06x\"", colours[i].colour);
    lw_json_end_object(writer);
    lw_json_begin_list(writer, "phases", LW_JSON_INLINE);
    for (LwWindPhase phase = LW_PHASE_CALM; phase <= LW_PHASE_LULL; phase++)
        lw_json_put_string(writer, NULL, lw_phase_label(phase));
    lw_json_end_list(writer);
    lw_json_put_string(writer, "play", C_("playback", "Play"));
    lw_json_put_string(writer, "pause", C_("playback", "Pause"));
    lw_json_put_string(writer, "clock", _("%.2f s"));
    lw_json_put_string(writer, "health", _("Health"));
}

typedef struct {
    LwJsonWriter *writer;
    const LwWorld *world;
    int stride, last_tick, event_frames;
    LwRun written;
} Recorder;

/* The ship is body 0. */
static void put_body(LwJsonWriter *writer, int number, const LwBody *body, const LwBody *written)
{
    if (written && body->at.x == written->at.x && body->at.y == written->at.y &&
        body->health == written->health && body->rescued == written->rescued)
        return;
    put_lengths(writer, NULL,
                (float[]){(float)number, body->at.x, body->at.y, (float)body->health, body->rescued}, 5);
}

/* [tick, the wind's phase or -1, its compass point, the towed body or 0, bodies that changed, shells, each
 * blockade's phase] */
static void record_tick(const LwRun *run, const LwTickEvents *events, void *data)
{
    Recorder *recorder = data;
    LwJsonWriter *writer = recorder->writer;
    const LwWorldSpec *spec = lw_world_get_spec(recorder->world);
    bool eventful = events->count > 0 && recorder->event_frames++ < MOST_FRAMES, first = run->ticks == 0;
    if (!eventful && run->ticks % recorder->stride != 0 && run->ticks != recorder->last_tick)
        return;
    LwWindState wind = lw_run_get_wind(run, recorder->world);
    lw_json_begin_list(writer, NULL, LW_JSON_INLINE);
    lw_json_put_int(writer, NULL, run->ticks);
    lw_json_put_int(writer, NULL, spec->wind.blows && run->conditions & LW_WITH_WIND ? (int)wind.phase : -1);
    lw_json_put_int(writer, NULL, wind.toward);
    lw_json_put_int(writer, NULL, run->towed + 1);
    lw_json_begin_list(writer, NULL, LW_JSON_INLINE);
    put_body(writer, 0, &run->ship, first ? NULL : &recorder->written.ship);
    for (int i = 0; i < spec->capsule_count; i++)
        put_body(writer, i + 1, &run->capsules[i], first ? NULL : &recorder->written.capsules[i]);
    lw_json_end_list(writer);
    lw_json_begin_list(writer, NULL, LW_JSON_INLINE);
    for (int i = 0; i < spec->turret_count; i++) {
        const LwShell *shell = &run->shells[i];
        if (shell->life > 0)
            put_lengths(writer, NULL,
                        (float[]){shell->at.x, shell->at.y, shell->velocity.x, shell->velocity.y}, 4);
    }
    lw_json_end_list(writer);
    lw_json_begin_list(writer, NULL, LW_JSON_INLINE);
    for (int i = 0; i < spec->blockade_count; i++) {
        bool on = run->conditions & LW_WITH_GUNS || lw_blockade_never_stops(&spec->blockades[i]);
        lw_json_put_int(writer, NULL,
                        on ? lw_blockade_at(&spec->blockades[i], run->ticks) : LW_BLOCKADE_QUIET);
    }
    lw_json_end_list(writer);
    lw_json_end_list(writer);
    recorder->written = *run;
}

/* Returns how many it wrote: none if the flight was not kept. */
static int put_flight(LwJsonWriter *writer, const char *who, const LwFlight *flight, const LwWorld *world)
{
    if (!flight->replay)
        return 0;
    const LwRun *end = &flight->end;
    g_autoptr(GString) name = g_string_new(who);
    if (flight->replay->wind_start > 0)
        g_string_append_printf(name, _(", setting off %.2f s later"),
                               (double)flight->replay->wind_start / LW_TICKS_PER_SECOND);
    if (lw_has_guns(lw_world_get_spec(world)) && !(end->conditions & LW_WITH_GUNS))
        g_string_append(name, _(", with the guns off"));
    g_autofree char *result =
        g_strdup_printf(_("%s, damage %d"), lw_outcome_label(end->outcome), end->damage);
    lw_json_begin_object(writer, NULL, LW_JSON_INLINE);
    lw_json_put_string(writer, "name", name->str);
    lw_json_put_string(writer, "result", result);
    lw_json_begin_list(writer, "frames", LW_JSON_INLINE);
    Recorder recorder = {writer, world, MAX(FRAME_TICKS, end->ticks / MOST_FRAMES), .last_tick = end->ticks};
    LwRun run;
    lw_replay_fly(flight->replay, world, end->conditions, &run, record_tick, &recorder);
    lw_json_end_list(writer);
    lw_json_end_object(writer);
    return 1;
}

/* Each pilot from the real start and, if that is clean, from the first start that is not. */
static int put_flights(LwJsonWriter *writer, const LwSubject *subject)
{
    int count = 0;
    lw_json_begin_list(writer, "flights", LW_JSON_INLINE);
    for (LwPilotKind pilot = 0; pilot < LW_PILOT_COUNT; pilot++) {
        const LwFlightSet *flight_set = subject->validation->flight_sets[pilot];
        if (!flight_set || pilot == LW_PILOT_REORDERED)
            continue;
        const LwWorld *world = lw_validation_get_world(subject->validation, pilot);
        count += put_flight(writer, lw_pilot_kind_label(pilot), &flight_set->flights[0], world);
        if (lw_flight_is_clean(&flight_set->flights[0]) && !lw_flight_set_is_clean(flight_set))
            count += put_flight(writer, lw_pilot_kind_label(pilot),
                                lw_flight_set_get_first_failure(flight_set), world);
    }
    const LwPlayers *players = subject->players;
    for (guint i = 0; players && i < MIN(players->feats->len, MOST_FEATS); i++) {
        const LwFeat *feat = &g_array_index(players->feats, LwFeat, i);
        g_autofree char *name = lw_feat_dup_name(players, feat);
        count +=
            put_flight(writer, name, &players->flights->flights[feat->flight], subject->validation->world);
    }
    lw_json_end_list(writer);
    return count;
}

static void open_control(GString *out, const char *tag, const char *label)
{
    g_string_append_printf(out, "<%s", tag);
    lw_append_attribute(out, "aria-label", label);
    g_string_append_c(out, '>');
}

void lw_flight_player_write(const LwSubject *subject, GString *out)
{
    LwJsonWriter writer = {0};
    lw_json_begin_object(&writer, NULL, LW_JSON_INLINE);
    put_city(&writer, lw_world_get_spec(subject->validation->world));
    put_style(&writer);
    int count = put_flights(&writer, subject);
    lw_json_end_object(&writer);
    g_autofree char *film = lw_json_finish(&writer);
    if (count == 0)
        return;
    /* Hidden until the script shows it, so that a viewer that runs none has no dead controls. */
    g_string_append(out, "<div class=\"player\" hidden");
    lw_append_attribute(out, "data-film", film);
    g_string_append_c(out, '>');
    lw_append_element(out, "h3", _("Watch the flights"));
    g_string_append(out, "<div class=\"controls\">");
    open_control(out, "select class=\"flight\"", _("Flight"));
    g_string_append(out, "</select>");
    lw_append_element(out, "button type=\"button\"", C_("playback", "Play"));
    open_control(out, "input type=\"range\" min=\"0\" value=\"0\"", _("Time"));
    open_control(out, "select class=\"speed\"", _("Speed"));
    g_string_append(out, "</select></div>");
    open_control(out, "canvas role=\"img\"", _("The flight, on the mission's map"));
    g_string_append(out, "</canvas><p class=\"status\"></p></div>\n");
}

static GBytes *get_script(void)
{
    return g_resource_lookup_data(lw_publish_get_resource(), "/app/leeward/flight-player.js",
                                  G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

void lw_flight_player_write_script(GString *out)
{
    g_autoptr(GBytes) script = get_script();
    g_string_append_printf(out, "<script>%s</script>\n", (const char *)g_bytes_get_data(script, NULL));
}

char *lw_flight_player_dup_script_hash(void)
{
    g_autoptr(GBytes) script = get_script();
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    gsize length = sizeof digest;
    g_checksum_update(checksum, g_bytes_get_data(script, NULL), (gssize)g_bytes_get_size(script));
    g_checksum_get_digest(checksum, digest, &length);
    g_autofree char *text = g_base64_encode(digest, length);
    return g_strconcat("sha256-", text, NULL);
}
