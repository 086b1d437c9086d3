#include <string.h>

#include "savethedog/level/piece.h"
#include "savethedog/render/sprites.h"

#define WING COLOUR(195, CYAN + BRIGHT)
#define STRIPE COLOUR(94, RED)
#define STRAW COLOUR(178, YELLOW)

/* Few dots cannot be left to rounding, so small bees are set dot by dot, facing right. */
struct bitmap {
    double below_dots; /* used while a bee is narrower than this */
    const char *rows[2][7];
};

static const struct bitmap bitmaps[] = {
    {1.6, {{"#"}, {"#"}}},
    {2.8, {{"#.", "##"}, {".#", "##"}}},
    {4.6, {{".w..", "####", ".##."}, {"w...", "####", ".##."}}},
    {6.6,
     {{".ww.w..", "..ww...", ".#-#-#.", "##-#-##", ".#-#-#."},
      {".......", "wwww...", ".#-#-#.", "##-#-##", ".#-#-#."}}},
    {8.6,
     {{"..ww.ww..", "..wwww...", "...ww....", "..#-#-##.", "###-#-###", ".##-#-###", "..#-#-##."},
      {".........", "www......", ".wwww....", "..#-#-##.", "###-#-###", ".##-#-###", "..#-#-##."}}},
};

/* Blocks are solid, so their stripes need a colour; between braille dots a gap shows best. */
static colour stripe_colour(const struct painter *painter)
{
    const struct look *look = &painter->canvas->look;
    return look->glyphs == GLYPHS_BLOCKS && look->colours > 8 && !look->console ? STRIPE
                                                                                : COLOUR_NONE;
}

static void draw_bitmap(const struct painter *painter, vec2 centre, vec2 heading,
                        const char *const *rows, const struct bee_look *look)
{
    int width = (int)strlen(rows[0]);
    int height = 0;
    while (height < 7 && rows[height] != NULL)
        height++;
    vec2 middle = viewport_to_dots(&painter->viewport, centre);
    int left = (int)floor(middle.x - width / 2.0 + 0.5);
    int top = (int)floor(middle.y - height / 2.0 + 0.5);
    double slope = fabs(heading.y) < 0.5 ? 0 : copysign(0.3, heading.y); /* nose down or up */
    for (int x = 0; x < width; x++) {
        int shear = (int)lround(slope * (x - (width - 1) / 2.0));
        for (int y = 0; y < height; y++) {
            char dot = rows[y][x];
            colour shade = dot == '#' ? look->body : dot == 'w' ? WING : stripe_colour(painter);
            if (dot != '.')
                canvas_dot(painter->canvas, left + (heading.x < 0 ? width - 1 - x : x),
                           top + y + shear, (struct brush){shade, LAYER_BEE});
        }
    }
}

struct large_bee {
    struct pose pose;
    double radius;
    bool beat;
    colour stripe;
    const struct bee_look *look;
};

static bool in_ellipse(vec2 point, vec2 centre, double half_width, double half_height)
{
    vec2 offset = {(point.x - centre.x) / half_width, (point.y - centre.y) / half_height};
    return vec_dot(offset, offset) < 1;
}

/* In radii, with the head at +x and the wings at -y. */
static colour shade_large_bee(const void *context, vec2 world)
{
    const struct large_bee *bee = context;
    vec2 at = vec_scale(pose_to_local(bee->pose, world), 1 / bee->radius);
    if (bee->pose.turn.x < 0)
        at.y = -at.y;
    if (in_ellipse(at, (vec2){0.68, 0.1}, 0.13, 0.15))
        return bee->stripe;
    if (in_ellipse(at, (vec2){0.08, 0.28}, 0.95, 0.64)) {
        double band = (0.42 - at.x) / 0.92 * bee->look->stripes;
        bool dark = band > 0 && band < bee->look->stripes && band - floor(band) < 0.44;
        return dark ? bee->stripe : bee->look->body;
    }
    if (at.x < 0 && fabs(at.y - 0.28) < (at.x + 1.2) * 0.5)
        return bee->look->body; /* the sting */
    bool wing = bee->beat ? in_ellipse(at, (vec2){-0.42, -0.52}, 0.5, 0.2)
                          : in_ellipse(at, (vec2){-0.36, -0.66}, 0.26, 0.34) ||
                                in_ellipse(at, (vec2){0.2, -0.68}, 0.22, 0.34);
    return wing ? WING : SHADE_SKIP;
}

static void draw_in_ascii(const struct painter *painter, vec2 centre, double columns, bool left,
                          const struct bee_look *look, bool beat)
{
    char body[] = "-(###o)";
    for (char *band = body; (band = strchr(band, '#')) != NULL; band++)
        *band = look->ascii_body;
    const char small[] = {'-', look->ascii_body, '>', '\0'};
    const char medium[] = {'-', look->ascii_body, look->ascii_body, 'o', '\0'};
    struct brush brush = {look->body, LAYER_BEE};
    if (columns < 2) {
        draw_glyph(painter, centre, beat ? L'x' : L'*', brush);
        return;
    }
    const char *wings = columns < 3.6   ? (beat ? "_. " : " v ")
                        : columns < 5.5 ? (beat ? "._. " : " \\/ ")
                                        : (beat ? " ==.   " : "  ()() ");
    const char *blank = &"       "[7 - strlen(wings)];
    draw_art(painter, centre, (const char *[]){wings, blank, NULL}, left,
             (struct brush){WING, LAYER_THING});
    draw_art(painter, centre,
             (const char *[]){blank,
                              columns < 3.6   ? small
                              : columns < 5.5 ? medium
                                              : body,
                              NULL},
             left, brush);
}

void sprite_bee(const struct painter *painter, vec2 centre, double radius, vec2 heading,
                const struct bee_look *look, bool beat)
{
    double dots_wide = 2 * radius * painter->viewport.scale;
    heading = vec_unit(heading);
    if (painter_is_ascii(painter)) {
        draw_in_ascii(painter, centre, dots_wide / CELL_DOTS_WIDE, heading.x < 0, look, beat);
        return;
    }
    for (size_t i = 0; i < sizeof bitmaps / sizeof *bitmaps; i++)
        if (dots_wide < bitmaps[i].below_dots) {
            draw_bitmap(painter, centre, heading, bitmaps[i].rows[beat], look);
            return;
        }
    /* A few set angles, never steep: stripes stay crisp and a hovering bee sends no bytes. */
    double tilt = round(heading.y * 2) * 0.33;
    vec2 turn = vec_from_angle(heading.x < 0 ? PI - tilt : tilt);
    centre = viewport_snap(&painter->viewport, centre);
    struct large_bee bee = {{centre, turn}, radius, beat, stripe_colour(painter), look};
    draw_shaded(painter, bounds_around(centre, centre, 1.3 * radius), LAYER_BEE, shade_large_bee,
                &bee);
}

struct hive {
    vec2 centre;
    double band; /* units from one coil of straw to the next */
    colour gap, straw;
};

static colour shade_hive(const void *context, vec2 world)
{
    const struct hive *hive = context;
    vec2 at = vec_sub(world, hive->centre);
    double coil = (at.y + HIVE_RADIUS) / hive->band;
    double swell = 1 + 0.07 * (1 - 4 * fabs(coil - floor(coil) - 0.35));
    if (!in_ellipse(at, (vec2){0, 6}, HIVE_RADIUS * swell, HIVE_RADIUS + 7) || at.y > HIVE_RADIUS)
        return SHADE_SKIP;
    if (in_ellipse(at, (vec2){0, 20}, 12, 14))
        return COLOUR_NONE;
    return coil - floor(coil) > 0.7 ? hive->gap : hive->straw;
}

void sprite_hive(const struct painter *painter, vec2 centre, const struct bee_look *look)
{
    static const char *const small[] = {" .=. ", "(===)", "(=o=)", NULL};
    static const char *const large[] = {"  .===.  ", " (=====) ", "(=======)",
                                        "(==( )==)", " `-----' ", NULL};
    double scale = painter->viewport.scale;
    colour straw = look->stripes == 2 ? STRAW : look->body;
    if (painter_is_ascii(painter)) {
        draw_art(painter, centre, scale < 0.2 ? small : large, false,
                 (struct brush){straw, LAYER_THING});
        return;
    }
    centre = viewport_snap(&painter->viewport, centre);
    struct hive hive = {centre, real_max(round(18 * scale), 3) / scale, stripe_colour(painter),
                        straw};
    draw_shaded(painter, bounds_around(centre, centre, HIVE_RADIUS + 8), LAYER_THING, shade_hive,
                &hive);
}
