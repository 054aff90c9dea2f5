/* audio.h: music and effects, synthesised from the scores in scores.c. With no audio device every call does nothing.
 * Call these from one thread. Screens play the menu's sounds; cues.h plays the game's, and picks the tune. */
#pragma once

#include "common/base/base.h"

typedef enum {
    SOUND_MOVE, /* through a menu, or along a slider */
    SOUND_SELECT,
    SOUND_BACK,
    SOUND_REFUSE, /* an error, or a lost connection */
    SOUND_COUNT_IN,
    SOUND_GO,
    SOUND_HURRY, /* each of a round's last seconds */
    SOUND_COIN,
    SOUND_BOOST,
    SOUND_GLIMPSE,
    SOUND_BEAN,
    SOUND_CRASH,
    SOUND_FINISH,
    SOUND_RIVAL_FINISH,
    SOUND_RECORD,
    SOUND_PODIUM,
    SOUND_CHAT,
    SOUND_JOIN,
    SOUND_LEAVE,
    SOUND_COUNT,
} Sound;

typedef enum { TUNE_NONE, TUNE_MENU, TUNE_RACE, TUNE_COUNT } Tune;

enum { MAX_VOLUME = 100 };

typedef struct {
    int music, effects;               /* on or off */
    int music_volume, effects_volume; /* 0 to MAX_VOLUME */
    int muted;                        /* silences both, and leaves their switches as they are */
} Volumes;

typedef struct Audio Audio;

/* Never nullptr. A device can be slow to open, so show the first frame before this. */
Audio *audio_open(const Volumes *volumes);
void audio_close(Audio *audio);
bool audio_has_device(const Audio *audio);

/* These two are cheap when nothing changes, so they may be called every frame. A new tune starts from its top once the
 * old one has faded. */
void audio_set_volumes(Audio *audio, const Volumes *volumes);
void audio_set_tune(Audio *audio, Tune tune);

void audio_play(Audio *audio, Sound sound);
