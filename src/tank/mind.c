/* The five states. Each is left further out than it is entered, and each change is locked in. */
#include "parts.h"
#include "savethedog/steer/turn.h"

#define FOOD_NOTICED 200.0
#define FOOD_LOST 280.0
#define BITE 14.0
#define MOST_FLIGHT_SECONDS 1.8

const struct tank_speck *fish_find_food(const struct tank *tank, const struct fish *fish)
{
    const struct tank_speck *nearest = NULL;
    double least = fish->state == FISH_CHASE_FOOD ? FOOD_LOST : FOOD_NOTICED;
    for (size_t i = 0; i < tank->food_count; i++) {
        double distance = vec_distance(tank->food[i].position, fish->position);
        if (distance < least) {
            least = distance;
            nearest = &tank->food[i];
        }
    }
    return nearest;
}

static enum fish_state next_state(const struct tank *tank, const struct fish *fish, bool has_food)
{
    double seconds = fish->state_ticks * TANK_TICK_SECONDS;
    if (fish->startled)
        return FISH_FLEE;
    if (fish->state == FISH_FLEE)
        return seconds < MOST_FLIGHT_SECONDS && fish_is_near(fish, fish->threat, FISH_SAFE_DISTANCE)
                   ? FISH_FLEE
                   : FISH_CALM;
    if (fish->state == FISH_CALM && seconds < FISH_CALM_SECONDS)
        return FISH_CALM;
    if (has_food)
        return FISH_CHASE_FOOD;
    double margin = fish->state == FISH_AVOID_EDGE ? FISH_EDGE_LEAVE : FISH_EDGE_ENTER;
    return steer_clearance(tank_glass(tank), fish->position) < margin * tank->room ? FISH_AVOID_EDGE
                                                                                   : FISH_CRUISE;
}

/* Small changes of mind, which keep a tank from settling into a pattern. */
static void follow_whims(struct tank *tank, struct fish *fish)
{
    fish->whim_seconds -= TANK_TICK_SECONDS;
    if (fish->whim_seconds > 0)
        return;
    struct random *random = &fish->random;
    const struct fish_species_info *species = &fish_species[fish->species];
    double activity = fish->character.traits[FISH_ACTIVITY];
    fish->whim_seconds = random_between(random, 2.5, 7);
    fish->resting = tank_daylight(tank) < 0.3 && !species->schools &&
                    random_between(random, 0, activity) < (fish->resting ? 1.1 : 0.4);
    fish->errand = !species->schools && random_below(random, 8) == 0 ? -fish->side : fish->side;
    fish->dawdling = !species->schools && random_between(random, 0, activity) < 0.35;
    fish->depth = fish->resting ? 1 : species->depth + random_between(random, -0.25, 0.25);
    if (random_below(random, 4 + (int)tank->fish_count / 4) == 0)
        specks_add_bubble(tank, fish->position, false);
}

void fish_decide(struct tank *tank, struct fish *fish)
{
    follow_whims(tank, fish);
    fish->state_ticks++;
    if (fish->lock_ticks > 0 && --fish->lock_ticks > 0)
        return;
    const struct tank_speck *food = fish_find_food(tank, fish);
    enum fish_state next = next_state(tank, fish, food != NULL);
    if (food != NULL && fish->state == FISH_CHASE_FOOD && next == FISH_CHASE_FOOD &&
        vec_distance(food->position, fish->position) < BITE) {
        specks_eat(tank, food);
        next = FISH_CALM;
    }
    if (next != fish->state || fish->startled)
        fish->state_ticks = 0;
    if (next != fish->state) {
        fish->state = next;
        fish->lock_ticks = TANK_LOCK_TICKS;
        fish->calm_from = fish->speed;
    }
    fish->startled = false;
}
