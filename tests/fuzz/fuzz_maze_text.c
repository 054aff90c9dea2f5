/* Whatever reads as a maze must survive being written, and whatever reads as a code must name a sound recipe. */
#include <stdlib.h>
#include <string.h>

#include "common/maze/code.h"
#include "common/maze/solve.h"
#include "common/maze/text_form.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

static void try_as_maze(const uint8_t *data, size_t size)
{
    Error error;
    Maze *maze = maze_read_text((const char *)data, size, &error);
    if (!maze) {
        require(strncmp(error.text, "line ", strlen("line ")) == 0);
        return;
    }
    require(!maze_is_blocked(maze, maze->start));
    Buffer text = {};
    uint8_t *route = maze_route(maze);
    maze_write_text(maze, route, &text);
    Maze *again = maze_read_text((const char *)text.data, text.length, &error);
    require(again && maze_hash(again) == maze_hash(maze));
    free(again);
    free(route);
    free(maze);
    buffer_free(&text);
}

static void try_as_code(const uint8_t *data, size_t size)
{
    Buffer text = {};
    buffer_append(&text, data, size);
    Recipe recipe;
    Error error;
    if (maze_code_read(buffer_text(&text), &recipe, &error) && recipe.width * recipe.height <= 10000) {
        Maze *maze = maze_generate(&recipe);
        require(maze_shortest(maze) != UNREACHABLE);
        free(maze);
    }
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_as_maze(data, size);
    try_as_code(data, size);
    return 0;
}
