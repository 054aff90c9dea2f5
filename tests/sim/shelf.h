/* shelf.h: a recorder that keeps finished rounds in memory, each with its replay file. */
#pragma once

#include "tests/sim/sim.h"

Recorder shelf_recorder(Shelf *shelf);
void shelf_clear(Shelf *shelf);
