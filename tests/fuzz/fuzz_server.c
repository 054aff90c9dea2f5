/* Whatever clients send, the server core keeps running, and all that it sends back decodes. */
#include <stdlib.h>

#include "common/base/random.h"
#include "server/core/server.h"
#include "tests/fuzz/script.h"

enum { LINKS = 3, MOST_TICKS = 1500 };

typedef struct {
    Connection *connection;
    Buffer partial;
} Link;

static bool check_frame(void *unused, Frame *frame)
{
    static Message message;
    Error error;
    if (frame->kind == FRAME_JSON && !message_decode(frame->payload.at, reader_left(&frame->payload), &message, &error))
        abort();
    return true;
}

static void on_send(void *link, const void *bytes, size_t length)
{
    if (!frames_receive(&((Link *)link)->partial, bytes, length, MAX_SERVER_FRAME, check_frame, nullptr))
        abort();
}

static size_t unsent(void *link)
{
    return 0;
}

static void on_close(void *link)
{
    ((Link *)link)->connection = nullptr;
}

static void on_log(void *context, const char *event, const Fact *facts)
{
}

/* The same every time, so that a script can know its token. */
static void random_bytes(void *context, void *bytes, size_t length)
{
    memset(bytes, 0x11, length);
}

static int64_t unix_seconds(void *context)
{
    return 0;
}

static void order_course(void *context, CourseOrder order)
{
}

static void *begin_recording(void *context, const Round *round)
{
    return nullptr;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Settings settings = settings_default();
    settings.room_size = 3;
    Playlist playlist = {};
    Error error;
    rule_changes_set(&playlist.config, "size", "6x6", &error);
    rule_changes_set(&playlist.config, "countdown-ms", "500", &error);
    ServerPort port = {nullptr,      on_send,      unsent,
                       on_close,     on_log,       random_bytes,
                       unix_seconds, order_course, {.begin = begin_recording}};
    Server *server = server_create(&settings, &playlist, port, 0);

    Link links[LINKS] = {}, *link = links;
    Buffer bytes = {};
    int64_t tick = 0;
    Reader script = reader_of(data, size);
    for (Line line; script_next(&script, &line);) {
        if (line.verb >= 'a' && line.verb < 'a' + LINKS) {
            link = &links[line.verb - 'a'];
        } else if (line.verb == 't') {
            for (size_t i = 0; i <= line.length * 20 && tick < MOST_TICKS; i++)
                server_advance(server, ticks_to_micros(++tick));
        } else if (line.verb == 'x' && link->connection) {
            server_link_lost(link->connection);
        } else {
            if (!link->connection)
                link->connection = server_connect(server, link, &(Peer){.ip = {(uint8_t)(link - links)}, .local = true},
                                                  ticks_to_micros(tick));
            script_bytes(&line, &bytes);
            server_receive(link->connection, bytes.data, bytes.length, ticks_to_micros(tick));
        }
    }
    server_destroy(server, "");
    buffer_free(&bytes);
    return 0;
}
