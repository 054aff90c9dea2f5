/* Times maze generation and solving against the textbook's versions, which are below.
 *
 *     bench_maze [SIDE...]
 *
 * Prints a JSON line for each job and side. Times are CPU milliseconds for one maze, allocation included: the median of
 * three runs, each of about a million cells or one maze. Both solvers get the same mazes and must agree. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/base/random.h"
#include "common/maze/generate.h"
#include "common/maze/solve.h"

enum { RUNS = 3, CELLS_PER_RUN = 1000000 };

/* Opens the wall between neighbouring cells a < b. */
static void textbook_carve(uint8_t *cells, int a, int b)
{
    cells[a] |= 1 << (b == a + 1 ? RIGHT : DOWN);
    cells[b] |= 1 << (b == a + 1 ? LEFT : UP);
}

static int textbook_find(int *parent, int x) /* NOLINT(misc-no-recursion): as the textbook has it */
{
    if (parent[x] != x)
        parent[x] = textbook_find(parent, parent[x]);
    return parent[x];
}

/* Shuffled edges, and union by rank with path compression. */
static Maze *textbook_kruskal(int side, Random random)
{
    typedef struct {
        int a, b;
    } Edge;
    int cells = side * side, count = 0;
    Maze *maze = maze_create(side, side, false);
    Edge *edges = allocate(2 * (size_t)cells, sizeof *edges);
    int *parent = allocate(cells, sizeof *parent);
    uint8_t *rank = allocate(cells, 1);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            int cell = y * side + x;
            parent[cell] = cell;
            if (x + 1 < side)
                edges[count++] = (Edge){cell, cell + 1};
            if (y + 1 < side)
                edges[count++] = (Edge){cell, cell + side};
        }
    }
    for (int i = count - 1; i > 0; i--) {
        uint32_t j = random_below(&random, i + 1);
        Edge swap = edges[i];
        edges[i] = edges[j];
        edges[j] = swap;
    }
    for (int i = 0, sets = cells; sets > 1; i++) {
        int a = textbook_find(parent, edges[i].a), b = textbook_find(parent, edges[i].b);
        if (a == b)
            continue;
        if (rank[a] < rank[b]) {
            parent[a] = b;
        } else {
            parent[b] = a;
            rank[a] += rank[a] == rank[b];
        }
        textbook_carve(maze->cells, edges[i].a, edges[i].b);
        sets--;
    }
    free(rank);
    free(parent);
    free(edges);
    return maze;
}

/* Depth-first search with an explicit stack. A cell with no open side is unvisited. */
static Maze *textbook_backtracker(int side, Random random)
{
    Maze *maze = maze_create(side, side, false);
    uint8_t *cells = maze->cells;
    int *stack = allocate(maze_cell_count(maze), sizeof *stack);
    for (int depth = 1; depth > 0;) {
        int cell = stack[depth - 1], x = cell % side, y = cell / side;
        int choices[4], count = 0;
        if (y > 0 && !cells[cell - side])
            choices[count++] = cell - side;
        if (x + 1 < side && !cells[cell + 1])
            choices[count++] = cell + 1;
        if (y + 1 < side && !cells[cell + side])
            choices[count++] = cell + side;
        if (x > 0 && !cells[cell - 1])
            choices[count++] = cell - 1;
        if (count == 0) {
            depth--;
            continue;
        }
        int next = choices[random_below(&random, count)];
        textbook_carve(cells, MIN(cell, next), MAX(cell, next));
        stack[depth++] = next;
    }
    free(stack);
    return maze;
}

/* Breadth-first search from the first cell, which stops at the last. */
static uint32_t textbook_shortest(const Maze *maze)
{
    const int step[] = {-maze->width, 1, maze->width, -1};
    int cells = maze->width * maze->height, goal = cells - 1, head = 0, tail = 1;
    int *queue = allocate(cells, sizeof *queue), *distance = allocate(cells, sizeof *distance);
    memset(distance, -1, cells * sizeof *distance);
    distance[0] = 0;
    while (head < tail && queue[head] != goal) {
        int cell = queue[head++];
        for (int side = 0; side < 4; side++) {
            int next = cell + step[side];
            if (maze->cells[cell] & 1 << side && distance[next] < 0) {
                distance[next] = distance[cell] + 1;
                queue[tail++] = next;
            }
        }
    }
    int moves = distance[goal];
    free(distance);
    free(queue);
    return (uint32_t)moves;
}

typedef struct {
    const char *name;
    Algorithm algorithm;
    int braid;
    Maze *(*textbook_generate)(int side, Random random); /* nullptr to time the solvers */
} Job;

typedef struct {
    double product, textbook;
} Times;

/* CPU milliseconds since *mark, which moves on to now. */
static double lap(double *mark)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    double before = *mark;
    *mark = (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
    return *mark - before;
}

static void time_one_maze(const Job *job, const Recipe *recipe, Times *total)
{
    double mark = 0;
    lap(&mark);
    Maze *maze = maze_generate(recipe);
    double generating = lap(&mark);
    bool sound;
    if (job->textbook_generate) {
        Maze *other = job->textbook_generate(recipe->width, (Random){recipe->seed});
        total->textbook += lap(&mark);
        total->product += generating;
        sound = maze_open_sides(other, maze_cell_count(other) - 1) > 0;
        free(other);
    } else {
        uint32_t moves = maze_shortest(maze);
        total->product += lap(&mark);
        sound = textbook_shortest(maze) == moves;
        total->textbook += lap(&mark);
    }
    free(maze);
    if (!sound) {
        fprintf(stderr, "bench_maze: %s gave a wrong result\n", job->name);
        exit(EXIT_FAILURE);
    }
}

static double median(double a, double b, double c)
{
    return MAX(MIN(a, b), MIN(MAX(a, b), c));
}

static void run_job(const Job *job, int side)
{
    Recipe recipe = {.width = side, .height = side, .algorithm = job->algorithm, .braid = job->braid};
    int mazes = MAX(CELLS_PER_RUN / (side * side), 1);
    Times runs[RUNS] = {};
    for (int i = 0; i < RUNS * mazes; i++) {
        recipe.seed++;
        time_one_maze(job, &recipe, &runs[i / mazes]);
    }
    double product = median(runs[0].product, runs[1].product, runs[2].product) / mazes;
    double textbook = median(runs[0].textbook, runs[1].textbook, runs[2].textbook) / mazes;
    printf("{\"bench\":\"maze\",\"job\":\"%s\",\"side\":%d,\"product_ms\":%.4f,\"textbook_ms\":%.4f,\"ratio\":%.2f}\n",
           job->name, side, product, textbook, textbook / product);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    static const Job jobs[] = {
        {"kruskal", ALGORITHM_KRUSKAL, 0, textbook_kruskal},
        {"backtracker", ALGORITHM_BACKTRACKER, 0, textbook_backtracker},
        {"shortest", ALGORITHM_KRUSKAL, 0, nullptr},
        {"shortest_braided", ALGORITHM_KRUSKAL, 50, nullptr},
    };
    static const int usual_sides[] = {63, 1000, 4000};
    for (int i = 0; i < (argc > 1 ? argc - 1 : (int)COUNT_OF(usual_sides)); i++) {
        long side = argc > 1 ? strtol(argv[i + 1], nullptr, 10) : usual_sides[i];
        if (side < 2 || side > MAZE_MAX_SIDE) {
            fprintf(stderr, "usage: bench_maze [SIDE...], with sides from 2 to %d\n", MAZE_MAX_SIDE);
            return 2;
        }
        for (size_t job = 0; job < COUNT_OF(jobs); job++)
            run_job(&jobs[job], (int)side);
    }
    return 0;
}
