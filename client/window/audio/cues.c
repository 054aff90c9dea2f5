#include "client/window/audio/cues.h"

#include <math.h>

#include "common/game/mode.h"

enum {
    LONGEST_FRAME_TICKS = TICKS_PER_SECOND, /* a longer jump is a seek or a stall, and its news is stale */
    CORRECTION_TICKS = 8,                   /* how far a correction may wind a timer back without a new item */
    HURRY_SECONDS = 5,
};

static uint32_t sound_if(bool heard, Sound sound)
{
    return (uint32_t)heard << sound;
}

static int count_people(const RoomInfo *room)
{
    int people = room->spectators;
    for (int i = 0; i < room->member_count; i++)
        people += room->members[i].role == ROLE_RACER;
    return people;
}

/* The server's own lines tell of things that have their own sounds. */
static bool somebody_spoke(const ClientStatus *client, int since)
{
    for (int line = MAX(since, client->chat_count - CHAT_HISTORY); line < client->chat_count; line++)
        if (*client->chat[line % CHAT_HISTORY].from)
            return true;
    return false;
}

static bool beat_own_best(const NetworkStatus *status, const Scene *scene)
{
    if (!scene || !scene->round || scene->round->header.id != status->saved_round || scene->own_seat == NO_SEAT)
        return false;
    const Achievement *achievement = &status->achievements[scene->own_seat];
    return achievement->personal_best && achievement->previous_best != NO_TIME;
}

static uint32_t listen_to_room(Cues *cues, const NetworkStatus *status, const Scene *scene)
{
    const ClientStatus *client = &status->client;
    int people = count_people(&client->room);
    uint32_t sounds = 0;
    if (cues->state == CLIENT_JOINED && client->state == CLIENT_JOINED && cues->people > 0)
        sounds = sound_if(people > cues->people, SOUND_JOIN) | sound_if(people < cues->people, SOUND_LEAVE) |
                 sound_if(somebody_spoke(client, cues->chat_count), SOUND_CHAT) |
                 sound_if(client->room.phase == PHASE_PODIUM && cues->phase != PHASE_PODIUM, SOUND_PODIUM) |
                 sound_if(status->saved_round != cues->saved_round && beat_own_best(status, scene), SOUND_RECORD);

    cues->state = client->state;
    cues->phase = client->room.phase;
    cues->people = people;
    cues->chat_count = client->chat_count;
    cues->saved_round = status->saved_round;
    return sounds;
}

static uint32_t listen_to_clock(Cues *cues, const Scene *scene)
{
    bool running = scene->started && !scene->paused;
    int count_in = scene->waiting ? 0 : (int)ceil(scene->countdown);
    int seconds_left = 0;
    if (running && scene->game && !scene->game->over)
        seconds_left = (int)ceil((scene->game->deadline - scene->tick) / TICKS_PER_SECOND);

    uint32_t sounds =
        sound_if(count_in > 0 && count_in != cues->count_in, SOUND_COUNT_IN) |
        sound_if(count_in == 0 && cues->count_in > 0 && running, SOUND_GO) |
        sound_if(seconds_left > 0 && seconds_left <= HURRY_SECONDS && seconds_left < cues->seconds_left, SOUND_HURRY);
    cues->count_in = count_in;
    cues->seconds_left = seconds_left;
    return round_is_warm_up(scene->round) ? 0 : sounds;
}

static uint32_t listen_to_player(const Player *was, const Player *is, bool own, const Mode *mode)
{
    if (was->status != PLAYER_ACTIVE)
        return 0;
    uint32_t sounds = sound_if(is->status == PLAYER_FINISHED, own ? SOUND_FINISH : SOUND_RIVAL_FINISH) |
                      sound_if(is->status == PLAYER_CRASHED, SOUND_CRASH);
    if (own)
        sounds |= sound_if(is->score > was->score, mode->plays_for_score ? SOUND_BEAN : SOUND_COIN) |
                  sound_if(is->boost_ticks > was->boost_ticks + CORRECTION_TICKS, SOUND_BOOST) |
                  sound_if(is->glimpse_ticks > was->glimpse_ticks + CORRECTION_TICKS, SOUND_GLIMPSE);
    return sounds;
}

static uint32_t listen_to_round(Cues *cues, const Scene *scene)
{
    const Round *round = scene->round;
    bool follows_on =
        round->header.id == cues->round && scene->tick >= cues->tick && scene->tick - cues->tick <= LONGEST_FRAME_TICKS;
    if (round->header.id != cues->round)
        cues->count_in = cues->seconds_left = 0;
    cues->round = round->header.id;
    cues->tick = scene->tick;

    uint32_t sounds = listen_to_clock(cues, scene);
    for (int seat = 0; seat < round->header.seats; seat++) {
        const Player *player = &scene->figures[seat].player;
        /* With a single player there is no doubt whom a spectator is following. */
        bool own = seat == scene->own_seat || round->header.seats == 1;
        if (follows_on && (own || !round_is_warm_up(round)))
            sounds |= listen_to_player(&cues->players[seat], player, own, round->course->mode);
        cues->players[seat] = *player;
    }
    return sounds;
}

static Tune pick_tune(const NetworkStatus *status, const Scene *scene)
{
    if (!scene || !scene->round || round_is_warm_up(scene->round))
        return TUNE_MENU;
    if (!status)
        return TUNE_RACE;
    int phase = status->client.room.phase;
    if (status->client.state == CLIENT_ENDED || phase == PHASE_LOBBY || phase == PHASE_PODIUM)
        return TUNE_MENU;
    return scene->started && !scene->paused && scene->countdown <= 0 ? TUNE_RACE : TUNE_NONE;
}

Heard cues_listen(Cues *cues, const NetworkStatus *status, const Scene *scene)
{
    Heard heard = {.tune = pick_tune(status, scene)};
    if (status)
        heard.sounds |= listen_to_room(cues, status, scene);
    if (scene && scene->round)
        heard.sounds |= listen_to_round(cues, scene);
    else
        cues->round = 0;
    return heard;
}

void cues_play(Cues *cues, Audio *audio, const NetworkStatus *status, const Scene *scene)
{
    Heard heard = cues_listen(cues, status, scene);
    audio_set_tune(audio, heard.tune);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++)
        if (heard.sounds >> sound & 1)
            audio_play(audio, sound);
}
