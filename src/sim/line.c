#include "line.h"

#include <assert.h>

#include "savethedog/sim/pen.h"

struct solid *line_add(struct solids *solids, const struct tuning *tuning, struct path *line,
                       struct nailing nailing)
{
    assert(line->count >= 2);
    double length = path_length(line);
    struct solid_def def = {
        .category = SIM_LINE,
        .mass = length * tuning->value[TUNE_LINE_DENSITY],
        .friction = tuning->value[TUNE_LINE_FRICTION],
        .bounce = 1, /* so that a bee's own decides; every other solid has none */
    };
    /* By length: Chipmunk's own density would count every capsule's end caps. */
    vec2 *points = line->points;
    for (size_t i = 1; i < line->count; i++)
        def.position = vec_add_scaled(def.position, vec_lerp(points[i - 1], points[i], 0.5),
                                      vec_distance(points[i - 1], points[i]) / length);
    if (nailing.nails != NAILS_NONE) {
        def.nails = nailing.nails;
        def.centre = vec_sub(def.position, nailing.at);
        def.position = nailing.at;
    }
    for (size_t i = 0; i < line->count; i++)
        points[i] = vec_sub(points[i], def.position);
    for (size_t i = 1; i < line->count; i++) {
        double mass = def.mass * vec_distance(points[i - 1], points[i]) / length;
        double of_thickness = mass * LINE_RADIUS * LINE_RADIUS / 3;
        def.moment += engine_moment_of_rod(mass, points[i - 1], points[i]) + of_thickness;
        capsule_tree_add(&def.shape, (struct capsule){points[i - 1], points[i], LINE_RADIUS});
    }
    if (nailing.nails == NAILS_SEVERAL)
        def.moment = INFINITY;
    return solids_add(solids, &def);
}
