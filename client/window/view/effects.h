/* effects.h: short bursts for what has just happened: a finish, a crash, an item or a bean. */
#pragma once

#include "client/window/view/figures.h"

enum { MAX_BURSTS = 12 };

typedef enum { BURST_NONE, BURST_CONFETTI, BURST_SPARKS } BurstKind;

typedef struct {
    BurstKind kind;
    Point at;
    Colour colour;
    const char *caption; /* or nullptr */
    int particles;
    Micros start;
} Burst;

/* A zeroed one is ready for a round. */
typedef struct {
    bool watching;
    double tick;
    Player players[MAX_SEATS]; /* as of the last frame */
    Burst bursts[MAX_BURSTS];
    unsigned started; /* bursts, ever; the oldest makes way */
} Effects;

/* Particles go under the runners, and captions over them. The cast is the last frame's: nothing unseen bursts. */
void effects_draw(Effects *effects, Stage *stage, const Cast *cast);
void effects_draw_captions(const Effects *effects, const Stage *stage);
