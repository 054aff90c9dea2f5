/* Before it goes for a bean, the bot imagines its body as it will lie once the bean is eaten, and checks that the head
 * could then catch up with the tail: a snake that can do that is never shut in. Otherwise it plays for time. */
#include "common/bots/snake_bot.h"

#include <stdlib.h>

#include "common/base/random.h"
#include "common/game/snake.h"

/* The percent of its moves in which each skill looks further than the next bean. */
static const uint32_t care_percent[] = {
    [SKILL_EASY] = 10, [SKILL_NORMAL] = 65, [SKILL_HARD] = 100, [SKILL_PERFECT] = 100};

/* A body from head to tail, and the way in which the head last moved. */
typedef struct {
    CellList cells;
    Direction heading;
} Body;

/* What lies on a cell. Moves count from the head's next cell, so 1 is the move about to be chosen. */
typedef struct {
    uint16_t own_until, rival_until; /* the first move that may enter it; 0 if it is empty */
} Square;

struct SnakeBot {
    const Course *course;
    int seat;
    Skill skill;
    Random random;

    Cell chosen_at; /* the cell that `choice` leads out of */
    Direction choice;
    uint32_t score, fed_at; /* its beans, and its steps when it ate the last */

    const Game *game; /* the rest holds only while it chooses */
    Square *squares;
    Search search;
    Body body, imagined;
    CellList route;
};

SnakeBot *snake_bot_create(const Course *course, int seat, Skill skill, uint64_t seed)
{
    SnakeBot *bot = NEW(SnakeBot);
    *bot = (SnakeBot){
        .course = course,
        .seat = seat,
        .skill = skill,
        .random = {seed},
        .chosen_at = NO_CELL,
        .squares = allocate(maze_cell_count(course->maze), sizeof(Square)),
        .search = search_create(course->maze),
    };
    return bot;
}

void snake_bot_free(SnakeBot *bot)
{
    if (!bot)
        return;
    search_free(&bot->search);
    free(bot->squares);
    free(bot->body.cells.cells);
    free(bot->imagined.cells.cells);
    free(bot->route.cells);
    free(bot);
}

void snake_bot_body(const Game *game, const Course *course, int seat, CellList *body)
{
    bool moving = game->players[seat].moving, tail_leaves = moving && !snake_of(game, seat)->growing;
    body->count = 0;
    if (moving)
        cell_list_add(body, player_next_cell(&game->players[seat], course));
    for (SnakeWalk at = snake_walk(game, course, seat); at.left > tail_leaves; snake_walk_on(&at))
        cell_list_add(body, at.cell);
}

/* A rival may eat or lag on the way, so its cells are given two moves more. */
static void mark_rivals(SnakeBot *bot, bool present)
{
    CellList *cells = &bot->route;
    for (int seat = 0; seat < bot->game->seats; seat++) {
        if (seat == bot->seat || bot->game->players[seat].status != PLAYER_ACTIVE)
            continue;
        snake_bot_body(bot->game, bot->course, seat, cells);
        for (size_t i = 0; i < cells->count; i++)
            bot->squares[cells->cells[i]].rival_until = present ? (uint16_t)(cells->count - i + 2) : 0;
    }
}

static void mark_own(SnakeBot *bot, const Body *body, bool present)
{
    for (size_t i = 0; i < body->cells.count; i++)
        bot->squares[body->cells.cells[i]].own_until = present ? (uint16_t)(body->cells.count - i) : 0;
}

/* Whether a rival's head could be in the cell by the bot's own move of that number, if no wall were in its way. One
 * that is out of step with the bot may be a move further on by then. */
static bool contested(const SnakeBot *bot, Cell cell, uint32_t move)
{
    const Player *own = &bot->game->players[bot->seat];
    for (int seat = 0; seat < bot->game->seats; seat++) {
        const Player *rival = &bot->game->players[seat];
        if (rival == own || rival->status != PLAYER_ACTIVE)
            continue;
        bool out_of_step = rival->progress > own->progress || rival->boost_ticks > 0;
        if (moves_between(bot->course->maze, player_next_cell(rival, bot->course), cell) <= move + out_of_step)
            return true;
    }
    return false;
}

/* The cell that a move from `from` enters, or NO_CELL if that would be a crash. The body must be marked. */
static Cell try_move(const SnakeBot *bot, const Body *body, Lead from, Direction side)
{
    const Maze *maze = bot->course->maze;
    if (!maze_is_open(maze, from.cell, side) || (from.moves == 0 && side == direction_opposite(body->heading)))
        return NO_CELL;
    Cell cell = maze_neighbour(maze, from.cell, side);
    return MAX(bot->squares[cell].own_until, bot->squares[cell].rival_until) <= from.moves + 1 ? cell : NO_CELL;
}

static uint32_t moves_to_a_bean(const SnakeBot *bot, Cell cell)
{
    const SnakeBoard *board = snake_board(bot->game);
    uint32_t least = UINT16_MAX;
    for (uint32_t i = 0; i < board->bean_count; i++)
        if (board->beans[i] != NO_CELL) {
            uint32_t moves = moves_between(bot->course->maze, cell, board->beans[i]);
            least = MIN(least, moves);
        }
    return least;
}

/* The own trail is any cell that the body has left by the time that the head gets there: from there the head can follow
 * the tail for ever. To go warily is to go where no rival can cut in, or to find plenty of such room. */
typedef enum { TO_BEAN, TO_OWN_TRAIL, TO_OWN_TRAIL_WARILY } Quest;

static bool fulfils(const SnakeBot *bot, const Body *body, Quest quest, Lead lead)
{
    if (quest == TO_BEAN)
        return snake_bean_at(bot->game, lead.cell);
    return bot->squares[lead.cell].own_until > 0 ||
           (quest == TO_OWN_TRAIL_WARILY && bot->search.taken.count > 2 * body->cells.count);
}

/* A* from a body's head, through cells that will be free by the time that it gets there. */
static bool find(SnakeBot *bot, const Body *body, Quest quest, Lead *end)
{
    Cell tail = body->cells.cells[body->cells.count - 1];
    bool found = false;
    mark_own(bot, body, true);
    search_begin(&bot->search, body->cells.cells[0]);
    while (!found && search_take(&bot->search, end)) {
        found = end->moves > 0 && fulfils(bot, body, quest, *end);
        FOR_EACH_DIRECTION (side) {
            Cell cell = try_move(bot, body, *end, side);
            if (cell == NO_CELL || (quest == TO_OWN_TRAIL_WARILY && contested(bot, cell, end->moves + 2)))
                continue;
            uint32_t to_go =
                quest == TO_BEAN ? moves_to_a_bean(bot, cell) : moves_between(bot->course->maze, cell, tail);
            search_offer(&bot->search, (Lead){cell, side, end->moves + 1, end->moves + 1 + to_go});
        }
    }
    mark_own(bot, body, false);
    return found;
}

/* Makes bot->imagined the body at the end of bot->route, which runs backward to the head. */
static void imagine_route(SnakeBot *bot, Direction last_move)
{
    const CellList *route = &bot->route, *now = &bot->body.cells;
    size_t moves = route->count - 1, length = now->count + snake_bean_at(bot->game, route->cells[0]);
    bot->imagined.heading = last_move;
    bot->imagined.cells.count = 0;
    for (size_t i = 0; i < length; i++)
        cell_list_add(&bot->imagined.cells, i < moves ? route->cells[i] : now->cells[i - moves]);
}

static void imagine_move(SnakeBot *bot, Cell cell, Direction side)
{
    bot->route.count = 0;
    cell_list_add(&bot->route, cell);
    cell_list_add(&bot->route, bot->body.cells.cells[0]);
    imagine_route(bot, side);
}

/* Whether no rival can meet the head in that move, or shut it in afterward. */
static bool safe_from_rivals(SnakeBot *bot, Cell cell, Direction side)
{
    if (bot->game->seats == 1)
        return true;
    imagine_move(bot, cell, side);
    Lead end;
    return !contested(bot, cell, 1) && find(bot, &bot->imagined, TO_OWN_TRAIL_WARILY, &end);
}

static Direction go_for_bean(SnakeBot *bot, bool careful)
{
    Lead end;
    if (!find(bot, &bot->body, TO_BEAN, &end))
        return NO_DIRECTION;
    search_trace(&bot->search, end.cell, &bot->route);
    Cell first = bot->route.cells[bot->route.count - 2];
    Direction way = search_via(&bot->search, first);
    if (!careful)
        return way;
    imagine_route(bot, end.via);
    return find(bot, &bot->imagined, TO_OWN_TRAIL, &end) && safe_from_rivals(bot, first, way) ? way : NO_DIRECTION;
}

/* Best is a way out, then safety from rivals, then a long way round: that leaves the body time to uncoil. Chance breaks
 * the loops that it would otherwise settle into. With no way out, the more room the better. */
static uint32_t rate_waiting_move(SnakeBot *bot, Cell cell, Direction side)
{
    enum { UNCONTESTED = 1 << 19, SAFE = 1 << 20, WAY_OUT = 1 << 21 };
    imagine_move(bot, cell, side);
    Lead end;
    if (!find(bot, &bot->imagined, TO_OWN_TRAIL, &end))
        return (uint32_t)bot->search.taken.count;
    return WAY_OUT + safe_from_rivals(bot, cell, side) * SAFE + !contested(bot, cell, 1) * UNCONTESTED + end.moves +
           random_below(&bot->random, 4);
}

static Direction play_for_time(SnakeBot *bot)
{
    Cell cells[NO_DIRECTION];
    mark_own(bot, &bot->body, true);
    FOR_EACH_DIRECTION (side)
        cells[side] = try_move(bot, &bot->body, (Lead){.cell = bot->body.cells.cells[0]}, side);
    mark_own(bot, &bot->body, false);

    Direction best = NO_DIRECTION;
    uint32_t best_rating = 0;
    FOR_EACH_DIRECTION (side) {
        uint32_t rating = cells[side] == NO_CELL ? 0 : rate_waiting_move(bot, cells[side], side);
        if (rating > best_rating) {
            best_rating = rating;
            best = side;
        }
    }
    return best;
}

/* After long enough with no safe bean it takes an unsafe one, so that a round cannot stall. */
static bool starving(SnakeBot *bot, const Player *head)
{
    if (head->score != bot->score || head->steps < bot->fed_at) {
        bot->score = head->score;
        bot->fed_at = head->steps;
    }
    return head->steps - bot->fed_at > maze_cell_count(bot->course->maze);
}

static Direction choose_afresh(SnakeBot *bot, const Game *game)
{
    const Player *head = &game->players[bot->seat];
    bot->game = game;
    bot->body.heading = head->heading;
    snake_bot_body(game, bot->course, bot->seat, &bot->body.cells);
    mark_rivals(bot, true);
    bool careful = !starving(bot, head) && random_below(&bot->random, 100) < care_percent[bot->skill];
    Direction way = go_for_bean(bot, careful);
    if (way == NO_DIRECTION)
        way = play_for_time(bot);
    mark_rivals(bot, false);
    return way;
}

/* It chooses once a move, half way through: late enough to have heard where rivals went, and early enough for the
 * server to hear in time. It thinks again if a rival that moves out of step with it takes the cell first. */
Direction snake_bot_choose(SnakeBot *bot, const Game *game)
{
    const Course *course = bot->course;
    const Player *head = &game->players[bot->seat];
    if (head->moving && head->progress + snake_pace(game, course, bot->seat) < course->span / 2)
        return NO_DIRECTION;
    Cell front = player_next_cell(head, course);
    bool stands = front == bot->chosen_at && bot->choice != NO_DIRECTION &&
                  !snake_holds(game, maze_neighbour(course->maze, front, bot->choice));
    if (!stands) {
        bot->chosen_at = front;
        bot->choice = choose_afresh(bot, game);
    }
    return bot->choice;
}
