/* results_json.h: a round's results as the server's log and `mazerace verify` both give them. */
#pragma once

#include <cJSON.h>

#include "common/game/results.h"
#include "common/game/round.h"

/* Adds "code", "shortest" and "results" to the object. */
void json_add_results(cJSON *object, const RoundHeader *header, const Course *course, const Results *results);
