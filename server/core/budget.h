/* budget.h: a rate limit that allows bursts. A zeroed budget is full. */
#pragma once

#include "common/base/ticks.h"

typedef struct {
    Micros each; /* how long one unit takes to earn */
    int burst;   /* how many can be saved up */
} Rate;

typedef struct {
    Micros full_at;
} Budget;

static inline bool budget_covers(Budget budget, Rate rate, int units, Micros now)
{
    return budget.full_at - now <= rate.each * (rate.burst - units);
}

/* False, at no cost, if the budget does not cover it. */
static inline bool budget_spend(Budget *budget, Rate rate, int units, Micros now)
{
    if (!budget_covers(*budget, rate, units, now))
        return false;
    budget->full_at = (budget->full_at > now ? budget->full_at : now) + rate.each * units;
    return true;
}
