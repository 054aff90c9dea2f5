#include "tests/sim/shelf.h"

#include <stdlib.h>

#include "protocol/replay.h"
#include "tests/unit/check.h"

typedef struct {
    Shelf *shelf;
    ReplayWriter writer;
    Buffer file;
} Recording;

static void *begin(void *shelf, const Round *round)
{
    assert_false(round_is_warm_up(round));
    Recording *recording = NEW(Recording);
    recording->shelf = shelf;
    return recording;
}

static void progress(void *context, const Round *round, const Game *game)
{
    Recording *recording = context;
    assert_int_equal(game->tick, round->ticks);
    assert_true(replay_write(&recording->writer, round, game, &recording->file));
}

static void end(void *context, const Round *round, const Game *game)
{
    Recording *recording = context;
    Shelf *shelf = recording->shelf;
    progress(recording, round, game);
    if (game->over && shelf->count < SIM_MAX_ROUNDS) {
        SimRound *kept = &shelf->rounds[shelf->count++];
        *kept = (SimRound){round->header, .hash = game_hash(game, round->course), .shortest = round->course->shortest,
                           .replay = recording->file};
        TEXT_COPY(kept->code, round->course->code);
        game_results(game, round->course, &kept->results);
    } else {
        buffer_free(&recording->file);
    }
    free(recording);
}

Recorder shelf_recorder(Shelf *shelf)
{
    return (Recorder){shelf, begin, progress, end};
}

void shelf_clear(Shelf *shelf)
{
    while (shelf->count > 0)
        buffer_free(&shelf->rounds[--shelf->count].replay);
}

const Result *result_named(const SimRound *round, const char *name)
{
    for (const Result *result = round->results.items; result < round->results.items + round->results.count; result++)
        if (strcmp(round->header.entrants[result->seat].name, name) == 0)
            return result;
    return nullptr;
}
