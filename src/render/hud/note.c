/* A note on a slip of paper, where it hides the least. */
#include "hud_parts.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/canvas/paint.h"

#define PAPER COLOUR_RGB(0xfffdf6, 231, WHITE)
#define PAPER_AT_NIGHT COLOUR_RGB(0xd8cfae, 187, WHITE)
#define PAPER_SHADE COLOUR_RGB(0xc9a86a, 180, WHITE)
#define PAPER_SHADE_AT_NIGHT COLOUR_RGB(0x8c7c58, 101, WHITE)
#define WRITING COLOUR_RGB(0x4a2c14, 52, BLACK)

#define MOST_HIDDEN 30.0     /* as clutter counts it; past that, the paper loses its margins */
#define COST_OF_WRAPPING 4.0 /* for each row */

enum { PADDING_COLUMNS = 2, WIDEST_COLUMNS = 72 };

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

/* The wish's size is that of the margins round the text. */
static struct placing fold_to_fit(const struct clutter *clutter, const struct painter *painter,
                                  const char *text, struct wish margins)
{
    enum { MOST_FOLDS = 4 };
    int widest = int_min(margins.within.columns - margins.columns, WIDEST_COLUMNS);
    struct placing best = {.cost = INFINITY};
    for (int folds = 1; folds <= MOST_FOLDS; folds++) {
        struct area words = block_of(painter->canvas, text, widest / folds);
        struct wish whole = margins;
        whole.columns += words.columns;
        whole.rows += words.rows;
        struct placing found = clutter_find_place(clutter, painter, whole);
        words.column = found.area.column + margins.columns / 2;
        words.row = found.area.row + margins.rows / 2;
        found.cost += COST_OF_WRAPPING * words.rows;
        if (found.cost < best.cost)
            best = (struct placing){words, found.cost, found.hidden};
    }
    return best;
}

struct slip {
    struct area words;
    bool has_margins;
};

static struct slip find_place(const struct painter *painter, const struct sim_view *view,
                              struct hud_note note)
{
    struct clutter clutter;
    clutter_survey(&clutter, view);
    clutter_add_sights(&clutter, note.sights);
    if (view->outcome.phase < SIM_RUNNING)
        clutter_add_drawn(&clutter, painter);
    vec2 top = HUD_TOP_MIDDLE;
    if (sim_outcome_is_final(&view->outcome)) {
        struct bounds word = area_bounds(painter, hud_place_outcome(&clutter, painter, view));
        top = (vec2){(word.low.x + word.high.x) / 2, word.high.y};
    }
    for (size_t i = 0; i < HUD_NOTE_MOST_PATHS; i++)
        if (note.keeps_clear_of[i] != NULL)
            clutter_add_path(&clutter, note.keeps_clear_of[i], (struct pose){.turn = {1, 0}});

    struct area within = painter->viewport.area;
    within.rows--; /* notices take the last */
    struct wish wish = {2 * PADDING_COLUMNS,  2, within, top, .pull = {0.2, 0.6},
                        .gap = OUTLOOK_SQUARE};
    struct placing whole = fold_to_fit(&clutter, painter, note.text, wish);
    if (whole.hidden <= MOST_HIDDEN)
        return (struct slip){whole.area, true};
    wish.columns = 2;
    wish.rows = 0;
    return (struct slip){fold_to_fit(&clutter, painter, note.text, wish).area, false};
}

struct area hud_place_caption(const struct painter *painter, const struct sim_view *view,
                              const struct backdrop *backdrop, const char *text)
{
    const vec2 bottom_middle = {WORLD_WIDTH / 2, WORLD_HEIGHT};
    struct clutter clutter;
    clutter_survey(&clutter, view);
    clutter_add_air(&clutter);
    clutter_add_sights(&clutter, &backdrop->sights);
    clutter_add_words(&clutter, backdrop->words.outcome);
    clutter_add_words(&clutter, backdrop->words.note);
    return fold_to_fit(&clutter, painter, text,
                       (struct wish){2, 0, painter->viewport.area, bottom_middle,
                                     .pull = {0.1, 0.6}, .gap = OUTLOOK_SQUARE})
        .area;
}

static struct text_style paper_style(const struct canvas *canvas, const struct level *level)
{
    if (!look_shows_grain(canvas->look))
        return (struct text_style){COLOUR_STRONG, COLOUR_PANEL, STYLE_BOLD};
    const struct theme *theme = theme_of_level(level);
    colour usual = theme->dark ? PAPER_AT_NIGHT : PAPER;
    return (struct text_style){WRITING, theme->paper != COLOUR_NONE ? theme->paper : usual, 0};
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

struct bounds hud_note(const struct painter *painter, const struct sim_view *view,
                       struct hud_note note)
{
    if (note.text[0] == '\0')
        return (struct bounds){0};
    struct canvas *canvas = painter->canvas;
    struct slip slip = find_place(painter, view, note);
    struct area words = slip.words;
    struct text_style style = paper_style(canvas, view->level);
    if (look_shows_grain(canvas->look) && slip.has_margins) {
        bool dark = theme_of_level(view->level)->dark;

        paint_slip(painter, words, 0.5, dark ? PAPER_SHADE_AT_NIGHT : PAPER_SHADE);
        paint_slip(painter, words, 0, style.background);
    }
    canvas_fill(canvas, (struct area){words.column - 1, words.row, words.columns + 2, words.rows},
                style.background);
    canvas_paragraph(canvas, words, style, true, note.text);
    return paper_of(painter, words, slip.has_margins ? (vec2){PADDING_COLUMNS, 1} : (vec2){1, 0});
}
