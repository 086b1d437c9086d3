#include "filter.h"

#include "savethedog/base/memory.h"

/* Each pair stands once, so the relation cannot be lopsided. */
static const enum sim_category pairs_that_meet[][2] = {
    {SIM_DOG, SIM_DOG},   {SIM_DOG, SIM_BEE},      {SIM_DOG, SIM_LINE},  {SIM_DOG, SIM_TERRAIN},
    {SIM_DOG, SIM_PROP},  {SIM_BEE, SIM_BEE},      {SIM_BEE, SIM_LINE},  {SIM_BEE, SIM_TERRAIN},
    {SIM_BEE, SIM_PROP},  {SIM_LINE, SIM_TERRAIN}, {SIM_LINE, SIM_PROP}, {SIM_PROP, SIM_TERRAIN},
    {SIM_PROP, SIM_PROP},
};

const char *sim_category_name(enum sim_category category)
{
    static const char *const names[SIM_CATEGORY_COUNT] = {"dog", "bee", "line", "terrain", "prop"};
    return names[category];
}

unsigned filter_mask(enum sim_category category)
{
    unsigned mask = 0;
    for (size_t i = 0; i < COUNT_OF(pairs_that_meet); i++)
        for (size_t side = 0; side < 2; side++)
            if (pairs_that_meet[i][side] == category)
                mask |= MASK_OF(pairs_that_meet[i][1 - side]);
    return mask;
}
