/* Times drawing at 1280x720 on the dummy driver and the software renderer.
 *
 *     bench_frame [JOB...]      race, watch, reveal, snake, seek; all of them by default
 *
 * Prints a JSON line for each case. Times are CPU milliseconds for a frame, from updating the scene to presenting it,
 * with the HUD and the minimap. Runs of frames alternate with runs of the baseline, a bare clear, copy and present, and
 * each ratio is of means taken in that way, so that a busy machine slows both alike. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/game/snake.h"
#include "tests/unit/window/studio.h"

enum { WIDTH = 1280, HEIGHT = 720, RUN = 30, RACE_TICKS = 240, RACES = 5, SEEKS = 40 };
enum { TEN_MINUTES = 600 * TICKS_PER_SECOND };

typedef struct {
    double total, worst, baseline_total;
    int frames, baseline_frames;
} Timing;

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void time_baseline(Studio *studio, Timing *timing)
{
    SDL_Texture *picture =
        SDL_CreateTexture(studio->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC, WIDTH, HEIGHT);
    for (int frame = -3; frame < RUN; frame++) { /* the first few warm the cache */
        double start = cpu_ms();
        SDL_RenderClear(studio->renderer);
        SDL_RenderCopy(studio->renderer, picture, nullptr, nullptr);
        SDL_RenderPresent(studio->renderer);
        timing->baseline_total += frame < 0 ? 0 : cpu_ms() - start;
    }
    timing->baseline_frames += RUN;
    SDL_DestroyTexture(picture);
}

/* Returns whether the view is still moving. */
static bool time_frame(Studio *studio, Timing *timing, const Round *round, double tick, int own_seat)
{
    if (timing->frames++ % RUN == 0)
        time_baseline(studio, timing);
    double start = cpu_ms();
    studio_show(studio, round, tick, own_seat);
    bool moving = studio_frame(studio);
    double spent = cpu_ms() - start;
    timing->total += spent;
    timing->worst = MAX(timing->worst, spent);
    return moving;
}

static void time_ticks(Studio *studio, Timing *timing, const Round *round, uint32_t from, uint32_t to, int own_seat)
{
    for (uint32_t tick = from; tick < MIN(to, round->ticks); tick++)
        time_frame(studio, timing, round, tick + 0.5, own_seat);
}

static double mean(const Timing *timing)
{
    return timing->total / timing->frames;
}

static void report(const char *job, const Round *round, const Timing *timing)
{
    double baseline = timing->baseline_total / timing->baseline_frames;
    printf("{\"job\":\"%s\",\"side\":%d,\"players\":%d,\"frames\":%d,\"ms\":%.3f,\"worst_ms\":%.2f,"
           "\"baseline_ms\":%.3f,\"times_baseline\":%.2f}\n",
           job, round->course->maze->width, round->header.seats, timing->frames, mean(timing), timing->worst, baseline,
           mean(timing) / baseline);
}

static Studio *open_studio(void)
{
    Studio *studio = studio_open(WIDTH, HEIGHT);
    studio->hud = studio->options.minimap = true;
    return studio;
}

/* The opening seconds, while the field is on screen together. The two mazes take turns, each in a window of its own.
 * The small one fits the screen and so has a still camera and no minimap; the large one scrolls. */
static void bench_race(Studio *studio)
{
    Studio *studios[] = {studio, open_studio()};
    Rules rules[] = {studio_rules(15, 15), studio_rules(512, 512)};
    Timing timings[2] = {};
    for (int race = 0; race < RACES; race++) {
        Round *rounds[2];
        for (int size = 0; size < 2; size++) {
            rules[size].recipe.seed++;
            rounds[size] = studio_play(&rules[size], 16, SKILL_NORMAL, RACE_TICKS);
        }
        for (uint32_t tick = 0; tick < RACE_TICKS; tick += RUN)
            for (int size = 0; size < 2; size++)
                time_ticks(studios[size], &timings[size], rounds[size], tick, tick + RUN, 0);
        for (int size = 0; size < 2; size++) {
            if (race == RACES - 1)
                report("race", rounds[size], &timings[size]);
            round_free(rounds[size]);
        }
    }
    printf("{\"job\":\"race_512_over_15\",\"ratio\":%.2f}\n", mean(&timings[1]) / mean(&timings[0]));
    studio_close(studios[1]);
}

static void bench_watch(Studio *studio)
{
    static const int sides[] = {31, 512};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        Rules rules = studio_rules(sides[i], sides[i]);
        Round *round = studio_play(&rules, MAX_SEATS, SKILL_NORMAL, 900);
        Timing whole = {}, director = {};
        studio->options.camera = CAMERA_WHOLE;
        time_ticks(studio, &whole, round, 0, 300, NO_SEAT);
        report("watch_whole", round, &whole);
        studio->options.camera = CAMERA_DIRECTOR;
        time_ticks(studio, &director, round, 300, 900, NO_SEAT);
        report("watch_director", round, &director);
        round_free(round);
    }
}

static void bench_reveal(Studio *studio)
{
    static const int sides[] = {31, 512};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        Rules rules = studio_rules(sides[i], sides[i]);
        Round *round = studio_play(&rules, MAX_SEATS, SKILL_EASY, TEN_MINUTES);
        Timing timing = {};
        studio->options.reveal = false;
        studio_show(studio, round, round->ticks, 0);
        studio_frame(studio);
        studio->options.reveal = true;
        while (time_frame(studio, &timing, round, round->ticks, 0))
            continue;
        report("reveal", round, &timing);
        round_free(round);
    }
}

static void bench_snake(Studio *studio)
{
    Rules rules = studio_rules(64, 44);
    rules.mode = MODE_SNAKE;
    Round *round = studio_play(&rules, 1, SKILL_HARD, 3 * TEN_MINUTES);
    Timing timing = {};
    uint32_t from = round->ticks - MIN(round->ticks, 300);
    studio_show(studio, round, from, 0);
    time_ticks(studio, &timing, round, from, round->ticks, 0);
    report("snake", round, &timing);
    printf("{\"job\":\"snake_length\",\"cells\":%u}\n", (unsigned)snake_of(studio->scene.game, 0)->length);
    round_free(round);
}

/* To ticks all over a ten-minute round, mostly backward, which is the slow way. */
static void bench_seek(Studio *studio)
{
    static const int fields[] = {8, MAX_SEATS};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        Rules rules = studio_rules(512, 512);
        Round *round = studio_play(&rules, fields[i], SKILL_EASY, TEN_MINUTES);
        Timing timing = {};
        for (int seek = 0; seek < SEEKS; seek++)
            time_frame(studio, &timing, round, (double)round->ticks * (SEEKS - seek * 7 % SEEKS) / SEEKS, NO_SEAT);
        report("seek", round, &timing);
        round_free(round);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(Studio *studio);
    } jobs[] = {{"race", bench_race},
                {"watch", bench_watch},
                {"reveal", bench_reveal},
                {"snake", bench_snake},
                {"seek", bench_seek}};
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        bool wanted = argc == 1;
        for (int argument = 1; argument < argc; argument++)
            wanted |= strcmp(argv[argument], jobs[i].name) == 0;
        if (!wanted)
            continue;
        Studio *studio = open_studio();
        jobs[i].run(studio);
        studio_close(studio);
    }
    return 0;
}
