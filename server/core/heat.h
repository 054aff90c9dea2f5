/* heat.h: runs a room's round: takes inputs, steps the game and feeds the members. It does not know the mode. */
#pragma once

#include "server/core/state.h"

/* Replaces the room's heat with one that waits at its start. `seats` are in the header's order; nullptr is a vacancy.
 */
void heat_open(Room *room, const RoundHeader *header, Course *course, Member *const *seats);
void heat_close(Room *room);

/* Sets GO, or the end of a pause, so many ticks from now. */
void heat_go(Room *room, uint32_t delay);
void heat_pause(Room *room);

static inline bool heat_is_held(const Heat *heat)
{
    return heat->schedule.until != UNTIL_OVER;
}

/* Runs the steps that are due. */
void heat_tick(Room *room);

/* Announces the results of a game that is over, and ends its recording. */
void heat_conclude(Room *room, Results *results);

void heat_take_input(Member *member, StampedInput input);

/* Drops a member's waiting inputs and lets go of their keys. */
void heat_release(Member *member);

/* Gives a member a free seat in the warm-up. */
void heat_seat(Member *member);

/* Takes a member's seat away; in a match, that retires their runner. */
void heat_unseat(Member *member);
