#include "mission/model/names.h"
#include "missions.h"
#include "output.h"
#include "proof/certificate-file.h"
#include "proof/checker/checker.h"
#include "publish/evidence-json.h"
#include "verdict/findings.h"

/* A report may be of many missions. Those with this one's name come first, as theirs is the fault to tell. */
static GPtrArray *find_certificates(const LwJson *json, const LwMission *mission, GError **error)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    const cJSON *missions = lw_json_get(json->root, "missions"), *entry;
    if (!missions) {
        g_ptr_array_add(found, json->root);
        return g_steal_pointer(&found);
    }
    cJSON_ArrayForEach(entry, missions) {
        const cJSON *certificate = lw_json_get(entry, "certificate");
        bool named = g_strcmp0(cJSON_GetStringValue(lw_json_get(entry, "name")), mission->name) == 0;
        if (certificate)
            g_ptr_array_insert(found, named ? 0 : -1, (void *)certificate);
    }
    if (found->len > 0)
        return g_steal_pointer(&found);
    lw_json_fail(json, missions, error,
                 _("there is no certificate here; only a proved or an unwinnable mission has one"));
    return NULL;
}

static LwCheck check_certificate(const LwCertificate *certificate, const LwWorld *world, const LwWork *work)
{
    LwCheck check = lw_certificate_check(certificate, world, work);
    int capsule = certificate->sealed.capsule;
    if (check.sealed && capsule != LW_NO_CAPSULE && !lw_world_get_spec(world)->capsules[capsule].required)
        return (LwCheck){.fault = g_strdup_printf(_("Capsule %d is optional."), capsule + 1)};
    return check;
}

static void print_json(const LwCall *call, const LwCheck *check, GError **error)
{
    LwJsonWriter writer = {0};
    lw_json_begin_document(&writer, NULL, "leeward-verification");
    lw_json_put_string(&writer, "file", call->paths[0]);
    lw_json_put_bool(&writer, "holds", !check->fault);
    lw_json_put_string(&writer, "fault", check->fault);
    lw_json_put_bool(&writer, "unwinnable", check->sealed);
    lw_json_begin_object(&writer, "gated", LW_JSON_INLINE);
    for (LwCompass toward = LW_NORTH; !check->fault && toward <= LW_WEST; toward++)
        if (check->gated[toward])
            lw_json_put_capsules(&writer, lw_compass_id(toward), check->gated[toward]);
    lw_json_end_object(&writer);
    lw_print_json(&writer, error);
}

static void print_text(const LwCall *call, const LwCheck *check, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    if (check->fault)
        lw_append_line(out, _("%s: the certificate does not hold. %s"), call->paths[0], check->fault);
    else if (check->sealed)
        lw_append_line(out, _("%s: the certificate holds. The mission cannot be won."), call->paths[0]);
    else
        lw_append_line(out, _("%s: the certificate holds."), call->paths[0]);
    for (LwCompass toward = LW_NORTH; !check->fault && toward <= LW_WEST; toward++) {
        g_autofree char *capsules = lw_dup_capsule_numbers(check->gated[toward]);
        if (check->gated[toward])
            lw_append_line(out, _("  %s: a gust this way shuts every route of these capsules: %s"),
                           lw_compass_label(toward), capsules);
    }
    lw_print(out->str, error);
}

static LwExit run(const LwCall *call, GError **error)
{
    g_autoptr(LwMission) mission = lw_load_sound_mission(call->paths[0], error);
    g_autoptr(LwJson) json = mission ? lw_json_load(call->paths[1], error) : NULL;
    g_autoptr(GPtrArray) nodes = json ? find_certificates(json, mission, error) : NULL;
    if (!nodes)
        return LW_EXIT_UNUSABLE;
    g_autoptr(LwWorld) world = lw_mission_compile(mission);
    g_auto(LwCheck) best = {0};
    for (guint i = 0; i < nodes->len && (i == 0 || best.fault); i++) {
        g_autoptr(LwCertificate) certificate = lw_certificate_read(json, nodes->pdata[i], error);
        if (!certificate)
            return LW_EXIT_UNUSABLE;
        LwCheck check = check_certificate(certificate, world, &call->work);
        bool better = i == 0 || !check.fault;
        lw_check_clear(better ? &best : &check);
        if (better)
            best = check;
    }
    if (g_cancellable_set_error_if_cancelled(call->work.cancellable, error))
        return LW_EXIT_INTERRUPTED;
    (call->format == LW_REPORT_JSON ? print_json : print_text)(call, &best, error);
    return best.fault ? LW_EXIT_FAILED : LW_EXIT_PASSED;
}

const LwSubcommand lw_verify_command = {
    .name = "verify",
    .arguments = N_("MISSION FILE"),
    .summary = N_("Check the certificate of a proof, without searching"),
    .least_paths = 2,
    .most_paths = 2,
    .formats = LW_TEXT_OR_JSON,
    .run = run,
};
