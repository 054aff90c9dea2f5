#include "client/cli/prometheus.h"

#include <inttypes.h>
#include <stdio.h>

static void describe(const char *name, const char *type, const char *help)
{
    printf("# HELP mazerace_%s %s\n# TYPE mazerace_%s %s\n", name, help, name, type);
}

void print_metrics(const Report *report)
{
    const struct {
        const char *name, *type, *help;
        int64_t value;
        bool micros;
    } metrics[] = {
        {"players", "gauge", "Clients in rooms, spectators and held seats included.", .value = report->clients},
        {"racers", "gauge", "Racers, the server's own bots included.", .value = report->racers},
        {"rooms", "gauge", "Open rooms.", .value = report->rooms},
        {"rounds_total", "counter", "Rounds played.", .value = report->rounds},
        {"ticks_total", "counter", "Ticks run.", .value = report->ticks},
        {"tick_lateness_seconds_total", "counter", "How long after their time ticks began.", report->lateness_us, true},
        {"tick_lateness_max_seconds", "gauge", "The latest that any tick began.", report->worst_lateness_us, true},
        {"received_bytes_total", "counter", "Bytes from clients.", .value = report->bytes_in},
        {"sent_bytes_total", "counter", "Bytes to clients.", .value = report->bytes_out},
        {"sends_total", "counter", "Writes to clients' sockets.", .value = report->sends},
        {"inputs_total", "counter", "Key events from racers.", .value = report->inputs},
        {"late_inputs_total", "counter", "Key events that came after their tick.", .value = report->late_inputs},
    };
    for (size_t i = 0; i < COUNT_OF(metrics); i++) {
        describe(metrics[i].name, metrics[i].type, metrics[i].help);
        if (metrics[i].micros)
            printf("mazerace_%s %.6f\n", metrics[i].name, (double)metrics[i].value / 1e6);
        else
            printf("mazerace_%s %" PRId64 "\n", metrics[i].name, metrics[i].value);
    }

    /* Every reason is listed, so that its first drop shows as an increase. */
    int64_t drops[BYE_COUNT] = {};
    for (int i = 0; i < report->drop_count; i++)
        drops[report->drops[i].reason] = report->drops[i].total;
    describe("drops_total", "counter", "Connections ended, by reason.");
    for (int reason = 0; reason < BYE_COUNT; reason++)
        printf("mazerace_drops_total{reason=\"%s\"} %" PRId64 "\n", bye_names[reason], drops[reason]);
}
