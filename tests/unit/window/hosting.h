/* hosting.h: what a test gives to network.h to host a game of its own. */
#pragma once

#include "common/settings/playlist.h"
#include "common/settings/settings.h"

/* A free port on loopback, with no discovery and no files. */
Settings loopback_settings(void);

/* From "size=9x1 fog=0". */
Playlist playlist_of(const char *rules);
