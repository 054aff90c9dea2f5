/* playlist.h: the rules of each round of a match, layered from their sources. Later sources win: the table, the config
 * file, the level, the environment, the command line, the lobby. */
#pragma once

#include "common/base/text.h"
#include "common/settings/rules.h"

typedef struct {
    char name[NAME_SIZE];
    RuleChanges changes;
} Level;

typedef struct {
    Level *items;
    int count;
} Levels;

/* A zeroed playlist plays the defaults. */
typedef struct {
    RuleChanges config;
    Levels levels;
    RuleChanges overrides; /* the environment, then the command line */
    Maze *maze;            /* if set, raced instead of a generated one */
} Playlist;

/* The rules for a round (from 0). `rounds` in them is one for each level unless some source set it. `lobby` may be
 * nullptr. */
Rules playlist_rules(const Playlist *playlist, int round, const RuleChanges *lobby);

/* "" without levels. */
const char *playlist_level_name(const Playlist *playlist, int round);

Playlist playlist_copy(const Playlist *playlist);
void playlist_free(Playlist *playlist);

/* The built-in presets, "default" among them. They live as long as the program; any thread may ask. */
const Levels *presets(void);
const Level *preset_find(const char *name); /* nullptr if there is none */
