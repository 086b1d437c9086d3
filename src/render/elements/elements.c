#include "elements/elements.h"

#include "scene_parts.h"
#include "scenery/material.h"

static const struct element_look looks[KIND_COUNT] = {
    [KIND_ICE] = {"ice", .solid = paint_ice, .marks = mark_ice},
    [KIND_GLASS] = {"glass", .draw = draw_glass, .draw_in_front = mark_glass,
                    .draw_remains = draw_shards},
    [KIND_RAMMER_HIVE] = {.name = "rammers"},
    [KIND_SCOUT_HIVE] = {.name = "scouts"},
    [KIND_LIFTER_HIVE] = {.name = "lifters"},
    [KIND_NO_DRAW] = {.name = "no drawing"},
    [KIND_WIND] = {"wind", .behind_land = paint_wind, .draw = draw_wind, .ambient = true},
    [KIND_WELL] = {"gravity well", .behind_land = paint_well, .marks = mark_well, .draw = draw_well,
                   .ambient = true},
    [KIND_SPIKES] = {"spikes", .solid = paint_spikes, .marks = mark_spikes},
    [KIND_WATER] = {"water", .pool = paint_water, .marks = mark_water, .draw = draw_water,
                    .draw_in_front = tint_under_water, .ambient = true},
    [KIND_LAVA] = {"lava", .behind_land = paint_lava_glow, .pool = paint_lava, .marks = mark_lava,
                   .draw = draw_lava, .ambient = true},
    [KIND_ZAPPER] = {"zapper", .behind_land = paint_zapper, .marks = mark_zapper,
                     .draw = draw_zapper, .ambient = true},
    [KIND_CRATE] = {"crate", .draw = draw_crate},
    [KIND_BOULDER] = {"boulder", .draw = draw_boulder},
    [KIND_SEESAW] = {"seesaw", .behind_land = paint_seesaw_post, .draw = draw_seesaw},
    [KIND_SPINNER] = {"spinner", .draw = draw_spinner},
    [KIND_BOMB] = {"bomb", .draw = draw_bomb},
    [KIND_PORTAL] = {"portal", .behind_land = paint_portal_glow, .draw_in_front = draw_portal,
                     .ambient = true},
    [KIND_BONE] = {"bone", .draw = draw_bone},
    [KIND_FLOWER] = {"flower", .draw = draw_flower},
    [KIND_NAIL] = {"nail", .draw = draw_nail},
    [KIND_ROPE] = {"rope", .draw = draw_rope},
    [KIND_BALLOON] = {"balloon", .draw = draw_balloon, .draw_remains = draw_burst_balloon},
    [KIND_SPRING] = {"spring pad", .marks = mark_spring, .draw = draw_spring},
};

const struct element_look *element_look(enum level_kind kind)
{
    return &looks[kind];
}

static void paint_pieces(const struct setting *setting, enum level_kind kind, piece_painter *paint)
{
    const struct level_pieces *pieces = &setting->level->sections[level_kinds[kind].section];
    for (size_t i = 0; i < pieces->count && paint != NULL; i++)
        if (pieces->items[i].kind == kind)
            paint(setting, &pieces->items[i]);
}

void elements_paint(const struct setting *setting, enum backdrop_pass pass)
{
    for (enum level_kind kind = 0; kind < KIND_COUNT; kind++) {
        const struct element_look *look = &looks[kind];
        if (pass == PASS_BEHIND_LAND)
            paint_pieces(setting, kind, look->behind_land);
        else if (pass == PASS_POOLS && look->pool != NULL)
            look->pool(setting);
        else if (pass == PASS_SOLIDS && look->solid != NULL)
            look->solid(setting);
        else if (pass == PASS_MARKS)
            paint_pieces(setting, kind, look->marks);
    }
}

bool scene_has_ambient_motion(const struct level *level)
{
    for (enum level_kind kind = 0; kind < KIND_COUNT; kind++)
        if (looks[kind].ambient && level_count_of_kind(level, kind) > 0)
            return true;
    return false;
}

/* A dog that fell is shown above where it is, and would wear what fell with it like a hat. */
static bool fell_with_the_dog(const struct sim_view *view, const struct sim_thing *thing)
{
    const vec2 reach = {2 * DOG_HALF_WIDTH, 4 * DOG_HALF_HEIGHT};
    const struct sim_event *cause = &view->outcome.cause;
    enum level_kind kind = thing->piece->kind;
    return view->outcome.phase == SIM_LOST && cause->kind == SIM_FALL &&
           sim_outcome_is_below_world(&view->outcome) &&
           (kind == KIND_BOULDER || kind == KIND_BALLOON) &&
           fabs(thing->pose.position.x - cause->position.x) < reach.x &&
           thing->pose.position.y > WORLD_HEIGHT - reach.y;
}

static void draw_things(const struct scene *scene, bool in_front)
{
    double seconds = scene->moment.ambient + scene->clock * SIM_TICK_SECONDS;
    int step = scene->moment.plain ? 0 : (int)(seconds / SCENE_AMBIENT_STEP_SECONDS);
    /* In a round the bees need the bytes, so every other step is left out. */
    if (scene->view->outcome.phase >= SIM_RUNNING)
        step -= step % 2;
    for (size_t i = 0; i < scene->view->thing_count; i++) {
        const struct sim_thing *thing = &scene->view->things[i];
        const struct element_look *look = &looks[thing->piece->kind];
        element_drawer *draw = in_front ? look->draw_in_front : look->draw;
        if (thing->gone)
            draw = in_front ? NULL : look->draw_remains;
        if (draw == NULL || fell_with_the_dog(scene->view, thing))
            continue;
        struct pose pose = pose_lerp(thing->before, thing->pose, scene->moment.between);
        draw(&(struct element){scene->painter, scene->theme, scene->view, thing->piece, thing, pose,
                               step});
    }
}

void elements_draw(const struct scene *scene)
{
    /* They take no part in a round, so they are not among its things. */
    struct setting setting = {scene->painter, scene->theme, scene->view->level};
    if (scene->view->outcome.phase < SIM_RUNNING || scene->moment.keeps_no_draw)
        paint_pieces(&setting, KIND_NO_DRAW, draw_no_draw);
    if (scene->view->outcome.phase < SIM_RUNNING) /* from then on it is seen to turn */
        paint_pieces(&setting, KIND_SPINNER, mark_spinner);
    for (size_t i = 0; i < scene->view->thing_count; i++) {
        const struct sim_thing *thing = &scene->view->things[i];
        reach_draw(scene, thing);
        if (thing->piece->kind == KIND_BOMB)
            draw_blast(scene, thing);
    }
    draw_things(scene, false);
}

void elements_draw_in_front(const struct scene *scene)
{
    draw_things(scene, true);
}
