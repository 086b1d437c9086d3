#include "elements.h"

#include "picture.h"
#include "savethedog/base/text.h"

static const struct element_look looks[KIND_COUNT] = {
    [KIND_ICE] = {"ice", COLOUR(74, CYAN) | PIXEL_SOLID, .paint = paint_ice},
    [KIND_GLASS] = {"glass", .draw = draw_glass},
    [KIND_WORKER_HIVE] = {.bee = {COLOUR(226, YELLOW + BRIGHT), '#', BEE_PLAIN}},
    [KIND_HEAVY_HIVE] = {"rammers", .bee = {COLOUR(208, RED + BRIGHT), '@', BEE_STOUT}},
    [KIND_SCOUT_HIVE] = {"scouts", .bee = {COLOUR(156, GREEN + BRIGHT), '=', BEE_SLIM}},
    [KIND_LIFTER_HIVE] = {"lifters", .bee = {COLOUR(213, MAGENTA + BRIGHT), 'W', BEE_CLAWED}},
    [KIND_NO_DRAW] = {"no ink", COLOUR(237, BLACK), .paint = paint_no_draw},
    [KIND_WIND] = {"wind", .paint = paint_wind},
    [KIND_WELL] = {"gravity well", .paint = paint_well},
    [KIND_SPIKES] = {"spikes", .paint = paint_spikes},
    [KIND_WATER] = {"water", COLOUR(25, BLUE) | PIXEL_LIQUID, .paint = paint_water},
    [KIND_LAVA] = {"lava", COLOUR(160, RED) | PIXEL_LIQUID, .paint = paint_lava},
    [KIND_ZAPPER] = {"zapper", COLOUR(18, BLACK), .draw = draw_zapper},
    [KIND_CRATE] = {"crate", .draw = draw_crate},
    [KIND_BOULDER] = {"boulder", .draw = draw_boulder},
    [KIND_SEESAW] = {"seesaw", .draw = draw_seesaw},
    [KIND_SPINNER] = {"spinner", .draw = draw_spinner},
    [KIND_BOMB] = {"bomb", .draw = draw_bomb},
    [KIND_PORTAL] = {"portal", .draw = draw_portal},
};

const struct element_look *element_look(enum level_kind kind)
{
    return &looks[kind];
}

static bool is_vacant(const struct painter *painter, vec2 at, int width)
{
    vec2 cell = viewport_to_cells(&painter->viewport, at);
    int first = (int)floor(cell.x + 0.5 - width / 2.0);
    for (int column = first; column < first + width; column++)
        if (canvas_layer_at(painter->canvas, column, (int)floor(cell.y)) >= LAYER_THING)
            return false;
    return true;
}

static void name_piece(const struct painter *painter, const struct level_piece *piece,
                       const char *name)
{
    static const struct bounds world = {{0, 0}, {WORLD_WIDTH, WORLD_HEIGHT}};
    struct bounds box = level_piece_bounds(piece);
    if (!bounds_overlap(box, world))
        return;
    box = bounds_around(bounds_clamp(world, box.low), bounds_clamp(world, box.high),
                        piece->shape == SHAPE_POINT ? HIVE_RADIUS : 0);
    vec2 middle = vec_lerp(box.low, box.high, 0.5);
    double row = CELL_DOTS_HIGH / painter->viewport.scale;
    double half = (text_width(name) + 2) * row / 4;
    /* Inside it if there is room; else above, below or beside. */
    const vec2 places[] = {middle,
                           {middle.x, box.high.y - row / 2},
                           {middle.x, box.low.y + row / 2},
                           {middle.x, box.low.y - 0.6 * row},
                           {middle.x, box.high.y + 0.6 * row},
                           {middle.x, box.low.y - 1.4 * row},
                           {middle.x, box.high.y + 1.4 * row},
                           {box.high.x + half, middle.y},
                           {box.low.x - half, middle.y}};
    bool is_area =
        looks[piece->kind].paint != NULL && piece->kind != KIND_SPIKES && piece->kind != KIND_WELL;
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        if ((i >= 3 || (is_area && level_piece_contains(piece, places[i]))) &&
            is_vacant(painter, places[i], text_width(name))) {
            draw_label(painter, places[i], (struct text_style){COLOUR_TEXT, COLOUR_NONE, 0}, name);
            return;
        }
}

void scene_name_elements(const struct painter *painter, const struct level *level)
{
    bool named[KIND_COUNT] = {false};
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++) {
            const struct level_piece *piece = &level->sections[section].items[i];
            if (looks[piece->kind].name != NULL && !named[piece->kind])
                name_piece(painter, piece, looks[piece->kind].name);
            named[piece->kind] = true;
        }
}
