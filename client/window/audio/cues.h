/* cues.h: hears what changed between one frame and the next, and plays it: the countdown, GO, items, finishes, beans,
 * crashes, chat, arrivals, records and the podium. It also picks the tune. */
#pragma once

#include "client/net/network.h"
#include "client/window/audio/audio.h"

/* What the last frame showed. A zeroed one is ready. Only cues.c reads its fields. */
typedef struct {
    ClientState state;
    int phase, people, chat_count;
    uint64_t saved_round;

    uint64_t round;
    double tick;
    int count_in, seconds_left;
    Player players[MAX_SEATS];
} Cues;

typedef struct {
    uint32_t sounds; /* a bit for each Sound */
    Tune tune;
} Heard;

/* Give `status` as nullptr for a replay, and `scene` as nullptr or empty where no round is on screen. Joining a round
 * late or seeking through one makes no sound. */
Heard cues_listen(Cues *cues, const NetworkStatus *status, const Scene *scene);

/* cues_listen, played. Call once a frame, on every screen. */
void cues_play(Cues *cues, Audio *audio, const NetworkStatus *status, const Scene *scene);
