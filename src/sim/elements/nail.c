/* A nail holds the line where it passes, so nothing jerks. The line's own solid does the rest. */
#include "nail.h"

#include "element.h"

bool line_is_caught(const struct path *line, vec2 *at)
{
    vec2 nearest = *at;
    double least = INFINITY;
    for (size_t i = 1; i < line->count; i++) {
        vec2 point = segment_nearest(line->points[i - 1], line->points[i], *at);
        double distance = vec_distance(point, *at);
        if (distance < least) {
            least = distance;
            nearest = point;
        }
    }
    if (least > CATCH_RADIUS)
        return false;
    *at = nearest;
    return true;
}

struct nailing nails_in_line(const struct world *world)
{
    struct nailing nailing = {NAILS_NONE, {0, 0}};
    for (size_t i = 0; i < world->thing_count; i++) {
        const struct sim_thing *shown = &world->shown_things[i];
        if (shown->piece->kind != KIND_NAIL || !shown->holds)
            continue;
        if (nailing.nails == NAILS_NONE)
            nailing = (struct nailing){NAILS_ONE, shown->ring};
        else
            nailing.nails = NAILS_SEVERAL;
    }
    return nailing;
}

static void meet_line(struct thing *nail, const struct path *line)
{
    struct sim_thing *shown = nail->shown;
    shown->knot = shown->ring = shown->pose.position;
    shown->holds = line_is_caught(line, &shown->ring);
}

static void let_go_of_burnt_line(struct world *world, struct thing *nail)
{
    if (nail->shown->holds && world->line->gone)
        meet_line(nail, &(struct path){0});
}

const struct element_rules element_nail = {.meet_line = meet_line,
                                           .after_step = let_go_of_burnt_line};
