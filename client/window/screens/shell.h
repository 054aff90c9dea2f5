/* shell.h: what the screens share: the state of the window, and the moves from one screen to another. */
#pragma once

#include "client/net/network.h"
#include "client/window/preferences.h"
#include "client/window/screens/camera_control.h"
#include "client/window/screens/ghost.h"
#include "client/window/ui/field.h"
#include "client/window/view/hud.h"
#include "common/settings/table.h"
#include "platform/launch.h"
#include "server/storage/records.h"
#include "server/storage/shelf.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_SOLO,
    SCREEN_REPLAYS,
    SCREEN_VIEWER,
    SCREEN_RECORDS,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    /* The network picks among these. */
    SCREEN_CONNECTING,
    SCREEN_LOBBY,
    SCREEN_RACE,
    SCREEN_RESULTS,
    SCREEN_PODIUM,
    SCREEN_COUNT,
} ScreenId;

typedef enum {
    DIALOG_NONE,
    DIALOG_NAME,
    DIALOG_ADDRESS,
    DIALOG_PASSWORD,
    DIALOG_CHAT,
    DIALOG_RULES,
    DIALOG_RULE,
    DIALOG_MEMBER,
    DIALOG_MENU,
    DIALOG_LEAVE,
    DIALOG_CLOSE,
    DIALOG_COUNT,
} DialogId;

/* Where the player is on a screen or in a dialog. */
typedef struct {
    UiId focus;
    int first_row;
} Place;

typedef enum {
    LIFE_OPEN,
    LIFE_SERVING, /* the window is closed, and the server runs until its last guest leaves */
    LIFE_OVER,
    LIFE_FAILED, /* Shell.news says why */
} Life;

typedef enum { PANEL_MAZE, PANEL_RULES, PANEL_PLAYERS, PANEL_COUNT } LobbyPanel;

enum { SHELF_CACHE = 32, CAPTION_SIZE = 256 };

typedef struct {
    Ui ui;
    View *view;
    Network *network;
    const Launch *launch;
    Preferences preferences;
    char name[NAME_SIZE];

    NetworkStatus status;
    Scene scene;

    Life life;
    ScreenId screen, opened; /* the one to show, and the one that last ran */
    DialogId dialog;
    Place places[SCREEN_COUNT], dialog_places[DIALOG_COUNT];
    char caption[CAPTION_SIZE]; /* for the window's title */
    Error news;                 /* for the title screen: why the last game ended */
    Error notice;               /* over any screen, until notice_ends */
    Micros notice_ends;

    /* The game that we are in, or on the way into. */
    struct {
        bool active;
        bool joined;     /* at some time */
        bool must_reach; /* the command line asked for it, so the program fails if it cannot be joined */
        bool typed;      /* so a wrong address goes back to its field */
        char address[ADDRESS_SIZE];
        Identity identity;
        bool starts_itself; /* solo: add the bots and start, once joined */
        int bots;
        ScreenId screen; /* as the network last had it */
        Micros screen_since;
        uint64_t round;
        bool menu_paused;
        bool owned;       /* the room, at the last look */
        bool passed_over; /* as its owner, for being idle */
        Direction held;
        int chat_count;
        Micros chat_heard[CHAT_HISTORY];
        bool best_route, shows_network;
        NetworkGraph network_graph;
        LobbyPanel panel;
        Place players;
        int standings_row;
        int table; /* of the results: the round's, or the match's */
        bool chose_table;
    } game;
    char hosted_address[ADDRESS_SIZE];
    CameraChoice camera;
    Ghost ghost;
    SDL_Point swipe;

    /* What the dialog is about. */
    struct {
        Field field;
        bool capitals;
        Error problem;
        const Setting *rule;
        int member;
    } subject;

    /* The record to beat: on the solo screen, for the present choices; in a solo round, on its course. */
    struct {
        bool known, exists;
        Best best;
    } solo_record;

    struct {
        Shelf *shelf;
        ShelfEntry entries[SHELF_CACHE];
        int holds[SHELF_CACHE]; /* one more than the index of each entry; 0 for none */
    } replays;

    struct {
        Replay replay;
        Scene scene;
        double tick;
        int speed; /* as a power of two */
        bool paused;
        Micros shown_at;
        ScreenId from;
    } viewer;

    struct {
        Records all;
        Error problem;
        int tab;
    } records;

    struct {
        Action action;
        Slot slot;
        bool waiting;
    } rebinding;
} Shell;

/* Takes in the network's latest status, and goes to the screen that it calls for. */
void shell_follow(Shell *shell, Micros now);

void shell_show(Shell *shell, ScreenId screen);
void shell_go_home(Shell *shell); /* to the game if there is one, otherwise the title */

/* Opens a dialog afresh. Those that take text start with this text, within these limits. */
void shell_open(Shell *shell, DialogId dialog);
void shell_ask(Shell *shell, DialogId dialog, const char *text, size_t size, int characters);

void shell_notify(Shell *shell, const char *text);
void shell_caption(Shell *shell, const char *format, ...) PRINTF_LIKE(2, 3);

void shell_join(Shell *shell, const char *address, Role role, const char *password);

/* Each returns false, with a notice of why, if it could not be done. */
bool shell_host(Shell *shell, const Playlist *playlist);
bool shell_play_solo(Shell *shell, const Playlist *playlist, int bots);
bool shell_watch_replay(Shell *shell, const char *path);

/* A solo round on this round's maze and rules, against the run in that seat, or with NO_SEAT, the player's best. */
bool shell_race_ghost(Shell *shell, const Round *round, int seat);

void shell_leave(Shell *shell, bool keep_hosting);

/* These first ask a host with guests what is to become of the server. */
void shell_ask_to_leave(Shell *shell);
void shell_ask_to_close(Shell *shell);

void shell_request(Shell *shell, MessageType type);
void shell_set_rule(Shell *shell, const char *name, const char *value);
void shell_add_bot(Shell *shell);
void shell_switch_role(Shell *shell);

/* Whether the direction keys move the runner just now. shell_steer passes them on if so. */
bool shell_steers(const Shell *shell);
void shell_steer(Shell *shell, Direction press, Direction held);

static inline const RoomInfo *shell_room(const Shell *shell)
{
    return &shell->status.client.room;
}

static inline bool shell_owns_room(const Shell *shell)
{
    return shell_room(shell)->owner == shell->status.client.id;
}

static inline bool shell_has_guests(const Shell *shell)
{
    return shell->status.hosting && shell->status.guests > 0;
}

/* They come first among the room's members. */
int shell_racer_count(const Shell *shell);
bool shell_is_racer(const Shell *shell);
