/* What the editor adds to each kind of object (mission/model/kinds.h): its icon, and the tool that places it.
 */
#pragma once

#include "mission/model/mission.h"

typedef struct {
    LwKind kind;
    const char *icon;
    const char *command, *label, *key; /* as in LwCommand */
} LwKindTool;

const LwKindTool *lw_kind_tool(LwKind kind);
