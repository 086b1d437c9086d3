/* From a fish's state to where it wants to go, how it gets there, and how its body follows. */
#include "parts.h"
#include "savethedog/steer/turn.h"

#define POINTER_REACH 180.0
#define ACCELERATION 220.0
#define FLEEING_ACCELERATION 900.0
#define NIGHT_PACE 0.55
#define RESTING_HEIGHT 160.0 /* above the bottom: clear of the edge's margin */
#define SWIMMING_HEIGHT 220.0
#define CRUISING_BEAT 2.2 /* Hz */
#define FLEEING_BEAT 6.0
#define FLEEING_PACE 2.6

const struct fish_term_info fish_terms[FISH_TERM_COUNT] = {
    [FISH_SEPARATION] = {"separate", 's', 1.6}, [FISH_ALIGNMENT] = {"align", 'a', 1},
    [FISH_COHESION] = {"cohere", 'c', 1.6},     [FISH_WANDER] = {"wander", 'w', 0.35},
    [FISH_DEPTH] = {"level", 'l', 1},           [FISH_EDGE] = {"edge", 'e', 2.2},
    [FISH_GOAL] = {"goal", 'g', 0.4},
};

double fish_cruising_speed(const struct tank *tank, const struct fish *fish)
{
    double liveliness = (fish->character.traits[FISH_ACTIVITY] - FISH_LEAST_TRAIT) /
                        (FISH_MOST_TRAIT - FISH_LEAST_TRAIT);
    return (150 + 30 * liveliness) * tank->room *
           (NIGHT_PACE + (1 - NIGHT_PACE) * tank_daylight(tank));
}

static void steer_freely(const struct tank *tank, struct fish *fish)
{
    vec2 *terms = fish->steering.terms;
    steer_wander_advance(&fish->wander, &fish->random, TANK_TICK_SECONDS, 0.5, 0.9);
    terms[FISH_WANDER] = fish->wander.direction;

    /* Fish swim level unless they have a reason not to. */
    double lowest = tank->size.y - (fish->resting ? RESTING_HEIGHT : SWIMMING_HEIGHT) * tank->room;
    double sink = real_min(fish->depth * tank->size.y, lowest) - fish->position.y;
    terms[FISH_DEPTH] = (vec2){
        0.3 * fish->errand,
        real_clamp(sink / (fish->resting || fish->position.y > lowest ? 60 : 400), -1.5, 0.6) -
            0.7 * fish->direction.y};

    struct bounds glass = tank_glass(tank);
    double room = tank->room;
    vec2 inward =
        steer_inward(glass, fish->position, FISH_EDGE_PEAK * room, FISH_EDGE_ENTER * room);
    if (inward.x != 0)
        fish->errand = copysign(1, inward.x);
    /* At a side it turns round by way of the open water, not into the sand or the surface. */
    inward.y += 2 * fabs(inward.x) * (0.45 - fish->position.y / tank->size.y);
    /* The term is zero in the outer part of the margin, where a fish could glide on for ever. */
    if (fish->state == FISH_AVOID_EDGE)
        inward = vec_add_scaled(inward,
                                steer_inward(glass, fish->position, FISH_EDGE_LEAVE * room,
                                             (FISH_EDGE_LEAVE + 20) * room),
                                0.3);
    terms[FISH_EDGE] = vec_limit(inward, 1);
    terms[FISH_GOAL] = (vec2){0, 0};
    for (size_t i = 0; i < FISH_TERM_COUNT; i++)
        fish->steering.weights[i] = fish_terms[i].weight;
}

/* Weakens the terms up to and including `last`, for a fish with something better to do. */
static void ignore(struct fish *fish, enum fish_term last, double kept)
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
        set_goal(fish, tank->pointer, fish_terms[FISH_GOAL].weight);
        ignore(fish, FISH_DEPTH, 0.15);
        return 0.5 * usual; /* to have a look */
    }
    if (fish->resting)
        return usual * (fish->position.y > tank->size.y - 230 * tank->room ? 0.2 : 0.6);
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
    ignore(fish, FISH_DEPTH, 0.6);
    return usual * (fish->resting ? 0.3 : real_clamp(0.7 - 0.3 * head_on, 0.4, 0.95));
}

static double chase_food(const struct tank *tank, struct fish *fish, double usual)
{
    const struct tank_speck *food = fish_find_food(tank, fish);
    if (food == NULL)
        return usual;
    vec2 towards = steer_seek(fish->position, food->position);
    ignore(fish, FISH_EDGE, 0.1);
    set_goal(fish, food->position, 4);
    /* Any faster, and the food would lie inside its turning circle. */
    double off_course = vec_dot(towards, fish->direction) > 0
                            ? real_max(fabs(vec_cross(towards, fish->direction)), 0.1)
                            : 1;
    double turnable = 0.4 * TANK_TURN_RATE * vec_distance(fish->position, food->position);
    return real_min(real_max(usual, 110) * 1.3 * fish->character.traits[FISH_GREED],
                    turnable / off_course);
}

static double flee(const struct tank *tank, struct fish *fish, double usual)
{
    (void)tank;
    ignore(fish, FISH_DEPTH, 0.2);
    set_goal(fish, fish->threat, -1.8);
    struct capsule body = fish_body(fish);
    double safety =
        real_min(segment_distance(body.a, body.b, fish->threat) / FISH_SAFE_DISTANCE, 1);
    return usual * (FLEEING_PACE + (1.2 - FLEEING_PACE) * safety);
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

static double approach(double value, double target, double most_change)
{
    return value + real_clamp(target - value, -most_change, most_change);
}

static void move(const struct tank *tank, struct fish *fish)
{
    struct fish_steering *steering = &fish->steering;
    bool fleeing = fish->state == FISH_FLEE;
    steering->desired = fish->direction;
    for (size_t i = 0; i < FISH_TERM_COUNT; i++)
        steering->desired =
            vec_add_scaled(steering->desired, steering->terms[i], steering->weights[i]);
    double most = (fleeing ? TANK_FLEEING_TURN_RATE : TANK_TURN_RATE) * TANK_TICK_SECONDS;
    bool urgent = fish->state != FISH_CRUISE && fish->state != FISH_CALM;
    steering->turn =
        steer_turn(fish->direction, steering->desired, most * (urgent ? 3 : 1.3), most);
    fish->heading = remainder(fish->heading + steering->turn, 2 * PI);
    fish->direction = vec_from_angle(fish->heading);
    fish->speed = approach(fish->speed, steering->target_speed,
                           (fleeing ? FLEEING_ACCELERATION : ACCELERATION) * TANK_TICK_SECONDS);
    fish->position = tank_within_glass(
        tank, vec_add_scaled(fish->position, fish->direction, fish->speed * TANK_TICK_SECONDS));
}

/* The fish stays upright: it turns round through the depth of the tank, head first. */
static void pose(struct fish *fish, double usual)
{
    bool fleeing = fish->state == FISH_FLEE;
    if (fish->direction.x * fish->side < -0.15)
        fish->side = -fish->side;
    struct fish_joint *joints = fish->joints;
    joints[0].facing =
        approach(joints[0].facing, fish->side, (fleeing ? 10 : 4.5) * TANK_TICK_SECONDS);
    joints[0].pitch += 9 * TANK_TICK_SECONDS * (0.5 * fish->direction.y - joints[0].pitch);
    double following = (fleeing ? 24 : 13) * TANK_TICK_SECONDS;
    for (size_t i = FISH_JOINTS - 1; i > 0; i--) {
        joints[i].facing += following * (joints[i - 1].facing - joints[i].facing);
        joints[i].pitch += following * (joints[i - 1].pitch - joints[i].pitch);
    }
    double effort = fish->speed / usual;
    double rate = effort < 1 ? CRUISING_BEAT * (0.35 + 0.65 * effort)
                             : CRUISING_BEAT + (FLEEING_BEAT - CRUISING_BEAT) *
                                                   real_min((effort - 1) / (FLEEING_PACE - 1), 1);
    fish->beat = remainder(fish->beat + 2 * PI * rate * TANK_TICK_SECONDS, 2 * PI);
    fish->alarm = approach(fish->alarm, fleeing, (fleeing ? 5 : 0.25) * TANK_TICK_SECONDS);
}

void fish_swim(const struct tank *tank, struct fish *fish)
{
    double usual = fish_cruising_speed(tank, fish);
    steer_freely(tank, fish);
    fish->steering.target_speed = behaviours[fish->state](tank, fish, usual);
    move(tank, fish);
    pose(fish, usual);
}

struct capsule fish_body(const struct fish *fish)
{
    struct fish_joint middle = fish->joints[FISH_JOINTS / 2];
    vec2 forwards = {middle.facing, middle.pitch};
    return (struct capsule){fish->position,
                            vec_add_scaled(fish->position, forwards, -0.7 * fish->length),
                            0.2 * fish->length};
}
