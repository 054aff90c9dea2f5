#include "tests/unit/window/studio.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_FRAMES_TO_SETTLE = 1200 };

Studio *studio_open(int width, int height)
{
    Studio *studio = NEW(Studio);
    Error error = {""};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_InitSubSystem(SDL_INIT_VIDEO);
    studio->window = SDL_CreateWindow("studio", 0, 0, width, height, 0);
    studio->renderer = SDL_CreateRenderer(studio->window, -1, SDL_RENDERER_SOFTWARE);
    studio->canvas = studio->renderer ? canvas_create(studio->renderer, &error) : nullptr;
    if (!studio->canvas) {
        fprintf(stderr, "cannot draw: %s %s\n", error.text, SDL_GetError());
        exit(EXIT_FAILURE);
    }
    studio->view = view_create(studio->canvas);
    return studio;
}

void studio_close(Studio *studio)
{
    scene_clear(&studio->scene);
    view_free(studio->view);
    canvas_free(studio->canvas);
    SDL_DestroyRenderer(studio->renderer);
    SDL_DestroyWindow(studio->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    if (!SDL_WasInit(SDL_INIT_VIDEO))
        SDL_Quit();
    free(studio);
}

Rules studio_rules(int width, int height)
{
    Rules rules = rules_default();
    rules.recipe.width = width;
    rules.recipe.height = height;
    rules.recipe.seed = 7;
    return rules;
}

Round *studio_play(const Rules *rules, int seats, Skill skill, uint32_t ticks)
{
    static const char *const names[] = {"Ada", "Grace", "Linus", "迷宫小能手", "Wolfeschlegelsteinha",
                                        "Zoë", "Ken",   "Маша"};
    RoundHeader header = {.id = rules->recipe.seed, .number = 2, .of = 5, .seats = seats};
    Course *course = course_build(rules, nullptr);
    Bot *bots[MAX_SEATS] = {};
    for (int seat = 0; seat < seats; seat++) {
        Entrant *entrant = &header.entrants[seat];
        *entrant = (Entrant){.id = seat, .look = seat, .bot = seat % 3 == 2};
        if (seat < (int)COUNT_OF(names))
            TEXT_COPY(entrant->name, names[seat]);
        else
            name_with_number(entrant->name, names[seat % COUNT_OF(names)], seat);
        bots[seat] = bot_create(course, seat, skill, (uint64_t)seat + 1);
    }

    Round *round = round_create(&header, course);
    Game *game = game_create(course, seats);
    while (game->tick < ticks && !game->over) {
        for (int seat = 0; seat < seats; seat++) {
            Input input = bot_think(bots[seat], game);
            if (input == NO_INPUT)
                continue;
            round_add_input(round, (TimedInput){game->tick, (uint8_t)seat, input});
            game_input(game, course, seat, input);
        }
        game_step(game, course);
    }
    round->ticks = game->tick;
    for (int seat = 0; seat < seats; seat++)
        bot_free(bots[seat]);
    free(game);
    course_release(course);
    return round;
}

void studio_show(Studio *studio, const Round *round, double tick, int own_seat)
{
    if (own_seat == NO_SEAT) {
        scene_show(&studio->scene, round, tick);
        return;
    }
    scene_show_live(&studio->scene, round, &(Viewpoint){&(Unconfirmed){.seat = own_seat}, tick, tick, NEVER});
    studio->scene.started = true;
    studio->scene.countdown = 0;
}

bool studio_frame(Studio *studio)
{
    Canvas *canvas = studio->canvas;
    HudOptions hud = {.standings = true, .reduced_motion = studio->options.reduced_motion};
    studio->now += ticks_to_micros(1);
    canvas_begin(canvas);
    if (studio->hud)
        studio->options.margins = hud_margins(canvas, &studio->scene, &hud);
    bool moving = view_draw(studio->view, &studio->scene, canvas_bounds(canvas), &studio->options, studio->now);
    hud.seat = view_featured_seat(studio->view);
    if (studio->hud)
        hud_draw(canvas, &studio->scene, canvas_bounds(canvas), &hud);
    SDL_RenderPresent(studio->renderer);
    return moving;
}

int studio_settle(Studio *studio)
{
    for (int frames = 1; frames <= MOST_FRAMES_TO_SETTLE; frames++)
        if (!studio_frame(studio))
            return frames;
    return -1;
}

uint32_t *studio_pixels(Studio *studio)
{
    int width = studio->canvas->width;
    uint32_t *pixels = allocate((size_t)width * studio->canvas->height, sizeof(uint32_t));
    SDL_RenderReadPixels(studio->renderer, nullptr, SDL_PIXELFORMAT_ARGB8888, pixels, width * (int)sizeof(uint32_t));
    return pixels;
}

int studio_count(Studio *studio, Colour colour)
{
    uint32_t *pixels = studio_pixels(studio);
    int count = 0;
    for (int i = 0; i < studio->canvas->width * studio->canvas->height; i++)
        count += pixels[i] == colour_argb(colour);
    free(pixels);
    return count;
}
