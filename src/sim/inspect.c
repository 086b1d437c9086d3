/* Shows debuggers what the physics engine holds. */
#include "bees/terms/terms.h"
#include "round_state.h"

struct contact_visit {
    sim_contact_visitor *visit;
    void *context;
};

static void visit_contact(void *context, const struct engine_contact *found)
{
    const struct contact_visit *visit = context;
    struct sim_contact contact = {
        .position = found->position,
        .normal = found->normal,
        .impulse = found->impulse,
        .first = engine_shape_category(found->first),
        .second = engine_shape_category(found->second),
    };
    visit->visit(visit->context, &contact);
}

void sim_round_each_contact(const struct sim_round *round, sim_contact_visitor *visit,
                            void *context)
{
    if (round->world.engine != NULL)
        engine_each_contact(round->world.engine, visit_contact,
                            &(struct contact_visit){visit, context});
}

void sim_round_each_shape(const struct sim_round *round, sim_shape_visitor *visit, void *context)
{
    const struct world *world = &round->world;
    for (size_t i = 0; i < world->solids.count; i++) {
        const struct solid *solid = world->solids.items[i];
        for (size_t part = 0; part < solid->shape.count && !solid->gone; part++)
            visit(context, solid_part_in_world(solid, part), solid->category);
    }
    for (size_t i = 0; i < world->swarm.count; i++) {
        const struct bee *bee = &world->swarm.bees[i];
        if (bee->shown->alive)
            visit(context, engine_shape_disc(bee->shape), SIM_BEE);
    }
}

void sim_round_each_solid(const struct sim_round *round, sim_solid_visitor *visit, void *context)
{
    for (size_t i = 0; i < round->world.solids.count; i++) {
        const struct solid *solid = round->world.solids.items[i];
        struct sim_solid shown = {
            .id = (int)i,
            .category = solid->category,
            .pose = solid->pose,
            .centre = solid_centre_of_mass(solid),
            .parts = solid->shape.capsules,
            .part_count = solid->shape.count,
            .mass = solid->mass,
            .moment = solid->moment,
            .velocity = engine_body_motion(solid->body).velocity,
            .spin = engine_body_motion(solid->body).spin,
        };
        if (!solid->gone)
            visit(context, &shown);
    }
}

void sim_round_each_aid(const struct sim_round *round, int bee_id, sim_aid_visitor *visit,
                        void *context)
{
    const struct sim_bee *found = sim_view_bee(&round->view, bee_id);
    if (found == NULL || !found->alive || found->state == BEE_HIT)
        return;
    /* Terms keep state in the bee, so a double of it is steered. */
    struct sim_bee shown = *found;
    struct bee bee = round->world.swarm.bees[found - round->view.bees];
    bee.shown = &shown;
    terms_steer(&round->world, &bee, visit, context);
}

struct sim_rescues sim_round_rescues(const struct sim_round *round)
{
    return (struct sim_rescues){round->world.swarm.crushed, round->world.solids.moves_taken_back};
}
