/* The prover: cuts the capsules off for each gust direction, and has the checker confirm it. */
#include "proof.h"

#include "checker/checker.h"
#include "cutting.h"

/* The proof for one gust direction. */
typedef struct {
    LwCompass toward;
    LwCutter *cutter;
    uint32_t gated; /* as the checker confirmed */
} Gust;

typedef struct {
    const LwWorld *world;
    const LwCutGround *ground;
    LwWork work;
    Gust gusts[2];
    int gust_count;
    uint32_t wanted;
    LwLattice lattice;
} Prover;

static void prove_gust(int index, void *data)
{
    Prover *prover = data;
    Gust *gust = &prover->gusts[index];
    if (!gust->cutter)
        gust->cutter = lw_cutter_new(prover->ground, gust->toward);
    uint32_t claimed = lw_cutter_cut(gust->cutter, prover->wanted, prover->lattice) & prover->wanted;
    if (!claimed)
        return;
    g_autoptr(LwCertificate) certificate = lw_certificate_new();
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(LwBox));
    lw_cutter_write(gust->cutter, claimed, certificate, lines);
    g_auto(LwCheck) check = lw_certificate_check(certificate, prover->world, &prover->work);
    if (check.fault)
        g_debug("The checker refused a proof: %s", check.fault);
    gust->gated |= check.gated[gust->toward];
    lw_cutter_doubt(gust->cutter, claimed & ~gust->gated);
}

static uint32_t find_capsules_of(const LwCertificate *certificate, int gate)
{
    uint32_t capsules = 0;
    for (guint i = 0; i < certificate->fences->len; i++) {
        const LwFence *fence = &g_array_index(certificate->fences, LwFence, i);
        for (guint j = 0; j < fence->posts->len; j++)
            if (g_array_index(fence->posts, LwPost, j).gate == gate)
                capsules |= fence->capsules;
    }
    return capsules;
}

/* A line that both gusts shut to the same capsules is one gate. */
static void add_gate(GArray *gates, LwGate gate)
{
    for (guint i = 0; i < gates->len; i++) {
        LwGate *known = &g_array_index(gates, LwGate, i);
        if (known->from.x == gate.from.x && known->from.y == gate.from.y && known->heading == gate.heading &&
            known->capsules == gate.capsules) {
            known->toward |= gate.toward;
            known->shut_from = MAX(known->shut_from, gate.shut_from);
            return;
        }
    }
    g_array_append_val(gates, gate);
}

static void write_proof(const Prover *prover, LwProof *proof)
{
    g_autoptr(LwCertificate) certificate = lw_certificate_new();
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(LwBox));
    for (int i = 0; i < prover->gust_count; i++) {
        const Gust *gust = &prover->gusts[i];
        if (gust->cutter)
            lw_cutter_list_open(gust->cutter, proof->open_streets);
        if (!gust->gated)
            continue;
        lw_cutter_write(gust->cutter, gust->gated, certificate, lines);
        proof->gated |= gust->gated;
        proof->shut |= 1u << gust->toward;
    }
    const LwWind *wind = &lw_world_get_spec(prover->world)->wind;
    int gust_from = lw_ticks(wind->calm) + lw_ticks(wind->warning);
    for (guint i = 0; i < lines->len; i++) {
        const LwGateClaim *claim = &g_array_index(certificate->gates, LwGateClaim, i);
        LwRect line = lw_box_to_rect(g_array_index(lines, LwBox, i));
        add_gate(proof->gates,
                 (LwGate){.from = {line.x0, line.y0},
                          .to = {line.x1, line.y1},
                          .shut_from = (float)(gust_from + claim->ticks) / LW_TICKS_PER_SECOND,
                          .shut_to = (float)(gust_from + lw_ticks(wind->gust)) / LW_TICKS_PER_SECOND,
                          .capsules = find_capsules_of(certificate, (int)i),
                          .toward = 1u << claim->toward,
                          .heading = claim->heading});
    }
    if (proof->gated)
        proof->certificate = g_steal_pointer(&certificate);
}

static void prove(const LwSurvey *survey, LwProveOptions options, LwProof *proof)
{
    const LwWorldSpec *spec = survey->spec;
    g_auto(LwCutGround) ground = {0};
    lw_cut_ground_init(&ground, survey);
    Prover prover = {.world = survey->world, .ground = &ground, .work = lw_work_nested(survey->work)};
    for (int i = 0; i <= spec->wind.reverses; i++) {
        LwCompass toward = i ? lw_compass_opposite(spec->wind.toward) : spec->wind.toward;
        if (!options.toward || options.toward >> toward & 1)
            prover.gusts[prover.gust_count++].toward = toward;
    }
    for (int i = 0; i < spec->capsule_count; i++)
        prover.wanted |= (uint32_t)spec->capsules[i].required << i;

    for (; prover.wanted && prover.lattice <= options.lattice; prover.lattice++) {
        lw_work_for_each(survey->work, NULL, prover.gust_count, prove_gust, &prover);
        prover.wanted &= ~(prover.gusts[0].gated | prover.gusts[1].gated);
    }
    write_proof(&prover, proof);
    for (int i = 0; i < prover.gust_count; i++)
        lw_cutter_free(prover.gusts[i].cutter);
}

LwProof *lw_proof_new(void)
{
    LwProof *proof = g_new0(LwProof, 1);
    proof->gates = g_array_new(false, false, sizeof(LwGate));
    proof->open_streets = g_array_new(false, false, sizeof(LwOpenStreet));
    return proof;
}

LwProof *lw_prove(const LwWorld *world, LwProveOptions options, const LwWork *work)
{
    g_autoptr(LwProof) proof = lw_proof_new();
    g_autoptr(LwSurvey) survey = lw_survey_new(world, work);
    if (survey && lw_ticks(survey->spec->wind.gust) > LW_MIN_SHUT_TICKS)
        prove(survey, options, proof);
    return lw_work_is_cancelled(work) ? NULL : g_steal_pointer(&proof);
}

void lw_proof_free(LwProof *proof)
{
    if (!proof)
        return;
    g_array_unref(proof->gates);
    g_array_unref(proof->open_streets);
    lw_certificate_free(proof->certificate);
    g_free(proof);
}
