/* A bone stays where it is, in nobody's way, until a dog gets to it. */
#include "element.h"

static void offer(struct world *world, struct thing *bone)
{
    vec2 at = bone->shown->pose.position;
    for (size_t i = 0; i < world->dog_count; i++) {
        const struct solid *dog = world->dog_solids[i];
        struct capsule disc = solid_to_local(dog, (struct capsule){at, at, BONE_REACH});
        double gap = capsule_tree_gap(&dog->shape, disc, real_max(bone->shown->nearest, 1));
        bone->shown->nearest = real_clamp(gap, 0, bone->shown->nearest);
        if (gap > 0)
            continue;
        thing_remove(bone);
        world_emit(world, SIM_REACH, at, bone->piece)->dog = (int)i;
        return;
    }
}

const struct element_rules element_bone = {.after_step = offer};
