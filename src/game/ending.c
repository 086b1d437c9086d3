#include "ending.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/canvas/lettering.h"
#include "savethedog/stage/chosen_outfit.h"
#include "savethedog/ui/style.h"
#include "still.h"

enum { WHOLE_ROUND = 600, SHOWN_STARS = 5 };

struct ending {
    struct screen screen;
    struct still still;
    int stars, most_stars;
    double seconds;
};

#define STARS_PER_SECOND 4.0
#define SLOW_MOTION 0.5

/* They appear one by one, in an arch. Each stands for a fifth of all that can be earned. */
static void draw_stars(const struct ending *ending, const struct painter *painter)
{
    enum { LEFT = 110, PITCH = 116, FOOT = 470, RISE = 22, RADIUS = 50 }; /* units */
    for (int i = 0; i < SHOWN_STARS && i < ending->seconds * STARS_PER_SECOND; i++) {
        vec2 at = {LEFT + PITCH * i, FOOT - RISE * i * (SHOWN_STARS - 1 - i)};
        bool earned = (i + 1) * ending->most_stars <= SHOWN_STARS * ending->stars;
        lettering_star(painter, at, RADIUS, earned, (struct brush){COLOUR_ACCENT, LAYER_LETTERING});
    }
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct ending *ending = (struct ending *)screen;
    struct painter painter = still_draw(&ending->still, canvas, WHOLE_ROUND,
                                        (struct moment){.between = 1,
                                                        .after_outcome = ending->seconds,
                                                        .outfit = outfit_chosen(screen->app)});
    lettering_draw(&painter, (vec2){WORLD_WIDTH / 2, 92}, 104,
                   (struct brush){COLOUR_ACCENT, LAYER_LETTERING}, "GOOD DOG");
    draw_stars(ending, &painter);
    char text[96];
    snprintf(text, sizeof text, " Every dog is safe. You earned %d of %d stars. ", ending->stars,
             ending->most_stars);
    draw_label(&painter, (vec2){WORLD_WIDTH / 2, 200}, TEXT_PLATE_IN(COLOUR_STRONG), text);
    draw_label(&painter, (vec2){WORLD_WIDTH / 2, 232}, TEXT_PLATE_IN(COLOUR_TEXT),
               ending->stars < ending->most_stars
                   ? " The rest are there for a shorter line. "
                   : " Not a drop of ink wasted. The bees give up. ");
}

static double next_change(const struct screen *screen)
{
    return ((const struct ending *)screen)->seconds < SCENE_AFTERMATH_SECONDS ? 0 : INFINITY;
}

static void advance(struct screen *screen, double seconds)
{
    ((struct ending *)screen)->seconds += seconds * SLOW_MOTION;
}

static void destroy(struct screen *screen)
{
    still_free(&((struct ending *)screen)->still);
    free(screen);
}

static const struct ui_command commands[] = {
    ON_KEYS("close", screen_close, ALWAYS, INPUT_ENTER, ' '),
    {0},
};

static const struct key_hint hints[] = {
    {INPUT_ENTER, "Enter", "levels", NULL, ALWAYS},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "ending",
    .name = "the ending",
    .keys = {&keys},
    .draw = draw,
    .destroy = destroy,
    .next_change = next_change,
    .advance = advance,
};

struct screen *ending_screen(int stars, int most_stars)
{
    struct ending *ending = memory_new(1, sizeof *ending);
    *ending = (struct ending){.screen = {.type = &type}, .stars = stars, .most_stars = most_stars};
    return &ending->screen;
}
