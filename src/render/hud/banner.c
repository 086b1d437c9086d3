/* The large letters over a round: its last seconds, and then its outcome and stars. */
#include <stdio.h>

#include "hud_parts.h"
#include "savethedog/base/memory.h"
#include "savethedog/canvas/lettering.h"

#define WON COLOUR_RGB(0x48e060, 83, GREEN + BRIGHT)
#define LOST COLOUR_RGB(0xff4050, 203, RED + BRIGHT)
#define GOLD COLOUR_RGB(0xffc818, 220, YELLOW + BRIGHT)

/* In units. */
#define WORD_HEIGHT 112.0
#define DIGIT_HEIGHT 80.0
#define MARGIN 32.0
#define STAR_RADIUS 52.0
#define STAR_PITCH 176.0

#define SECONDS_PER_STAR 0.25
#define POP_SECONDS 0.16
enum { LAST_SECONDS = 3 };

/* One after another, each with a little jump. */
static void draw_stars(const struct painter *painter, vec2 centre, int earned, double seconds)
{
    for (int star = 0; star < HUD_STARS; star++) {
        double grown = real_min((seconds - SECONDS_PER_STAR * (star + 1)) / POP_SECONDS, 1);
        vec2 at = {centre.x + (star - 1) * STAR_PITCH, centre.y + (1 - grown) * MARGIN};
        if (grown > 0)
            lettering_star(painter, at, STAR_RADIUS * grown, star < earned,
                           (struct brush){GOLD, LAYER_MARK});
    }
}

static const char *word_of(const struct sim_outcome *outcome)
{
    static const char *const hazards[KIND_COUNT] = {
        [KIND_SPIKES] = "OUCH",   [KIND_WATER] = "SPLASH", [KIND_LAVA] = "BURNT",
        [KIND_ZAPPER] = "ZAPPED", [KIND_BOMB] = "BOOM",
    };
    if (outcome->cause.kind == SIM_FALL)
        return "FELL";
    if (outcome->cause.kind == SIM_HURT && hazards[outcome->cause.source->kind] != NULL)
        return hazards[outcome->cause.source->kind];
    return outcome->word;
}

static struct bounds outcome_box(const struct painter *painter, const struct sim_view *view)
{
    vec2 letters = lettering_size(painter, WORD_HEIGHT, word_of(&view->outcome));
    double stars_high = view->outcome.phase == SIM_WON ? 2 * STAR_RADIUS + MARGIN : 0;
    return hud_spot_for_banner(view,
                               (vec2){letters.x + 2 * MARGIN, letters.y + stars_high + 2 * MARGIN});
}

struct bounds hud_outcome_bounds(const struct painter *painter, const struct sim_view *view)
{
    struct bounds box = outcome_box(painter, view);
    return bounds_around(box.low, box.high, -MARGIN / 2);
}

/* Green would be lost on grass, and among the trees of a dark place. */
static colour colour_of_win(const struct level *level, vec2 centre, vec2 size)
{
    enum { ACROSS = 16, DOWN = 3 };
    for (int i = 0; i < ACROSS * DOWN; i++) {
        vec2 share = {i % ACROSS / (ACROSS - 1.0), floor((double)i / ACROSS) / (DOWN - 1)};
        if (level_terrain_contains(level, (vec2){centre.x + (share.x - 0.5) * size.x,
                                                 centre.y + (share.y - 0.5) * size.y}))
            return GOLD;
    }
    return theme_of_level(level)->dark ? GOLD : WON;
}

static void draw_outcome(const struct painter *painter, const struct sim_view *view, double seconds)
{
    bool won = view->outcome.phase == SIM_WON;
    const char *word = word_of(&view->outcome);
    vec2 letters = lettering_size(painter, WORD_HEIGHT, word);
    struct bounds box = outcome_box(painter, view);
    vec2 centre = {(box.low.x + box.high.x) / 2, box.low.y + MARGIN + letters.y / 2};
    colour shade = won ? colour_of_win(view->level, centre, letters) : LOST;
    lettering_draw(painter, centre, WORD_HEIGHT, (struct brush){shade, LAYER_MARK}, word);
    centre.y += letters.y / 2 + MARGIN + STAR_RADIUS;
    if (won)
        draw_stars(painter, centre, sim_view_stars(view), seconds);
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
    colour shade = is_deadline ? LOST : GOLD;
    lettering_draw(painter, centre, DIGIT_HEIGHT, (struct brush){shade, LAYER_LETTERING}, digits);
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
