#include "contacts.h"

#define STRIKING_SPEED 40.0 /* units/s; anything gentler is leaning, not striking */

static const struct sim_bee *bee_of(const struct engine_shape *shape)
{
    return ((const struct bee *)engine_shape_owner(shape))->shown;
}

static void bee_meets_line(void *world, const struct engine_meeting *meeting)
{
    if (meeting->closing_speed <= STRIKING_SPEED)
        return;
    struct sim_event *hit = world_emit_for_bee(world, SIM_HIT, bee_of(meeting->first));
    hit->position = meeting->point;
    hit->speed = meeting->closing_speed;
}

static void line_meets_terrain(void *world, const struct engine_meeting *meeting)
{
    if (meeting->closing_speed > STRIKING_SPEED)
        world_emit(world, SIM_IMPACT, meeting->point, NULL)->speed = meeting->closing_speed;
}

static void bee_meets_dog(void *context, const struct engine_meeting *meeting)
{
    struct world *world = context;
    const struct sim_bee *bee = bee_of(meeting->first);
    /* A bee pressed deep into the line can overlap a dog on its other side. */
    if (!solids_in_sight(&world->solids, bee->position, meeting->point))
        return;
    struct sim_event *sting = world_emit_for_bee(world, SIM_STING, bee);
    sting->position = meeting->point;
    sting->dog = ((const struct solid *)engine_shape_owner(meeting->second))->index;
}

void contacts_listen(struct world *world)
{
    engine_listen(world->engine, SIM_BEE, SIM_LINE, ENGINE_ON_STRIKE, bee_meets_line);
    engine_listen(world->engine, SIM_LINE, SIM_TERRAIN, ENGINE_ON_STRIKE, line_meets_terrain);
    engine_listen(world->engine, SIM_BEE, SIM_DOG, ENGINE_WHILE_TOUCHING, bee_meets_dog);
}

void contacts_sting_walker(struct world *world, size_t index)
{
    const struct sim_dog *dog = &world->dogs[index];
    for (size_t i = 0; i < world->swarm.count; i++) {
        const struct sim_bee *bee = &world->swarm.shown[i];
        if (!bee->alive || (bee->mask & MASK_OF(SIM_DOG)) == 0 ||
            vec_distance(bee->position, dog->position) >
                DOG_HALF_WIDTH + DOG_HALF_HEIGHT + bee->radius)
            continue;
        for (enum dog_part which = 0; which < DOG_PARTS; which++) {
            struct capsule part =
                capsule_moved(level_dog_part(which, dog->faces_left), dog->position);
            vec2 spine = segment_nearest(part.a, part.b, bee->position);
            vec2 skin = vec_add(spine, vec_limit(vec_sub(bee->position, spine), part.radius));
            /* A drawn leg stands out beyond the skids, and so can poke through a ramp. */
            if (vec_distance(skin, bee->position) >= bee->radius ||
                !solids_in_sight(&world->solids, bee->position, skin) ||
                !solids_in_sight(&world->solids, skin, dog->position))
                continue;
            struct sim_event *sting = world_emit_for_bee(world, SIM_STING, bee);
            sting->position = skin;
            sting->dog = (int)index;
            break;
        }
    }
}
