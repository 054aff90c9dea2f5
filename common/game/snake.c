/* Snake: eat, grow, and be the last one alive. Each phase of a tick is done for every snake before the next phase
 * begins, and none depends on the order within it, so a seat's number decides nothing. */
#include <string.h>

#include "common/base/random.h"
#include "common/base/ticks.h"
#include "common/game/mode.h"
#include "common/game/snake_arena.h"
#include "common/game/snake_board.h"
#include "common/maze/solve.h"

enum {
    SOLO_TICKS = 3600 * TICKS_PER_SECOND,
    CONTEST_TICKS = 180 * TICKS_PER_SECOND, /* after which the snakes still alive rank by beans */
    BOOST_LIFE_TICKS = 10 * TICKS_PER_SECOND,
    PROGRESS_PER_PACE_LEVEL = 2,
    CELLS_PER_BEAN = 2048,
    SEED_FOR_BEANS = 100,
};

/* There is no exit, and so nothing for fog to hide or a beacon to show. */
static bool prepare(Course *course, Error *error)
{
    Maze *maze = course->maze;
    for (Cell cell = 0; cell < maze_cell_count(maze); cell++)
        maze->cells[cell] &= (uint8_t)~CELL_GOAL;
    course->rules.fog = course->rules.beacon = 0;
    course->distances = maze_distances(maze);
    course->shortest = UNREACHABLE;
    course->time_limit = SOLO_TICKS;
    return snake_arena_check(maze, error);
}

static void plant_beans(Game *game, const Course *course)
{
    SnakeBoard *board = snake_board(game);
    for (uint32_t i = 0; i < board->bean_count; i++)
        if (board->beans[i] == NO_CELL)
            board->beans[i] = snake_pick_free_cell(game, course);
}

static void start(Game *game, const Course *course)
{
    SnakeBoard *board = snake_board(game);
    board->random = hash_add(course->rules.recipe.seed, SEED_FOR_BEANS);
    board->bean_count = CLAMP(maze_cell_count(course->maze) / CELLS_PER_BEAN, (uint32_t)game->seats, MAX_BEANS);
    board->boost = NO_CELL;
    for (int i = 0; i < MAX_BEANS; i++)
        board->beans[i] = NO_CELL;
    if (game->seats > 1 && course->rules.time_limit_s == 0)
        game->deadline = CONTEST_TICKS;
    snake_arena_start(game, course);
    plant_beans(game, course);
}

int snake_pace(const Game *game, const Course *course, int seat)
{
    int pace = PROGRESS_PER_TICK + snake_pace_level(game) * PROGRESS_PER_PACE_LEVEL;
    if (game->players[seat].boost_ticks > 0)
        pace = pace * BOOSTED_PROGRESS_PER_TICK / PROGRESS_PER_TICK;
    return MIN(pace, course->span / 2);
}

static bool alive(const Game *game, int seat)
{
    return game->players[seat].status == PLAYER_ACTIVE;
}

static void end_round_for(Game *game, int seat, PlayerStatus status)
{
    Player *head = &game->players[seat];
    head->status = (uint8_t)status;
    head->end_tick = game->tick;
    head->moving = false;
    head->boost_ticks = 0;
    if (!snake_of(game, seat)->under_way)
        head->progress = 0;
}

static void lift_the_dead(Game *game, const Course *course)
{
    for (int seat = 0; seat < game->seats; seat++)
        if (!alive(game, seat) && snake_of(game, seat)->on_board)
            snake_lift(game, course, seat);
}

/* Takes the first real turn from the queue. Straight on and straight back are none. */
static void turn(Player *head)
{
    while (head->controls.queued > 0) {
        Direction way = controls_pop(&head->controls);
        if (way != head->heading && way != direction_opposite(head->heading)) {
            head->heading = (uint8_t)way;
            return;
        }
    }
}

/* Where a snake is bound in this tick. */
typedef struct {
    Cell to;      /* NO_CELL for a wall, and for a snake that is out */
    Cell vacated; /* by its tail, in a move that begins now; otherwise NO_CELL */
    bool begins;
} Move;

static Move plan_move(Game *game, const Course *course, int seat)
{
    Player *head = &game->players[seat];
    if (!alive(game, seat))
        return (Move){NO_CELL, NO_CELL, false};
    if (head->moving)
        return (Move){player_next_cell(head, course), NO_CELL, false};
    turn(head);
    if (!maze_is_open(course->maze, head->cell, head->heading))
        return (Move){NO_CELL, snake_of(game, seat)->tail, true};
    Cell to = maze_neighbour(course->maze, head->cell, head->heading);
    return (Move){to, snake_bean_at(game, to) ? NO_CELL : snake_of(game, seat)->tail, true};
}

static bool crashes(const Game *game, const Move *moves, int seat)
{
    const Move *move = &moves[seat];
    if (move->to == NO_CELL)
        return move->begins;
    bool blocked = move->begins && snake_holds(game, move->to);
    for (int other = 0; other < game->seats; other++) {
        bool swaps = moves[other].to == game->players[seat].cell && move->to == game->players[other].cell;
        if (other != seat && (moves[other].to == move->to || swaps))
            return true;
        blocked &= moves[other].vacated != move->to;
    }
    return blocked;
}

/* Sets off every snake that stands on a cell, or ends its round there. */
static void begin_moves(Game *game, const Course *course)
{
    Move moves[MAX_SNAKES] = {};
    for (int seat = 0; seat < game->seats; seat++)
        moves[seat] = plan_move(game, course, seat);
    for (int seat = 0; seat < game->seats; seat++)
        if (crashes(game, moves, seat))
            end_round_for(game, seat, PLAYER_CRASHED);
    lift_the_dead(game, course);

    for (int seat = 0; seat < game->seats; seat++)
        if (alive(game, seat) && moves[seat].vacated != NO_CELL)
            snake_hold(game, moves[seat].vacated, false);
    for (int seat = 0; seat < game->seats; seat++) {
        if (!alive(game, seat) || !moves[seat].begins)
            continue;
        snake_hold(game, moves[seat].to, true);
        snake_of(game, seat)->growing = moves[seat].vacated == NO_CELL;
        snake_of(game, seat)->under_way = game->players[seat].moving = true;
    }
}

static void eat(Game *game, const Course *course, Player *head)
{
    SnakeBoard *board = snake_board(game);
    for (uint32_t i = 0; i < board->bean_count; i++) {
        if (board->beans[i] == head->cell) {
            board->beans[i] = NO_CELL;
            board->eaten++;
            head->score++;
        }
    }
    if (board->boost == head->cell) {
        board->boost = NO_CELL;
        head->boost_ticks = (uint16_t)ms_to_ticks(course->rules.boost_ms);
    }
}

/* Returns whether any snake reached a cell. Progress beyond it carries into the next move. */
static bool advance(Game *game, const Course *course)
{
    for (int seat = 0; seat < game->seats; seat++) {
        Player *head = &game->players[seat];
        if (head->moving)
            head->progress = (uint16_t)(head->progress + snake_pace(game, course, seat));
        head->boost_ticks = (uint16_t)MAX(head->boost_ticks - 1, 0);
    }
    bool arrived = false;
    for (int seat = 0; seat < game->seats; seat++) {
        Player *head = &game->players[seat];
        if (head->progress < course->span)
            continue;
        head->progress = (uint16_t)(head->progress - course->span);
        head->steps++;
        snake_arrive(game, course, seat);
        eat(game, course, head);
        arrived = true;
    }
    return arrived;
}

static void tend_boost(Game *game, const Course *course, bool due)
{
    SnakeBoard *board = snake_board(game);
    if (game->tick >= board->boost_ends)
        board->boost = NO_CELL;
    if (due && board->boost == NO_CELL && course->rules.items && course->rules.boost_ms > 0) {
        board->boost = snake_pick_free_cell(game, course);
        board->boost_ends = game->tick + BOOST_LIFE_TICKS;
    }
}

static int count_alive(const Game *game)
{
    int count = 0;
    for (int seat = 0; seat < game->seats; seat++)
        count += alive(game, seat);
    return count;
}

static bool beans_left(const Game *game)
{
    for (uint32_t i = 0; i < snake_board(game)->bean_count; i++)
        if (snake_board(game)->beans[i] != NO_CELL)
            return true;
    return false;
}

/* Ends the round as a win for those alive if they have filled the arena, or outlived all the others. */
static bool decided(Game *game, const Course *course)
{
    game->over = count_alive(game) <= (game->seats > 1) || (!beans_left(game) && snake_board_full(game, course));
    for (int seat = 0; seat < game->seats && game->over; seat++)
        if (alive(game, seat))
            end_round_for(game, seat, PLAYER_FINISHED);
    return game->over;
}

/* Beans appear after the moves have begun, so none ever turns up in a cell that a head is already entering. */
static void step(Game *game, const Course *course)
{
    uint32_t eaten_before = snake_board(game)->eaten;
    lift_the_dead(game, course);
    if (game->tick == 1)
        begin_moves(game, course);
    bool arrived = advance(game, course);
    if (decided(game, course))
        return;
    if (arrived) {
        begin_moves(game, course);
        plant_beans(game, course);
    }
    tend_boost(game, course, snake_board(game)->eaten / BEANS_PER_PACE > eaten_before / BEANS_PER_PACE);
    decided(game, course);
}

static void withhold_food(Game *guess, const Game *certain)
{
    SnakeBoard *shown = snake_board(guess);
    const SnakeBoard *known = snake_board(certain);
    memcpy(shown->beans, known->beans, sizeof shown->beans);
    shown->boost = known->boost;
    shown->boost_ends = known->boost_ends;
}

/* Those who lasted longer come first, and among equals those who ate more. */
static int64_t merit(const Game *game, const Course *, int seat)
{
    const Player *head = &game->players[seat];
    bool out = head->status == PLAYER_CRASHED || head->status == PLAYER_RETIRED;
    return (int64_t)(out ? head->end_tick : INT32_MAX) << 32 | head->score;
}

const Mode snake_mode = {
    .name = "snake",
    .max_seats = MAX_SNAKES,
    .min_side = SNAKE_MIN_SIDE,
    .max_side = SNAKE_MAX_SIDE,
    .players_collide = true,
    .plays_for_score = true,
    .make_maze = snake_arena_make,
    .prepare = prepare,
    .extra_size = snake_board_size,
    .hash_extra = snake_board_hash,
    .start = start,
    .step = step,
    .withhold_food = withhold_food,
    .merit = merit,
};
