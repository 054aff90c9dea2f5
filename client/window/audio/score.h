/* score.h: music and effects as text. A part is a line of notes for one instrument, on a grid of equal steps:
 *
 *     C4  F#5  Bb3     a note, one step long; A4 is 440 Hz
 *     C4+E4+G4         a chord
 *     C4--             each dash holds it one step more
 *     .                a step of rest
 *
 * Spaces and bar lines are for the reader. */
#pragma once

#include "client/window/audio/audio.h"

/* One sine wave whose phase another bends, and some hiss. Times are in seconds, and each "fade" is the time to fall to
 * about a third. */
typedef struct {
    float attack, fade, release_fade;
    float ratio;                 /* of the bending wave's pitch to the note's */
    float brightness, tone_fade; /* how far it bends, in radians at first */
    float slide, slide_fade;     /* the note starts this share above its pitch, or below if negative */
    float hiss;                  /* from 0, all tone, to 1, all noise; the note sets the noise's pitch */
} Instrument;

typedef struct {
    const Instrument *instrument; /* nullptr past the last part */
    float level;
    float pan;  /* from -1, left, to 1 */
    float echo; /* the share sent to the echo */
    const char *notes;
} Part;

enum { MAX_PARTS = 8, MAX_CHORD = 5 };

typedef struct {
    int step_ms;
    int bar_steps; /* nonzero for a tune, each of whose parts starts again when it ends */
    Part parts[MAX_PARTS];
} Score;

const Score *score_of_sound(Sound sound);
const Score *score_of_tune(Tune tune); /* not TUNE_NONE */

typedef struct {
    int count;              /* 0 for a rest */
    int pitches[MAX_CHORD]; /* MIDI numbers */
    int steps;              /* 0 at the end of the notes, or at what is no note */
} Chord;

/* Reads the next note, chord or rest, and moves past it. */
Chord score_read(const char **notes);
