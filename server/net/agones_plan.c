#include "server/net/agones_plan.h"

static constexpr Micros HEALTH_PERIOD = SECONDS(2);
static constexpr Micros RETRY_PERIOD = MILLISECONDS(500);
static constexpr Micros LOOK_PERIOD = SECONDS(10);

/* A server that was allocated for players who never come goes back to the pool, after about two minutes. */
enum { UNCLAIMED_LOOKS = 13 };

static AgonesCall wanted_state(const AgonesPlan *plan)
{
    if (plan->finished)
        return AGONES_SHUTDOWN;
    return plan->occupied && plan->was_ready ? AGONES_ALLOCATE : AGONES_READY;
}

AgonesCall agones_plan_next(const AgonesPlan *plan, Micros now)
{
    if (now >= plan->next_health)
        return AGONES_HEALTH;
    if (plan->state != wanted_state(plan))
        return now >= plan->next_try ? wanted_state(plan) : AGONES_NOTHING;
    return plan->state == AGONES_READY && now >= plan->next_look ? AGONES_LOOK : AGONES_NOTHING;
}

void agones_plan_done(AgonesPlan *plan, AgonesCall call, bool accepted, bool found_allocated, Micros now)
{
    if (call == AGONES_HEALTH) {
        plan->next_health = now + HEALTH_PERIOD;
        return;
    }
    plan->next_look = now + LOOK_PERIOD;
    if (call == AGONES_LOOK) {
        plan->looks_unclaimed = found_allocated ? plan->looks_unclaimed + 1 : 0;
        if (plan->looks_unclaimed == UNCLAIMED_LOOKS)
            plan->state = AGONES_NOTHING;
        return;
    }
    plan->looks_unclaimed = 0;
    plan->state = accepted ? call : AGONES_NOTHING;
    plan->was_ready |= accepted;
    plan->next_try = accepted ? now : now + RETRY_PERIOD;
}
