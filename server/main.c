#include <stdlib.h>

#include "platform/launch.h"
#include "platform/loop.h"
#include "platform/system.h"
#include "server/net/agones.h"
#include "server/net/console.h"
#include "server/net/host.h"

typedef struct {
    Log *log;
    Host *host; /* each is nullptr once stopped */
    Console *console;
    Agones *agones;
} Service;

static void stop(Service *service, const char *why)
{
    if (!service->host)
        return;
    console_close(service->console);
    host_stop(service->host, why);
    service->host = nullptr;
    service->console = nullptr;
}

static void on_signal(void *context)
{
    Service *service = context;
    stop(service, "the server was shut down");
    agones_stop(service->agones);
    service->agones = nullptr;
}

static void after_turn(void *context)
{
    Service *service = context;
    const Server *server = host_server(service->host);
    if (server_is_finished(server)) {
        stop(service, "the server has played its last match");
        agones_finish(service->agones);
    } else {
        agones_set_occupied(service->agones, server_client_count(server) > 0);
    }
}

static int start(Service *service, uv_loop_t *loop, const Launch *launch)
{
    const Settings *settings = &launch->settings;
    Error error;
    if (!agones_start(&service->agones, loop, service->log, &error))
        return system_complain(EXIT_USAGE, &error);
    HostOptions options = {
        settings,          &launch->playlist, .dedicated = true, .log = service->log, .after_turn = after_turn,
        .context = service};
    service->host = host_start(loop, &options, &error);
    if (!service->host) {
        agones_stop(service->agones);
        service->agones = nullptr;
        return system_complain(EXIT_FAILURE, &error);
    }
    service->console =
        console_open(loop, host_server(service->host), settings->data_dir, host_port(service->host), service->log);
    return EXIT_SUCCESS;
}

static int serve(const Launch *launch)
{
    uv_loop_t loop;
    loop_start(&loop);
    Service service = {.log = log_open(stdout, launch->settings.log)};
    StopSignals signals;
    stop_signals_start(&signals, &loop, on_signal, &service);
    int status = start(&service, &loop, launch);
    loop_finish(&loop);
    log_close(service.log);
    return status;
}

int main(int argc, char **argv)
{
    system_start(&argc, &argv);
    Launch launch;
    int status = launch_read(&launch, PROGRAM_SERVER, argc, argv);
    if (status == LAUNCH_GO)
        status = launch.command == COMMAND_ADMIN ? console_command(&launch.settings, launch.operand, launch.detail)
                                                 : serve(&launch);
    launch_free(&launch);
    return status;
}
