/* Builds the real allocator into this program with a counter, in place of the library's copy. */
#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/sim_fixture.h"

static _Thread_local int allocations;

#define calloc(...) (allocations++, calloc(__VA_ARGS__))
#define reallocarray(...) (allocations++, reallocarray(__VA_ARGS__))
#include "../../src/base/memory.c" // NOLINT(bugprone-suspicious-include)

Test(allocation, a_running_round_of_twelve_bees_makes_none)
{
    struct level *level =
        fixture_level(FIXTURE_MEADOW FIXTURE_DOME "hives: [{at: [200, 200], bees: 12}]\n");
    for (uint64_t seed = 1; seed <= 10; seed++) {
        allocations = 0;
        struct sim_round *round = fixture_round(level, seed);
        cr_assert_gt(allocations, 0, "the counter does not count");
        allocations = 0;
        sim_round_finish(round);
        cr_assert_eq(sim_round_view(round)->bee_count, 12);
        cr_assert_eq(allocations, 0);
    }
}
