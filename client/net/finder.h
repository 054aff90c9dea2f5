/* finder.h: lists the LAN's games, by probing each interface's broadcast address once a second. */
#pragma once

#include <uv.h>

#include "common/base/ticks.h"
#include "protocol/discovery.h"

enum { MAX_GAMES = 64, NUMERIC_ADDRESS_SIZE = 72 };

typedef struct {
    Advert advert;
    char address[NUMERIC_ADDRESS_SIZE]; /* where the answer came from, with the game's port */
    int ping_ms;
    Micros heard;
} FoundGame;

typedef struct {
    int count;
    FoundGame games[MAX_GAMES]; /* in the order found; one that stops answering drops out */
    Error problem;              /* why the search cannot be made, or "" */
} GameList;

typedef struct Finder Finder;

/* `changed` is called with the whole list after each change to it. */
Finder *finder_start(uv_loop_t *loop, void (*changed)(void *context, const GameList *list), void *context);
void finder_stop(Finder *finder);
