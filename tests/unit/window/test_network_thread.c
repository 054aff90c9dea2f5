/* network.h against running network threads. Its label, "threads", picks it out for ThreadSanitizer. */
#include "tests/unit/check.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "client/net/network.h"
#include "platform/system.h"
#include "tests/unit/window/hosting.h"
#include "tests/unit/window/scratch.h"

#define CORRIDOR "size=12x1 step-ms=50 countdown-ms=500 items=off finish-ms=60000 results-ms=60000"

typedef struct {
    Network *network;
    NetworkStatus status;
    Scene scene;
    atomic_int wakes;
} Seat;

static void count_wake(void *context)
{
    ((Seat *)context)->wakes++;
}

static Seat *sit_down(const char *data_dir)
{
    Settings settings = loopback_settings();
    settings.record = true;
    TEXT_COPY(settings.data_dir, data_dir);
    Seat *seat = NEW(Seat);
    seat->network = network_start(&settings, count_wake, seat);
    return seat;
}

static void get_up(Seat *seat)
{
    network_stop(seat->network);
    scene_clear(&seat->scene);
    free(seat);
}

#define LOOK_UNTIL(seat, condition)                                                                                   \
    for (Micros end = system_now() + SECONDS(60);                                                                     \
         network_look((seat)->network, &(seat)->status, &(seat)->scene), !(condition); system_sleep(MILLISECONDS(2))) \
    assert_true(system_now() < end)

static bool is_running(const Seat *seat)
{
    return seat->scene.round && !round_is_warm_up(seat->scene.round) && seat->scene.started;
}

static bool has_saved(const Seat *seat)
{
    return seat->status.client.has_results && seat->status.saved_round == seat->scene.round->header.id;
}

TEST(a_host_and_a_guest_play_a_round_and_part)
{
    Seat *host = sit_down(*state), *guest = sit_down(*state);
    Playlist playlist = playlist_of(CORRIDOR);
    assert_true(network_host(host->network, &playlist, false, &(Identity){.name = "Ada"}, &(Error){}));
    LOOK_UNTIL(host, host->status.client.room.member_count == 1);
    network_join(guest->network, host->status.address, &(Identity){.name = "Bo"});
    LOOK_UNTIL(host, host->status.guests == 1 && host->status.client.room.member_count == 2);

    network_request(host->network, &(Message){.type = MSG_START});
    LOOK_UNTIL(guest, is_running(guest));
    network_steer(guest->network, RIGHT, RIGHT);
    LOOK_UNTIL(host, is_running(host) && host->scene.figures[guest->scene.own_seat].player.status == PLAYER_FINISHED);
    network_mark_assisted(host->network);
    network_autopilot(host->network, true);
    LOOK_UNTIL(host, has_saved(host));
    LOOK_UNTIL(guest, has_saved(guest));

    const Result *ours = host->status.client.results.items, *theirs = guest->status.client.results.items;
    for (int i = 0; i < 2; i++) {
        assert_int_equal(ours[i].seat, i == 0 ? guest->scene.own_seat : host->scene.own_seat);
        assert_int_equal(ours[i].steps, 11);
        assert_int_equal(ours[i].assisted, i == 1);
        assert_int_equal(theirs[i].ticks, ours[i].ticks);
    }
    assert_string_equal(guest->status.warning, "");
    assert_true(host->wakes > 0 && guest->wakes > 0);

    network_leave(host->network, true);
    LOOK_UNTIL(guest, guest->status.client.room.owner == guest->status.client.id);
    get_up(host);
    LOOK_UNTIL(guest, guest->status.client.state == CLIENT_ENDED);
    assert_int_equal(guest->status.client.reason, BYE_CLOSING);
    get_up(guest);
}

TEST(a_game_can_be_dropped_at_any_moment)
{
    Seat *seat = sit_down(*state);
    Playlist playlist = playlist_of(CORRIDOR);
    for (int delay = 0; delay < 20; delay++) {
        assert_true(network_host(seat->network, &playlist, true, &(Identity){.name = "Ada"}, &(Error){}));
        system_sleep(delay * 200);
        network_request(seat->network, &(Message){.type = MSG_START});
        network_steer(seat->network, RIGHT, RIGHT);
        network_look(seat->network, &seat->status, &seat->scene);
        assert_true(seat->status.hosting);
    }
    LOOK_UNTIL(seat, seat->status.client.state == CLIENT_JOINED);
    get_up(seat);
}

int main(void)
{
    system_start(&(int){}, &(char **){nullptr});
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_host_and_a_guest_play_a_round_and_part),
        SCRATCH_TEST(a_game_can_be_dropped_at_any_moment),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
