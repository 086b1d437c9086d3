/* A note on a slip of paper, and the search for a place where it hides nothing. */
#include <stdlib.h>

#include "hud_parts.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/canvas/paint.h"

#define PAPER COLOUR_RGB(0xfff6dc, 230, WHITE)
#define PAPER_AT_NIGHT COLOUR_RGB(0xd8cfae, 187, WHITE)
#define PAPER_SHADE COLOUR_RGB(0xc9a86a, 180, WHITE)
#define PAPER_SHADE_AT_NIGHT COLOUR_RGB(0x8c7c58, 101, WHITE)
#define WRITING COLOUR_RGB(0x4a2c14, 52, BLACK)

/* What it costs to cover a thing. A row further down costs 1, and so does a column off centre. */
#define COST_OF_ACTOR 4000.0
#define COST_OF_SEGMENT 2000.0
#define COST_OF_PIECE 600.0
#define COST_OF_LAND 60.0
#define COST_OF_WRAPPING 20.0

#define ROOM_BESIDE 40.0 /* units round a dog or a hive, where its arrows or its first bee go */
enum { PADDING_COLUMNS = 2, WIDEST_COLUMNS = 72, PLACES_ACROSS = 8, PLACES_DOWN = 20 };

struct obstacle {
    struct bounds box;
    double cost;
};

struct obstacles {
    struct obstacle *items;
    size_t count, capacity;
};

static void add_box(struct obstacles *all, struct bounds box, double cost)
{
    all->items = memory_reserve(all->items, &all->capacity, all->count + 1, sizeof *all->items);
    all->items[all->count++] = (struct obstacle){box, cost};
}

/* In pieces, since the box round a long slope is mostly empty. */
static void add_segment(struct obstacles *all, vec2 from, vec2 to, double cost)
{
    enum { PIECE_UNITS = 96, MARGIN_UNITS = 8 };
    int pieces = (int)(vec_distance(from, to) / PIECE_UNITS) + 1;
    for (int i = 0; i < pieces; i++)
        add_box(all,
                bounds_around(vec_lerp(from, to, (double)i / pieces),
                              vec_lerp(from, to, (i + 1.0) / pieces), MARGIN_UNITS),
                cost);
}

static void add_path(struct obstacles *all, const struct path *path, struct pose pose)
{
    for (size_t i = 0; i < path->count; i++)
        add_segment(all, pose_to_world(pose, path->points[i > 0 ? i - 1 : 0]),
                    pose_to_world(pose, path->points[i]), COST_OF_SEGMENT);
}

static struct obstacles gather(const struct painter *painter, const struct sim_view *view,
                               struct hud_note note)
{
    struct obstacles all = {0};
    for (size_t i = 0; i < view->dog_count; i++) {
        vec2 at = view->dogs[i].position;
        add_box(&all, bounds_around(at, at, DOG_HALF_WIDTH + ROOM_BESIDE), COST_OF_ACTOR);
    }
    for (size_t i = 0; i < view->hive_count; i++) {
        vec2 at = view->hives[i].position;
        add_box(&all, bounds_around(at, at, HIVE_RADIUS), COST_OF_ACTOR);
        add_box(&all, bounds_around(at, at, HIVE_RADIUS + ROOM_BESIDE), COST_OF_PIECE);
    }
    for (size_t i = 0; i < view->thing_count; i++) {
        const struct sim_thing *thing = &view->things[i];
        enum level_section section = level_kinds[thing->piece->kind].section;
        add_box(&all,
                section == LEVEL_PROPS ? hud_room_of_prop(thing) : level_piece_bounds(thing->piece),
                section == LEVEL_ZONES ? COST_OF_LAND : COST_OF_PIECE);
    }
    if (view->outcome.phase == SIM_READY)
        add_box(&all, hud_conditions_bounds(painter, view), COST_OF_SEGMENT);
    if (sim_outcome_is_final(&view->outcome))
        add_box(&all, hud_outcome_bounds(painter, view), COST_OF_SEGMENT);
    add_path(&all, &view->line.points, view->line.pose);
    for (size_t i = 0; i < HUD_NOTE_MOST_PATHS; i++)
        if (note.keeps_clear_of[i] != NULL)
            add_path(&all, note.keeps_clear_of[i], (struct pose){.turn = {1, 0}});
    const struct level_pieces *land = &view->level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < land->count; i++)
        for (size_t k = 0; k < land->items[i].points.count; k++) {
            struct capsule edge = level_piece_edge(&land->items[i], k);
            add_segment(&all, edge.a, edge.b, COST_OF_LAND);
        }
    return all;
}

/* Round the words, in units. The margins are in cells. */
static struct bounds paper_of(const struct painter *painter, struct area words, vec2 margin)
{
    vec2 low = {words.column - margin.x, words.row - margin.y};
    vec2 high = {words.column + words.columns + margin.x, words.row + words.rows + margin.y};
    return (struct bounds){viewport_from_cells(&painter->viewport, low),
                           viewport_from_cells(&painter->viewport, high)};
}

static int rows_of(struct canvas *canvas, const char *text, int columns)
{
    return canvas_paragraph(canvas, (struct area){0, 0, columns, 0}, (struct text_style){0}, true,
                            text);
}

/* The narrowest block that has no more rows than one of this width. */
static struct area block_of(struct canvas *canvas, const char *text, int most_columns)
{
    int rows = rows_of(canvas, text, most_columns);
    int columns = int_clamp(text_width(text) / int_max(rows, 1), 1, most_columns);
    while (rows_of(canvas, text, columns) > rows)
        columns++;
    return (struct area){0, 0, columns, rows};
}

struct placing {
    struct area words;
    double cost;
};

static void try_block(const struct painter *painter, const struct obstacles *all, struct area words,
                      struct placing *best)
{
    struct area area = painter->viewport.area;
    int spare_columns = area.columns - words.columns - 2 * PADDING_COLUMNS;
    int spare_rows = int_max(area.rows - words.rows - 3, 0); /* notices take the last two */
    for (int down = 0; down <= PLACES_DOWN; down++)
        for (int across = 0; across <= PLACES_ACROSS; across++) {
            words.row = area.row + 1 + spare_rows * down / PLACES_DOWN;
            words.column = area.column + PADDING_COLUMNS + spare_columns * across / PLACES_ACROSS;
            struct bounds paper = paper_of(painter, words, (vec2){PADDING_COLUMNS, 0.5});
            double cost =
                2 * down + abs(2 * across - PLACES_ACROSS) + COST_OF_WRAPPING * words.rows;
            for (size_t i = 0; i < all->count && cost < best->cost; i++)
                if (bounds_overlap(paper, all->items[i].box))
                    cost += all->items[i].cost;
            if (cost < best->cost)
                *best = (struct placing){words, cost};
        }
}

static struct area find_place(const struct painter *painter, const struct sim_view *view,
                              struct hud_note note)
{
    enum { MOST_FOLDS = 3 };
    struct obstacles all = gather(painter, view, note);
    int widest = int_min(painter->viewport.area.columns - 2 * PADDING_COLUMNS, WIDEST_COLUMNS);
    struct placing best = {.cost = INFINITY};
    for (int folds = 1; folds <= MOST_FOLDS; folds++)
        try_block(painter, &all, block_of(painter->canvas, note.text, widest / folds), &best);
    free(all.items);
    return best.words;
}

/* A box with its corners cut, moved down by some rows. */
static void paint_slip(const struct painter *painter, struct area words, double drop, colour shade)
{
    const vec2 margins[] = {{PADDING_COLUMNS - 1, 0.5}, {PADDING_COLUMNS, 0}};
    vec2 down = {0, drop * CELL_DOTS_HIGH / painter->viewport.scale};
    for (size_t i = 0; i < COUNT_OF(margins); i++) {
        struct bounds box = paper_of(painter, words, margins[i]);
        paint_figure(painter,
                     figure_box((struct bounds){vec_add(box.low, down), vec_add(box.high, down)}),
                     (struct paint){.colour = shade, .layer = LAYER_MARK});
    }
}

void hud_note(const struct painter *painter, const struct sim_view *view, struct hud_note note)
{
    if (note.text[0] == '\0')
        return;
    struct canvas *canvas = painter->canvas;
    struct area words = find_place(painter, view, note);
    struct text_style style = {COLOUR_STRONG, COLOUR_PANEL, STYLE_BOLD};
    if (look_shows_grain(canvas->look)) {
        bool dark = theme_of_level(view->level)->dark;
        style = (struct text_style){WRITING, dark ? PAPER_AT_NIGHT : PAPER, 0};
        paint_slip(painter, words, 0.5, dark ? PAPER_SHADE_AT_NIGHT : PAPER_SHADE);
        paint_slip(painter, words, 0, style.background);
    }
    canvas_fill(canvas, (struct area){words.column - 1, words.row, words.columns + 2, words.rows},
                style.background);
    canvas_paragraph(canvas, words, style, true, note.text);
}
