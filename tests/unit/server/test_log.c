/* The log, into a pipe that nobody reads for a while. */
#include <cJSON.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include "server/net/log.h"
#include "server/net/spool.h"
#include "tests/unit/check.h"

typedef struct {
    FILE *from;
    int events, left_out, out_of_place;
} Reader;

static void read_all(void *argument)
{
    Reader *reader = argument;
    for (char line[2048]; fgets(line, sizeof line, reader->from);) {
        cJSON *event = cJSON_Parse(line), *number = cJSON_GetObjectItem(event, "number");
        if (number)
            reader->out_of_place += number->valueint != reader->events++ + reader->left_out;
        else
            reader->left_out += (int)strtol(cJSON_GetObjectItem(event, "text")->valuestring, nullptr, 10);
        cJSON_Delete(event);
    }
}

static Reader log_unread(int count)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    FILE *to = fdopen(ends[1], "w");
    Log *log = log_open(to, LOG_JSON);
    char kilobyte[1024] = "";
    memset(kilobyte, 'x', sizeof kilobyte - 1);
    for (int i = 0; i < count; i++)
        log_event(log, "test", FACTS(NUMBER_FACT("number", i), FACT("padding", kilobyte)));

    Reader reader = {.from = fdopen(ends[0], "r")};
    uv_thread_t thread;
    assert_int_equal(uv_thread_create(&thread, read_all, &reader), 0);
    log_close(log);
    fclose(to);
    uv_thread_join(&thread);
    fclose(reader.from);
    assert_int_equal(reader.out_of_place, 0);
    return reader;
}

TEST(a_late_reader_gets_every_event_in_order)
{
    Reader reader = log_unread(SPOOL_BYTES / 2048);
    assert_int_equal(reader.events, SPOOL_BYTES / 2048);
    assert_int_equal(reader.left_out, 0);
}

TEST(past_the_limit_events_are_left_out_and_counted)
{
    Reader reader = log_unread(3 * SPOOL_BYTES / 1024);
    assert_true(reader.left_out > 0);
    assert_int_equal(reader.events + reader.left_out, 3 * SPOOL_BYTES / 1024);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_reader_gets_every_event_in_order),
        cmocka_unit_test(past_the_limit_events_are_left_out_and_counted),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
