#include "client/window/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "client/window/audio/synth.h"
#include "common/base/buffer.h"

enum { PREFERRED_RATE = 48000, DEVICE_SAMPLES = 1024, EFFECT_CHANNELS = 16 };
static constexpr float FADE_OUT_SECONDS = 0.25f;
static constexpr float FADE_IN_SECONDS = 0.02f;
static constexpr float LIMITER_KNEE = 0.7f;

/* Tunes are played as they are heard, on the audio thread, and so cost no memory and no time at the start. */
typedef struct {
    atomic_int wanted_tune, wanted_volume; /* all that the window's thread touches */
    Synth *synth;
    Tune tune;
    float gain;
} Music;

/* An effect is rendered when it is first played. */
typedef struct {
    Buffer samples;
    Mix_Chunk *chunk;
} Effect;

struct Audio {
    int rate; /* 0 with no device */
    Music music;
    Effect effects[SOUND_COUNT];
    int effects_volume;
};

/* Squared, which makes equal steps of the slider sound about equal. */
static float gain_of(int volume)
{
    return (float)(volume * volume) / (MAX_VOLUME * MAX_VOLUME);
}

static void play_music(void *context, Uint8 *stream, int length)
{
    Audio *audio = context;
    Music *music = &audio->music;
    Tune wanted = atomic_load(&music->wanted_tune);
    if (music->tune != wanted && music->gain == 0) {
        music->tune = wanted;
        if (wanted != TUNE_NONE)
            synth_start(music->synth, score_of_tune(wanted));
    }
    float target = music->tune == wanted && wanted != TUNE_NONE ? gain_of(atomic_load(&music->wanted_volume)) : 0;
    if (music->gain == 0 && target == 0)
        return;

    Sample *out = (Sample *)stream;
    int count = length / (int)sizeof(Sample);
    synth_render(music->synth, out, count);
    float rise = 1 / (FADE_IN_SECONDS * (float)audio->rate), fall = 1 / (FADE_OUT_SECONDS * (float)audio->rate);
    for (int i = 0; i < count; i++) {
        music->gain = CLAMP(target, music->gain - fall, music->gain + rise);
        out[i] = (Sample){out[i].left * music->gain, out[i].right * music->gain};
    }
}

/* Rounds off the peaks when many effects meet, where the device would cut them square. */
static void limit(void *, Uint8 *stream, int length)
{
    float *values = (float *)stream;
    for (int i = 0; i < length / (int)sizeof(float); i++) {
        float over = (fabsf(values[i]) - LIMITER_KNEE) / (1 - LIMITER_KNEE);
        if (over > 0)
            values[i] = copysignf(LIMITER_KNEE + (1 - LIMITER_KNEE) * over / (1 + over), values[i]);
    }
}

static bool open_device(int *rate)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    if (Mix_OpenAudioDevice(PREFERRED_RATE, AUDIO_F32SYS, 2, DEVICE_SAMPLES, nullptr,
                            SDL_AUDIO_ALLOW_FREQUENCY_CHANGE)) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return Mix_QuerySpec(rate, nullptr, nullptr);
}

Audio *audio_open(const Volumes *volumes)
{
    Audio *audio = NEW(Audio);
    if (!open_device(&audio->rate))
        return audio;
    audio->music.synth = synth_create(audio->rate);
    Mix_AllocateChannels(EFFECT_CHANNELS);
    audio_set_volumes(audio, volumes);
    Mix_HookMusic(play_music, audio);
    Mix_SetPostMix(limit, nullptr);
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio_has_device(audio)) {
        Mix_HookMusic(nullptr, nullptr);
        for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
            Mix_FreeChunk(audio->effects[sound].chunk);
            buffer_free(&audio->effects[sound].samples);
        }
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio->music.synth);
    free(audio);
}

bool audio_has_device(const Audio *audio)
{
    return audio->rate > 0;
}

void audio_set_volumes(Audio *audio, const Volumes *volumes)
{
    atomic_store(&audio->music.wanted_volume, volumes->music && !volumes->muted ? volumes->music_volume : 0);
    int effects = volumes->effects && !volumes->muted ? volumes->effects_volume : 0;
    if (audio_has_device(audio) && effects != audio->effects_volume) {
        audio->effects_volume = effects;
        Mix_Volume(-1, (int)ceilf(gain_of(effects) * MIX_MAX_VOLUME));
    }
}

void audio_set_tune(Audio *audio, Tune tune)
{
    atomic_store(&audio->music.wanted_tune, tune);
}

static void render_effect(Effect *effect, const Score *score, int rate)
{
    Synth *synth = synth_create(rate);
    synth_start(synth, score);
    for (bool more = true; more;) {
        Sample block[DEVICE_SAMPLES];
        more = synth_render(synth, block, DEVICE_SAMPLES);
        buffer_append(&effect->samples, block, sizeof block);
    }
    free(synth);
    effect->chunk = Mix_QuickLoad_RAW(effect->samples.data, (Uint32)effect->samples.length);
}

void audio_play(Audio *audio, Sound sound)
{
    if (audio->effects_volume == 0)
        return;
    Effect *effect = &audio->effects[sound];
    if (!effect->samples.data)
        render_effect(effect, score_of_sound(sound), audio->rate);
    Mix_PlayChannel(-1, effect->chunk, 0); /* with every channel busy, one more would not be heard anyway */
}
