#include "tests/unit/window/hosting.h"

#include <stdio.h>

#include "tests/unit/check.h"

Settings loopback_settings(void)
{
    Settings settings = settings_default();
    TEXT_COPY(settings.bind, "127.0.0.1");
    settings.port = settings.discovery = settings.record = 0;
    return settings;
}

Playlist playlist_of(const char *rules)
{
    Playlist playlist = {};
    char name[32], value[32];
    for (int length; sscanf(rules, " %31[^=]=%31s%n", name, value, &length) == 2; rules += length)
        assert_true(rule_changes_set(&playlist.overrides, name, value, &(Error){}));
    assert_string_equal(rules, "");
    return playlist;
}
