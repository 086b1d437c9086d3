#include "guard.h"

#include "bee.h"

#define MOST_SINK 0.5  /* radii */
#define LOOKAHEAD 16.0 /* units; how far round a bee is searched, to skip the next few searches */
#define EASED_SINK 0.8 /* of the most, for a bee that has been eased out */
enum { EASING_ATTEMPTS = 4 };

/* What is about a place that a bee would move to. */
struct place_survey {
    double gap;                   /* to the nearest solid */
    const struct solid *offender; /* NULL if the place is allowed */
    bool crossed;
    vec2 way_out;
    double depth;
};

static void survey_solid(const struct solid *solid, const struct sim_bee *bee, vec2 to,
                         struct place_survey *survey, struct bee_touches *touches)
{
    vec2 start = pose_to_local(solid->before, bee->position);
    vec2 end = pose_to_local(solid->pose, to);
    /* What is farther off than the nearest solid so far cannot matter. */
    struct capsule_search search = {
        .box = bounds_around(start, end, bee->radius + real_max(survey->gap, 0))};
    while (capsule_tree_next(&solid->shape, &search)) {
        struct capsule part = solid->shape.capsules[search.found];
        vec2 away = vec_sub(end, segment_nearest(part.a, part.b, end));
        double distance = vec_length(away);
        double gap = distance - part.radius - bee->radius;
        survey->gap = real_min(survey->gap, gap);
        if (gap < 0 && touches->count < BEE_MOST_TOUCHES)
            touches->shapes[touches->count++] = solid->parts[search.found].shape;
        if (solid->category == SIM_DOG)
            continue; /* a touch ends the round, and a harmless bee flies through */
        if (distance * distance <= vec_distance_squared(start, end) &&
            segments_cross(start, end, part.a, part.b)) {
            survey->offender = solid;
            survey->crossed = true;
        } else if (-gap > survey->depth) {
            survey->offender = survey->crossed ? survey->offender : solid;
            survey->depth = -gap;
            survey->way_out = vec_rotate(vec_unit(away), solid->pose.turn);
        }
    }
}

static struct place_survey survey_place(const struct world *world, const struct sim_bee *bee,
                                        vec2 to, struct bee_touches *touches)
{
    struct place_survey survey = {.gap = LOOKAHEAD, .depth = MOST_SINK * bee->radius};
    touches->count = 0;
    /* A spine that the bee has crossed is within its own move, and the solid's, of where it ends.
     */
    double moved = fabs(to.x - bee->position.x) + fabs(to.y - bee->position.y);
    struct near_solids near = solids_near(
        &world->solids, bounds_around(to, to, real_max(bee->radius, moved) + LOOKAHEAD));
    /* The line first: it is most often the nearest, and that narrows the search of the rest. */
    for (size_t i = near.count; i-- > 0;)
        survey_solid(near.items[i], bee, to, &survey, touches);
    return survey;
}

static struct place_survey ease_out(const struct world *world, const struct sim_bee *bee, vec2 *to,
                                    struct bee_touches *touches)
{
    struct place_survey survey = survey_place(world, bee, *to, touches);
    for (int attempt = 0; attempt < EASING_ATTEMPTS && survey.offender != NULL && !survey.crossed;
         attempt++) {
        *to = vec_add_scaled(*to, survey.way_out,
                             survey.depth - EASED_SINK * MOST_SINK * bee->radius);
        survey = survey_place(world, bee, *to, touches);
    }
    return survey;
}

void guard_move_bee(struct world *world, struct bee *bee, double seconds,
                    struct bee_touches *touches)
{
    struct sim_bee *shown = bee->shown;
    vec2 velocity = vec_limit(engine_body_take_move(bee->body).velocity, TOP_SPEED);
    vec2 to = vec_add_scaled(shown->position, velocity, seconds);
    touches->count = 0;
    /* The sum of the sides bounds the length, without a square root. */
    bee->room -= (fabs(velocity.x) + fabs(velocity.y)) * seconds + world->solids.travel;
    if (bee->room <= 0) {
        struct place_survey survey = ease_out(world, shown, &to, touches);
        if (survey.offender != NULL) {
            const struct solid *carrier = survey.offender;
            to = pose_to_world(carrier->pose, pose_to_local(carrier->before, shown->position));
            vec2 carried = vec_scale(vec_sub(to, shown->position), 1 / seconds);
            engine_body_set_motion(bee->body, (struct motion){carried, 0});
            survey = ease_out(world, shown, &to, touches);
        }
        if (survey.offender != NULL) {
            shown->alive = false;
            world->swarm.crushed++;
            bee_halt(bee);
            touches->count = 0;
            swarm_send_home(&world->swarm, bee);
            return;
        }
        bee->room = survey.gap;
    }
    bee_place(bee, to);
}
