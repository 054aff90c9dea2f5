/* agones_plan.h: what to tell Agones next. It takes the time and has no socket. A zeroed plan is a new server's. */
#pragma once

#include "common/base/base.h"
#include "common/base/ticks.h"

typedef enum {
    AGONES_NOTHING,
    AGONES_HEALTH,
    AGONES_READY,
    AGONES_ALLOCATE,
    AGONES_SHUTDOWN,
    AGONES_LOOK, /* has a matchmaker allocated us? */
} AgonesCall;

typedef struct {
    /* The caller keeps these two up to date. */
    bool occupied;
    bool finished;

    bool was_ready;
    AgonesCall state; /* the last that Agones accepted; AGONES_NOTHING if in doubt */
    Micros next_health, next_try, next_look;
    int looks_unclaimed; /* in a row that found us allocated, with nobody here */
} AgonesPlan;

/* Make one call at a time, and report its outcome before asking for the next. */
AgonesCall agones_plan_next(const AgonesPlan *plan, Micros now);
void agones_plan_done(AgonesPlan *plan, AgonesCall call, bool accepted, bool found_allocated, Micros now);
