#include "savethedog/level/walker.h"

_Static_assert((int)WALKER_PARTS == (int)DOG_PARTS, "every dog's solid has as many parts");

struct capsule level_dog_solid_part(enum level_kind kind, unsigned part, bool faces_left)
{
    /* A skid rises at 48 degrees, and its tip clears a step of 38 units. */
    static const struct capsule walker[WALKER_PARTS] = {
        [WALKER_SOLE] = {{-16, 36}, {16, 36}, 8},
        [WALKER_LEFT_SKID] = {{-16, 36}, {-47, 0}, 8},
        [WALKER_RIGHT_SKID] = {{16, 36}, {47, 0}, 8},
        [WALKER_LEFT_SIDE] = {{-48, -2}, {-48, -23}, 8},
        [WALKER_RIGHT_SIDE] = {{48, -2}, {48, -23}, 8},
        [WALKER_TOP] = {{-35, -23}, {35, -23}, 21},
    };
    return kind == KIND_WALKER ? walker[part] : level_dog_part(part, faces_left);
}
