/* SnakeBoard.words holds a bit for each cell that a snake holds, then a bit for each fertile cell, then for each snake
 * a ring of its latest moves, two bits each. A move touches only the two ends of a ring, however long the snake is. */
#include "common/game/snake_board.h"

#include "common/base/random.h"

enum { CELLS_PER_WORD = 64, MOVES_PER_WORD = 32, WORDS_PER_RING = CELLS_PER_WORD / MOVES_PER_WORD };

static uint32_t map_words(const Maze *maze)
{
    return (maze_cell_count(maze) + CELLS_PER_WORD - 1) / CELLS_PER_WORD;
}

static uint64_t cell_bit(Cell cell)
{
    return (uint64_t)1 << cell % CELLS_PER_WORD;
}

static uint64_t *fertile_map(const Game *game, const Course *course)
{
    return snake_board(game)->words + map_words(course->maze);
}

static uint64_t *ring_of(const Game *game, const Course *course, int seat)
{
    return snake_board(game)->words + (size_t)map_words(course->maze) * (2 + (size_t)seat * WORDS_PER_RING);
}

static uint32_t ring_size(const Maze *maze)
{
    return map_words(maze) * CELLS_PER_WORD;
}

static uint32_t ring_back(const Maze *maze, uint32_t index, uint32_t moves)
{
    return index >= moves ? index - moves : index + ring_size(maze) - moves;
}

static Direction ring_move(const uint64_t *ring, uint32_t index)
{
    return (Direction)(ring[index / MOVES_PER_WORD] >> index % MOVES_PER_WORD * 2 & 3);
}

size_t snake_board_size(const Course *course)
{
    return sizeof(SnakeBoard) + sizeof(uint64_t) * map_words(course->maze) * (2 + MAX_SNAKES * WORDS_PER_RING);
}

uint64_t snake_board_hash(const Game *game, const Course *course)
{
    const SnakeBoard *board = snake_board(game);
    uint64_t hash = hash_add(hash_add(hash_add(board->random, board->eaten), board->boost), board->boost_ends);
    for (uint32_t i = 0; i < board->bean_count; i++)
        hash = hash_add(hash, board->beans[i]);
    for (int seat = 0; seat < game->seats; seat++) {
        uint64_t body = (uint64_t)board->snakes[seat].growing << 1 | board->snakes[seat].on_board;
        for (SnakeWalk at = snake_walk(game, course, seat); at.left > 0; snake_walk_on(&at))
            body = body * GOLDEN_RATIO_64 + at.cell;
        hash = hash_add(hash, body);
    }
    return hash;
}

bool snake_holds(const Game *game, Cell cell)
{
    return snake_board(game)->words[cell / CELLS_PER_WORD] & cell_bit(cell);
}

void snake_hold(Game *game, Cell cell, bool held)
{
    uint64_t *word = &snake_board(game)->words[cell / CELLS_PER_WORD];
    *word = held ? *word | cell_bit(cell) : *word & ~cell_bit(cell);
}

void snake_make_fertile(Game *game, const Course *course, Cell cell)
{
    fertile_map(game, course)[cell / CELLS_PER_WORD] |= cell_bit(cell);
}

bool snake_is_fertile(const Game *game, const Course *course, Cell cell)
{
    return fertile_map(game, course)[cell / CELLS_PER_WORD] & cell_bit(cell);
}

bool snake_bean_at(const Game *game, Cell cell)
{
    const SnakeBoard *board = snake_board(game);
    for (uint32_t i = 0; i < board->bean_count; i++)
        if (board->beans[i] == cell)
            return true;
    return false;
}

bool snake_board_full(const Game *game, const Course *course)
{
    for (uint32_t word = 0; word < map_words(course->maze); word++)
        if (fertile_map(game, course)[word] & ~snake_board(game)->words[word])
            return false;
    return true;
}

static uint64_t bit_in_word(Cell cell, uint32_t word)
{
    return cell / CELLS_PER_WORD == word ? cell_bit(cell) : 0;
}

static uint64_t free_cells(const Game *game, const Course *course, uint32_t word)
{
    const SnakeBoard *board = snake_board(game);
    uint64_t taken = board->words[word] | bit_in_word(board->boost, word);
    for (uint32_t i = 0; i < board->bean_count; i++)
        taken |= bit_in_word(board->beans[i], word);
    return fertile_map(game, course)[word] & ~taken;
}

Cell snake_pick_free_cell(Game *game, const Course *course)
{
    uint32_t count = 0;
    for (uint32_t word = 0; word < map_words(course->maze); word++)
        count += (uint32_t)__builtin_popcountll(free_cells(game, course, word));
    if (count == 0)
        return NO_CELL;
    Random random = {snake_board(game)->random};
    uint32_t to_skip = random_below(&random, count);
    snake_board(game)->random = random.state;
    for (uint32_t word = 0;; word++)
        for (uint64_t cells = free_cells(game, course, word); cells; cells &= cells - 1)
            if (to_skip-- == 0)
                return word * CELLS_PER_WORD + (Cell)__builtin_ctzll(cells);
}

void snake_arrive(Game *game, const Course *course, int seat)
{
    const Maze *maze = course->maze;
    Player *head = &game->players[seat];
    Snake *snake = snake_of(game, seat);
    uint64_t *ring = ring_of(game, course, seat);

    snake->newest = (snake->newest + 1) % ring_size(maze);
    uint64_t *word = &ring[snake->newest / MOVES_PER_WORD];
    unsigned shift = snake->newest % MOVES_PER_WORD * 2;
    *word = (*word & ~((uint64_t)3 << shift)) | (uint64_t)head->heading << shift;

    head->cell = maze_neighbour(maze, head->cell, head->heading);
    if (snake->growing)
        snake->length++;
    else
        snake->tail =
            maze_neighbour(maze, snake->tail, ring_move(ring, ring_back(maze, snake->newest, snake->length - 1)));
    head->moving = snake->under_way = snake->growing = false;
}

void snake_lift(Game *game, const Course *course, int seat)
{
    Player *head = &game->players[seat];
    Snake *snake = snake_of(game, seat);
    /* In mid-move the head already holds its next cell, and the tail's cell may be another snake's by now. */
    bool tail_gone = snake->under_way && !snake->growing;
    for (SnakeWalk at = snake_walk(game, course, seat); at.left > tail_gone; snake_walk_on(&at))
        snake_hold(game, at.cell, false);
    if (snake->under_way)
        snake_hold(game, maze_neighbour(course->maze, head->cell, head->heading), false);
    snake->on_board = false;
}

SnakeWalk snake_walk(const Game *game, const Course *course, int seat)
{
    return (SnakeWalk){
        .cell = game->players[seat].cell,
        .forward = game->players[seat].heading,
        .left = snake_of(game, seat)->length,
        .maze = course->maze,
        .moves = ring_of(game, course, seat),
        .index = snake_of(game, seat)->newest,
    };
}

void snake_walk_on(SnakeWalk *walk)
{
    if (--walk->left == 0)
        return;
    walk->forward = ring_move(walk->moves, walk->index);
    walk->cell = maze_neighbour(walk->maze, walk->cell, direction_opposite(walk->forward));
    walk->index = ring_back(walk->maze, walk->index, 1);
}
