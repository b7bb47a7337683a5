#include "evidence-overlay.h"

#include "draw/evidence.h"

#include <glib/gi18n.h>

typedef struct {
    LwWorkspace *workspace;
    LwEvidence part;
    bool on;
} Switch;

enum { SWITCH_COUNT = 6 };
/* The others need no flight, so a survey has them. */
static const guint FLOWN_PARTS =
    LW_EVIDENCE_ROUTE | LW_EVIDENCE_SHORTCUT | LW_EVIDENCE_SNAGS | LW_EVIDENCE_HEAT;

struct LwEvidenceOverlay {
    LwWorkspace *workspace;
    Switch switches[SWITCH_COUNT];
};

static void flip(void *data, int on)
{
    Switch *flipped = data;
    flipped->on = on;
    gtk_widget_queue_draw(GTK_WIDGET(flipped->workspace->canvas));
}

/* A toggle is run with its state, so its `value` is free to name its part. */
static const LwCommand commands[SWITCH_COUNT] = {
    {"show-gates", N_("Gates"), NULL, LW_GROUP_OVERLAY, flip, LW_COMMAND_TOGGLE_ON, LW_EVIDENCE_GATES},
    {"show-leaks", N_("Pinches and Undecided Places"), NULL, LW_GROUP_OVERLAY, flip, LW_COMMAND_TOGGLE_ON,
     LW_EVIDENCE_PLACES},
    {"show-route", N_("Waiting Pilot’s Route and Waits"), NULL, LW_GROUP_OVERLAY, flip, LW_COMMAND_TOGGLE_ON,
     LW_EVIDENCE_ROUTE},
    {"show-shortcut", N_("Shortcut’s Route"), NULL, LW_GROUP_OVERLAY, flip, LW_COMMAND_TOGGLE_ON,
     LW_EVIDENCE_SHORTCUT},
    {"show-snags", N_("Corners That Catch the Cable"), NULL, LW_GROUP_OVERLAY, flip, LW_COMMAND_TOGGLE_ON,
     LW_EVIDENCE_SNAGS},
    {"show-heat", N_("Damage Heat Map"), NULL, LW_GROUP_OVERLAY, flip, LW_COMMAND_TOGGLE_OFF,
     LW_EVIDENCE_HEAT},
};

/* Stale evidence loses its colour, so that it cannot be taken for the present state. */
static LwPalette greyed(const LwPalette *palette)
{
    LwPalette grey = *palette;
    grey.good = grey.warning = grey.danger = grey.gate = grey.accent =
        lw_colour_mix(palette->faint_ink, palette->ground, 0.4);
    for (size_t i = 0; i < G_N_ELEMENTS(grey.series); i++)
        grey.series[i] = grey.gate;
    return grey;
}

/* In a replay the routes step back, as they have the colours of the ships that fly along them. */
static LwPalette with_faint_routes(const LwPalette *palette)
{
    LwPalette faint = *palette;
    for (size_t i = 0; i < G_N_ELEMENTS(faint.series); i++)
        faint.series[i] = lw_colour_mix(palette->series[i], palette->ground, 0.7);
    return faint;
}

static void draw(cairo_t *cr, const LwViewport *viewport, void *data)
{
    const LwEvidenceOverlay *self = data;
    LwWorkspace *workspace = self->workspace;
    const LwValidation *validation = lw_live_verdict_get_validation(workspace->verdict);
    const LwValidation *survey = lw_live_verdict_get_survey(workspace->verdict);
    if (workspace->play_testing)
        return;

    guint parts = 0;
    for (int i = 0; i < SWITCH_COUNT; i++)
        parts |= self->switches[i].on ? self->switches[i].part : 0;
    /* A replay shows these things happening, and the model players have their own. */
    bool steps_back = lw_playback_count_takes(workspace->playback) > 0 || workspace->shows_trouble_spots;
    if (steps_back)
        parts &= ~(guint)(LW_EVIDENCE_SNAGS | LW_EVIDENCE_HEAT);
    LwPainter painter = lw_viewport_get_painter(viewport, cr);
    const LwPalette faint = with_faint_routes(painter.palette);
    const LwPalette *vivid = steps_back ? &faint : painter.palette, grey = greyed(vivid);
    LwWindState wind = lw_playback_get_wind_state(workspace->playback);
    const LwWindState *moment =
        steps_back || lw_playback_is_engaged(workspace->playback) ? &wind : LW_NO_CLOCK;
    bool fresh =
        lw_live_verdict_is_current(workspace->verdict) || lw_live_verdict_is_refining(workspace->verdict);
    painter.palette = fresh ? vivid : &grey;
    if (validation)
        lw_draw_evidence(&painter, validation, survey ? parts & FLOWN_PARTS : parts, moment);
    painter.palette = lw_live_verdict_survey_is_current(workspace->verdict) ? vivid : &grey;
    if (survey)
        lw_draw_evidence(&painter, survey, parts & ~FLOWN_PARTS, moment);
}

LwEvidenceOverlay *lw_evidence_overlay_new(LwWorkspace *workspace)
{
    LwEvidenceOverlay *self = g_new(LwEvidenceOverlay, 1);
    self->workspace = workspace;
    for (int i = 0; i < SWITCH_COUNT; i++) {
        self->switches[i] = (Switch){workspace, commands[i].value, commands[i].kind == LW_COMMAND_TOGGLE_ON};
        lw_window_add_commands(workspace->window, &commands[i], 1, &self->switches[i]);
    }
    lw_canvas_add_overlay(workspace->canvas, draw, self);
    lw_workspace_connect(workspace, workspace->verdict, "changed", G_CALLBACK(gtk_widget_queue_draw),
                         workspace->canvas);
    lw_workspace_connect(workspace, workspace->verdict, "surveyed", G_CALLBACK(gtk_widget_queue_draw),
                         workspace->canvas);
    return self;
}

void lw_evidence_overlay_free(LwEvidenceOverlay *self)
{
    g_free(self);
}
