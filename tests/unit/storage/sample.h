/* sample.h: rounds to save, and a folder to save them in. */
#pragma once

#include "common/bots/bot.h"
#include "protocol/replay.h"
#include "server/storage/archive.h"
#include "tests/unit/check.h"

/* The default rules with changes written as "size=9x7 seed=3". */
Rules sample_rules(const char *changes);

/* A round that bots have played to its end. `names` is "Ada Bob"; one that starts with '*' is entered as a bot. The
 * round has a new id, and its time is a second after the last one's. */
Round *sample_round(const char *changes, const char *names, Skill skill);
Round *sample_round_on(Course *course, const char *names, Skill skill);

/* Makes a seat start `ticks` later, and the round last as long as it then takes. For races. */
void sample_delay(Round *round, int seat, uint32_t ticks);

/* The state at a tick, or at the end. Release with free. */
Game *sample_game(const Round *round, uint32_t tick);
Results sample_results(const Round *round);
void assert_same_results(const Results *a, const Results *b);

/* The whole file, written every `interval` ticks. */
Buffer sample_replay(const Round *round, uint32_t interval);

typedef struct {
    uint64_t id;
    bool saved;
    char replay[PATH_SIZE];
    Achievement achievements[4];
} Outcome;

/* An archive on the default loop, and all that it has said. */
typedef struct {
    Archive *archive;
    Recorder recorder;
    Outcome *outcomes;
    size_t count, capacity;
    int warnings;
    Error warning;
} Saver;

void saver_open(Saver *saver, const char *data_dir);
/* Tells the recorder of the round from one tick to another, once a second. With `ends`, ends the recording there. */
void saver_play(Saver *saver, void *recording, const Round *round, uint32_t from, uint32_t until, bool ends);
void *saver_begin(Saver *saver, const Round *round);
void saver_record(Saver *saver, const Round *round, uint32_t until);
void saver_wait(Saver *saver, size_t outcomes);
/* Waits for the loop to run dry, so close any other archive first. The outcomes stay until saver_free. */
void saver_close(Saver *saver);
void saver_free(Saver *saver);

/* Saves one round with an archive of its own, frees the round and returns what was said of it. */
Outcome sample_save(const char *data_dir, Round *round);

/* A cmocka fixture whose state is the path of an empty folder. */
int scratch_create(void **state);
int scratch_remove(void **state);
#define FOLDER_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_create, scratch_remove)

/* "folder/name", valid for the next three calls. */
const char *path_in(const char *folder, const char *name);
void write_bytes(const char *path, const void *bytes, size_t length);
Buffer read_bytes(const char *path);
int count_replays(const char *data_dir);
void run_sql(const char *data_dir, const char *sql);
