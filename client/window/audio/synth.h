/* synth.h: plays a score into stereo samples. Rendering allocates nothing, so the audio thread may do it. */
#pragma once

#include "client/window/audio/score.h"

typedef struct {
    float left, right;
} Sample;

typedef struct Synth Synth;

Synth *synth_create(int rate); /* release with free */
void synth_start(Synth *synth, const Score *score);

/* Fills all of `out`. False once the score has ended and died away, which a tune never does. */
bool synth_render(Synth *synth, Sample *out, int count);
