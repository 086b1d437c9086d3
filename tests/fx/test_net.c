#include <criterion/criterion.h>

#include "savethedog/base/random.h"
#include "savethedog/fx/net.h"

static struct fx_net net;

static void make_net(void)
{
    net = fx_net_create((vec2){1280, 704}, 32);
}

static void free_net(void)
{
    fx_net_free(&net);
}

TestSuite(net, .init = make_net, .fini = free_net);

static double deepest(void)
{
    double most = 0;
    for (int i = 0; i < net.columns * net.rows; i++) {
        double depth = fx_vec3_length(net.nodes[i].offset);
        cr_assert(isfinite(depth));
        most = real_max(most, depth);
    }
    return most;
}

static const struct fx_node *node_at(double x, double y)
{
    return &net.nodes[(int)(y / 32 + 0.9) * net.columns + (int)(x / 32 + 0.9)];
}

static int steps_to_rest(void)
{
    int steps = 0;
    for (; net.moving && steps < 10000; steps++)
        fx_net_step(&net);
    return steps;
}

Test(net, a_spring_only_pulls)
{
    struct random random = random_stream(1, 0);
    for (int i = 0; i < 2000; i++) {
        struct fx_vec3 span = {random_between(&random, -40, 40), random_between(&random, -40, 40),
                               random_between(&random, -40, 40)};
        struct fx_vec3 pull = fx_spring_pull(span, (struct fx_vec3){0}, 40);
        double stretch = real_max(fx_vec3_length(span) - 40, 0);
        cr_assert_float_eq(fx_vec3_length(pull), 0.1 * stretch, 1e-9);
        cr_assert_geq(pull.x * span.x + pull.y * span.y + pull.z * span.z, 0);
    }
    struct fx_vec3 slack =
        fx_spring_pull((struct fx_vec3){10, 0, 0}, (struct fx_vec3){9, 9, 9}, 40);
    cr_assert_eq(fx_vec3_length(slack), 0);
}

Test(net, a_ripple_travels_outwards)
{
    fx_net_strike(&net, (struct fx_force){{640, 352}, 100, 0, 20});
    int near = 0;
    int far = 0;
    for (int step = 1; step < 120; step++) {
        fx_net_step(&net);
        near = near == 0 && node_at(800, 352)->offset.z < -1 ? step : near;
        far = far == 0 && node_at(900, 352)->offset.z < -1 ? step : far;
    }
    cr_assert(near > 0 && far > near, "near %d, far %d", near, far);
}

Test(net, it_is_flat_and_still_within_three_seconds_of_a_blast)
{
    fx_net_strike(&net, (struct fx_force){{500, 300}, 200, 14, 22});
    for (int i = 0; i < 8; i++)
        fx_net_step(&net);
    cr_assert_gt(deepest(), 40);
    cr_assert_leq(8 + steps_to_rest(), 180);
    double left = deepest();
    cr_assert_lt(left, 1);
    fx_net_step(&net);
    cr_assert_eq(deepest(), left);
}

Test(net, the_border_holds_and_all_stays_finite_under_absurd_force)
{
    struct random random = random_stream(2, 0);
    for (int step = 0; step < 300; step++) {
        vec2 at = {random_between(&random, -100, 1400), random_between(&random, -100, 800)};
        fx_net_strike(&net, (struct fx_force){at, random_between(&random, 1, 2000),
                                              random_between(&random, -1e9, 1e9), 1e9});
        fx_net_step(&net);
    }
    cr_assert_gt(deepest(), 100);
    for (int i = 0; i < net.columns * net.rows; i++)
        if (i < net.columns || i >= (net.rows - 1) * net.columns || (i + 1) % net.columns < 2)
            cr_assert_eq(fx_vec3_length(net.nodes[i].offset), 0);
    cr_assert_lt(steps_to_rest(), 900);
    cr_assert_lt(deepest(), 1);
}

Test(net, a_weight_leaves_a_still_dent_until_it_is_taken_off)
{
    fx_net_load(&net, (struct fx_force){{640, 352}, 120, -1, 1.5});
    cr_assert_leq(steps_to_rest(), 180);
    cr_assert_lt(node_at(640, 352)->offset.z, -15);
    cr_assert_lt(node_at(720, 352)->offset.x, -3);
    cr_assert_gt(node_at(560, 352)->offset.x, 3);
    fx_net_unload(&net);
    cr_assert_leq(steps_to_rest(), 180);
    cr_assert_lt(deepest(), 1);
}
