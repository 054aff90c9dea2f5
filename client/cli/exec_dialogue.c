#include "client/cli/exec_dialogue.h"

#include <cJSON.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/bots/explorer.h"
#include "common/bots/snake_bot.h"
#include "common/game/mode.h"
#include "common/game/sight.h"
#include "common/game/snake.h"
#include "common/maze/solve.h"

/* A runner that stands still is asked again after this long, so that a program can wait and then move. */
enum { TICKS_TO_ASK_AGAIN = 15 };

static const char *const direction_names[] = {"up", "right", "down", "left"};

void dialogue_free(Dialogue *dialogue)
{
    course_release(dialogue->course);
    free(dialogue->seen);
    buffer_free(&dialogue->news);
}

void dialogue_begin_round(Dialogue *dialogue, Course *course, int seat)
{
    Dialogue next = {
        .course = course_retain(course),
        .seat = seat,
        .beacon = course->rules.beacon ? explorer_beacon(course->maze) : NO_CELL,
        .seen = allocate(maze_cell_count(course->maze), 1),
        .looked_from = NO_CELL,
        .awaiting = dialogue->awaiting,
        .asked_at = NO_CELL,
        .answer = NO_DIRECTION,
    };
    dialogue_free(dialogue);
    *dialogue = next;
}

/* A comma, unless a list has only just been opened. */
static void separate(Buffer *out)
{
    if (out->length > 0 && out->data[out->length - 1] != '[')
        buffer_printf(out, ",");
}

static void put_direction(Buffer *out, const char *key, Direction direction)
{
    if (direction == NO_DIRECTION)
        buffer_printf(out, ",\"%s\":null", key);
    else
        buffer_printf(out, ",\"%s\":\"%s\"", key, direction_names[direction]);
}

static void list_cell(Buffer *out, const Maze *maze, Cell cell)
{
    if (cell == NO_CELL)
        return;
    separate(out);
    buffer_printf(out, "[%d,%d]", maze_x(maze, cell), maze_y(maze, cell));
}

static const char *item_name(ItemKind kind)
{
    switch (kind) {
    case ITEM_BOOST:
        return "boost";
    case ITEM_GLIMPSE:
        return "glimpse";
    case ITEM_COIN:
        return "coin";
    }
    __builtin_unreachable();
}

static void see(Dialogue *dialogue, Cell cell)
{
    if (dialogue->seen[cell])
        return;
    dialogue->seen[cell] = true;
    const Maze *maze = dialogue->course->maze;
    Buffer *out = &dialogue->news;
    separate(out);
    buffer_printf(out, "{\"x\":%d,\"y\":%d,\"open\":[", maze_x(maze, cell), maze_y(maze, cell));
    FOR_EACH_DIRECTION (side) {
        if (maze_is_open(maze, cell, side)) {
            separate(out);
            buffer_printf(out, "\"%s\"", direction_names[side]);
        }
    }
    buffer_printf(out, "]%s", maze_is_goal(maze, cell) ? ",\"exit\":true" : "");
    int item = course_item_at(dialogue->course, cell);
    if (item >= 0)
        buffer_printf(out, ",\"item\":\"%s\"", item_name(dialogue->course->items[item].kind));
    buffer_printf(out, "}");
}

static void look_around(Dialogue *dialogue, Cell from)
{
    const Course *course = dialogue->course;
    if (course->rules.fog > 0 && from != dialogue->looked_from) {
        Cell cells[MAX_CELLS_IN_SIGHT];
        int count = sight_from(course->maze, from, course->rules.fog, cells);
        for (int i = 0; i < count; i++)
            see(dialogue, cells[i]);
    } else if (dialogue->looked_from == NO_CELL) {
        for (Cell cell = 0; cell < maze_cell_count(course->maze); cell++)
            see(dialogue, cell);
    }
    dialogue->looked_from = from;
}

static void put_race(Buffer *out, const Dialogue *dialogue, const Player *runner)
{
    const Course *course = dialogue->course;
    if (dialogue->beacon != NO_CELL) {
        Offset toward = offset_between(course->maze, dialogue->looked_from, dialogue->beacon);
        double angle = atan2(toward.dy, toward.dx);
        buffer_printf(out, ",\"beacon\":[%.2f,%.2f]", cos(angle), sin(angle));
    } else {
        buffer_printf(out, ",\"beacon\":null");
    }
    bool glimpses = runner->glimpse_ticks > 0;
    put_direction(out, "hint",
                  glimpses ? maze_best_move(course->maze, course->distances, dialogue->asked_at) : NO_DIRECTION);
}

/* As it will lie when its present move is done. */
static void list_body(Buffer *out, const Game *game, const Course *course, int seat)
{
    CellList body = {};
    snake_bot_body(game, course, seat, &body);
    buffer_printf(out, "[");
    for (size_t i = 0; i < body.count; i++)
        list_cell(out, course->maze, body.cells[i]);
    buffer_printf(out, "]");
    free(body.cells);
}

static void put_snake(Buffer *out, const Dialogue *dialogue, const Game *game)
{
    const Course *course = dialogue->course;
    const SnakeBoard *board = snake_board(game);
    buffer_printf(out, ",\"body\":");
    list_body(out, game, course, dialogue->seat);
    buffer_printf(out, ",\"rivals\":[");
    for (int seat = 0; seat < game->seats; seat++) {
        if (seat != dialogue->seat && game->players[seat].status == PLAYER_ACTIVE) {
            separate(out);
            list_body(out, game, course, seat);
        }
    }
    buffer_printf(out, "],\"beans\":[");
    for (uint32_t i = 0; i < board->bean_count; i++)
        list_cell(out, course->maze, board->beans[i]);
    buffer_printf(out, "],\"boosts\":[");
    list_cell(out, course->maze, board->boost);
    buffer_printf(out, "]");
}

static void ask(Dialogue *dialogue, const Game *game, Cell at, Buffer *out)
{
    const Course *course = dialogue->course;
    const Maze *maze = course->maze;
    const Player *player = &game->players[dialogue->seat];
    if (dialogue->asked_at == NO_CELL)
        buffer_printf(
            out, "{\"type\":\"round\",\"mode\":\"%s\",\"width\":%d,\"height\":%d,\"wrap\":%s,\"step_ms\":%d}\n",
            course->mode->name, maze->width, maze->height, maze->wrap ? "true" : "false", course->rules.step_ms);
    dialogue->awaiting = true;
    dialogue->asked_at = at;
    dialogue->asked_tick = game->tick;
    dialogue->answer = NO_DIRECTION;

    buffer_printf(out, "{\"type\":\"turn\",\"tick\":%u,\"x\":%d,\"y\":%d", game->tick, maze_x(maze, at),
                  maze_y(maze, at));
    put_direction(out, "heading", player->heading);
    if (course->rules.mode == MODE_SNAKE)
        put_snake(out, dialogue, game);
    else
        put_race(out, dialogue, player);
    buffer_printf(out, ",\"cells\":[%s]}\n", buffer_text(&dialogue->news));
    buffer_free(&dialogue->news);
}

Input dialogue_think(Dialogue *dialogue, const Game *game, Buffer *out)
{
    const Course *course = dialogue->course;
    const Player *player = &game->players[dialogue->seat];
    if (game->over || player->status != PLAYER_ACTIVE)
        return NO_INPUT;
    look_around(dialogue, player_last_cell(player, course));
    Cell at = player_next_cell(player, course);
    if (maze_is_goal(course->maze, at))
        return NO_INPUT; /* there is no way out to choose, and "back" would cost the finish */
    Input input = NO_INPUT;
    if (at == dialogue->asked_at && course->rules.mode == MODE_SNAKE)
        input = steer_snake(player, dialogue->answer);
    else if (at == dialogue->asked_at && maze_is_open(course->maze, at, dialogue->answer))
        input = steer_runner(player, course, dialogue->answer, NO_DIRECTION);

    bool idle = input == NO_INPUT && !player->moving && game->tick - dialogue->asked_tick >= TICKS_TO_ASK_AGAIN;
    if (!dialogue->awaiting && (at != dialogue->asked_at || idle))
        ask(dialogue, game, at, out);
    return pacer_pass(&dialogue->pacer, game->tick, input);
}

static bool read_move(const cJSON *move, Direction *way)
{
    *way = NO_DIRECTION;
    FOR_EACH_DIRECTION (side)
        if (cJSON_IsString(move) && strcasecmp(move->valuestring, direction_names[side]) == 0)
            *way = side;
    return *way != NO_DIRECTION || cJSON_IsNull(move);
}

bool dialogue_hear(Dialogue *dialogue, const char *line, Error *error)
{
    cJSON *json = cJSON_ParseWithOpts(line, nullptr, true);
    Direction way;
    bool understood = read_move(cJSON_GetObjectItemCaseSensitive(json, "move"), &way);
    cJSON_Delete(json);
    if (!understood)
        return error_set(error, "expected {\"move\":\"up\"}, or right, down, left or null, but got: %.60s", line);
    if (!dialogue->awaiting)
        return error_set(error, "it answered without being asked");
    dialogue->awaiting = false;
    dialogue->answer = way;
    return true;
}
