/* From a fish's state to where it wants to go, and how it gets there. */
#include "parts.h"
#include "savethedog/steer/turn.h"

#define POINTER_REACH 180.0     /* units */
#define LIVELY_EXTRA_SPEED 30.0 /* units/s */
#define LEAST_CHASING_SPEED 110.0
#define FLEEING_ACCELERATION 900.0 /* units/s² */
#define NIGHT_PACE 0.55            /* of the speed by day */
#define RESTING_HEIGHT 160.0       /* above the bottom: clear of the edge's margin */
#define SWIMMING_HEIGHT 220.0
#define SETTLED_HEIGHT 230.0    /* below this a resting fish all but stops */
#define URGENT_DEPTH_SCALE 60.0 /* units off the wanted depth that give the term its full size */
#define USUAL_DEPTH_SCALE 400.0
#define WANDER_SECONDS 0.5
#define WANDER_RADIANS 0.9
#define POINTER_WEIGHT 0.4

const struct steer_term fish_terms[FISH_TERM_COUNT] = {
    [FISH_SEPARATION] = {"separate", 's'}, [FISH_ALIGNMENT] = {"align", 'a'},
    [FISH_COHESION] = {"cohere", 'c'},     [FISH_WANDER] = {"wander", 'w'},
    [FISH_DEPTH] = {"level", 'l'},         [FISH_EDGE] = {"edge", 'e'},
    [FISH_GOAL] = {"goal", 'g'},
};

double fish_cruising_speed(const struct tank *tank, const struct fish *fish)
{
    double liveliness = (fish->character.traits[FISH_ACTIVITY] - FISH_LEAST_TRAIT) /
                        (FISH_MOST_TRAIT - FISH_LEAST_TRAIT);
    return (tank->tuning[TANK_SPEED] + LIVELY_EXTRA_SPEED * liveliness) * tank->room *
           (NIGHT_PACE + (1 - NIGHT_PACE) * tank_daylight(tank));
}

/* Fish swim level, towards the side that they want, unless they have a reason not to. */
static vec2 depth_term(const struct tank *tank, const struct fish *fish)
{
    double height = fish->resting ? RESTING_HEIGHT : SWIMMING_HEIGHT;
    double lowest = tank->size.y - height * tank->room;
    double sink = real_min(fish->depth * tank->size.y, lowest) - fish->position.y;
    bool urgent = fish->resting || fish->position.y > lowest;
    double scale = urgent ? URGENT_DEPTH_SCALE : USUAL_DEPTH_SCALE;
    double levelling = 0.7 * fish->direction.y;
    return (vec2){0.3 * fish->wanted_side, real_clamp(sink / scale, -1.5, 0.6) - levelling};
}

/* Near a side, it also makes the fish want the other one. */
static vec2 edge_term(const struct tank *tank, struct fish *fish)
{
    struct bounds glass = tank_glass(tank);
    double room = tank->room;
    vec2 inward =
        steer_inward(glass, fish->position, FISH_EDGE_PEAK * room, FISH_EDGE_ENTER * room);
    if (inward.x != 0)
        fish->wanted_side = copysign(1, inward.x);
    /* At a side it turns round by way of the open water, not into the sand or the surface. */
    inward.y += 2 * fabs(inward.x) * (0.45 - fish->position.y / tank->size.y);
    /* The term is zero in the outer part of the margin, where a fish could glide on for ever. */
    if (fish->state == FISH_AVOID_EDGE)
        inward = vec_add_scaled(inward,
                                steer_inward(glass, fish->position, FISH_EDGE_LEAVE * room,
                                             (FISH_EDGE_LEAVE + 20) * room),
                                0.3);
    return vec_limit(inward, 1);
}

/* The terms that need no neighbours, and the weights of all. */
static void steer_freely(const struct tank *tank, struct fish *fish)
{
    vec2 *terms = fish->steering.terms;
    steer_wander_advance(&fish->wander, &fish->random, TANK_TICK_SECONDS, WANDER_SECONDS,
                         WANDER_RADIANS);
    terms[FISH_WANDER] = fish->wander.direction;
    terms[FISH_DEPTH] = depth_term(tank, fish);
    terms[FISH_EDGE] = edge_term(tank, fish);
    terms[FISH_GOAL] = (vec2){0, 0};
    for (size_t i = 0; i < FISH_GOAL; i++)
        fish->steering.weights[i] = tank->tuning[i];
    fish->steering.weights[FISH_GOAL] = POINTER_WEIGHT;
}

/* Weakens the terms up to and including `last`, for a fish with something better to do. */
static void weaken_terms(struct fish *fish, enum fish_term last, double kept)
{
    for (enum fish_term term = 0; term <= last; term++)
        fish->steering.weights[term] *= kept;
}

/* A negative weight makes it a place to get away from. */
static void set_goal(struct fish *fish, vec2 goal, double weight)
{
    fish->steering.goal = goal;
    fish->steering.terms[FISH_GOAL] = steer_seek(fish->position, goal);
    fish->steering.weights[FISH_GOAL] = weight;
}

/* Each of these sets the goal, if its state has one, and returns the speed to aim for. */

static double cruise(const struct tank *tank, struct fish *fish, double usual)
{
    if (tank->has_pointer && vec_distance(tank->pointer, fish->position) < POINTER_REACH) {
        set_goal(fish, tank->pointer, POINTER_WEIGHT);
        weaken_terms(fish, FISH_DEPTH, 0.15);
        return 0.5 * usual; /* to have a look */
    }
    if (fish->resting) {
        bool settled = fish->position.y > tank->size.y - SETTLED_HEIGHT * tank->room;
        return usual * (settled ? 0.2 : 0.6);
    }
    /* What lies ahead or behind changes its pace, not its course; or a school forms one rank. */
    const vec2 *terms = fish->steering.terms;
    vec2 urge = vec_add_scaled(vec_add_scaled(terms[FISH_SEPARATION], terms[FISH_COHESION], 0.9),
                               terms[FISH_WANDER], 0.3);
    double behind = vec_dot(urge, fish->direction);
    return usual * (fish->dawdling ? 0.45 : 1 + real_clamp(0.5 * behind, -0.2, 0.15));
}

static double avoid_edge(const struct tank *tank, struct fish *fish, double usual)
{
    (void)tank;
    double head_on = -vec_dot(vec_unit(fish->steering.terms[FISH_EDGE]), fish->direction);
    weaken_terms(fish, FISH_DEPTH, 0.6);
    return usual * (fish->resting ? 0.3 : real_clamp(0.7 - 0.3 * head_on, 0.4, 0.95));
}

static double chase_food(const struct tank *tank, struct fish *fish, double usual)
{
    const struct tank_speck *food = fish_find_food(tank, fish);
    if (food == NULL)
        return usual;
    vec2 towards = steer_seek(fish->position, food->position);
    weaken_terms(fish, FISH_EDGE, 0.1);
    set_goal(fish, food->position, tank->tuning[TANK_FOOD_WEIGHT]);
    /* Any faster, and the food would lie inside its turning circle. */
    double off_course = 1;
    if (vec_dot(towards, fish->direction) > 0)
        off_course = real_max(fabs(vec_cross(towards, fish->direction)), 0.1);
    double turnable =
        0.4 * tank->tuning[TANK_TURNING] * vec_distance(fish->position, food->position);
    return real_min(real_max(usual, LEAST_CHASING_SPEED) * 1.3 * fish->character.traits[FISH_GREED],
                    turnable / off_course);
}

static double flee(const struct tank *tank, struct fish *fish, double usual)
{
    weaken_terms(fish, FISH_DEPTH, 0.2);
    set_goal(fish, fish->threat, -tank->tuning[TANK_THREAT_WEIGHT]);
    struct capsule body = fish_body(fish);
    double safety =
        real_min(segment_distance(body.a, body.b, fish->threat) / FISH_SAFE_DISTANCE, 1);
    return usual * (FISH_FLEEING_PACE + (1.2 - FISH_FLEEING_PACE) * safety);
}

static double calm_down(const struct tank *tank, struct fish *fish, double usual)
{
    (void)tank;
    double share = real_min(fish->state_ticks * TANK_TICK_SECONDS / FISH_CALM_SECONDS, 1);
    return fish->calm_from + (usual - fish->calm_from) * share;
}

static double (*const behaviours[FISH_STATE_COUNT])(const struct tank *, struct fish *, double) = {
    [FISH_CRUISE] = cruise, [FISH_AVOID_EDGE] = avoid_edge, [FISH_CHASE_FOOD] = chase_food,
    [FISH_FLEE] = flee,     [FISH_CALM] = calm_down,
};

static void move(const struct tank *tank, struct fish *fish)
{
    struct fish_steering *steering = &fish->steering;
    bool fleeing = fish->state == FISH_FLEE;
    steering->desired = fish->direction;
    for (size_t i = 0; i < FISH_TERM_COUNT; i++)
        steering->desired =
            vec_add_scaled(steering->desired, steering->terms[i], steering->weights[i]);
    double most =
        (fleeing ? TANK_FLEEING_TURN_RATE : tank->tuning[TANK_TURNING]) * TANK_TICK_SECONDS;
    bool urgent = fish->state != FISH_CRUISE && fish->state != FISH_CALM;
    steering->turn =
        steer_turn(fish->direction, steering->desired, most * (urgent ? 3 : 1.3), most);
    fish->heading = remainder(fish->heading + steering->turn, 2 * PI);
    fish->direction = vec_from_angle(fish->heading);
    fish->speed = approach(fish->speed, steering->target_speed,
                           (fleeing ? FLEEING_ACCELERATION : tank->tuning[TANK_ACCELERATION]) *
                               TANK_TICK_SECONDS);
    fish->position = tank_within_glass(
        tank, vec_add_scaled(fish->position, fish->direction, fish->speed * TANK_TICK_SECONDS));
}

void fish_swim(const struct tank *tank, struct fish *fish)
{
    double usual = fish_cruising_speed(tank, fish);
    steer_freely(tank, fish);
    fish->steering.target_speed = behaviours[fish->state](tank, fish, usual);
    move(tank, fish);
    fish_pose(fish, usual);
}
