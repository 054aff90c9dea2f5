#include "tests/unit/check.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>

#include "client/window/audio/synth.h"
#include "platform/files.h"
#include "tests/unit/window/scratch.h"

enum { RATE = 22050, BLOCK = 1000 };

static const Volumes loudest = {.music = true, .effects = true, .music_volume = 100, .effects_volume = 100};

static float peak_of(const Buffer *samples)
{
    float peak = 0;
    for (size_t i = 0; i < samples->length / sizeof(float); i++) {
        float value = fabsf(((const float *)samples->data)[i]);
        if (!(value <= peak))
            peak = value;
    }
    return peak;
}

/* Until the score ends, or for that many samples. */
static Buffer render(const Score *score, int most)
{
    Buffer samples = {};
    Synth *synth = synth_create(RATE);
    synth_start(synth, score);
    for (int done = 0; done < most; done += BLOCK)
        if (!synth_render(synth, (Sample *)buffer_extend(&samples, BLOCK * sizeof(Sample)), BLOCK))
            break;
    free(synth);
    return samples;
}

/* Reads a whole part, checking that each bar line is where a bar ends. */
static int steps_of(const Score *score, const Part *part)
{
    int steps = 0;
    const char *notes = part->notes;
    for (Chord chord = score_read(&notes); chord.steps > 0; chord = score_read(&notes)) {
        steps += chord.steps;
        bool bar_line = notes[strspn(notes, " ")] == '|';
        if (score->bar_steps > 0 && bar_line != (steps % score->bar_steps == 0))
            fail_msg("a bar of the wrong length ends before \"%.40s\"", notes);
    }
    assert_string_equal(notes, "");
    return steps;
}

TEST(notes_chords_and_rests_are_read)
{
    const char *notes = " A4-- | . C#4+Bb3";
    Chord held = score_read(&notes), rest = score_read(&notes), chord = score_read(&notes);
    assert_true(held.count == 1 && held.pitches[0] == 69 && held.steps == 3);
    assert_true(rest.count == 0 && rest.steps == 1);
    assert_true(chord.count == 2 && chord.pitches[0] == 61 && chord.pitches[1] == 58);
    assert_int_equal(score_read(&notes).steps, 0);
}

TEST(a_note_is_in_tune_and_starts_and_ends_without_a_click)
{
    static const Instrument flute = {.attack = 0.005f, .release_fade = 0.02f};
    Buffer samples = render(&(Score){500, 0, {{&flute, 1, 0, 0, "A4-"}}}, 10 * RATE);
    const Sample *at = (const Sample *)samples.data;
    int cycles = 0;
    for (size_t i = 1; i < samples.length / sizeof(Sample); i++) {
        cycles += i <= RATE && at[i - 1].left > 0 && at[i].left <= 0;
        assert_true(fabsf(at[i].left - at[i - 1].left) < 2 * M_PI * 440 / RATE * 0.72);
    }
    assert_int_equal(cycles, 440);
    buffer_free(&samples);
}

TEST(every_effect_is_audible_leaves_headroom_and_dies_away)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        const Score *score = score_of_sound(sound);
        for (const Part *part = score->parts; part->instrument; part++)
            assert_true(steps_of(score, part) > 0);
        Buffer samples = render(score, 10 * RATE);
        assert_in_range(peak_of(&samples) * 100, 8, 70);
        assert_true(samples.length < 6 * sizeof(Sample) * RATE);
        buffer_drop_front(&samples, samples.length - 100 * sizeof(Sample));
        assert_true(peak_of(&samples) < 0.001f);
        buffer_free(&samples);
    }
}

TEST(a_tunes_parts_stay_together_when_it_repeats)
{
    for (Tune tune = TUNE_MENU; tune < TUNE_COUNT; tune++) {
        const Score *score = score_of_tune(tune);
        int steps = steps_of(score, score->parts);
        for (const Part *part = score->parts; part->instrument; part++)
            assert_int_equal(steps % steps_of(score, part), 0);

        int once = steps * (score->step_ms * RATE / 1000);
        Buffer samples = render(score, once + RATE);
        assert_in_range(peak_of(&samples) * 100, 20, 70);
        buffer_drop_front(&samples, (once + RATE / 2) * sizeof(Sample));
        assert_true(peak_of(&samples) > 0.05f);
        buffer_free(&samples);
    }
}

/* What the mixer sends to SDL's disk driver over the next second or so of sound. */
static float recorded_peak(const char *folder, Volumes volumes, Tune tune, int effects)
{
    char path[PATH_SIZE];
    Error error;
    assert_true(path_join(path, folder, "mix.raw", &error));
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", path, true);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", true);
    Audio *audio = audio_open(&volumes);
    assert_true(audio_has_device(audio));
    audio_set_tune(audio, tune);
    for (int i = 0; i < effects; i++)
        audio_play(audio, SOUND_FINISH);

    Buffer samples = {};
    for (size_t wanted = 0; samples.length <= wanted; SDL_Delay(10)) {
        samples.length = 0;
        assert_true(file_read(path, SIZE_MAX / 2, &samples, &error));
        wanted = wanted ? wanted : samples.length + 48000 * sizeof(Sample);
    }
    audio_close(audio);
    float peak = peak_of(&samples);
    buffer_free(&samples);
    return peak;
}

TEST(music_and_effects_each_obey_their_volume_and_switch)
{
    Volumes half = loudest, no_music = loudest, no_effects = loudest, muted = loudest;
    half.music_volume = half.effects_volume = 50;
    no_music.music = no_effects.effects = false;
    muted.muted = true;

    float effect = recorded_peak(*state, no_music, TUNE_RACE, 1);
    assert_true(effect > 0.2f);
    assert_float_equal(recorded_peak(*state, half, TUNE_NONE, 1), effect / 4, 0.01);
    assert_true(recorded_peak(*state, no_effects, TUNE_RACE, 1) > 2 * recorded_peak(*state, half, TUNE_RACE, 0));
    assert_true(recorded_peak(*state, no_music, TUNE_RACE, 0) == 0);
    assert_true(recorded_peak(*state, no_effects, TUNE_NONE, 1) == 0);
    assert_true(recorded_peak(*state, muted, TUNE_RACE, 1) == 0);
}

TEST(a_pile_of_effects_never_clips)
{
    float peak = recorded_peak(*state, loudest, TUNE_RACE, 40);
    assert_true(peak > 0.7f && peak < 1);
}

TEST(with_no_device_every_call_is_harmless)
{
    SDL_setenv("SDL_AUDIODRIVER", "none", true);
    Audio *audio = audio_open(&loudest);
    assert_false(audio_has_device(audio));
    audio_set_volumes(audio, &loudest);
    audio_set_tune(audio, TUNE_MENU);
    audio_play(audio, SOUND_GO);
    audio_close(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(notes_chords_and_rests_are_read),
        SCRATCH_TEST(a_note_is_in_tune_and_starts_and_ends_without_a_click),
        SCRATCH_TEST(every_effect_is_audible_leaves_headroom_and_dies_away),
        SCRATCH_TEST(a_tunes_parts_stay_together_when_it_repeats),
        SCRATCH_TEST(music_and_effects_each_obey_their_volume_and_switch),
        SCRATCH_TEST(a_pile_of_effects_never_clips),
        SCRATCH_TEST(with_no_device_every_call_is_harmless),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
