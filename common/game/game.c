#include "common/game/game.h"

#include <string.h>

#include "common/base/random.h"
#include "common/game/mode.h"

Game *game_create(const Course *course, int seats)
{
    const Mode *mode = course->mode;
    size_t size = sizeof(Game) + (size_t)seats * sizeof(Player) + (mode->extra_size ? mode->extra_size(course) : 0);
    Game *game = allocate(1, size);
    game->size = (uint32_t)size;
    game->deadline = course->time_limit;
    game->seats = seats;
    for (int seat = 0; seat < seats; seat++) {
        game->players[seat].heading = NO_DIRECTION;
        game->players[seat].controls.held = NO_DIRECTION;
    }
    mode->start(game, course);
    return game;
}

void game_copy(Game **copy, const Game *game)
{
    if (!*copy || (*copy)->size != game->size)
        *copy = reallocate(*copy, 1, game->size);
    memcpy(*copy, game, game->size);
}

void game_input(Game *game, const Course *course, int seat, Input input)
{
    Player *player = &game->players[seat];
    if (game->over || player->status != PLAYER_ACTIVE)
        return;
    if (input == INPUT_ASSIST) {
        player->assisted = true;
    } else if (input == INPUT_RETIRE) {
        player->status = PLAYER_RETIRED;
        player->end_tick = game->tick;
        player->moving = false;
    } else {
        controls_take(&player->controls, input, course->keeps_repeats);
    }
}

void game_step(Game *game, const Course *course)
{
    if (game->over)
        return;
    game->tick++;
    course->mode->step(game, course);
    game->over |= game->tick >= game->deadline;
}

static uint64_t player_hash(uint64_t hash, const Player *player)
{
    const Controls *controls = &player->controls;
    const uint64_t fields[] = {
        player->items_taken, player->cell,        player->steps,         player->end_tick, player->score,
        player->progress,    player->boost_ticks, player->glimpse_ticks, player->heading,  player->status,
        player->moving,      player->turned_back, player->assisted,      controls->queued, controls->held,
        controls->fresh,     controls->waited,
    };
    uint64_t sum = 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        sum = sum * GOLDEN_RATIO_64 + fields[i];
    for (int i = 0; i < controls->queued; i++)
        sum = sum * GOLDEN_RATIO_64 + controls->queue[i];
    return hash_add(hash, sum);
}

uint64_t game_hash(const Game *game, const Course *course)
{
    uint64_t hash = hash_add(hash_add(game->tick, game->deadline), game->over);
    for (int seat = 0; seat < game->seats; seat++)
        hash = player_hash(hash, &game->players[seat]);
    return course->mode->hash_extra ? hash_add(hash, course->mode->hash_extra(game, course)) : hash;
}
