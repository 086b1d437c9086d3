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
#define STAR_RADIUS 48.0
#define STAR_PITCH 128.0
#define RIBBON_WIDTH 448.0
#define RIBBON_HEIGHT 128.0

#define SECONDS_PER_STAR 0.12
#define MOST_HIDDEN 45.0 /* as clutter counts it: the sun, or a corner of the ground */
enum { LAST_SECONDS = 3, PLATE_PADDING = 2, LEAST_STEP = 6 };

static const char *word_of(const struct sim_outcome *outcome)
{
    static const char *const hazards[KIND_COUNT] = {
        [KIND_SPIKES] = "OUCH",   [KIND_WATER] = "SPLASH", [KIND_LAVA] = "BURNT",
        [KIND_ZAPPER] = "ZAPPED", [KIND_BOMB] = "BOOM",
    };
    if (outcome->cause.kind == SIM_FALL)
        return sim_outcome_is_below_world(outcome) ? "FELL" : "GONE";
    if (outcome->cause.kind == SIM_HURT && hazards[outcome->cause.source->kind] != NULL)
        return hazards[outcome->cause.source->kind];
    return outcome->word;
}

/* The word, and after a win its stars. They never part, since stars alone pass for prizes. */
struct banner {
    struct area word;
    struct area ribbon; /* under the word, with the stars; may be empty */
    double height;      /* of the word's letters, in units; 0 for ordinary characters */
    double hidden;
};

struct form {
    double height;
    bool has_large_stars;
};

/* In cells, of a size in units. */
static struct area cells_for(const struct painter *painter, vec2 size)
{
    double pixel = pixel_size(painter);
    return (struct area){0, 0, (int)ceil(size.x / pixel - 0.1),
                         (int)ceil(size.y / pixel / 2 - 0.1)};
}

static struct banner place_banner(const struct clutter *clutter, const struct painter *painter,
                                  const struct sim_view *view, struct form form)
{
    const char *word = word_of(&view->outcome);
    const struct sim_outcome *outcome = &view->outcome;
    double height = form.height;
    struct area ribbon = {0};
    if (outcome->phase == SIM_WON && form.has_large_stars)
        ribbon = cells_for(painter, (vec2){RIBBON_WIDTH, RIBBON_HEIGHT});
    struct wish wish = {
        .within = painter->viewport.area, .top = {WORLD_WIDTH / 2, MARGIN}, .pull = HUD_MILD_PULL};
    wish.within.rows--; /* messages go in the last row */
    wish.within.column++;
    wish.within.columns -= 2;
    struct area size = {.columns = text_width(word) + 2 * PLATE_PADDING, .rows = 1};
    if (height > 0) {
        vec2 rim = vec_scale((vec2){2, 2}, pixel_size(painter));
        size = cells_for(painter, vec_add(lettering_size(painter, height, word), rim));
        /* A step of a column or two between word and ribbon would look like a slip. */
        if (ribbon.rows > 0 && size.columns < ribbon.columns + LEAST_STEP)
            size.columns = ribbon.columns =
                size.columns + 2 * int_max((ribbon.columns - size.columns + 1) / 2, 0);
    } else if (ribbon.rows > 0) {
        size.columns = ribbon.columns;
    } else if (outcome->phase == SIM_WON) {
        size.columns += HUD_STARS + 1;
    } else if (outcome->cause.dog != SIM_NOBODY) {
        wish.top = view->dogs[outcome->cause.dog].position; /* or it would label something else */
    }
    wish.columns = size.columns;
    wish.rows = size.rows;
    wish.pendant = vec_scale((vec2){ribbon.columns, 2 * ribbon.rows}, pixel_size(painter));
    struct placing top = clutter_find_place(clutter, painter, wish);
    ribbon.column = top.area.column + (top.area.columns - ribbon.columns) / 2;
    ribbon.row = top.area.row + top.area.rows;
    return (struct banner){top.area, ribbon, height, top.hidden};
}

/* The grandest that hides little. */
static struct banner choose_banner(const struct clutter *clutter, const struct painter *painter,
                                   const struct sim_view *view)
{
    static const struct form forms[] = {
        {WORD_HEIGHT, true}, {WORD_HEIGHT / 2, true}, {0, true}, {0, false}};
    struct banner banner = {.hidden = INFINITY};
    for (size_t i = 0; i < COUNT_OF(forms) && banner.hidden > MOST_HIDDEN; i++)
        banner = place_banner(clutter, painter, view, forms[i]);
    return banner;
}

static struct banner banner_of(const struct painter *painter, const struct sim_view *view,
                               const struct sights *sights)
{
    struct clutter clutter;
    clutter_survey(&clutter, view);
    clutter_add_sights(&clutter, sights);
    return choose_banner(&clutter, painter, view);
}

struct area hud_place_outcome(struct clutter *clutter, const struct painter *painter,
                              const struct sim_view *view)
{
    struct banner banner = choose_banner(clutter, painter, view);
    clutter_add_words(clutter, area_bounds(painter, banner.word));
    if (banner.ribbon.rows > 0)
        clutter_add_words(clutter, area_bounds(painter, banner.ribbon));
    return banner.word;
}

struct bounds hud_outcome_bounds(const struct painter *painter, const struct sim_view *view,
                                 const struct sights *sights)
{
    struct banner banner = banner_of(painter, view, sights);
    struct area whole = banner.word;
    whole.rows += banner.ribbon.rows;
    return area_bounds(painter, whole);
}

static vec2 centre_of(const struct painter *painter, struct area area)
{
    struct bounds box = area_bounds(painter, area);
    return vec_lerp(box.low, box.high, 0.5);
}

/* The stars follow the word, unless their number is negative. */
static void draw_plate(struct canvas *canvas, struct area area, struct text_style style,
                       const char *word, int stars)
{
    int width = text_width(word) + (stars >= 0 ? 1 + HUD_STARS : 0);
    canvas_printf(canvas, area.column, area.row, style, "%*s", area.columns, "");
    int end = canvas_text(canvas, area.column + (area.columns - width) / 2, area.row, style, word);
    if (stars >= 0)
        hud_stars(canvas, end + 1, area.row, stars, style.background);
}

/* It reaches up behind the word, so that no gap is left between them. */
static void paint_ribbon(const struct painter *painter, struct area area, struct area word)
{
    struct bounds box = area_bounds(painter, area);
    double pixel = pixel_size(painter);
    double top =
        word.columns == area.columns ? area_bounds(painter, word).low.y : box.low.y - 2 * pixel;
    double bevel = pixel * int_min((int)lround(MARGIN / pixel), area.rows);
    const vec2 corners[] = {{box.low.x, top},
                            {box.high.x, top},
                            {box.high.x, box.high.y - bevel},
                            {box.high.x - bevel, box.high.y},
                            {box.low.x + bevel, box.high.y},
                            {box.low.x, box.high.y - bevel}};
    if (look_shows_grain(painter->canvas->look))
        paint_figure(painter, figure_polygon(corners, COUNT_OF(corners)),
                     (struct paint){.colour = RIM_OF_WON, .layer = LAYER_MARK});
}

/* They light up one after another. */
static void draw_large_stars(const struct painter *painter, struct area area, int earned,
                             double seconds)
{
    double pixel = pixel_size(painter);
    vec2 centre = centre_of(painter, area);
    double pitch = pixel * round(STAR_PITCH / pixel);
    centre.x = paint_snap(painter, centre, WHOLE_CELL).x + 1; /* so that all three round alike */
    for (int star = 0; star < HUD_STARS; star++)
        lettering_star(painter, (vec2){centre.x + (star - 1) * pitch, centre.y - 1}, STAR_RADIUS,
                       star < earned && seconds >= SECONDS_PER_STAR * (star + 1),
                       (struct brush){GOLD, LAYER_MARK});
}

static void draw_outcome(const struct painter *painter, const struct sim_view *view,
                         const struct sights *sights, double seconds)
{
    const char *word = word_of(&view->outcome);
    bool won = view->outcome.phase == SIM_WON;
    struct text_style style = {won ? WON : LOST, won ? RIM_OF_WON : RIM_OF_LOST, STYLE_BOLD};
    struct banner banner = banner_of(painter, view, sights);
    if (banner.ribbon.rows > 0) {
        paint_ribbon(painter, banner.ribbon, banner.word);
        draw_large_stars(painter, banner.ribbon, sim_view_stars(view), seconds);
    }
    if (banner.height > 0)
        lettering_draw_rimmed(painter, centre_of(painter, banner.word), banner.height,
                              (struct brush){style.foreground, LAYER_MARK}, style.background, word);
    else
        draw_plate(painter->canvas, banner.word, style, word,
                   won && banner.ribbon.rows == 0 ? sim_view_stars(view) : -1);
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

void hud_lettering(const struct painter *painter, const struct sim_view *view,
                   const struct sights *sights, struct moment moment)
{
    struct area clip = canvas_clip(painter->canvas, painter->viewport.area);
    if (sim_outcome_is_final(&view->outcome))
        draw_outcome(painter, view, sights, moment.after_outcome);
    else if (view->outcome.phase == SIM_RUNNING && hud_seconds_left(view) <= LAST_SECONDS)
        draw_countdown(painter, view);
    else if (view->outcome.phase == SIM_READY)
        hud_conditions(painter, view);
    canvas_clip(painter->canvas, clip);
}
