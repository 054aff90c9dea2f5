#include "client/window/screens/ghost.h"

#include "common/game/mode.h"
#include "server/storage/records.h"
#include "server/storage/shelf.h"

static void forget_run(Ghost *ghost)
{
    round_free(ghost->round);
    ghost->round = nullptr;
    scene_clear(&ghost->scene);
}

void ghost_clear(Ghost *ghost)
{
    forget_run(ghost);
    ghost->finds_best = false;
}

void ghost_choose(Ghost *ghost, const Round *round, int seat)
{
    forget_run(ghost);
    ghost->finds_best = seat == NO_SEAT;
    if (ghost->finds_best)
        return;
    ghost->seat = seat;
    ghost->round = round_create(&round->header, round->course);
    ghost->round->ticks = round->ticks;
    for (size_t i = 0; i < round->input_count; i++)
        round_add_input(ghost->round, round->inputs[i]);
}

void ghost_next_round(Ghost *ghost, const char *data_dir, const Course *course, const char *name)
{
    /* The lobby may have changed the maze since the ghost was chosen. */
    if (ghost->finds_best || (ghost->round && maze_hash(ghost->round->course->maze) != maze_hash(course->maze)))
        forget_run(ghost);

    Best best;
    Replay replay;
    Error error;
    if (ghost->finds_best && !course->mode->players_collide && records_find_best(data_dir, course, name, &best) &&
        replay_load(best.replay, &replay, &error)) {
        ghost->round = replay.round;
        ghost->seat = CLAMP(best.seat, 0, replay.round->header.seats - 1);
    }
}

void ghost_show(Ghost *ghost, double tick)
{
    if (ghost->round)
        scene_show(&ghost->scene, ghost->round, tick);
}
