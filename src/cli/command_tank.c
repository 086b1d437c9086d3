#include "json.h"
#include "output.h"
#include "progress.h"
#include "savethedog/aquarium/aquarium.h"
#include "savethedog/base/memory.h"
#include "screen_options.h"

enum { HEADLESS_SECONDS = 10, REPORTS_PER_SECOND = 2 };

static const struct command_option options[] = {
    {"fish", "N", "How many fish, up to 2000 (default: 12)", 0},
    {"hour", "H", "Hold the time of day, from 0 to 24 (default: the local time)", 0},
    {"seed", "N", "Where the fish start and how they wander", 0},
    {"headless", NULL, "Print the fish twice a simulated second, without a terminal", 0},
    {"seconds", "N", "How long a headless run lasts (default: 10)", 0},
    {0},
};

static double rounded(double value, double parts)
{
    return round(value * parts) / parts;
}

static json_t *json_of_arrow(vec2 arrow)
{
    return json_of_point((vec2){rounded(arrow.x, 1e4), rounded(arrow.y, 1e4)});
}

static json_t *json_of_fish(const struct fish *fish, int id)
{
    vec2 velocity = vec_scale(fish->direction, fish->speed);
    json_t *object = json_pack(
        "{si ss sf sf sf sf sf sf ss si}", "id", id, "state", fish_state_names[fish->state], "x",
        rounded(fish->position.x, 100), "y", rounded(fish->position.y, 100), "heading",
        rounded(fish->heading, 1e6), "speed", rounded(fish->speed, 100), "vx",
        rounded(velocity.x, 100), "vy", rounded(velocity.y, 100), "species",
        fish_species[fish->species].name, "neighbours", fish->steering.neighbours);
    for (enum fish_term term = 0; term < FISH_TERM_COUNT; term++) {
        const char *name = fish_terms[term].name;
        char weight_name[64];
        snprintf(weight_name, sizeof weight_name, "%s_weight", name);
        json_object_set_new(object, name, json_of_arrow(fish->steering.terms[term]));
        json_object_set_new(object, weight_name,
                            json_of_number(rounded(fish->steering.weights[term], 1e4)));
    }
    json_object_set_new(object, "desired", json_of_arrow(fish->steering.desired));
    return object;
}

static void print_json(const struct tank *tank)
{
    json_t *all = json_array();
    for (size_t i = 0; i < tank->fish_count; i++)
        json_array_append_new(all, json_of_fish(&tank->fish[i], (int)i));
    vec2 corners[] = {{0, 0}, {tank->size.x, 0}, tank->size, {0, tank->size.y}};
    json_t *glass = json_of_path(&(struct path){corners, COUNT_OF(corners), 0});
    json_print_line(stdout, json_pack("{so so so so sI s[{so}]}", "time",
                                      json_of_number(tank_seconds(tank)), "width",
                                      json_of_number(tank->size.x), "height",
                                      json_of_number(tank->size.y), "fish", all, "tick",
                                      (json_int_t)tank->tick, "shapes", "polygon", glass));
}

static void print_text(const struct tank *tank)
{
    for (size_t i = 0; i < tank->fish_count; i++) {
        const struct fish *fish = &tank->fish[i];
        printf("%.1f s: fish %zu, %s, at %.0f,%.0f, heading %.2f, speed %.0f\n", tank_seconds(tank),
               i, fish_state_names[fish->state], fish->position.x, fish->position.y, fish->heading,
               fish->speed);
    }
}

static enum status run_headless(struct aquarium_options wanted, double seconds, bool as_json)
{
    struct tank_def def = {
        .size = TANK_USUAL_SIZE, .fish_count = wanted.fish_count, .seed = 1, .hour = TANK_NOON};
    if (wanted.seed >= 0)
        def.seed = (uint64_t)wanted.seed;
    if (wanted.hour >= 0)
        def.hour = wanted.hour;
    struct tank *tank = tank_create(def);
    struct progress *progress = progress_start();
    while (tank_seconds(tank) + 1.0 / REPORTS_PER_SECOND <= seconds) {
        progress_set(progress, "%.0f of %.0f simulated seconds", tank_seconds(tank), seconds);
        for (int i = 0; i < TANK_TICKS_PER_SECOND / REPORTS_PER_SECOND; i++)
            tank_tick(tank);
        progress_clear(progress);
        if (as_json)
            print_json(tank);
        else
            print_text(tank);
        output_flush();
    }
    progress_end(progress);
    tank_destroy(tank);
    return STATUS_DONE;
}

static enum status run(const struct call *call)
{
    static const struct level_number fish_range = {"--fish",        "",   1,   TANK_MOST_FISH,
                                                   TANK_USUAL_FISH, true, NULL};
    static const struct level_number hour_range = {"--hour", "", 0, 24, TANK_NOON, false, NULL};

    static const struct level_number seconds_range = {"--seconds",      "s",   0.5, 1e7,
                                                      HEADLESS_SECONDS, false, NULL};
    struct aquarium_options wanted = AQUARIUM_USUAL_OPTIONS;
    double fish = TANK_USUAL_FISH;
    double seconds = HEADLESS_SECONDS;
    if (!call_number(call, &fish_range, &fish) || !call_number(call, &hour_range, &wanted.hour) ||
        !call_seed(call, &wanted.seed) || !call_number(call, &seconds_range, &seconds))
        return STATUS_BAD_INPUT;
    wanted.fish_count = (size_t)fish;
    bool as_json = call_option(call, "json") != NULL;
    if (call_option(call, "headless") != NULL)
        return run_headless(wanted, seconds, as_json);
    if (as_json || call_option(call, "seconds") != NULL)
        return report_usage("--seconds and --json go with --headless");
    wanted.every_frame = call_option(call, "fps") != NULL;
    struct app *app = call_open_app(call);
    if (app == NULL)
        return STATUS_BAD_INPUT;
    aquarium_open_with(app, wanted);
    app_run(app);
    return STATUS_DONE;
}

const struct command command_tank = {
    "tank", "", "Watch the aquarium", 0, 0, {options, json_options, screen_options}, run,
};
