/* The smallest edits that make the wind matter. */
#pragma once

#include "keep.h"
#include "verdict/validation.h"

enum { LW_MAX_SUGGESTIONS = 3 };

typedef struct {
    LwMission *mission; /* with the edits made; objects that were there keep their uids */
    char *description;  /* translated; a sentence for each edit; plain text */
    GPtrArray *edits;   /* of const char *: each edit's kind, such as "close-bypass"; stable, for programs */
    GArray *places;     /* of LwRect: the ground that changed; empty if only the wind did */
    float size;         /* how much changed, to compare suggestions by; it has no unit */
    float ground;       /* the square units that walls gained or lost */
    bool seals;         /* it closes a way that was open */
    LwValidation *validation; /* of `mission`, in full */
} LwSuggestion;

/* Whether it fails in a way that edits may mend: by a shortcut, likely or unwinnable verdict, a lucky start,
 * too high a blind share, or a named capsule that is not gated. */
bool lw_wants_suggestions(const LwMission *mission, const LwValidation *validation);

/* Of LwSuggestion *, best first: at most LW_MAX_SUGGESTIONS, and none if nothing needs mending or nothing
 * was found. Each is `proved`, or `winnable` in still air; those that also pass come first, then those that
 * seal nothing, then the smallest. `validation` is the mission's own. Fails only if it is cancelled. */
GPtrArray *lw_suggest(const LwMission *mission, const LwValidation *validation, const LwKeep *keep,
                      const LwWork *work, GError **error);
