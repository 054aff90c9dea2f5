#include "server/net/agones_plan.h"
#include "tests/unit/check.h"

typedef struct {
    AgonesPlan plan;
    Micros now;
    bool down, allocated;
    int calls[AGONES_LOOK + 1];
} Fleet;

static void run_for(Fleet *fleet, Micros duration)
{
    for (Micros end = fleet->now + duration; fleet->now < end; fleet->now += MILLISECONDS(500)) {
        for (AgonesCall call; (call = agones_plan_next(&fleet->plan, fleet->now)) != AGONES_NOTHING;) {
            fleet->calls[call]++;
            if (!fleet->down && (call == AGONES_READY || call == AGONES_ALLOCATE))
                fleet->allocated = call == AGONES_ALLOCATE;
            agones_plan_done(&fleet->plan, call, !fleet->down, !fleet->down && fleet->allocated, fleet->now);
        }
    }
}

TEST(an_allocation_that_nobody_claims_is_given_back)
{
    Fleet fleet = {};
    run_for(&fleet, SECONDS(600));
    assert_int_equal(fleet.calls[AGONES_READY], 1);
    assert_int_equal(fleet.calls[AGONES_HEALTH], 300);
    fleet.allocated = true;
    run_for(&fleet, SECONDS(119));
    assert_true(fleet.allocated);
    run_for(&fleet, SECONDS(12));
    assert_false(fleet.allocated);
}

TEST(a_claimed_allocation_lasts_until_the_server_is_empty)
{
    Fleet fleet = {};
    run_for(&fleet, SECONDS(1));
    fleet.allocated = true;
    run_for(&fleet, SECONDS(100));
    fleet.plan.occupied = true;
    run_for(&fleet, SECONDS(3600));
    assert_int_equal(fleet.calls[AGONES_READY], 1);
    fleet.plan.occupied = false;
    run_for(&fleet, SECONDS(1));
    assert_false(fleet.allocated);
}

TEST(a_server_with_players_is_never_offered_again_after_a_failed_call)
{
    Fleet fleet = {};
    run_for(&fleet, SECONDS(1));
    fleet.down = fleet.plan.occupied = true;
    run_for(&fleet, SECONDS(10));
    assert_int_equal(fleet.calls[AGONES_ALLOCATE], 20);
    fleet.down = false;
    run_for(&fleet, SECONDS(1));
    assert_true(fleet.allocated);
    assert_int_equal(fleet.calls[AGONES_READY], 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_allocation_that_nobody_claims_is_given_back),
        cmocka_unit_test(a_claimed_allocation_lasts_until_the_server_is_empty),
        cmocka_unit_test(a_server_with_players_is_never_offered_again_after_a_failed_call),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
