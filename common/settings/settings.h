/* settings.h: every option of both programs that is not a rule. Each field is a row of the settings table. */
#pragma once

#include "common/base/text.h"

enum { DEFAULT_PORT = 7400, PASSWORD_SIZE = 128, ADDRESS_SIZE = 280 };

typedef enum { LOG_TEXT, LOG_JSON } LogFormat;
typedef enum { FORMAT_AUTO, FORMAT_TEXT, FORMAT_JSON, FORMAT_SVG, FORMAT_PNG } MazeFormat; /* auto: by the file name */

typedef struct {
    char name[NAME_SIZE]; /* the server's, or the player's; "" if not given */
    char password[PASSWORD_SIZE];
    char data_dir[PATH_SIZE];
    int record; /* keep replays and records */

    /* Files that launch_read has already read; "" if not given */
    char config_file[PATH_SIZE];
    char levels_file[PATH_SIZE];
    char maze_file[PATH_SIZE];
    char password_file[PATH_SIZE];

    /* Serving */
    int port;
    char bind[ADDRESS_SIZE]; /* "" for every address */
    int is_public;
    int discovery; /* answer probes from the LAN */
    int log;       /* LogFormat */
    int room_size;
    int max_clients;
    int max_per_address;
    int min_players; /* 0 waits for ready marks */
    int matches;     /* 0 serves for ever */
    int snapshot_ticks;

    /* Joining */
    char room[NAME_SIZE];
    int count;
    int skill; /* Skill */
    int watch;
    char exec[PATH_SIZE];

    /* Printing */
    int json;
    int prometheus;
    int limit; /* of each list of records */
    int solve;
    int format; /* MazeFormat */
    char output[PATH_SIZE];
} Settings;

Settings settings_default(void);
