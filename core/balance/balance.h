/* How hard a mission is, as flown by models of a novice, a regular and an expert player. */
#pragma once

#include "medals.h"
#include "runs.h"
#include "statistics.h"
#include "verdict/validation.h"

enum { LW_DEFAULT_BALANCE_RUNS = 100, LW_MAX_BALANCE_RUNS = 100000, LW_CAUSE_COUNT = LW_CAUSE_BLOCKADE + 1 };

/* All zeroes is valid. */
typedef struct {
    int runs; /* for each skill; 0 for LW_DEFAULT_BALANCE_RUNS */
    guint32 seed;
    LwWork work;
    bool drop_replays; /* for a campaign: drops all but the first replay of each pilot, to save memory */
    bool figures_only; /* leaves out the medals, the trouble spots and the safe windows */
    bool keep_runs;    /* for lw_balance_dup_replay() */
} LwBalanceOptions;

typedef struct {
    int runs, wins, clean_wins;
    LwRate win_rate;
    LwSpread seconds, waiting;  /* of the wins, in seconds */
    LwSpread damage;            /* of all runs */
    int losses[LW_CAUSE_COUNT]; /* by the recorded cause; LW_CAUSE_NONE counts runs that ran out of time */
    int snags;                  /* times that it had to back out of one, over all runs */
} LwSkillFigures;

/* When a player who waits before a gate with the capsule on the hook can set off, at plain towing speed, and
 * get through unhurt. It holds for each gust that bars the way. */
typedef struct {
    int gate;            /* among the proof's gates */
    LwVec at;            /* the middle of the gate */
    bool on_route;       /* false if the waiting pilot tows no capsule through it; the rest is then 0 */
    float seconds;       /* how wide it is; 0 if no crossing fits between two gusts without letting go */
    float opens, closes; /* seconds into the cycle; it may run over the cycle's end, so that closes < opens */
    bool spans_gust;     /* only one gust shuts the gate, and the window stays open right through the other */
} LwSafeWindow;

typedef struct {
    guint32 seed;
    bool flown; /* false if there is no route to fly: every run then counts as out of time */
    LwSkillFigures skills[LW_SKILL_COUNT];
    GArray *windows;                        /* of LwSafeWindow, one for each gate */
    double difficulty;                      /* 0 if every run was clean, to 100 if every run was lost */
    double difficulty_low, difficulty_high; /* its 95% interval */
    LwMedals medals;
    GArray *spots; /* of LwTroubleSpot, by skill */

    /* Only if the runs were kept, and there was a route. */
    LwHumanRun *runs; /* those of each skill in turn */
    LwCourse *course;
    LwWorld *world;
} LwBalance;

/* The same seed gives the same figures for any number of jobs. Fails if it is cancelled, or past
 * LW_MAX_BALANCE_RUNS. */
LwBalance *lw_measure_balance(const LwValidation *validation, const LwBalanceOptions *options,
                              GError **error);
void lw_balance_free(LwBalance *balance);
/* `count` is at least 1. */
LwSkillFigures lw_sum_up_runs(const LwHumanRun *runs, int count);
/* The medals that lw_measure_balance() gives, for a fraction of its work. */
LwMedals lw_measure_medals(const LwValidation *validation, const LwWork *work);
/* The same for its safe windows. */
GArray *lw_measure_safe_windows(const LwValidation *validation, const LwWork *work);

/* The run that stands for one of a skill's figures. NULL if there is none, or the runs were not kept. */
const LwHumanRun *lw_balance_find_example(const LwBalance *balance, LwSkill skill, LwExample example,
                                          LwCause cause);
/* Flies one of its examples, medal runs or trouble spots' runs again. The runs must have been kept. */
LwReplay *lw_balance_dup_replay(const LwBalance *balance, const LwHumanRun *run);
/* Translated: "95% interval: 18 to 25", of the difficulty. */
char *lw_balance_describe_interval(const LwBalance *balance);

/* What LwExpect bounds: the win rate, the median seconds, and the mean damage and waiting. */
double lw_skill_figures_get(const LwSkillFigures *figures, LwFigure figure);

/* Translated. Show it wherever the figures are: these pilots are models, and were not measured on people. */
const char *lw_balance_caveat(void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwBalance, lw_balance_free)
