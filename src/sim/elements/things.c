#include "things.h"

#include <stdlib.h>

#include "element.h"
#include "hull.h"

static const struct element_rules *const rules[KIND_COUNT] = {
    [KIND_GLASS] = &element_glass,        [KIND_WIND] = &element_wind,
    [KIND_WELL] = &element_well,          [KIND_SPIKES] = &element_spikes,
    [KIND_WATER] = &element_water,        [KIND_LAVA] = &element_lava,
    [KIND_ZAPPER] = &element_zapper,      [KIND_CRATE] = &element_loose_prop,
    [KIND_BOULDER] = &element_loose_prop, [KIND_SEESAW] = &element_seesaw,
    [KIND_SPINNER] = &element_spinner,    [KIND_BOMB] = &element_bomb,
    [KIND_PORTAL] = &element_portal,      [KIND_BONE] = &element_bone,
    [KIND_BEAR] = &element_bear,          [KIND_FLOWER] = &element_flower,
    [KIND_NAIL] = &element_nail,          [KIND_ROPE] = &element_rope,
    [KIND_BALLOON] = &element_balloon,    [KIND_SPRING] = &element_spring,
};

void things_init(struct world *world)
{
    size_t most = 0;
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        most += world->level->sections[section].count;
    world->things = memory_new(most, sizeof *world->things);
    world->shown_things = memory_new(most, sizeof *world->shown_things);
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < world->level->sections[section].count; i++) {
            const struct level_piece *piece = &world->level->sections[section].items[i];
            if (rules[piece->kind] == NULL)
                continue;
            struct pose pose = {level_piece_centre(piece), {1, 0}};
            struct sim_thing *shown = &world->shown_things[world->thing_count];
            *shown = (struct sim_thing){
                .piece = piece, .pose = pose, .before = pose, .nearest = WORLD_WIDTH};
            world->things[world->thing_count++] =
                (struct thing){.shown = shown, .piece = piece, .box = level_piece_bounds(piece)};
            if (rules[piece->kind]->init != NULL)
                rules[piece->kind]->init(world, &world->things[world->thing_count - 1]);
        }
    for (size_t i = world->thing_count; i-- > 0;) {
        struct thing **first = &world->first_of_kind[world->things[i].piece->kind];
        world->things[i].next_of_kind = *first;
        *first = &world->things[i];
    }
    things_meet_line(world, &(struct path){0});
}

void things_meet_line(struct world *world, const struct path *line)
{
    for (size_t i = 0; i < world->thing_count; i++)
        if (rules[world->things[i].piece->kind]->meet_line != NULL)
            rules[world->things[i].piece->kind]->meet_line(&world->things[i], line);
}

void things_build(struct world *world, enum level_presence presence)
{
    for (size_t i = 0; i < world->thing_count; i++) {
        enum level_kind kind = world->things[i].piece->kind;
        if (level_kinds[kind].presence == presence && rules[kind]->build != NULL)
            rules[kind]->build(world, &world->things[i]);
    }
}

void things_fasten(struct world *world)
{
    for (size_t i = 0; i < world->thing_count; i++)
        if (rules[world->things[i].piece->kind]->fasten != NULL)
            rules[world->things[i].piece->kind]->fasten(world, &world->things[i]);
}

void things_before_step(struct world *world)
{
    for (size_t i = 0; i < world->thing_count; i++) {
        struct thing *thing = &world->things[i];
        if (!thing->shown->gone && rules[thing->piece->kind]->before_step != NULL)
            rules[thing->piece->kind]->before_step(world, thing);
    }
}

void things_after_substep(struct world *world)
{
    for (size_t i = 0; i < world->thing_count; i++) {
        struct thing *thing = &world->things[i];
        if (!thing->shown->gone && rules[thing->piece->kind]->after_substep != NULL)
            rules[thing->piece->kind]->after_substep(world, thing);
    }
}

void things_after_step(struct world *world)
{
    for (size_t i = 0; i < world->thing_count; i++) {
        struct thing *thing = &world->things[i];
        thing->shown->before = thing->shown->pose;
        if (thing->solid != NULL && solid_moves(thing->solid)) {
            thing->shown->pose = thing->solid->pose;
            if (thing->solid->gone)
                thing_remove(thing);
        }
        if (!thing->shown->gone && rules[thing->piece->kind]->after_step != NULL)
            rules[thing->piece->kind]->after_step(world, thing);
    }
}

void things_free(struct world *world)
{
    for (size_t i = 0; i < world->thing_count; i++)
        hull_destroy(world->things[i].hull);
    free(world->things);
    free(world->shown_things);
}
