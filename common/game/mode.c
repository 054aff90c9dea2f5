#include "common/game/mode.h"

const Mode *mode_of(const Rules *rules)
{
    static const Mode *const modes[] = {[MODE_RACE] = &race_mode, [MODE_SNAKE] = &snake_mode};
    return modes[rules->mode];
}
