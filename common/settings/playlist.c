#include "common/settings/playlist.h"

#include <stdlib.h>
#include <string.h>

#include "common/settings/table.h"

static const Level *level_of(const Playlist *playlist, int round)
{
    return playlist->levels.count > 0 ? &playlist->levels.items[round % playlist->levels.count] : nullptr;
}

Rules playlist_rules(const Playlist *playlist, int round, const RuleChanges *lobby)
{
    const Level *level = level_of(playlist, round);
    Rules rules = rules_default();
    if (level)
        rules.rounds = playlist->levels.count;
    rules_apply(&rules, &playlist->config);
    if (level) {
        /* A level is one round, whatever length of match its preset has. */
        RuleChanges changes = level->changes;
        changes.given &= ~(changes.implied & setting_bit(setting_find("rounds")));
        rules_apply(&rules, &changes);
    }
    rules_apply(&rules, &playlist->overrides);
    if (lobby)
        rules_apply(&rules, lobby);
    return rules;
}

const char *playlist_level_name(const Playlist *playlist, int round)
{
    const Level *level = level_of(playlist, round);
    return level ? level->name : "";
}

Playlist playlist_copy(const Playlist *playlist)
{
    Playlist copy = *playlist;
    size_t count = (size_t)playlist->levels.count;
    copy.levels.items =
        count ? memcpy(allocate(count, sizeof(Level)), playlist->levels.items, count * sizeof(Level)) : nullptr;
    copy.maze = playlist->maze ? maze_copy(playlist->maze) : nullptr;
    return copy;
}

void playlist_free(Playlist *playlist)
{
    free(playlist->levels.items);
    free(playlist->maze);
    *playlist = (Playlist){};
}
