/* The large letters over a round: its last seconds, and then its outcome and stars. */
#include <stdio.h>

#include "hud_parts.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/canvas/lettering.h"

#define WON COLOUR_RGB(0x48e060, 83, GREEN + BRIGHT)
#define LOST COLOUR_RGB(0xff4050, 203, RED + BRIGHT)
#define RIM_OF_WON COLOUR_RGB(0x0c5028, 22, BLACK)
#define RIM_OF_LOST COLOUR_RGB(0x580c1c, 52, BLACK)
#define GOLD COLOUR_RGB(0xffc818, 220, YELLOW + BRIGHT)

/* In units. */
#define WORD_HEIGHT 112.0
#define DIGIT_HEIGHT 80.0
#define MARGIN 32.0
#define STAR_RADIUS 52.0
#define STAR_PITCH 160.0

#define SECONDS_PER_STAR 0.25
#define POP_SECONDS 0.16
#define MOST_COST 140.0 /* as clutter counts it: a corner of the ground, or a bee or two */
enum { LAST_SECONDS = 3, PLATE_PADDING = 2 };

static const char *word_of(const struct sim_outcome *outcome)
{
    static const char *const hazards[KIND_COUNT] = {
        [KIND_SPIKES] = "OUCH",   [KIND_WATER] = "SPLASH", [KIND_LAVA] = "BURNT",
        [KIND_ZAPPER] = "ZAPPED", [KIND_BOMB] = "BOOM",
    };
    if (outcome->cause.kind == SIM_FALL)
        return scene_dog_fell(outcome) ? "FELL" : "GONE";
    if (outcome->cause.kind == SIM_HURT && hazards[outcome->cause.source->kind] != NULL)
        return hazards[outcome->cause.source->kind];
    return outcome->word;
}

/* For something of a size in units. */
static struct wish wish_for(const struct painter *painter, vec2 size, vec2 top, vec2 pull)
{
    double pixel = pixel_size(painter);
    struct area within = painter->viewport.area;
    within.rows--; /* messages go in the last row */
    return (struct wish){(int)ceil(size.x / pixel), (int)ceil(size.y / pixel / 2), within, top,
                         .pull = pull};
}

static struct wish wish_of_word(const struct painter *painter, const struct sim_view *view)
{
    vec2 size = lettering_size(painter, WORD_HEIGHT, word_of(&view->outcome));
    return wish_for(painter, vec_add(size, (vec2){2 * MARGIN, MARGIN}),
                    (vec2){WORLD_WIDTH / 2, MARGIN}, HUD_MILD_PULL);
}

/* For a plate of ordinary characters. */
static struct wish small_wish(struct wish wish, int columns)
{
    wish.columns = columns + 2 * PLATE_PADDING;
    wish.rows = 1;
    wish.pull = vec_scale(wish.pull, 0.5);
    return wish;
}

/* A large thing if there is room for it, and else a plate, which is one row high. */
static struct placing place_large_or_small(const struct clutter *clutter,
                                           const struct painter *painter, struct wish wish,
                                           int small_columns)
{
    struct placing large = clutter_find_place(clutter, painter, wish);
    if (large.cost <= MOST_COST)
        return large;
    return clutter_find_place(clutter, painter, small_wish(wish, small_columns));
}

static struct placing place_word(const struct clutter *clutter, const struct painter *painter,
                                 const struct sim_view *view)
{
    return place_large_or_small(clutter, painter, wish_of_word(painter, view),
                                text_width(word_of(&view->outcome)));
}

struct placing hud_place_outcome(struct clutter *clutter, const struct painter *painter,
                                 const struct sim_view *view)
{
    struct placing word = place_word(clutter, painter, view);
    clutter_add_words(clutter, area_bounds(painter, word.area));
    return word;
}

static vec2 centre_of(const struct painter *painter, struct area area)
{
    struct bounds box = area_bounds(painter, area);
    return vec_lerp(box.low, box.high, 0.5);
}

struct layout {
    struct area word, stars;
};

/* The stars hang under the word, unless that hides much more than parting them. */
static struct layout lay_out_win(struct clutter *clutter, const struct painter *painter,
                                 const struct sim_view *view)
{
    const double cost_of_parting = 60;
    const vec2 stars_size = {HUD_STARS * STAR_PITCH, 2 * (STAR_RADIUS + MARGIN)};
    struct placing word = place_word(clutter, painter, view);
    struct wish both = wish_of_word(painter, view);
    if (word.area.rows == 1)
        both = small_wish(both, text_width(word_of(&view->outcome)));
    both.pendant = stars_size;
    struct placing together = clutter_find_place(clutter, painter, both);
    clutter_add_words(clutter, area_bounds(painter, word.area));
    vec2 under = {centre_of(painter, word.area).x, area_bounds(painter, word.area).high.y};
    struct wish hanging = wish_for(painter, stars_size, under, (vec2){0.7, 1.5});
    struct placing stars = place_large_or_small(clutter, painter, hanging, 2 * HUD_STARS - 1);
    if (together.cost > real_min(word.cost + stars.cost + cost_of_parting, MOST_COST))
        return (struct layout){word.area, stars.area};
    struct area top = together.area;
    return (struct layout){top,
                           {top.column + (top.columns - hanging.columns) / 2, top.row + top.rows,
                            hanging.columns, hanging.rows}};
}

int hud_row_for_caption(const struct painter *painter, const struct sim_view *view, int columns)
{
    struct clutter clutter;
    clutter_survey(&clutter, view);
    struct clutter trial = clutter;
    struct layout layout = lay_out_win(&trial, painter, view);
    clutter_add_words(&clutter, area_bounds(painter, layout.word));
    clutter_add_words(&clutter, area_bounds(painter, layout.stars));
    struct area middle = painter->viewport.area;
    columns = int_min(columns, middle.columns);
    middle.column += (middle.columns - columns) / 2;
    middle.columns = columns;
    struct wish wish = {columns, 1, middle, {WORLD_WIDTH / 2, WORLD_HEIGHT}, .pull = HUD_MILD_PULL};
    return clutter_find_place(&clutter, painter, wish).area.row;
}

static void draw_plate(const struct painter *painter, struct area area, colour ink, colour ground,
                       const char *text)
{
    canvas_printf(painter->canvas, area.column, area.row,
                  (struct text_style){ink, ground, STYLE_BOLD}, "%*s%s%*s", PLATE_PADDING, "", text,
                  PLATE_PADDING, "");
}

static void draw_word(const struct painter *painter, struct area area, colour face, colour rim,
                      const char *word)
{
    if (area.rows == 1)
        draw_plate(painter, area, face, rim, word);
    else
        lettering_draw_rimmed(painter, centre_of(painter, area), WORD_HEIGHT,
                              (struct brush){face, LAYER_MARK}, rim, word);
}

/* One after another, each with a little jump. */
static void draw_stars(const struct painter *painter, struct area area, int earned, double seconds)
{
    if (area.rows == 1) {
        draw_plate(painter, area, GOLD, COLOUR_PANEL, "     ");
        hud_stars(painter->canvas, area.column + PLATE_PADDING + 1, area.row, earned, COLOUR_PANEL);
        return;
    }
    vec2 centre = centre_of(painter, area);
    double pitch = pixel_size(painter) * round(STAR_PITCH / pixel_size(painter));
    centre.x = paint_snap(painter, centre, WHOLE_CELL).x + 1; /* so that all three round alike */
    for (int star = 0; star < HUD_STARS; star++) {
        double grown = real_min((seconds - SECONDS_PER_STAR * (star + 1)) / POP_SECONDS, 1);
        vec2 at = {centre.x + (star - 1) * pitch, centre.y + (1 - grown) * MARGIN};
        if (grown > 0)
            lettering_star(painter, at, STAR_RADIUS * (0.7 + 0.3 * grown), star < earned,
                           (struct brush){GOLD, LAYER_MARK});
    }
}

static void draw_outcome(const struct painter *painter, const struct sim_view *view, double seconds)
{
    const char *word = word_of(&view->outcome);
    struct clutter clutter;
    clutter_survey(&clutter, view);
    if (view->outcome.phase == SIM_LOST) {
        draw_word(painter, hud_place_outcome(&clutter, painter, view).area, LOST, RIM_OF_LOST,
                  word);
        return;
    }
    struct layout layout = lay_out_win(&clutter, painter, view);
    draw_word(painter, layout.word, WON, RIM_OF_WON, word);
    draw_stars(painter, layout.stars, sim_view_stars(view), seconds);
}

/* Where the level leaves room for it: the line and the bees move, and it must not. */
static void draw_countdown(const struct painter *painter, const struct sim_view *view)
{
    static const double columns[] = {0.5, 0.7, 0.3, 0.9, 0.1};
    const struct level_pieces *hives = &view->level->sections[LEVEL_HIVES];
    const struct level_pieces *dogs = &view->level->sections[LEVEL_DOGS];
    const struct level_pieces *props = &view->level->sections[LEVEL_PROPS];
    vec2 size = lettering_size(painter, DIGIT_HEIGHT, "00");
    vec2 centre = {0, MARGIN / 2 + size.y / 2};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        centre.x = columns[i] * WORLD_WIDTH;
        bool clear = true;
        /* A hive's cord goes all the way up. */
        for (size_t k = 0; k < hives->count; k++)
            clear &= fabs(hives->items[k].points.points[0].x - centre.x) > size.x * 0.7;
        for (size_t k = 0; k < dogs->count; k++)
            clear &= vec_distance(dogs->items[k].points.points[0], centre) > size.x;
        struct bounds room = bounds_around(centre, centre, size.x / 2);
        for (size_t k = 0; k < props->count; k++)
            clear &= !bounds_overlap(room, level_piece_bounds(&props->items[k]));
        if (clear)
            break;
    }
    char digits[16];
    int seconds = hud_seconds_left(view);
    snprintf(digits, sizeof digits, "%d", seconds);
    /* With any other goal it is a deadline, so that its end is a threat and no relief. */
    bool is_deadline = view->level->goal != GOAL_SURVIVE;
    /* Its red needs a rim, since the ground may be red too. */
    lettering_draw_rimmed(painter, centre, DIGIT_HEIGHT,
                          (struct brush){is_deadline ? LOST : GOLD, LAYER_LETTERING},
                          is_deadline ? RIM_OF_LOST : COLOUR_NONE, digits);
}

void hud_lettering(const struct painter *painter, const struct sim_view *view, struct moment moment)
{
    struct area clip = canvas_clip(painter->canvas, painter->viewport.area);
    if (sim_outcome_is_final(&view->outcome))
        draw_outcome(painter, view, moment.after_outcome);
    else if (view->outcome.phase == SIM_RUNNING && hud_seconds_left(view) <= LAST_SECONDS)
        draw_countdown(painter, view);
    else if (view->outcome.phase == SIM_READY)
        hud_conditions(painter, view);
    canvas_clip(painter->canvas, clip);
}
