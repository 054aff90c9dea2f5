#include "client/window/view/fog.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/game/sight.h"

enum { MOST_LISTED = 4096, COMPARED_AT_ONCE = 512 };

static constexpr float dawn_seconds = 0.18f;
static constexpr float lift_seconds = 0.5f;

void fog_clear(Fog *fog)
{
    free(fog->light);
    free(fog->changed.cells);
    free(fog->dawning.cells);
    free(fog->lit.cells);
    free(fog->lit_before.cells);
    *fog = (Fog){.revision = fog->revision + 2};
}

/* From 1 near a runner to 0 just past the edge of its sight. */
static float lamp_at(float dx, float dy, int radius)
{
    float strength = ((float)radius + 0.8f - sqrtf(dx * dx + dy * dy)) / 1.9f;
    return CLAMP(strength, 0, 1);
}

static void settle(Fog *fog, const CellList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        Cell cell = list->cells[i];
        uint8_t light = (uint8_t)(fog->memory[cell] * (LIGHT_REMEMBERED + fog->lamp[cell]) / LIGHT_REMEMBERED);
        if (light != fog->light[cell])
            cell_list_add(&fog->changed, cell);
        fog->light[cell] = light;
    }
}

/* Starts newly seen cells dawning. False if sight has jumped, as in a seek, and must be taken over whole. */
static bool notice_new_sight(Fog *fog, const uint8_t *seen, size_t count)
{
    for (size_t block = 0; block < count; block += COMPARED_AT_ONCE) {
        size_t length = MIN(count - block, COMPARED_AT_ONCE);
        if (memcmp(fog->known + block, seen + block, length) == 0)
            continue;
        for (size_t cell = block; cell < block + length; cell++) {
            if ((fog->known[cell] && !seen[cell]) || fog->dawning.count > MOST_LISTED)
                return false;
            if (seen[cell] && !fog->known[cell])
                cell_list_add(&fog->dawning, (Cell)cell);
        }
        memcpy(fog->known + block, seen + block, length);
    }
    return true;
}

static void take_over_sight(Fog *fog, const uint8_t *seen, size_t count)
{
    memcpy(fog->known, seen, count);
    for (size_t cell = 0; cell < count; cell++)
        fog->light[cell] = fog->memory[cell] = seen[cell] ? LIGHT_REMEMBERED : LIGHT_HIDDEN;
    fog->dawning.count = 0;
    fog->revision++;
}

static void brighten_dawning(Fog *fog, Stage *stage)
{
    int step = (int)ceilf(LIGHT_REMEMBERED * stage->elapsed / dawn_seconds);
    CellList *dawning = &fog->dawning;
    for (size_t i = 0; i < dawning->count; i++)
        fog->memory[dawning->cells[i]] = (uint8_t)MIN(fog->memory[dawning->cells[i]] + step, LIGHT_REMEMBERED);
    settle(fog, dawning);
    for (size_t i = dawning->count; i-- > 0;)
        if (fog->memory[dawning->cells[i]] == LIGHT_REMEMBERED)
            dawning->cells[i] = dawning->cells[--dawning->count];
    stage->moving |= dawning->count > 0;
}

static void shine(Fog *fog, const Maze *maze, Point from, int radius)
{
    int left = (int)floorf(from.x) - radius, top = (int)floorf(from.y) - radius;
    for (int y = top; y <= top + 2 * radius + 1; y++) {
        int row = onto_maze(y, maze->height, maze->wrap);
        for (int x = left; x <= left + 2 * radius + 1 && row >= 0; x++) {
            int column = onto_maze(x, maze->width, maze->wrap);
            uint8_t strength =
                (uint8_t)(lamp_at((float)x - from.x, (float)y - from.y, radius) * (LIGHT_FULL - LIGHT_REMEMBERED));
            if (column < 0 || strength == 0)
                continue;
            Cell cell = maze_cell(maze, column, row);
            if (!fog->lamp[cell])
                cell_list_add(&fog->lit, cell);
            fog->lamp[cell] = MAX(fog->lamp[cell], strength);
        }
    }
}

static void move_lamps(Fog *fog, const Stage *stage)
{
    CellList spare = fog->lit_before;
    fog->lit_before = fog->lit;
    fog->lit = spare;
    fog->lit.count = 0;
    for (size_t i = 0; i < fog->lit_before.count; i++)
        fog->lamp[fog->lit_before.cells[i]] = 0;
    for (int seat = 0; seat < stage->seats; seat++) {
        const Figure *figure = &stage->scene->figures[seat];
        if (figure->present && figure->player.status != PLAYER_RETIRED &&
            (!fog->hides_rivals || seat == stage->scene->own_seat))
            shine(fog, stage->maze, figure_point(figure), stage->course->rules.fog);
    }
    settle(fog, &fog->lit_before);
    settle(fog, &fog->lit);
}

static void follow_sight(Fog *fog, const Scene *scene, size_t count)
{
    bool fresh = !fog->light;
    if (fresh) {
        fog->light = allocate(count, 4);
        fog->known = fog->light + count;
        fog->memory = fog->known + count;
        fog->lamp = fog->memory + count;
    }
    bool news = fog->source != scene->seen || fog->source_version != scene->seen_version;
    if (fresh || (news && !notice_new_sight(fog, scene->seen, count)))
        take_over_sight(fog, scene->seen, count);
    fog->source = scene->seen;
    fog->source_version = scene->seen_version;
}

void fog_update(Fog *fog, Stage *stage)
{
    float lift = !stage->scene->seen || stage->options->fog == FOG_NONE || stage->options->reveal ? 1 : 0;
    if (!fog->started || lift < fog->lift || !stage->scene->seen)
        fog->lift = lift; /* fog falls at once, so that nothing is given away */
    stage_fade(stage, &fog->lift, lift, lift_seconds);
    if (fog->lift == 1) {
        if (fog->light)
            fog_clear(fog);
        *fog = (Fog){.revision = fog->revision, .lift = 1, .started = true};
        return;
    }
    fog->started = true;
    fog->hides_rivals = stage->racing && stage->options->fog == FOG_OWN;
    fog->changed.count = 0;
    fog->revision++;
    follow_sight(fog, stage->scene, maze_cell_count(stage->maze));
    move_lamps(fog, stage);
    brighten_dawning(fog, stage);
}

float fog_clarity(const Fog *fog, Cell cell)
{
    if (!fog->light)
        return 1;
    float clarity = ease((float)fog->light[cell] / (LIGHT_FULL - 40));
    return MAX(clarity, fog->lift);
}

float fog_clarity_of_rival(const Stage *stage, Point point)
{
    if (!stage->fog->hides_rivals)
        return 1;
    Point way = way_from(stage->maze, figure_point(&stage->scene->figures[stage->scene->own_seat]), point);
    float lamp = lamp_at(way.x, way.y, stage->course->rules.fog);
    return MAX(ease(lamp * 2), stage->fog->lift);
}
