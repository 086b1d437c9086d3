#include "ribbon.h"

#include "hud_parts.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/canvas/lettering.h"
#include "savethedog/canvas/paint.h"

#define WORD_HEIGHT 88.0 /* units */
#define SECONDS_PER_STAR 0.12
enum { TYPED_PADDING = 2 };

struct cloth {
    colour face, tail, fold, letters;
};

static const struct cloth green = {COLOUR_RGB(0x1c9440, 28, GREEN), COLOUR_RGB(0x38b858, 34, GREEN),
                                   COLOUR_RGB(0x0c5028, 22, BLACK), COLOUR(231, BLACK)};
static const struct cloth red = {COLOUR_RGB(0xd02034, 160, RED), COLOUR_RGB(0xa4182c, 124, RED),
                                 COLOUR_RGB(0x580c1c, 52, BLACK), COLOUR_STRONG};

/* In pixels, which are a column wide and half a row high. All follow the size of the letters. */
struct cut {
    int word_width, word_height;
    int padding, hem, tail;
    int star, star_pitch;
};

static struct cut cut_for(const struct painter *painter, const struct ribbon *ribbon)
{
    vec2 size =
        vec_scale(lettering_size(painter, WORD_HEIGHT, ribbon->word), 1 / pixel_size(painter));
    struct cut cut = {.word_width = (int)lround(size.x), .word_height = (int)lround(size.y)};
    if (painter_is_ascii(painter)) {
        cut.star = 5;
        cut.star_pitch = 8;
        return cut;
    }
    cut.padding = (cut.word_height + 3) / 5;
    cut.hem = 2 - cut.word_height % 2; /* which makes up whole rows */
    cut.tail = ribbon->form == RIBBON_WHOLE ? 2 + 2 * cut.padding : 0;
    cut.star = cut.word_height + (cut.padding + 1) / 2 * 2;
    cut.star_pitch = cut.star + cut.padding;
    return cut;
}

struct ribbon ribbon_measure(const struct painter *painter, const char *word, bool is_win,
                             enum ribbon_form form)
{
    if (lettering_size(painter, WORD_HEIGHT, word).x == 0) /* the window is too narrow for it */
        form = RIBBON_TYPED;
    struct ribbon ribbon = {word, is_win, .form = form};
    if (form == RIBBON_TYPED) {
        ribbon.band.columns = text_width(word) + 2 * TYPED_PADDING + is_win * (1 + HUD_STARS);
        ribbon.band.rows = 1;
        return ribbon;
    }
    struct cut cut = cut_for(painter, &ribbon);
    ribbon.band.columns = cut.word_width + 2 * (cut.padding + 1 + cut.tail);
    ribbon.band.rows = (cut.word_height + 2 * cut.padding + cut.hem) / 2;
    if (!is_win)
        return ribbon;
    ribbon.pendant.columns = (HUD_STARS - 1) * cut.star_pitch + cut.star + 2 * cut.padding;
    ribbon.pendant.rows = (cut.star + cut.padding + 1) / 2;
    if (form == RIBBON_WITH_TYPED_STARS)
        ribbon.pendant = (struct area){.columns = HUD_STARS + 2 * TYPED_PADDING, .rows = 1};
    /* The pendant hangs from the very middle of the band, and is no wider. */
    ribbon.band.columns = int_max(ribbon.band.columns, ribbon.pendant.columns + 2 * cut.tail);
    ribbon.band.columns += (ribbon.band.columns + ribbon.pendant.columns) % 2;
    return ribbon;
}

void ribbon_place(struct ribbon *ribbon, struct area band)
{
    ribbon->band = band;
    ribbon->pendant.column = band.column + (band.columns - ribbon->pendant.columns) / 2;
    ribbon->pendant.row = band.row + band.rows;
}

static void type_ribbon(struct canvas *canvas, const struct ribbon *ribbon, colour face, int stars)
{
    struct area band = ribbon->band;
    struct text_style style = {COLOUR_STRONG, face, STYLE_BOLD};
    canvas_printf(canvas, band.column, band.row, style, "%*s", band.columns, "");
    int end = canvas_text(canvas, band.column + TYPED_PADDING, band.row, style, ribbon->word);
    if (ribbon->is_win)
        hud_stars(canvas, end + 1, band.row, stars, face);
}

static void paint_part(const struct painter *painter, struct figure figure,
                       struct placement placement, colour shade)
{
    paint_figure(painter, figure_placed(figure, placement),
                 (struct paint){.colour = shade, .layer = LAYER_MARK});
}

/* The band, its forked tails and its pendant. Each half is in pixels from its own top corner. */
static void paint_cloth(const struct painter *painter, const struct ribbon *ribbon, struct cut cut,
                        const struct cloth *cloth)
{
    struct bounds box = area_bounds(painter, ribbon->band);
    double pixel = pixel_size(painter);
    double middle = ribbon->band.columns / 2.0;
    double foot = 2 * ribbon->band.rows;
    double drop = cut.hem + cut.padding;
    const vec2 tail[] = {{0, drop},
                         {cut.tail, drop},
                         {cut.tail, foot},
                         {0, foot},
                         {cut.tail / 2.0, (drop + foot) / 2}};
    for (int side = -1; side <= 1; side += 2) {
        struct placement half = {{side > 0 ? box.low.x : box.high.x, box.low.y},
                                 .scale = {side * pixel, pixel}};
        if (cut.tail > 0)
            paint_part(painter, figure_polygon(tail, COUNT_OF(tail)), half, cloth->tail);
        paint_part(painter, (struct figure)BOX(cut.tail, 0, middle, foot), half, cloth->fold);
        paint_part(painter, (struct figure)BOX(cut.tail, 0, middle, foot - cut.hem), half,
                   cloth->face);
        double left = middle - ribbon->pendant.columns / 2.0;
        double bottom = foot + 2 * ribbon->pendant.rows;
        const vec2 pendant[] = {{left, foot},
                                {middle, foot},
                                {middle, bottom},
                                {left + cut.padding, bottom},
                                {left, bottom - cut.padding}};
        if (ribbon->pendant.rows > 0)
            paint_part(painter, figure_polygon(pendant, COUNT_OF(pendant)), half, cloth->fold);
    }
}

static void paint_stars(const struct painter *painter, struct area pendant, struct cut cut,
                        int stars, double seconds)
{
    double pixel = pixel_size(painter);
    struct placement corner = {area_bounds(painter, pendant).low, .scale = {pixel, pixel}};
    for (int star = 0; star < HUD_STARS; star++) {
        /* A little off the middle, so that all three round alike. */
        vec2 at = {pendant.columns / 2.0 + (star - 1) * cut.star_pitch + 0.1, cut.star / 2.0 - 0.1};
        lettering_star(painter, placement_to_world(&corner, at), cut.star * pixel / 2,
                       star < stars && seconds >= SECONDS_PER_STAR * (star + 1),
                       (struct brush){HUD_GOLD, LAYER_MARK});
    }
}

void ribbon_draw(const struct painter *painter, const struct ribbon *ribbon, int stars,
                 double seconds)
{
    const struct cloth *cloth = ribbon->is_win ? &green : &red;
    if (ribbon->form == RIBBON_TYPED) {
        type_ribbon(painter->canvas, ribbon, ribbon->is_win ? cloth->fold : cloth->face, stars);
        return;
    }
    struct cut cut = cut_for(painter, ribbon);
    struct brush letters = {ribbon->is_win ? COLOUR_GOOD : COLOUR_BAD, LAYER_MARK};
    if (look_is_solid(painter->canvas->look)) {
        paint_cloth(painter, ribbon, cut, cloth);
        letters.colour = cloth->letters;
    }
    struct bounds band = area_bounds(painter, ribbon->band);
    vec2 word = {(band.low.x + band.high.x) / 2,
                 band.low.y + (cut.padding + cut.word_height / 2.0) * pixel_size(painter)};
    lettering_draw_flat(painter, word, WORD_HEIGHT, letters, ribbon->word);
    if (ribbon->is_win && ribbon->form == RIBBON_WITH_TYPED_STARS)
        hud_stars(painter->canvas, ribbon->pendant.column + TYPED_PADDING, ribbon->pendant.row,
                  stars, cloth->fold);
    else if (ribbon->is_win)
        paint_stars(painter, ribbon->pendant, cut, stars, seconds);
}
