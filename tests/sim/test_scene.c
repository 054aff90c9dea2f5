/* What a client shows of a live round, and of a recorded one. */
#include <stdlib.h>

#include "common/game/sight.h"
#include "common/game/snake.h"
#include "tests/sim/sim.h"
#include "tests/unit/check.h"

typedef struct {
    ClientStatus status;
    Scene scene;
} Screen;

static const Scene *look(Machine *machine, Screen *screen)
{
    client_look(machine->client, machine_now(machine), &screen->status, &screen->scene);
    return &screen->scene;
}

static void screen_free(Screen *screen)
{
    scene_clear(&screen->scene);
    free(screen);
}

static int count_seen(const Scene *scene)
{
    int count = 0;
    for (Cell cell = 0; cell < maze_cell_count(scene->round->course->maze); cell++)
        count += scene->seen[cell] != 0;
    return count;
}

TEST(a_racer_sees_no_walls_before_go_and_nothing_that_a_rival_has_explored)
{
    Sim *sim = sim_create(1, "size=31x21");
    sim->settings.min_players = 2;
    Machine *ada = sim_person(sim, "Ada"), *eve = sim_spectator(sim, "Eve");
    sim_bot(sim, "bot", SKILL_PERFECT);
    Screen *own = NEW(Screen), *projector = NEW(Screen);
    SIM_UNTIL(sim, is_in(ada, PHASE_COUNTDOWN) && look(ada, own)->countdown > 0);
    assert_false(own->scene.started);
    sim_run(sim, SECONDS(4));

    Cell cells[MAX_CELLS_IN_SIGHT];
    const Course *course = look(ada, own)->round->course;
    int from_the_start = sight_from(course->maze, course->maze->start, course->rules.fog, cells);
    assert_true(own->scene.started);
    assert_int_equal(count_seen(&own->scene), from_the_start);
    assert_true(count_seen(look(eve, projector)) > 3 * from_the_start);
    screen_free(own);
    screen_free(projector);
    sim_free(sim);
}

TEST(a_predicted_crash_holds_the_head_until_the_server_declares_it)
{
    Sim *sim = sim_create(1, "mode=snake size=12x12");
    sim->settings.min_players = 1;
    Machine *ada = sim_person(sim, "Ada");
    ada->delay = MILLISECONDS(100);
    Screen *screen = NEW(Screen);
    SIM_UNTIL(sim, is_in(ada, PHASE_RACE) && look(ada, screen)->figures[0].player.steps > 0);
    const Figure *head = &screen->scene.figures[0];
    SIM_UNTIL(sim, !look(ada, screen)->figures[0].moving);
    float x = head->x, y = head->y;
    int frames = 0;
    for (; client_live(ada->client)->game->players[0].status == PLAYER_ACTIVE;
         frames++, sim_run(sim, MILLISECONDS(10))) {
        assert_int_equal(look(ada, screen)->figures[0].player.status, PLAYER_ACTIVE);
        assert_true(head->x == x && head->y == y);
    }
    assert_true(frames >= 10);
    assert_int_equal(look(ada, screen)->figures[0].player.status, PLAYER_CRASHED);
    screen_free(screen);
    sim_free(sim);
}

TEST(a_bean_lies_there_until_the_server_says_that_it_is_eaten)
{
    Sim *sim = sim_create(1, "mode=snake size=12x12");
    sim->settings.min_players = 1;
    Machine *ada = sim_bot(sim, "Ada", SKILL_HARD);
    ada->delay = MILLISECONDS(100);
    Screen *screen = NEW(Screen);
    SIM_UNTIL(sim, is_in(ada, PHASE_RACE));
    const Live *live = client_live(ada->client);
    int frames_on_a_bean = 0;
    for (; live->game->players[0].score < 5 && !live->game->over; sim_run(sim, MILLISECONDS(10))) {
        const Game *shown = look(ada, screen)->game;
        assert_int_equal(snake_board(shown)->beans[0], snake_board(live->game)->beans[0]);
        assert_int_equal(shown->players[0].score, live->game->players[0].score);
        frames_on_a_bean += snake_bean_at(shown, shown->players[0].cell);
    }
    assert_true(frames_on_a_bean >= 10);
    screen_free(screen);
    sim_free(sim);
}

TEST(a_round_shows_the_same_at_each_tick_however_it_got_there)
{
    Sim *sim = sim_create(1, "size=21x15 wrap=on");
    sim->settings.min_players = 3;
    for (int i = 0; i < 3; i++)
        sim_bot(sim, "bot", i);
    SIM_UNTIL(sim, sim->machines[0]->shelf.count == 1);
    const Round *round = client_live(sim->machines[0]->client)->round;
    Screen *steady = NEW(Screen), *jumpy = NEW(Screen);
    for (uint32_t tick = 0; tick <= round->ticks; tick++) {
        scene_show(&steady->scene, round, tick);
        if (tick % 8 != 0)
            continue;
        scene_show(&jumpy->scene, round, random_below(&sim->random, round->ticks));
        scene_show(&jumpy->scene, round, tick);
        assert_int_equal(game_hash(jumpy->scene.game, round->course), game_hash(steady->scene.game, round->course));
        assert_int_equal(count_seen(&jumpy->scene), count_seen(&steady->scene));
        assert_int_equal(jumpy->scene.trails[0].count, steady->scene.trails[0].count);
    }
    screen_free(steady);
    screen_free(jumpy);
    sim_free(sim);
}

static void note_sends(void *sends, const Message *message)
{
    if (message->type == MSG_REPORT)
        *(int64_t *)sends = message->report.sends;
}

static int64_t sends_so_far(Sim *sim)
{
    int64_t sends = 0;
    Machine *inquirer = sim_add(sim, (ClientOptions){.inquire = note_sends, .context = &sends});
    SIM_UNTIL(sim, has_ended(inquirer));
    return sends;
}

TEST(a_crowd_of_spectators_sees_the_whole_round_in_five_sends_a_second)
{
    enum { RACERS = 16, CROWD = 100, SECONDS_WATCHED = 4 };
    Sim *sim = sim_create(1, "size=31x21");
    sim->settings.min_players = RACERS;
    for (int i = 0; i < CROWD; i++)
        sim_spectator(sim, "watcher");
    for (int i = 0; i < RACERS; i++)
        sim_bot(sim, "bot", SKILL_HARD);
    SIM_UNTIL(sim, is_in(sim->machines[0], PHASE_RACE));
    int64_t before = sends_so_far(sim);
    sim_run(sim, SECONDS(SECONDS_WATCHED));
    assert_true(sends_so_far(sim) - before <= (CROWD * 6 + RACERS * 20) * SECONDS_WATCHED);
    SIM_UNTIL(sim, sim->machines[0]->shelf.count == 1);
    assert_int_equal(sim->machines[0]->shelf.rounds[0].hash, sim->shelf.rounds[0].hash);
    sim_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_racer_sees_no_walls_before_go_and_nothing_that_a_rival_has_explored),
        cmocka_unit_test(a_predicted_crash_holds_the_head_until_the_server_declares_it),
        cmocka_unit_test(a_bean_lies_there_until_the_server_says_that_it_is_eaten),
        cmocka_unit_test(a_round_shows_the_same_at_each_tick_however_it_got_there),
        cmocka_unit_test(a_crowd_of_spectators_sees_the_whole_round_in_five_sends_a_second),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
