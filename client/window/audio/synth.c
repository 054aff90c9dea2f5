#include "client/window/audio/synth.h"

#include <math.h>
#include <string.h>

#include "common/base/random.h"

enum { MAX_VOICES = 48, BLOCK = 256, ECHO_STEPS = 3, LONGEST_ECHO_SECONDS = 1 };
static constexpr float TAU = 6.2831853f;
static constexpr float INAUDIBLE = 0.0003f;
static constexpr float ECHO_FEEDBACK = 0.35f;

/* A value that falls by the same share each sample. */
typedef struct {
    float value, keep;
} Fade;

typedef struct {
    const Part *part; /* nullptr while free */
    int held;         /* samples until the release */
    float attack, attack_step;
    Fade level, bend, slide;
    float pitch; /* in turns a sample */
    float phase, bend_phase;
    float noise, noise_before;
} Voice;

typedef struct {
    const char *next; /* nullptr once the part has ended */
    int wait;         /* steps until it is read */
} Place;

struct Synth {
    int rate;
    const Score *score;
    Place places[MAX_PARTS];
    int step_length, step_left; /* in samples */
    Voice voices[MAX_VOICES];
    Random random;

    int quiet; /* samples since anything was audible */
    int echo_length, echo_at;
    Sample echo[];
};

Synth *synth_create(int rate)
{
    Synth *synth = allocate(1, sizeof(Synth) + (size_t)rate * LONGEST_ECHO_SECONDS * sizeof(Sample));
    synth->rate = rate;
    return synth;
}

void synth_start(Synth *synth, const Score *score)
{
    int rate = synth->rate;
    *synth = (Synth){.rate = rate, .score = score, .step_length = score->step_ms * rate / 1000};
    synth->echo_length = MIN(ECHO_STEPS * synth->step_length, rate * LONGEST_ECHO_SECONDS);
    memset(synth->echo, 0, synth->echo_length * sizeof(Sample));
    for (int i = 0; i < MAX_PARTS; i++)
        synth->places[i].next = score->parts[i].notes;
}

static Fade fade_from(const Synth *synth, float value, float seconds)
{
    return (Fade){value, seconds > 0 ? expf(-1 / (seconds * (float)synth->rate)) : 1};
}

static void start_note(Synth *synth, const Part *part, int pitch, int steps)
{
    Voice *voice = synth->voices;
    while (voice->part)
        if (++voice == synth->voices + MAX_VOICES)
            return;
    const Instrument *instrument = part->instrument;
    *voice = (Voice){
        .part = part,
        .held = steps * synth->step_length,
        .attack_step = 1 / (instrument->attack * (float)synth->rate),
        .level = fade_from(synth, part->level, instrument->fade),
        .bend = fade_from(synth, instrument->brightness / TAU, instrument->tone_fade),
        .slide = fade_from(synth, instrument->slide, instrument->slide_fade),
        .pitch = 440 * exp2f((float)(pitch - 69) / 12) / (float)synth->rate,
    };
}

static void step_part(Synth *synth, const Part *part, Place *place)
{
    if (!place->next || --place->wait > 0)
        return;
    Chord chord = score_read(&place->next);
    if (chord.steps == 0 && synth->score->bar_steps > 0) {
        place->next = part->notes;
        chord = score_read(&place->next);
    }
    if (chord.steps == 0)
        place->next = nullptr;
    place->wait = chord.steps;
    for (int i = 0; i < chord.count; i++)
        start_note(synth, part, chord.pitches[i], chord.steps);
}

/* The sine of an angle in turns, to within 0.0002: an odd polynomial over the quarter turn that mirrors it. */
static inline float sine(float turns)
{
    float x = turns + 8.25f;
    x = 0.25f - fabsf(x - (float)(int)x - 0.5f);
    float square = x * x;
    return x * (6.28128f + square * (-41.0953f + square * 73.5855f));
}

static inline float advance(float *phase, float step)
{
    *phase += step;
    *phase -= (float)(int)*phase;
    return *phase;
}

/* White noise, with what lies far above and below the voice's pitch taken out. */
static float next_noise(Voice *voice, Random *random, float pitch)
{
    float white = (float)(int32_t)random_next(random) / (float)INT32_MAX;
    float follow = MIN(TAU * pitch, 0.8f);
    voice->noise += (white - voice->noise) * follow;
    voice->noise_before += (voice->noise - voice->noise_before) * follow;
    return 3 * (voice->noise - voice->noise_before);
}

static inline float next_value(Voice *voice, const Instrument *instrument, Random *random)
{
    float pitch = voice->pitch * (1 + voice->slide.value);
    float bend = voice->bend.value * sine(advance(&voice->bend_phase, pitch * instrument->ratio));
    float value = sine(advance(&voice->phase, pitch) + bend);
    if (instrument->hiss > 0)
        value += (next_noise(voice, random, pitch) - value) * instrument->hiss;

    voice->attack = MIN(voice->attack + voice->attack_step, 1);
    voice->level.value *= voice->level.keep;
    voice->bend.value *= voice->bend.keep;
    voice->slide.value *= voice->slide.keep;
    return value * voice->attack * voice->level.value;
}

/* Arithmetic on nearly nothing is slow on many processors. */
static void settle(Fade *fade)
{
    if (fabsf(fade->value) < 1e-6f)
        fade->value = 0;
}

static void add_voice(Synth *synth, Voice *playing, Sample *out, float *to_echo, int count)
{
    Voice voice = *playing; /* a copy can stay in registers */
    const Part part = *voice.part;
    const Instrument instrument = *part.instrument;
    float left = sqrtf((1 - part.pan) / 2), right = sqrtf((1 + part.pan) / 2);
    for (int i = 0; i < count; i++) {
        float value = next_value(&voice, &instrument, &synth->random);
        out[i].left += value * left;
        out[i].right += value * right;
        to_echo[i] += value * part.echo;
    }
    settle(&voice.bend);
    settle(&voice.slide);
    voice.held -= count;
    if (voice.held == 0)
        voice.level = fade_from(synth, voice.level.value, instrument.release_fade);
    if (voice.level.value < INAUDIBLE)
        voice.part = nullptr;
    *playing = voice;
}

/* The echo comes back on the left, then on the right, and so on. */
static void add_echo(Synth *synth, Sample *out, const float *to_echo, int count)
{
    for (int i = 0; i < count; i++) {
        Sample *slot = &synth->echo[synth->echo_at];
        out[i].left += slot->left;
        out[i].right += slot->right;
        *slot = (Sample){to_echo[i] + slot->right * ECHO_FEEDBACK, slot->left * ECHO_FEEDBACK};
        if (++synth->echo_at == synth->echo_length)
            synth->echo_at = 0;
        synth->quiet = fabsf(out[i].left) + fabsf(out[i].right) > INAUDIBLE ? 0 : synth->quiet + 1;
    }
}

/* Never crosses from one step into the next, so notes start and end between blocks. */
static int render_block(Synth *synth, Sample *out, int count)
{
    if (synth->step_left == 0) {
        synth->step_left = synth->step_length;
        for (int i = 0; i < MAX_PARTS; i++)
            step_part(synth, &synth->score->parts[i], &synth->places[i]);
    }
    count = MIN(MIN(count, BLOCK), synth->step_left);
    synth->step_left -= count;

    float to_echo[BLOCK] = {};
    for (int i = 0; i < MAX_VOICES; i++)
        if (synth->voices[i].part)
            add_voice(synth, &synth->voices[i], out, to_echo, count);
    add_echo(synth, out, to_echo, count);
    return count;
}

bool synth_render(Synth *synth, Sample *out, int count)
{
    memset(out, 0, count * sizeof(Sample));
    for (int done = 0; done < count;)
        done += render_block(synth, out + done, count - done);

    for (int i = 0; i < MAX_PARTS; i++)
        if (synth->places[i].next)
            return true;
    return synth->quiet < synth->echo_length;
}
