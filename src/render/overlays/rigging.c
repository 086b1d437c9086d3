/* What a piece does beyond its own shape: its range, its throw, and what it is fastened to. */
#include "savethedog/render/overlay.h"
#include "savethedog/sim/spring.h"

enum { DOT_SPACING = 3 };
#define TAUT_WITHIN 1.0 /* units of a rope's length */

static double range_of(const struct level_piece *piece)
{
    switch (piece->kind) {
    case KIND_BOMB:
        return piece->numbers[BOMB_REACH];
    case KIND_BEAR:
        return piece->numbers[BEAR_RANGE];
    case KIND_FLOWER:
        return piece->numbers[FLOWER_RANGE];
    case KIND_BONE:
        return BONE_REACH;
    case KIND_NAIL:
        return CATCH_RADIUS;
    default:
        return 0;
    }
}

void overlay_range(const struct painter *painter, const struct level *level,
                   const struct level_piece *piece, vec2 centre, struct brush brush)
{
    if (range_of(piece) > 0)
        draw_dotted_ring(painter, centre, range_of(piece), DOT_SPACING, brush);
    if (piece->kind != KIND_SPRING)
        return;
    struct path flight = sim_spring_flight(level, piece);
    draw_dotted(painter, &flight, DOT_SPACING, brush);
    path_free(&flight);
}

static void draw_rope(const struct painter *painter, const struct sim_thing *rope,
                      struct brush brush)
{
    struct capsule span = {rope->knot, rope->ring, 0};
    if (!overlay_clip(painter, &span))
        return;
    if (vec_distance(rope->knot, rope->ring) > rope->length - TAUT_WITHIN)
        draw_stroke(painter, span, brush);
    else
        draw_dotted(painter, &(struct path){(vec2[]){span.a, span.b}, 2, 2}, DOT_SPACING, brush);
}

void overlay_rigging(const struct painter *painter, const struct sim_view *view)
{
    struct brush joint = {COLOUR_GUIDE, LAYER_MARK};
    for (const struct sim_thing *thing = view->things; thing < view->things + view->thing_count;
         thing++) {
        if (thing->gone)
            continue;
        overlay_range(painter, view->level, thing->piece, thing->pose.position,
                      (struct brush){COLOUR_QUIET, LAYER_GUIDE});
        if (thing->length > 0) {
            draw_rope(painter, thing, joint);
            overlay_text(painter, thing->ring, joint.colour, thing->holds ? "@" : "o");
        } else if (thing->holds) {
            overlay_text(painter, thing->ring, joint.colour, "@");
        }
    }
}
