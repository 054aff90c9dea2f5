/* match.h: a room's phases: lobby, countdown, race, results, round again, podium. */
#pragma once

#include "server/core/state.h"

void match_tick(Room *room);

/* Takes the course over. */
void match_deliver_course(Room *room, Course *course);

/* The owner's requests. Each is false, with the cause, where the phase or the room does not allow it. */
bool match_start(Room *room, Error *error);
bool match_restart_round(Room *room, Error *error);
bool match_pause(Room *room, bool on, Error *error);
bool match_change_rules(Room *room, const RuleChanges *choices, const char *preset, Error *error);

/* Goes back to the lobby, giving up any match. */
void match_stop(Room *room);
