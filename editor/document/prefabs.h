/* Making, keeping and stamping prefabs (mission/format/prefab-file.h). */
#pragma once

#include "document.h"
#include "extent.h"

/* The selected objects but for the ship and the port, without their ids. Fails if that leaves none. */
LwMission *lw_prefab_from_selection(LwDocument *document, const char *name, GError **error);
/* Adds its objects to the open edit as a new group, with its north-west corner at `corner`. Its wind zones
 * bring its wind to a mission that has none, and are left out of one whose wind blows everywhere. */
bool lw_prefab_stamp(const LwMission *prefab, LwDocument *document, LwSpot corner, GError **error);
/* False if it was drawn for a wind that never blows in the mission. */
bool lw_prefab_suits_wind(const LwMission *prefab, const LwMission *mission);

/* The project's, or else "prefabs" beside the mission's file. NULL if the mission has no file yet. */
char *lw_prefab_dup_folder(LwDocument *document);
/* Where one of that name is kept. */
char *lw_prefab_dup_path(const char *folder, const char *name);
/* Makes the folder if need be. Unless `replace`, it fails as LW_ERROR_OVERWRITE if there is such a prefab.
 * Any other file is never replaced. */
bool lw_prefab_save(const LwMission *prefab, const char *path, bool replace, GError **error);
/* Appends those in the folder, which need not exist, by name; and to `faults` a message for each bad file. */
void lw_prefabs_load(const char *folder, GPtrArray *prefabs, GPtrArray *faults);
/* Appends those that come with Leeward. */
void lw_prefabs_load_built_in(GPtrArray *prefabs);
