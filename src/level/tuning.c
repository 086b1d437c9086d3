#include "savethedog/level/tuning.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "savethedog/base/text.h"

const struct level_number tuning_table[TUNE_COUNT] = {
    [TUNE_BEE_SPEED] = {"bee_speed", "units/s", 10, 600, 185, false, "A bee's top speed"},
    [TUNE_BEE_ACCELERATION] = {"bee_acceleration", "units/s^2", 10, 5000, 900, false,
                               "How hard a bee turns and pushes"},
    [TUNE_BEE_RADIUS] = {"bee_radius", "units", 4, 48, 22, false, "Half a bee's width"},
    [TUNE_BEE_MASS] = {"bee_mass", "mass", 0.1, 8, 1, false, "A heavier bee shoves harder"},
    [TUNE_BEE_BOUNCE] = {"bee_bounce", "share", 0, 1, 0.5, false,
                         "Speed kept on bouncing off the line"},
    [TUNE_PREDICTION_SECONDS] = {"prediction_seconds", "s", 0, 2, 0.14, false,
                                 "How far ahead of a moving dog to aim"},
    [TUNE_SEPARATION_WEIGHT] = {"separation_weight", "weight", 0, 5, 0.45, false,
                                "How strongly bees avoid each other"},
    [TUNE_SEPARATION_RANGE] = {"separation_range", "bee widths", 1, 3, 1.3, false,
                               "How far off they begin to"},
    [TUNE_WANDER_WEIGHT] = {"wander_weight", "weight", 0, 5, 0.25, false, "How much a bee strays"},
    [TUNE_WANDER_SECONDS] = {"wander_seconds", "s", 0.02, 5, 0.2, false,
                             "Time between changes of the stray angle"},
    [TUNE_WANDER_TURN] = {"wander_turn", "radians", 0, 3.2, 1.2, false, "The largest such change"},
    [TUNE_HIT_SECONDS] = {"hit_seconds", "s", 0, 2, 0.13, false,
                          "Time without steering after a hit"},
    [TUNE_STUCK_SECONDS] = {"stuck_seconds", "s", 0.1, 60, 1, false,
                            "Time without progress that means stuck"},
    [TUNE_SIDESTEP_SECONDS] = {"sidestep_seconds", "s", 0.1, 10, 1, false,
                               "How long a stuck bee sidesteps"},
    [TUNE_SIDESTEP_WEIGHT] = {"sidestep_weight", "weight", 0, 5, 2, false,
                              "How strongly it sidesteps"},
    [TUNE_PROBE_RANGE] = {"probe_range", "units", 0, 1000, 560, false,
                          "How long a way round a bee will take"},
    [TUNE_HARMLESS_SECONDS] = {"harmless_seconds", "s", 0, 5, 0.4, false,
                               "Time that a respawned bee cannot sting"},
    [TUNE_SPAWN_SECONDS] = {"spawn_seconds", "s", 0, 10, 0.15, false,
                            "Time between bees leaving a hive"},
    [TUNE_SEEK_WEIGHT] = {"seek_weight", "weight", 0, 5, 1, false,
                          "How strongly a bee makes for the dog"},
    [TUNE_PROBE_WEIGHT] = {"probe_weight", "weight", 0, 5, 1, false,
                           "How strongly it follows a way round"},
    [TUNE_PURSUE_WEIGHT] = {"pursue_weight", "weight", 0, 5, 0, false,
                            "Aiming at where it could meet the dog"},
    [TUNE_ARRIVE_WEIGHT] = {"arrive_weight", "weight", 0, 5, 0, false,
                            "Slowing down within the standoff"},
    [TUNE_FLEE_WEIGHT] = {"flee_weight", "weight", 0, 5, 0, false,
                          "Shying from the dog within the standoff"},
    [TUNE_ORBIT_WEIGHT] = {"orbit_weight", "weight", 0, 5, 0, false,
                           "Circling the dog at the standoff"},
    [TUNE_PATH_WEIGHT] = {"path_weight", "weight", 0, 5, 0, false,
                          "Keeping to the beeline from its hive"},
    [TUNE_COHESION_WEIGHT] = {"cohesion_weight", "weight", 0, 5, 0, false,
                              "Closing up with the bees in sight"},
    [TUNE_ALIGNMENT_WEIGHT] = {"alignment_weight", "weight", 0, 5, 0, false,
                               "Flying as the bees in sight do"},
    [TUNE_AVOID_WEIGHT] = {"avoid_weight", "weight", 0, 5, 0, false,
                           "Swerving from walls and hazards ahead"},
    [TUNE_WALL_WEIGHT] = {"wall_weight", "weight", 0, 5, 0, false,
                          "Following the nearest wall in sight"},
    [TUNE_EVADE_WEIGHT] = {"evade_weight", "weight", 0, 5, 0, false,
                           "Dodging the line while it is in sight"},
    [TUNE_CONTAIN_WEIGHT] = {"contain_weight", "weight", 0, 5, 0, false,
                             "Turning back from the world's edge"},
    [TUNE_FLOWER_WEIGHT] = {"flower_weight", "weight", 0, 5, 0, false,
                            "Going to a flower; 1 if the level has one"},
    [TUNE_BEAR_WEIGHT] = {"bear_weight", "weight", 0, 5, 0, false,
                          "Turning on a bear; 1 if the level has one"},
    [TUNE_RAM_WEIGHT] = {"ram_weight", "weight", 0, 5, 0, false,
                         "Backing off to charge; 1 for a rammer"},
    [TUNE_FLOW_WEIGHT] = {"flow_weight", "weight", 0, 5, 0, false,
                          "Taking the shortest way; 1 for a scout"},
    [TUNE_LIFT_WEIGHT] = {"lift_weight", "weight", 0, 5, 0, false,
                          "Making for the line's end; 1 for a lifter"},
    [TUNE_HEAVE_WEIGHT] = {"heave_weight", "pushes", 0, 10, 0, false,
                           "Its lift there; a lifter's strength"},
    [TUNE_STANDOFF] = {"standoff", "units", 20, 1000, 200, false,
                       "From the dog, to arrive, flee or orbit"},
    [TUNE_SIGHT] = {"sight", "units", 10, 400, 120, false, "How far a bee sees others and walls"},
    [TUNE_BEE_LIMIT] = {"bee_limit", "bees", 1, 5000, 24, true, "The most bees out at once"},
    [TUNE_GRAVITY] = {"gravity", "units/s^2", 0, 3000, 1000, false,
                      "Pulls everything down but bees"},
    [TUNE_LINE_DENSITY] = {"line_density", "mass/unit", 0.002, 0.1, 0.008, false,
                           "The line's mass by length"},
    [TUNE_LINE_FRICTION] = {"line_friction", "coefficient", 0, 2, 0.8, false,
                            "The line's grip on the ground"},
    [TUNE_DOG_MASS] = {"dog_mass", "mass", 1, 50, 5, false, "A heavier dog is harder to push"},
};

const char *tuning_origin_name(enum tuning_origin origin)
{
    static const char *const names[] = {"default", "level", "kind", "hive", "command line", "lab"};
    return names[origin];
}

struct tuning tuning_defaults(void)
{
    struct tuning tuning;
    for (enum tunable i = 0; i < TUNE_COUNT; i++)
        tuning_set(&tuning, i, tuning_table[i].standard, TUNING_DEFAULT);
    return tuning;
}

bool tuning_find(const char *key, enum tunable *found, struct error *error)
{
    for (*found = 0; *found < TUNE_COUNT; ++*found)
        if (strcasecmp(key, tuning_table[*found].key) == 0)
            return true;
    struct text_guess guess = {.typed = key};
    for (enum tunable i = 0; i < TUNE_COUNT; i++)
        text_guess_offer(&guess, tuning_table[i].key);
    if (!text_guess_is_near(&guess))
        return error_set(error, "unknown tuning key '%.40s'; 'man savethedog-level' lists them all",
                         key);
    return error_set(error, "unknown tuning key '%.40s'; did you mean '%s'?", key, guess.best);
}

void tuning_set(struct tuning *tuning, enum tunable which, double value, enum tuning_origin origin)
{
    tuning->value[which] = value;
    tuning->origin[which] = origin;
}

bool tuning_assign(struct tuning *tuning, const char *assignment, enum tuning_origin origin,
                   struct error *error)
{
    const char *equals = strchr(assignment, '=');
    char key[64] = "";
    if (equals == NULL || sscanf(assignment, " %63[^= ]", key) != 1)
        return error_set(error, "expected key=value, such as bee_speed=200, not '%.40s'",
                         assignment);
    enum tunable which;
    double value;
    if (!tuning_find(key, &which, error) ||
        !level_number_parse(&tuning_table[which], equals + 1, &value, error))
        return false;
    tuning_set(tuning, which, value, origin);
    return true;
}

struct tuning tuning_merge(const struct tuning *first, const struct tuning *second)
{
    struct tuning merged = *first;
    for (enum tunable i = 0; i < TUNE_COUNT; i++)
        if (second->origin[i] > first->origin[i])
            tuning_set(&merged, i, second->value[i], second->origin[i]);
    return merged;
}
