/* runner.h: how one runner moves through a maze. Runners never affect one another. */
#pragma once

#include "common/game/game.h"

/* Moves an active runner on by one tick. Returns whether it entered a cell, which is then runner->cell. */
bool runner_step(Player *runner, const Course *course);
