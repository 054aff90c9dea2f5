#include "tests/unit/check.h"

#include "client/window/audio/cues.h"
#include "common/game/mode.h"

#define BIT(sound) (1u << (sound))

static Cues cues;
static NetworkStatus status;
static Scene scene;
static Mode mode;
static Course course = {.mode = &mode};
static Round shown;
static Game game;
static Player *const own = &scene.figures[0].player, *const rival = &scene.figures[1].player;

static Heard next_frame(void)
{
    scene.tick += scene.started && !scene.paused;
    return cues_listen(&cues, &status, &scene);
}

#define assert_hears(expected) assert_int_equal(next_frame().sounds, expected)

static int in_a_race(void **state)
{
    cues = (Cues){};
    mode = (Mode){};
    game = (Game){.deadline = 6000};
    shown = (Round){.header = {.id = 7, .number = 1, .seats = 2}, .course = &course};
    scene = (Scene){.round = &shown, .game = &game, .started = true};
    status = (NetworkStatus){.client = {.state = CLIENT_JOINED, .room = {.phase = PHASE_RACE, .member_count = 2}}};
    return (int)next_frame().sounds;
}

TEST(the_countdown_beeps_each_second_in_silence_and_go_starts_the_tune)
{
    scene.started = false;
    int beeps = 0;
    for (int ticks = 3 * TICKS_PER_SECOND; ticks > 0; ticks--) {
        scene.countdown = (double)ticks / TICKS_PER_SECOND;
        Heard heard = next_frame();
        beeps += heard.sounds == BIT(SOUND_COUNT_IN);
        assert_int_equal(heard.tune, TUNE_NONE);
    }
    assert_int_equal(beeps, 3);
    scene.countdown = 0;
    scene.started = true;
    Heard heard = next_frame();
    assert_int_equal(heard.sounds, BIT(SOUND_GO));
    assert_int_equal(heard.tune, TUNE_RACE);
    assert_hears(0);
}

TEST(only_ones_own_items_are_heard_and_a_correction_is_not_an_item)
{
    *rival = (Player){.score = 1, .boost_ticks = 180};
    assert_hears(0);
    *own = (Player){.score = 1, .boost_ticks = 180, .glimpse_ticks = 120};
    assert_hears(BIT(SOUND_COIN) | BIT(SOUND_BOOST) | BIT(SOUND_GLIMPSE));
    own->boost_ticks += 3;
    assert_hears(0);
    mode.plays_for_score = true;
    own->score++;
    assert_hears(BIT(SOUND_BEAN));
}

TEST(each_finish_and_crash_is_heard_once)
{
    rival->status = PLAYER_FINISHED;
    assert_hears(BIT(SOUND_RIVAL_FINISH));
    own->status = PLAYER_FINISHED;
    assert_hears(BIT(SOUND_FINISH));
    assert_hears(0);
    shown.header.id++;
    *own = *rival = (Player){};
    assert_hears(0);
    rival->status = PLAYER_CRASHED;
    assert_hears(BIT(SOUND_CRASH));
}

TEST(seeking_and_joining_late_are_silent)
{
    scene.tick += 600;
    rival->status = PLAYER_FINISHED;
    assert_hears(0);
    scene.tick -= 300;
    own->boost_ticks = 100;
    assert_hears(0);
    shown.header.id++;
    own->score = 5;
    assert_hears(0);
}

TEST(the_last_five_seconds_tick)
{
    game.deadline = 20 * TICKS_PER_SECOND;
    int ticks = 0;
    while (scene.tick < game.deadline)
        ticks += next_frame().sounds == BIT(SOUND_HURRY);
    assert_int_equal(ticks, 5);
}

TEST(the_room_is_heard)
{
    ClientStatus *client = &status.client;
    client->room.spectators++;
    client->chat[client->chat_count++] = (ChatLine){.text = "Bo is watching"};
    assert_hears(BIT(SOUND_JOIN));
    client->chat[client->chat_count++] = (ChatLine){.from = "Bo", .text = "hello"};
    assert_hears(BIT(SOUND_CHAT));
    client->room.member_count--;
    assert_hears(BIT(SOUND_LEAVE));

    status.saved_round = shown.header.id;
    status.achievements[0] = (Achievement){.personal_best = true, .previous_best = 900};
    assert_hears(BIT(SOUND_RECORD));
    client->room.phase = PHASE_PODIUM;
    assert_hears(BIT(SOUND_PODIUM));
    assert_int_equal(next_frame().tune, TUNE_MENU);
}

TEST(menus_and_the_warm_up_have_the_menu_tune_and_replays_the_race_tune)
{
    assert_int_equal(cues_listen(&cues, &status, nullptr).tune, TUNE_MENU);
    assert_int_equal(cues_listen(&cues, nullptr, &scene).tune, TUNE_RACE);
    shown.header.number = 0;
    assert_int_equal(next_frame().tune, TUNE_MENU);
}

#define RACE_TEST(name) cmocka_unit_test_setup(name, in_a_race)

int main(void)
{
    const struct CMUnitTest tests[] = {
        RACE_TEST(the_countdown_beeps_each_second_in_silence_and_go_starts_the_tune),
        RACE_TEST(only_ones_own_items_are_heard_and_a_correction_is_not_an_item),
        RACE_TEST(each_finish_and_crash_is_heard_once),
        RACE_TEST(seeking_and_joining_late_are_silent),
        RACE_TEST(the_last_five_seconds_tick),
        RACE_TEST(the_room_is_heard),
        RACE_TEST(menus_and_the_warm_up_have_the_menu_tune_and_replays_the_race_tune),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
