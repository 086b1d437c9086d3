#include <criterion/criterion.h>
#include <string.h>

#include "savethedog/base/random.h"
#include "savethedog/steer/grid.h"

enum { MOST_POINTS = 300 };

static bool matches_brute_force(struct steer_pairs pairs, const vec2 *points, size_t count,
                                double radius)
{
    static int listed[MOST_POINTS][MOST_POINTS];
    memset(listed, 0, sizeof listed);
    for (size_t i = 0; i < pairs.count; i++) {
        listed[pairs.items[i].first][pairs.items[i].second]++;
        listed[pairs.items[i].second][pairs.items[i].first]++;
    }
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < count; k++)
            if (listed[i][k] !=
                (i != k && vec_distance_squared(points[i], points[k]) < radius * radius))
                return false;
    return true;
}

/* From all in one spot to far apart, in strips, on cell borders, and with a stray far away. */
Test(grid, it_lists_each_close_pair_once)
{
    static const double spans[] = {0, 10, 200, 1280, 1e5};
    struct steer_grid *grid = steer_grid_create(MOST_POINTS);
    struct random random = {1};
    vec2 points[MOST_POINTS];
    for (int trial = 0; trial < 300; trial++) {
        size_t count = random_below(&random, trial % 2 == 0 ? 40 : MOST_POINTS + 1);
        double radius = 1 + random_below(&random, 60);
        double width = spans[random_below(&random, 5)];
        double height = spans[random_below(&random, 5)];
        for (size_t i = 0; i < count; i++) {
            points[i].x = random_between(&random, -width / 2, width / 2);
            points[i].y = random_between(&random, -height / 2, height / 2);
            points[i] = trial % 3 == 0 ? vec_round(points[i]) : points[i];
        }
        if (trial % 7 == 0)
            points[0] = (vec2){-1e6, 1e6};
        cr_assert(matches_brute_force(steer_grid_search(grid, points, count, radius), points, count,
                                      radius),
                  "trial %d", trial);
    }
    steer_grid_destroy(grid);
}
