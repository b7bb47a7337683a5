/* Gold, silver and bronze times, from the model players. */
#pragma once

#include "pilot/human.h"

typedef enum { LW_MEDAL_GOLD, LW_MEDAL_SILVER, LW_MEDAL_BRONZE, LW_MEDAL_COUNT } LwMedal;

typedef struct {
    float seconds;  /* a win in this time or less earns it */
    LwHumanRun run; /* the middle win of its skill; its outcome is not LW_WON if that skill had none */
} LwMedalTime;

typedef struct {
    bool given; /* false if the expert never won; the rest is then 0 */
    LwMedalTime times[LW_MEDAL_COUNT];
} LwMedals;

/* Flies each skill from the real start, as the game does. The runs and the seed are always the same, so that
 * a report and an export agree. `course` may be NULL. */
LwMedals lw_set_medals(const LwCourse *course, const LwWork *work);

/* The first is for programs and never changes; the second is translated. */
const char *lw_medal_id(LwMedal medal);
const char *lw_medal_label(LwMedal medal);
/* Translated. Show it wherever the times are. */
const char *lw_medals_caveat(void);
/* The same in English, for an export, which must not depend on the user's language. */
extern const char lw_medals_note[];
