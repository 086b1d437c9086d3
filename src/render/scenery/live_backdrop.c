#include "savethedog/render/live_backdrop.h"

#include <stdlib.h>

#include "scenery.h"

struct drawn_piece {
    uint64_t hash;
    struct bounds bounds;
};

static void paint_far(const struct painter *painter, const void *level)
{
    /* The mist and the arrows of a pit would stay behind when its walls were moved. */
    backdrop_paint_far(painter, theme_of_level(level), level, false, (struct words){0});
}

static uint64_t hash_all_but_terrain(uint64_t hash, const struct level *level)
{
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count && section != LEVEL_TERRAIN; i++)
            hash = backdrop_hash_piece(hash, &level->sections[section].items[i]);
    return hash;
}

/* Returns where it differs from what was noted last: inside out, if nowhere. */
static struct bounds note_terrain(struct live_backdrop *backdrop, const struct level *level)
{
    const struct level_pieces *terrain = &level->sections[LEVEL_TERRAIN];
    struct drawn_piece *now = memory_new(terrain->count, sizeof *now);
    struct bounds changed = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < terrain->count; i++) {
        now[i] = (struct drawn_piece){backdrop_hash_piece(0, &terrain->items[i]),
                                      level_piece_bounds(&terrain->items[i])};
        if (i >= backdrop->terrain_count || backdrop->terrain[i].hash != now[i].hash)
            changed = bounds_union(changed, now[i].bounds);
    }
    for (size_t i = 0; i < backdrop->terrain_count; i++)
        if (i >= terrain->count || backdrop->terrain[i].hash != now[i].hash)
            changed = bounds_union(changed, backdrop->terrain[i].bounds);
    free(backdrop->terrain);
    backdrop->terrain = now;
    backdrop->terrain_count = terrain->count;
    return changed;
}

/* With room for the crust of the ground below. What reaches the world's top or bottom runs on. */
static struct area cells_around(const struct viewport *viewport, struct bounds changed)
{
    const double margin = 64; /* units */
    const double spare = 1;   /* cells */
    if (changed.low.x > changed.high.x)
        return (struct area){0};
    struct area area = viewport->area;
    struct bounds whole = {{area.column, area.row},
                           {area.column + area.columns, area.row + area.rows}};
    vec2 low = viewport_to_cells(viewport, vec_sub(changed.low, (vec2){margin, margin}));
    vec2 high = viewport_to_cells(viewport, vec_add(changed.high, (vec2){margin, margin}));
    low = bounds_clamp(whole, (vec2){low.x - spare, changed.low.y > 0 ? low.y - spare : 0});
    high = bounds_clamp(
        whole, (vec2){high.x + spare, changed.high.y < WORLD_HEIGHT ? high.y + spare : INFINITY});
    return (struct area){(int)low.x, (int)low.y, (int)high.x - (int)low.x,
                         (int)high.y - (int)low.y};
}

void live_backdrop_draw(struct live_backdrop *backdrop, const struct painter *painter,
                        const struct level *level)
{
    struct canvas *canvas = painter->canvas;
    struct area area = painter->viewport.area;
    if (area.columns <= 0 || area.rows <= 0)
        return;
    const struct theme *theme = theme_of_level(level);
    cell_cache_draw(&backdrop->distance, painter, (uintptr_t)theme, paint_far, level);

    struct area stale = cells_around(&painter->viewport, note_terrain(backdrop, level));
    uint64_t rest = hash_all_but_terrain(backdrop->distance.made_for, level);
    if (backdrop->cells == NULL || rest != backdrop->all_but_terrain) {
        free(backdrop->cells);
        backdrop->cells = memory_new((size_t)area.columns * (size_t)area.rows, sizeof(struct cell));
        backdrop->all_but_terrain = rest;
        stale = area;
    }
    if (stale.columns > 0 && stale.rows > 0) {
        struct area clip = canvas_clip(canvas, stale);
        backdrop_paint_near(painter, theme, level);
        canvas_finish(canvas);
        canvas_clip(canvas, clip);
    }
    struct cell *kept = backdrop->cells;
    for (int row = area.row; row < area.row + area.rows; row++)
        for (int column = area.column; column < area.column + area.columns; column++, kept++) {
            struct cell *cell = canvas_cell(canvas, column, row);
            if (area_contains(stale, column, row))
                *kept = *cell;
            else
                *cell = *kept;
        }
}

void live_backdrop_free(struct live_backdrop *backdrop)
{
    cell_cache_free(&backdrop->distance);
    free(backdrop->cells);
    free(backdrop->terrain);
    *backdrop = (struct live_backdrop){0};
}
