#include <stdatomic.h>
#include <stdlib.h>
#include <strings.h>

#include "common/settings/sources.h"

/* A level file like any other: each preset lists only how it differs from the table's defaults. Its reader calls back
 * here for a Preset key, so this file must have none. */
/* clang-format off */
static const char preset_file[] =
    "[default]\n"
    "[easy]\n"     "Size=19x13\n" "Fog=7\n" "Braid=70\n" "StepMs=160\n"
    "[classic]\n"  "Fog=0\n" "Braid=0\n" "Beacon=off\n" "Items=off\n"
    "[hard]\n"     "Size=45x31\n" "Fog=3\n" "Braid=30\n" "StepMs=117\n" "FinishMs=30000\n"
    "[sprint]\n"   "Size=15x11\n" "Fog=0\n" "StepMs=83\n" "Rounds=9\n" "FinishMs=6000\n" "ResultsMs=5000\n"
    "[doughnut]\n" "Size=27x19\n" "WrapWall=on\n" "Exit=centre\n" "Algorithm=backtracker\n" "Braid=80\n";
/* clang-format on */

const Levels *presets(void)
{
    static Levels *_Atomic shared;
    if (!shared) {
        Levels *mine = NEW(Levels), *none = nullptr;
        Error error;
        if (!levels_read(mine, preset_file, sizeof preset_file - 1, "presets", &error))
            abort();
        if (!atomic_compare_exchange_strong(&shared, &none, mine)) {
            free(mine->items);
            free(mine);
        }
    }
    return shared;
}

const Level *preset_find(const char *name)
{
    const Levels *all = presets();
    for (int i = 0; i < all->count; i++) {
        if (strcasecmp(all->items[i].name, name) == 0)
            return &all->items[i];
    }
    return nullptr;
}
