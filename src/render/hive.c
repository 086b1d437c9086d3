#include "savethedog/level/piece.h"
#include "savethedog/render/sprites.h"

#define STRAW COLOUR(178, YELLOW)

struct hive {
    vec2 centre;
    double coil_height; /* units; a whole number of dots */
    double dot;
    colour straw;
};

/* A skep: a dome of straw coils with a door. */
static colour shade_hive(const void *context, vec2 world)
{
    const struct hive *hive = context;
    vec2 at = vec_sub(world, hive->centre);
    double coil = (HIVE_RADIUS - at.y) / hive->coil_height;
    double middle = HIVE_RADIUS - (floor(coil) + 0.5) * hive->coil_height;
    double rise = (middle - 10) / (HIVE_RADIUS + 12);
    double half_width = (HIVE_RADIUS + 2) * sqrt(real_max(1 - rise * rise, 0));
    bool is_seam = (ceil(coil) - coil) * hive->coil_height < hive->dot;
    bool is_door = fabs(at.x) < 11 && at.y > 6 && at.y < 30 && at.y - fabs(at.x) > 4;
    if (coil < 0 || fabs(at.x) > half_width - (is_seam ? 2.2 * hive->dot : 0) || is_door)
        return SHADE_SKIP;
    return is_seam && (int)floor(at.x / hive->dot) % 2 == 0 ? SHADE_SKIP : hive->straw;
}

void sprite_hive(const struct painter *painter, vec2 centre, const struct bee_look *look)
{
    static const char *const small[] = {" .=. ", "(===)", "(=o=)", NULL};
    static const char *const large[] = {"  .===.  ", " (=====) ", "(=======)",
                                        "(==( )==)", " `-----' ", NULL};
    double scale = painter->viewport.scale;
    colour straw = look->build == BEE_PLAIN ? STRAW : look->body;
    if (painter_is_ascii(painter) && scale > 0.08) {
        draw_art(painter, centre, scale < 0.2 ? small : large, false,
                 (struct brush){straw, LAYER_THING});
        return;
    }
    centre = viewport_snap(&painter->viewport, centre);
    struct hive hive = {centre, real_max(round(17 * scale), scale > 0.08 ? 3 : 2) / scale,
                        1 / scale, straw};
    draw_shaded(painter, bounds_around(centre, centre, HIVE_RADIUS + 4), LAYER_THING, shade_hive,
                &hive);
}
