/* Whatever a server sends, the client core keeps running, and so do its bot and the scene that it fills. */
#include <stdlib.h>

#include "client/core/client.h"
#include "tests/fuzz/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static ClientStatus status;
    static Scene scene;
    Micros now = SECONDS(1);
    Client *client = client_create(&(ClientOptions){.password = "sesame"}, now);
    BotPilot pilot = {.skill = size % 4};
    client_link_up(client, now);

    Buffer bytes = {};
    Reader script = reader_of(data, size);
    for (Line line; script_next(&script, &line);) {
        if (line.verb == 't') {
            now += MILLISECONDS(20) * (Micros)(line.length + 1);
        } else if (line.verb == 'k') {
            client_steer(client, line.length % 5, line.length / 5 % 5, now);
        } else if (line.verb == 'b') {
            client_set_pilot(client, (Pilot){bot_pilot_think, &pilot, BOT_FORESIGHT});
        } else if (line.verb == 'x') {
            client_link_down(client, false, "", now);
        } else {
            script_bytes(&line, &bytes);
            client_receive(client, bytes.data, bytes.length, now);
        }
        client_update(client, now);
        client_outbox(client)->length = 0;
        client_look(client, now, &status, &scene);
    }
    scene_clear(&scene);
    client_free(client);
    bot_pilot_clear(&pilot);
    buffer_free(&bytes);
    return 0;
}
