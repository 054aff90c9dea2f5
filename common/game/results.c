#include "common/game/results.h"

#include "common/game/mode.h"

enum { POINTS_FOR_MOVING = 1, POINTS_FOR_WINNING = 2 };

void game_results(const Game *game, const Course *course, Results *results)
{
    int64_t merits[MAX_SEATS];
    for (int seat = 0; seat < game->seats; seat++)
        merits[seat] = course->mode->merit(game, course, seat);

    results->count = game->seats;
    for (int seat = 0; seat < game->seats; seat++) {
        int better = 0, beaten = 0, equal_before = 0;
        for (int other = 0; other < game->seats; other++) {
            better += merits[other] > merits[seat];
            beaten += merits[other] < merits[seat];
            equal_before += merits[other] == merits[seat] && other < seat;
        }
        const Player *player = &game->players[seat];
        int bonus = course->mode->plays_for_score ? 0 : (int)player->score;
        int points = POINTS_FOR_MOVING + beaten + (better == 0 ? POINTS_FOR_WINNING : 0) + bonus;
        results->items[better + equal_before] = (Result){
            .seat = seat,
            .place = better + 1,
            .ticks = player->status == PLAYER_FINISHED ? (int)player->end_tick : NO_TIME,
            .steps = (int)player->steps,
            .score = (int)player->score,
            .points = player->steps > 0 ? points : 0,
            .assisted = player->assisted,
        };
    }
}
