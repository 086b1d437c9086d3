#include <criterion/criterion.h>

#include "savethedog/base/capsule_tree.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"

static struct capsule random_capsule(struct random *random)
{
    struct capsule capsule;
    capsule.a.x = random_below(random, 400);
    capsule.a.y = random_below(random, 400);
    vec2 direction = vec_from_angle(random_below(random, 16) * PI / 8);
    capsule.b = vec_add_scaled(capsule.a, direction, random_below(random, 4) * 50);
    capsule.radius = random_below(random, 10);
    return capsule;
}

Test(geometry, angles_agree_with_the_c_library)
{
    double worst = 0;
    for (int i = -100000; i <= 100000; i++) {
        double angle = i * 0.00317;
        worst = fmax(worst, vec_distance(vec_from_angle(angle), (vec2){cos(angle), sin(angle)}));
    }
    cr_assert_lt(worst, 1e-12);
    cr_assert(vec_equal(vec_from_angle(0), (vec2){1, 0}));
}

Test(geometry, the_gap_between_capsules_agrees_with_sampling)
{
    struct random random = {1};
    for (int trial = 0; trial < 1000; trial++) {
        struct capsule first = random_capsule(&random);
        struct capsule second = random_capsule(&random);
        double least = INFINITY;
        for (int i = 0; i <= 300; i++)
            least = fmin(
                least, segment_distance(first.a, first.b, vec_lerp(second.a, second.b, i / 300.0)));
        cr_assert_float_eq(capsule_gap(first, second), least - first.radius - second.radius, 0.26);
    }
}

Test(geometry, a_tree_finds_the_gap_that_trying_every_capsule_does)
{
    struct random random = {2};
    for (size_t count = 0; count < 60; count++) {
        struct capsule_tree tree = {0};
        while (tree.count < count)
            capsule_tree_add(&tree, random_capsule(&random));
        capsule_tree_build(&tree);
        for (int trial = 0; trial < 20; trial++) {
            struct capsule probe = random_capsule(&random);
            double least = 30;
            for (size_t i = 0; i < count; i++)
                least = fmin(least, capsule_gap(probe, tree.capsules[i]));
            cr_assert_eq(capsule_tree_gap(&tree, probe, 30), least);
        }
        capsule_tree_free(&tree);
    }
}

Test(geometry, a_concave_polygon_and_a_twisted_one)
{
    vec2 corners[] = {{0, 0}, {10, 10}, {20, 0}, {20, 20}, {0, 20}};
    struct path polygon = {corners, COUNT_OF(corners), 0};
    cr_assert(polygon_contains(&polygon, (vec2){5, 10}), "level with a corner");
    cr_assert_not(polygon_contains(&polygon, (vec2){10, 5}), "in the notch");
    cr_assert_eq(polygon_area(&polygon), 300);
    cr_assert_not(polygon_crosses_itself(&polygon));
    corners[1].y = 30;
    cr_assert(polygon_crosses_itself(&polygon));
}
