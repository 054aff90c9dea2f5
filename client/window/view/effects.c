#include "client/window/view/effects.h"

#include <math.h>

#include "client/window/gfx/runner.h"
#include "client/window/gfx/text.h"
#include "client/window/view/tokens.h"
#include "common/base/random.h"

enum { OWN_CONFETTI = 90, RIVAL_CONFETTI = 24, SPARKS = 10, CONFETTI_COLOURS = 7 };

static const float lifetimes[] = {[BURST_CONFETTI] = 1.5f, [BURST_SPARKS] = 0.6f};

static void start_burst(Effects *effects, const Stage *stage, Burst burst)
{
    burst.start = stage->now;
    if (stage->options->reduced_motion)
        burst.particles = 0;
    effects->bursts[effects->started++ % MAX_BURSTS] = burst;
}

static void notice(Effects *effects, const Stage *stage, int seat)
{
    static const char *const captions[] = {[TOKEN_BOOST] = "Boost!", [TOKEN_GLIMPSE] = "Glimpse!", [TOKEN_COIN] = "+1"};
    const Player *was = &effects->players[seat], *is = &stage->scene->figures[seat].player;
    bool featured = seat == stage->featured;
    Burst burst = {BURST_SPARKS, figure_point(&stage->scene->figures[seat]), .particles = SPARKS};
    uint64_t taken = is->items_taken & ~was->items_taken;

    if (was->status == PLAYER_ACTIVE && is->status == PLAYER_FINISHED) {
        burst.kind = BURST_CONFETTI;
        burst.particles = featured ? OWN_CONFETTI : RIVAL_CONFETTI;
        burst.caption = featured && stage_has_exit(stage) ? "Finished!" : nullptr;
    } else if (was->status == PLAYER_ACTIVE && is->status == PLAYER_CRASHED) {
        burst.colour = look_ink(stage->theme, stage_look(stage, seat));
        burst.particles = 2 * SPARKS;
    } else if (taken && featured) {
        Token token = token_of_item(stage->course->items[__builtin_ctzll(taken)].kind);
        burst.colour = token_colour(token);
        burst.caption = captions[token];
    } else if (!stage_has_exit(stage) && is->score > was->score) {
        burst.colour = token_colour(TOKEN_BEAN);
        burst.caption = featured ? "+1" : nullptr;
    } else {
        return;
    }
    start_burst(effects, stage, burst);
}

static float random_fraction(Random *random)
{
    return (float)random_below(random, 1024) / 1024;
}

/* A particle's whole flight follows from the burst's age, so nothing is kept for it. */
static void draw_particles(const Stage *stage, const Burst *burst, SDL_Point origin, float life, float reach)
{
    Random random = {(uint64_t)burst->start};
    float flown = 1 - powf(1 - life, 4), shrink = 1 - ease((life - 0.6f) / 0.4f);
    for (int i = 0; i < burst->particles; i++) {
        float angle = ((float)i + random_fraction(&random)) / (float)burst->particles * 2 * (float)M_PI;
        float luck = random_fraction(&random), size = reach * 0.16f * shrink;
        if (burst->kind == BURST_SPARKS) {
            float distance = reach * (0.7f + 0.4f * luck) * flown;
            canvas_disc(stage->canvas, origin.x + (int)(cosf(angle) * distance),
                        origin.y + (int)(sinf(angle) * distance), (int)(size / 2 + 0.5f), burst->colour);
            continue;
        }
        float distance = reach * (0.6f + 2.8f * luck) * flown, fall = reach * (2.2f * life - 1.2f) * life;
        float flutter = fabsf(sinf(life * (9 + 9 * luck) + angle * 7));
        Rect scrap =
            rect_around(origin.x + (int)(cosf(angle) * distance), origin.y + (int)(sinf(angle) * distance + fall),
                        (int)(size * (1.2f - 0.5f * flutter)), (int)(size * (0.3f + 0.9f * flutter)));
        canvas_fill(stage->canvas, scrap, look_ink(stage->theme, i % CONFETTI_COLOURS));
    }
}

/* From 0 at its start to 1 at its end. */
static float life_of(const Burst *burst, const Stage *stage)
{
    return (float)(stage->now - burst->start) / SECONDS(1) / lifetimes[burst->kind];
}

static float reach_of(const Stage *stage)
{
    return (float)stage_size(stage, 1, 32);
}

static void draw_burst(Stage *stage, Burst *burst)
{
    float life = life_of(burst, stage);
    if (life < 0 || life >= 1) {
        *burst = (Burst){};
        return;
    }
    stage->moving = true;
    draw_particles(stage, burst, place_pixel(stage->place, burst->at), life, reach_of(stage));
}

void effects_draw_captions(const Effects *effects, const Stage *stage)
{
    for (const Burst *burst = effects->bursts; burst < effects->bursts + MAX_BURSTS; burst++) {
        if (!burst->caption)
            continue;
        float life = life_of(burst, stage), rise = stage->options->reduced_motion ? 0 : life * 0.5f;
        float opacity = 1 - ease(life * 3 - 2);
        SDL_Point at = place_pixel(stage->place, burst->at);
        TextStyle style = {burst->kind == BURST_CONFETTI ? 26 : 16, colour_fade(stage->theme->on_accent, opacity),
                           ALIGN_CENTRE, .bold = true};
        int height = text_line_height(stage->canvas, style);
        Rect pill = rect_around(at.x, at.y - (int)(reach_of(stage) * (1.1f + rise)) - height / 2,
                                text_width(stage->canvas, burst->caption, style) + height, height);
        pill = stage_keep_in_sight(stage, pill);
        canvas_round_rect(stage->canvas, pill, height, colour_fade(stage->theme->accent, opacity));
        text_draw(stage->canvas, pill, burst->caption, style);
    }
}

void effects_draw(Effects *effects, Stage *stage, const Cast *cast)
{
    /* What a seek skips over did not just happen. */
    double advance = stage->scene->tick - effects->tick;
    bool continuous = effects->watching && advance > -2 && advance < TICKS_PER_SECOND;
    for (int seat = 0; seat < stage->seats; seat++) {
        if (continuous && cast->boxes[seat].w > 0)
            notice(effects, stage, seat);
        effects->players[seat] = stage->scene->figures[seat].player;
    }
    effects->watching = true;
    effects->tick = stage->scene->tick;
    for (int i = 0; i < MAX_BURSTS; i++)
        if (effects->bursts[i].kind != BURST_NONE)
            draw_burst(stage, &effects->bursts[i]);
}
