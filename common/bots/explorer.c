/* A plan leads over seen cells to the exit or to the most promising unseen cell, and is kept until that cell has been
 * seen. So every plan uncovers something, and the exit is found in the end. */
#include "common/bots/explorer.h"

#include <stdlib.h>

#include "common/base/random.h"
#include "common/bots/search.h"
#include "common/bots/steer.h"
#include "common/game/sight.h"
#include "common/maze/solve.h"

enum {
    CELLS_PER_THOUGHT = 256,
    MOVE_RATING = 16,  /* ratings are in sixteenths of a move, to leave room for weights and whims */
    BEACON_REACH = 24, /* the beacon tells no distance, so the exit is taken to be this many cells along it */
};

typedef struct {
    int sight;                      /* how many cells around it takes in, if the fog allows */
    int pull;                       /* the rating of each cell that remains to the exit, as the crow flies */
    int heed_percent;               /* of its plans that mind where the exit is */
    int whim;                       /* the most that chance adds to an unseen cell's rating */
    int pause_percent, pause_ticks; /* how often it stops at a junction, and for how long on average */
    bool reads_maze;                /* with no fog, it sees the best route at a glance */
} Temper;

static const Temper tempers[] = {
    [SKILL_EASY] = {.sight = 2, .pull = 24, .heed_percent = 55, .whim = 96, .pause_percent = 85, .pause_ticks = 38},
    [SKILL_NORMAL] = {.sight = 3, .pull = 24, .heed_percent = 75, .whim = 80, .pause_percent = 70, .pause_ticks = 32},
    [SKILL_HARD] = {.sight = MAX_FOG,
                    .pull = 24,
                    .heed_percent = 100,
                    .whim = 8,
                    .pause_percent = 50,
                    .pause_ticks = 18,
                    .reads_maze = true},
};

struct Explorer {
    const Course *course;
    const Temper *temper;
    Random random;

    uint8_t *seen; /* for each cell; only these cells of the maze may be read */
    Cell looked_from;
    Cell exit;   /* NO_CELL until one has been seen */
    Cell beacon; /* what the beacon points to, or NO_CELL; only its direction may be used */

    Search search;
    Cell origin;   /* of the search under way, or NO_CELL */
    Cell target;   /* where that search takes the exit to be, or NO_CELL */
    CellList plan; /* backward: the last is the runner's next cell */

    Cell deciding_at;
    int pause; /* ticks still to stand there */
};

Cell explorer_beacon(const Maze *maze)
{
    Cell cell = maze_cell_count(maze) - 1;
    while (!maze_is_goal(maze, cell))
        cell--;
    return cell;
}

Explorer *explorer_create(const Course *course, Skill skill, uint64_t seed)
{
    Explorer *explorer = NEW(Explorer);
    *explorer = (Explorer){
        .course = course,
        .temper = &tempers[skill],
        .random = {seed},
        .seen = allocate(maze_cell_count(course->maze), 1),
        .looked_from = NO_CELL,
        .exit = course->rules.fog == 0 ? explorer_beacon(course->maze) : NO_CELL,
        .beacon = course->rules.beacon ? explorer_beacon(course->maze) : NO_CELL,
        .search = search_create(course->maze),
        .origin = NO_CELL,
        .deciding_at = NO_CELL,
    };
    return explorer;
}

void explorer_free(Explorer *explorer)
{
    if (!explorer)
        return;
    search_free(&explorer->search);
    free(explorer->plan.cells);
    free(explorer->seen);
    free(explorer);
}

static bool chance(Explorer *explorer, int percent)
{
    return (int)random_below(&explorer->random, 100) < percent;
}

static void look_around(Explorer *explorer, Cell from)
{
    if (from == explorer->looked_from)
        return;
    explorer->looked_from = from;
    const Maze *maze = explorer->course->maze;
    int fog = explorer->course->rules.fog;
    Cell cells[MAX_CELLS_IN_SIGHT];
    int count = sight_from(maze, from, MIN(fog > 0 ? fog : MAX_FOG, explorer->temper->sight), cells);
    for (int i = 0; i < count; i++) {
        explorer->seen[cells[i]] = true;
        if (maze_is_goal(maze, cells[i]))
            explorer->exit = cells[i];
    }
}

static Cell guess_exit(const Explorer *explorer)
{
    if (explorer->exit != NO_CELL || explorer->beacon == NO_CELL)
        return explorer->exit;
    const Maze *maze = explorer->course->maze;
    Offset toward = offset_between(maze, explorer->looked_from, explorer->beacon);
    int length = MAX(abs(toward.dx), abs(toward.dy));
    /* Further than half way round a maze that wraps would be nearer from the other side. */
    int reach = maze->wrap ? MIN(BEACON_REACH, MIN(maze->width, maze->height) / 2) : BEACON_REACH;
    int x = maze_x(maze, explorer->looked_from) + toward.dx * reach / length;
    int y = maze_y(maze, explorer->looked_from) + toward.dy * reach / length;
    if (maze->wrap)
        return maze_cell(maze, (x + maze->width) % maze->width, (y + maze->height) % maze->height);
    return maze_cell(maze, CLAMP(x, 0, maze->width - 1), CLAMP(y, 0, maze->height - 1));
}

static void offer_neighbours(Explorer *explorer, Lead from)
{
    const Maze *maze = explorer->course->maze;
    FOR_EACH_DIRECTION (side) {
        if (!maze_is_open(maze, from.cell, side))
            continue;
        Lead lead = {maze_neighbour(maze, from.cell, side), side, from.moves + 1, (from.moves + 1) * MOVE_RATING};
        if (explorer->target != NO_CELL)
            lead.rating += moves_between(maze, lead.cell, explorer->target) * explorer->temper->pull;
        if (!explorer->seen[lead.cell])
            lead.rating += random_below(&explorer->random, explorer->temper->whim);
        search_offer(&explorer->search, lead);
    }
}

static bool worth_reaching(const Explorer *explorer, Cell cell)
{
    return !explorer->seen[cell] || maze_is_goal(explorer->course->maze, cell);
}

/* Starts or continues the search from a cell; true once it has made a plan. */
static bool make_plan(Explorer *explorer, Cell from)
{
    if (explorer->origin != from) {
        explorer->origin = from;
        explorer->target = chance(explorer, explorer->temper->heed_percent) ? guess_exit(explorer) : NO_CELL;
        search_begin(&explorer->search, from);
    }
    Lead lead;
    for (int i = 0; i < CELLS_PER_THOUGHT && search_take(&explorer->search, &lead); i++) {
        if (worth_reaching(explorer, lead.cell)) {
            search_trace(&explorer->search, lead.cell, &explorer->plan);
            explorer->origin = NO_CELL;
            return true;
        }
        offer_neighbours(explorer, lead);
    }
    return false;
}

/* Keeps the plan in step with the runner; drops it if it has served or the runner has strayed. */
static bool plan_holds(Explorer *explorer, Cell at)
{
    CellList *plan = &explorer->plan;
    if (plan->count >= 2 && plan->cells[plan->count - 2] == at)
        plan->count--;
    if (plan->count > 0 && (plan->cells[plan->count - 1] != at || !worth_reaching(explorer, plan->cells[0])))
        plan->count = 0;
    return plan->count > 0;
}

static Direction find_way(Explorer *explorer, const Player *runner, Cell at)
{
    const Course *course = explorer->course;
    if (runner->glimpse_ticks > 0 || (course->rules.fog == 0 && explorer->temper->reads_maze))
        return maze_best_move(course->maze, course->distances, at);
    if ((!plan_holds(explorer, at) && !make_plan(explorer, at)) || explorer->plan.count < 2)
        return NO_DIRECTION;
    return search_via(&explorer->search, explorer->plan.cells[explorer->plan.count - 2]);
}

/* People take a moment at GO, and now and then where there is a choice. */
static bool hesitates(Explorer *explorer, const Player *runner, Cell at)
{
    const Temper *temper = explorer->temper;
    if (at != explorer->deciding_at) {
        explorer->deciding_at = at;
        bool pauses = runner->heading == NO_DIRECTION ||
                      (maze_open_sides(explorer->course->maze, at) > 2 && chance(explorer, temper->pause_percent));
        explorer->pause = pauses ? temper->pause_ticks / 2 + random_below(&explorer->random, temper->pause_ticks) : 0;
    }
    if (explorer->pause == 0)
        return false;
    explorer->pause -= !runner->moving;
    return true;
}

Direction explorer_choose(Explorer *explorer, const Player *runner)
{
    Cell at = player_next_cell(runner, explorer->course);
    look_around(explorer, player_last_cell(runner, explorer->course));
    Direction way = find_way(explorer, runner, at);
    return hesitates(explorer, runner, at) ? NO_DIRECTION : way;
}
