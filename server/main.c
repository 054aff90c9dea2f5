#include <stdlib.h>

#include "platform/launch.h"
#include "platform/loop.h"
#include "platform/system.h"
#include "server/net/host.h"

typedef struct {
    Host *host; /* NULL once stopped */
} Service;

static void stop(Service *service, const char *why)
{
    if (service->host)
        host_stop(service->host, why);
    service->host = NULL;
}

static void on_signal(void *service)
{
    stop(service, "the server was shut down");
}

static void after_turn(void *context)
{
    Service *service = context;
    if (server_is_finished(host_server(service->host)))
        stop(service, "the server has played its last match");
}

static int serve(const Launch *launch)
{
    uv_loop_t loop;
    uv_loop_init(&loop);
    Service service = {0};
    StopSignals signals;
    stop_signals_start(&signals, &loop, on_signal, &service);
    HostOptions options = {&launch->settings, &launch->playlist, .dedicated = true, .after_turn = after_turn,
                           .context = &service};
    Error error;
    service.host = host_start(&loop, &options, &error);
    int status = service.host ? EXIT_SUCCESS : system_complain(EXIT_FAILURE, &error);
    loop_finish(&loop);
    return status;
}

int main(int argc, char **argv)
{
    system_start(&argc, &argv);
    Launch launch;
    int status = launch_read(&launch, PROGRAM_SERVER, argc, argv);
    if (status == LAUNCH_GO)
        status = serve(&launch);
    launch_free(&launch);
    return status;
}
