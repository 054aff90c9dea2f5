#include "common/settings/table.h"

#include "common/bots/bot.h"

#define FOR(command) (1u << COMMAND_##command)
#define HOSTS (FOR(TITLE) | FOR(HOST) | FOR(SOLO) | FOR(SERVE))
#define MAKES_MAZES (HOSTS | FOR(MAZE))
#define JOINS (FOR(JOIN) | FOR(WATCH) | FOR(BOT))
#define CONNECTS (HOSTS | JOINS | FOR(STATUS))
#define RECORDS_ROUNDS (HOSTS | FOR(JOIN) | FOR(WATCH))

#define RULE(field, in) .offset = offsetof(Rules, field), .group = GROUP_##in, .commands = MAKES_MAZES
#define SHORTHAND(type, word) \
    .kind = SETTING_##type, .placeholder = word, .group = GROUP_SOURCES, .commands = MAKES_MAZES
#define OPTION(field, in, users) .offset = offsetof(Settings, field), .group = GROUP_##in, .commands = (users)

#define NUMBER(word, first, low, high) \
    .kind = SETTING_NUMBER, .placeholder = word, .initial = first, .min = low, .max = high
#define CHOICE(list, first) .kind = SETTING_CHOICE, .choices = list, .initial = first, .max = COUNT_OF(list) - 2
#define SWITCH(first) .kind = SETTING_SWITCH, .initial = first, .max = 1
#define FLAG .kind = SETTING_FLAG, .max = 1
#define STRING(type, word, size) .kind = SETTING_##type, .placeholder = word, .max = size

enum { MOST_CELLS = MAZE_MAX_SIDE * MAZE_MAX_SIDE, MOST_CLIENTS = 16384, MOST_RACERS = 64 };

static const Choice modes[] = {
    [MODE_RACE] = {"race", "first to the exit wins"},
    [MODE_SNAKE] = {"snake", "eat beans, grow, and be the last one alive"},
    {0},
};
static const Choice algorithms[] = {
    [ALGORITHM_KRUSKAL] = {"kruskal", "many short dead ends"},
    [ALGORITHM_BACKTRACKER] = {"backtracker", "long winding corridors"},
    [ALGORITHM_PRIM] = {"prim", "bushy branches around a fairly direct route"},
    [ALGORITHM_WILSON] = {"wilson", "no pattern: every maze is equally likely"},
    {0},
};
static const Choice exits[] = {
    [EXIT_CORNER] = {"corner", "the far corner"},
    [EXIT_CENTRE] = {"centre", "the middle of the maze"},
    [EXIT_ROUTE] = {"route", "wherever the shortest route has the chosen length"},
    {0},
};
static const Choice steerings[] = {
    [STEERING_GLIDE] = {"glide", "follow bends, stop at junctions"},
    [STEERING_MANUAL] = {"manual", "a tap is one cell, holding runs"},
    {0},
};
static const Choice arenas[] = {
    [ARENA_OPEN] = {"open", "no inner walls"},
    [ARENA_MAZE] = {"maze", "a maze full of loops"},
    {0},
};
static const Choice spectating[] = {
    [SPECTATE_ALL] = {"all", "the whole maze"},
    [SPECTATE_EXPLORED] = {"explored", "only what racers have explored"},
    [SPECTATE_NONE] = {"none", "no spectators"},
    {0},
};
static const Choice logs[] = {
    [LOG_TEXT] = {"text", "for people"},
    [LOG_JSON] = {"json", "one object a line, for programs"},
    {0},
};
static const Choice skills[] = {
    [SKILL_EASY] = {"easy", "wanders and hesitates"},
    [SKILL_NORMAL] = {"normal", "explores like a casual player"},
    [SKILL_HARD] = {"hard", "explores well and reacts fast"},
    [SKILL_PERFECT] = {"perfect", "knows the maze and never loses a tick"},
    {0},
};
static const Choice formats[] = {
    [FORMAT_AUTO] = {"auto", "by the output file's ending, otherwise text"},
    [FORMAT_TEXT] = {"text", "the +---+ form"},
    [FORMAT_JSON] = {"json", "a summary"},
    [FORMAT_SVG] = {"svg", "a drawing to print"},
    [FORMAT_PNG] = {"png", "a picture"},
    {0},
};

const char *const group_titles[GROUP_COUNT] = {
    [GROUP_SOURCES] = "Choosing rules", [GROUP_MAZE] = "The maze",   [GROUP_PLAY] = "Play", [GROUP_MATCH] = "The match",
    [GROUP_GENERAL] = "General",        [GROUP_SERVING] = "Serving", [GROUP_BOTS] = "Bots", [GROUP_OUTPUT] = "Output",
};

/* Replays store rules by flag, so a rule's flag and the names of its choices never change. */
/* clang-format off */
const Setting settings_table[] = {
    {"mode", .key = "Mode", .label = "Game", RULE(mode, PLAY), CHOICE(modes, MODE_RACE),
     .help = "The game to play"},
    {"width", .key = "GridW", .label = "Width", RULE(recipe.width, MAZE), NUMBER("CELLS", 31, 1, MAZE_MAX_SIDE),
     .stride = 2, .help = "Cells across; a race takes up to 512"},
    {"height", .key = "GridH", .label = "Height", RULE(recipe.height, MAZE), NUMBER("CELLS", 21, 1, MAZE_MAX_SIDE),
     .stride = 2, .help = "Cells down; a race takes up to 512"},
    {"seed", .key = "Seed", .label = "Seed", RULE(recipe.seed, MAZE), .kind = SETTING_SEED, .placeholder = "SEED",
     .help = "Picks the mazes: a number gives the same ones each time, and daily the same for everyone on a UTC day"},
    {"algorithm", .key = "Algorithm", .label = "Style", RULE(recipe.algorithm, MAZE),
     CHOICE(algorithms, ALGORITHM_KRUSKAL), .help = "How the maze is generated"},
    {"braid", .key = "Braid", .label = "Loops", RULE(recipe.braid, MAZE), NUMBER("PERCENT", 50, 0, 100), .stride = 10,
     .help = "The share of dead ends opened into loops; the maze command opens none unless told to"},
    {"exit", .key = "Exit", .label = "Exit", RULE(recipe.exit, MAZE), CHOICE(exits, EXIT_CORNER),
     .help = "Where the exit goes"},
    {"route-length", .key = "RouteLength", .label = "Route length", RULE(recipe.route_length, MAZE),
     NUMBER("MOVES", 60, 1, MOST_CELLS - 1), .stride = 10,
     .help = "The shortest route to aim for; giving it sets the exit to route"},
    {"wrap", .key = "WrapWall", .label = "Wrap edges", RULE(recipe.wrap, MAZE), SWITCH(false),
     .help = "Join opposite edges"},
    {"obstacles", .key = "Obstacle", .label = "Obstacles", RULE(recipe.obstacles, MAZE),
     NUMBER("CELLS", 0, 0, MOST_CELLS - 2), .stride = 2, .help = "Blocked cells, which never cut off the exit"},
    {"step-ms", .key = "StepMs", .label = "Step time", RULE(step_ms, PLAY), NUMBER("MS", 133, 34, 2000), .stride = 10,
     .help = "The time to cross a cell"},
    {"steering", .key = "Steering", .label = "Steering", RULE(steering, PLAY), CHOICE(steerings, STEERING_GLIDE),
     .help = "How runners answer the keys"},
    {"fog", .key = "Fog", .label = "Sight", RULE(fog, PLAY), NUMBER("CELLS", 4, 0, 16),
     .help = "How far a runner sees; 0 lifts the fog"},
    {"beacon", .key = "Beacon", .label = "Beacon", RULE(beacon, PLAY), SWITCH(true),
     .help = "Point toward the exit"},
    {"items", .key = "Items", .label = "Items", RULE(items, PLAY), SWITCH(true),
     .help = "Place boosts, glimpses and coins"},
    {"boost-ms", .key = "BoostMs", .label = "Boost time", RULE(boost_ms, PLAY), NUMBER("MS", 3000, 0, 60000),
     .stride = 500, .help = "How long a speed boost lasts"},
    {"glimpse-ms", .key = "GlimpseMs", .label = "Glimpse time", RULE(glimpse_ms, PLAY), NUMBER("MS", 2000, 0, 60000),
     .stride = 500, .help = "How long a glimpse shows the best route"},
    {"arena", .key = "Arena", .label = "Arena", RULE(arena, PLAY), CHOICE(arenas, ARENA_OPEN),
     .help = "Where snakes play"},
    {"finish-ms", .key = "FinishMs", .label = "Finish timer", RULE(finish_ms, MATCH), NUMBER("MS", 20000, 0, 600000),
     .stride = 5000, .help = "How long the rest have once somebody finishes"},
    {"time-limit", .key = "TimeLimit", .label = "Time limit", RULE(time_limit_s, MATCH), NUMBER("SECONDS", 0, 0, 3600),
     .stride = 30, .help = "The longest that a round lasts; 0 lets it grow with the maze"},
    {"rounds", .key = "Rounds", .label = "Rounds", RULE(rounds, MATCH), NUMBER("N", 5, 1, MAX_ROUNDS),
     .help = "Rounds in a match; with a level file, one for each level unless given"},
    {"countdown-ms", .key = "CountdownMs", .label = "Countdown", RULE(countdown_ms, MATCH),
     NUMBER("MS", 3000, 0, 60000), .stride = 1000, .help = "The wait before each round"},
    {"results-ms", .key = "ResultsMs", .label = "Results time", RULE(results_ms, MATCH), NUMBER("MS", 10000, 0, 600000),
     .stride = 1000, .help = "How long results show between rounds"},
    {"spectate", .key = "Spectate", .label = "Spectators see", RULE(spectate, MATCH), CHOICE(spectating, SPECTATE_ALL),
     .help = "What spectators see"},

    {"preset", .key = "Preset", .label = "Preset", SHORTHAND(PRESET, "NAME"),
     .help = "Start from a built-in set of rules"},
    {"size", .key = "Size", .label = "Size", SHORTHAND(SIZE, "WxH"),
     .help = "Width and height together"},
    {"code", .key = "Code", .label = "Maze code", SHORTHAND(CODE, "CODE"),
     .help = "Play the maze that this code stands for, in every round"},

    {"maze", .key = "Maze", OPTION(maze_file, SOURCES, MAKES_MAZES), STRING(PATH, "FILE", PATH_SIZE),
     .help = "Use the maze in this text file instead of generating one"},
    {"levels", .key = "Levels", OPTION(levels_file, SOURCES, MAKES_MAZES), STRING(PATH, "FILE", PATH_SIZE),
     .help = "Play the levels of this INI file in order"},
    {"config", OPTION(config_file, SOURCES, HOSTS | FOR(ADMIN)), STRING(PATH, "FILE", PATH_SIZE),
     .help = "Read settings from this INI file"},

    {"name", .key = "Name", OPTION(name, GENERAL, HOSTS | JOINS), STRING(NAME, "NAME", NAME_SIZE),
     .help = "What the player or the server is called, in up to 20 characters"},
    {"room", OPTION(room, GENERAL, FOR(HOST) | JOINS), STRING(NAME, "NAME", NAME_SIZE),
     .help = "The room to enter"},
    {"password", .key = "Password", OPTION(password, GENERAL, CONNECTS), STRING(SECRET, "TEXT", PASSWORD_SIZE),
     .help = "The server's password. Other users of this machine can read a command line, so prefer a file"},
    {"password-file", .key = "PasswordFile", OPTION(password_file, GENERAL, CONNECTS), STRING(PATH, "FILE", PATH_SIZE),
     .help = "Read the password from this file"},
    {"data-dir", .key = "DataDir", STRING(PATH, "FOLDER", PATH_SIZE),
     OPTION(data_dir, GENERAL, RECORDS_ROUNDS | FOR(REPLAY) | FOR(RECORDS) | FOR(ADMIN)),
     .help = "Where replays and records are kept, instead of the user's data folder"},
    {"record", .key = "Record", OPTION(record, GENERAL, RECORDS_ROUNDS), SWITCH(true),
     .help = "Keep replays and records"},

    {"port", .key = "Port", OPTION(port, SERVING, HOSTS | FOR(ADMIN)), NUMBER("PORT", DEFAULT_PORT, 0, 65535),
     .help = "The TCP port; 0 picks a free one"},
    {"bind", .key = "Bind", OPTION(bind, SERVING, HOSTS), STRING(TEXT, "ADDRESS", ADDRESS_SIZE),
     .help = "Listen on this address alone"},
    {"public", .key = "Public", OPTION(is_public, SERVING, HOSTS), FLAG,
     .help = "Admit players from outside the LAN"},
    {"discovery", .key = "Discovery", OPTION(discovery, SERVING, HOSTS), SWITCH(true),
     .help = "Show up in the LAN's list of games, and look for others"},
    {"room-size", .key = "RoomSize", OPTION(room_size, SERVING, HOSTS), NUMBER("N", 16, 1, MOST_RACERS),
     .help = "Racers in a room; whoever finds it full gets the next room"},
    {"max-clients", .key = "MaxClients", OPTION(max_clients, SERVING, HOSTS), NUMBER("N", 1024, 1, MOST_CLIENTS),
     .help = "Clients on the whole server"},
    {"max-per-address", .key = "MaxPerAddress", OPTION(max_per_address, SERVING, HOSTS),
     NUMBER("N", 16, 1, MOST_CLIENTS), .help = "Clients from any one address other than this machine's"},
    {"min-players", .key = "MinPlayers", OPTION(min_players, SERVING, HOSTS), NUMBER("N", 0, 0, MOST_RACERS),
     .help = "Start a match once a room has this many racers; 0 waits for ready marks"},
    {"matches", .key = "Matches", OPTION(matches, SERVING, HOSTS), NUMBER("N", 0, 0, 1000000),
     .help = "Stop after this many matches; 0 goes on for ever"},
    {"snapshot-ticks", .key = "SnapshotTicks", OPTION(snapshot_ticks, SERVING, HOSTS), NUMBER("TICKS", 3, 1, 15),
     .help = "The longest that news waits to be sent; more saves CPU time, and shows rivals later"},
    {"log", .key = "Log", OPTION(log, SERVING, HOSTS), CHOICE(logs, LOG_TEXT),
     .help = "How events are written to standard output"},

    {"count", OPTION(count, BOTS, FOR(BOT)), NUMBER("N", 1, 1, MOST_CLIENTS),
     .help = "How many bots to send"},
    {"skill", OPTION(skill, BOTS, FOR(BOT)), CHOICE(skills, SKILL_NORMAL),
     .help = "How well they play"},
    {"watch", OPTION(watch, BOTS, FOR(BOT)), FLAG,
     .help = "Watch instead of racing"},
    {"exec", OPTION(exec, BOTS, FOR(BOT)), STRING(TEXT, "COMMAND", PATH_SIZE),
     .help = "Let this program steer, through JSON lines on its standard input and output"},

    {"json", OPTION(json, OUTPUT, FOR(SERVERS) | FOR(STATUS) | FOR(LEVELS) | FOR(VERIFY) | FOR(RECORDS)), FLAG,
     .help = "Print JSON"},
    {"prometheus", OPTION(prometheus, OUTPUT, FOR(STATUS)), FLAG,
     .help = "Print metrics for Prometheus"},
    {"limit", OPTION(limit, OUTPUT, FOR(RECORDS)), NUMBER("N", 20, 1, 1000000),
     .help = "How many players, best runs and matches to list"},
    {"solve", OPTION(solve, OUTPUT, FOR(MAZE)), FLAG,
     .help = "Draw the shortest route"},
    {"format", OPTION(format, OUTPUT, FOR(MAZE)), CHOICE(formats, FORMAT_AUTO),
     .help = "What to write"},
    {"output", 'o', OPTION(output, OUTPUT, FOR(MAZE)), STRING(PATH, "FILE", PATH_SIZE),
     .help = "Write to this file instead of standard output"},
};
/* clang-format on */

const int setting_count = COUNT_OF(settings_table);
static_assert(COUNT_OF(settings_table) <= 64, "a set of rows is a uint64_t");
