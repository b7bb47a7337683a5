/* The command that asks for another tool's level to import. */
#pragma once

#include "workspace/workspace.h"

void lw_import_command_attach(LwWorkspace *workspace);
