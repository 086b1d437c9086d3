#include "thing.h"

struct solid *thing_add_solid(struct thing *thing, struct solids *solids, struct solid_def def)
{
    return thing->solid = solids_add(solids, &def);
}

struct solid *thing_add_fixed(struct thing *thing, struct solids *solids, double friction)
{
    return thing->solid = solids_add_fixed(solids, thing->piece, 1, thing->piece->kind, friction);
}

void thing_remove(struct thing *thing)
{
    thing->shown->gone = true;
    if (thing->solid != NULL)
        thing->solid->gone = true;
}
