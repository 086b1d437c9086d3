#include <criterion/criterion.h>

#include "../../src/solve/hand.h"
#include "savethedog/base/random.h"
#include "savethedog/level/read.h"
#include "savethedog/sim/pen.h"
#include "support/build_level.h"
#include "support/random_scene.h"
#include "support/sim_fixture.h"

static struct level *level;
static struct sim_pen *pen;

static void take_pen(void)
{
    level = fixture_level(FIXTURE_MEADOW "hives: [{at: [100, 100]}]\nink: 1100\n");
    pen = sim_pen_create(level);
}

static void drop_pen(void)
{
    sim_pen_destroy(pen);
}

TestSuite(pen, .init = take_pen, .fini = drop_pen);

static const struct path *draw_path(struct sim_pen *with, const struct path *stroke)
{
    sim_pen_clear(with);
    for (size_t i = 0; i < stroke->count; i++)
        sim_pen_move(with, stroke->points[i]);
    return sim_pen_line(with);
}

static const struct path *draw(const char *text)
{
    struct path stroke = {0};
    struct error error;
    cr_assert(level_parse_stroke(text, &stroke, &error));
    const struct path *line = draw_path(pen, &stroke);
    path_free(&stroke);
    return line;
}

/* As a terminal of 80x24 reports it: the centre of each cell that the pointer enters. */
static const struct path *draw_arc_in_cells(vec2 centre, vec2 radii, double from, double radians)
{
    struct path stroke = {0};
    build_arc(&stroke, centre, radii, from, radians, 300);
    for (vec2 *point = stroke.points; point < stroke.points + stroke.count; point++)
        *point = (vec2){floor(point->x / 16) * 16 + 8, floor(point->y / 32) * 32 + 16};
    const struct path *line = draw_path(pen, &stroke);
    path_free(&stroke);
    return line;
}

static vec2 end_of(const struct path *line)
{
    cr_assert_geq(line->count, 2);
    return line->points[line->count - 1];
}

static bool same_path(const struct path *a, const struct path *b)
{
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++)
        same = vec_equal(a->points[i], b->points[i]);
    return same;
}

Test(pen, a_straight_drag_is_one_segment)
{
    const struct path *line = draw("300,300 350,300 400,300 600,300");
    cr_assert_eq(line->count, 2);
    cr_assert(vec_equal(end_of(line), (vec2){600, 300}));
    cr_assert_eq(sim_pen_ink(pen), 300);
}

Test(pen, a_click_draws_nothing)
{
    cr_assert_eq(draw("300,300")->count, 0);
    cr_assert_eq(draw("300,300 302,301 300,300")->count, 0);
    cr_assert_eq(draw("100,680 400,680")->count, 0, "nor does a drag that stays underground");
    cr_assert_eq(sim_pen_ink(pen), 0);
}

Test(pen, a_drag_from_and_into_the_ground_stands_on_it)
{
    const struct path *line = draw("200,690 200,500 400,500 400,690");
    cr_assert(vec_equal(end_of(line), (vec2){400, 640 - LINE_RADIUS}));
    cr_assert(vec_equal(line->points[0], (vec2){200, 640 - LINE_RADIUS}));
}

Test(pen, it_slides_along_the_ground)
{
    const struct path *line = draw("200,500 200,690 450,690");
    cr_assert_lt(vec_distance(end_of(line), (vec2){450, 640 - LINE_RADIUS}), 8);
    cr_assert_eq(path_bounds(line).high.y, 640 - LINE_RADIUS);
}

Test(pen, it_slides_round_a_hive)
{
    const struct path *line = draw("20,110 300,110");
    cr_assert(vec_equal(end_of(line), (vec2){300, 110}));
    cr_assert_float_eq(path_bounds(line).high.y, 100 + HIVE_RADIUS + LINE_RADIUS, 3);
}

Test(pen, it_stops_when_the_ink_runs_out)
{
    const struct path *line = draw("200,300 1000,300 1000,400 200,400 200,200");
    cr_assert(sim_pen_is_dry(pen));
    cr_assert_leq(path_length(line), 1100);
    cr_assert_lt(vec_distance(end_of(line), (vec2){800, 400}), 3);
    draw("200,300 300,300");
    cr_assert_not(sim_pen_is_dry(pen), "clearing fills it again");
}

Test(pen, a_dome_drawn_in_cells_comes_out_smooth)
{
    for (int radius = 120; radius <= 280; radius += 20) {
        const struct path *line =
            draw_arc_in_cells((vec2){640, 650}, (vec2){radius, radius + 20}, PI, PI);
        cr_assert_geq(line->count - 1, 6);
        cr_assert_leq(line->count - 1, 24, "%zu segments at radius %d", line->count - 1, radius);
        cr_assert_lt(path_length(line), 1.03 * PI * (radius + 10), "stairs would cost more ink");
    }
}

Test(pen, a_closed_ring_stays_closed)
{
    struct random random = {1};
    for (int ring = 0; ring < 200; ring++) {
        double radius = random_between(&random, 40, 140);
        const struct path *line = draw_arc_in_cells((vec2){640, 300}, (vec2){radius, radius},
                                                    random_between(&random, 0, 2 * PI), 2 * PI);
        cr_assert(vec_equal(end_of(line), line->points[0]), "ring %d", ring);
    }
}

Test(pen, a_bend_that_touches_an_earlier_part_still_touches_it)
{
    const struct path *line = draw("300,400 600,400 600,300 500,300 470,330 460,360 450,390 "
                                   "440,360 430,330 400,300");
    double lowest = 0;
    for (size_t i = 2; i < line->count; i++)
        lowest = real_max(lowest, line->points[i].y);
    cr_assert_geq(lowest, 400 - 2 * LINE_RADIUS);
}

static double gap_to_obstacles(const struct level *scene, struct capsule segment)
{
    double gap = INFINITY;
    const struct level_pieces *terrain = &scene->sections[LEVEL_TERRAIN];
    const struct level_pieces *hives = &scene->sections[LEVEL_HIVES];
    for (size_t i = 0; i < terrain->count; i++)
        gap = real_min(gap, level_piece_gap(&terrain->items[i], segment));
    for (size_t i = 0; i < hives->count; i++)
        gap = real_min(gap, level_piece_gap(&hives->items[i], segment) - HIVE_RADIUS);
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < scene->sections[section].count; i++) {
            struct capsule parts[BODY_MOST_PARTS];
            for (size_t k = level_body_parts(scene, &scene->sections[section].items[i], parts);
                 k-- > 0;)
                gap = real_min(gap, capsule_gap(parts[k], segment));
        }
    return gap;
}

/* The scene's own stroke, then a shaky walk, with a random supply of ink. */
static struct replay *scene_with_long_stroke(uint64_t seed)
{
    struct replay *scene = random_scene(seed);
    struct random random = {seed};
    scene->level->settings[LEVEL_INK] = 100 + random_below(&random, 3000);
    for (int i = 0; i < 60; i++) {
        vec2 step = vec_from_angle(random_between(&random, 0, 2 * PI));
        path_append(&scene->attempt.stroke, vec_add_scaled(end_of(&scene->attempt.stroke), step,
                                                           random_between(&random, 0, 60)));
    }
    return scene;
}

Test(pen, any_line_is_whole_numbers_within_the_ink_and_outside_obstacles)
{
    size_t segments = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        struct replay *scene = scene_with_long_stroke(seed);
        struct sim_pen *own = sim_pen_create(scene->level);
        const struct path *line = draw_path(own, &scene->attempt.stroke);
        double least_gap = INFINITY;
        bool whole = true;
        for (size_t i = 1; i < line->count; i++, segments++) {
            struct capsule segment = {line->points[i - 1], line->points[i], LINE_RADIUS};
            least_gap = real_min(least_gap, gap_to_obstacles(scene->level, segment));
            whole &= vec_equal(segment.a, vec_round(segment.a)) &&
                     vec_equal(segment.b, vec_round(segment.b)) && !vec_equal(segment.a, segment.b);
        }
        cr_assert(whole, "seed %d", (int)seed);
        cr_assert_geq(least_gap, -1.7, "seed %d: %g; only rounding may overlap", (int)seed,
                      least_gap);
        cr_assert_leq(sim_pen_ink(own), scene->level->settings[LEVEL_INK], "seed %d", (int)seed);
        sim_pen_destroy(own);
        replay_destroy(scene);
    }
    cr_assert_gt(segments, 10000);
}

Test(pen, neither_replaying_nor_watching_changes_the_line)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct replay *scene = scene_with_long_stroke(seed);
        struct sim_round *watched = sim_round_create(scene->level, seed);
        for (size_t i = 0; i < scene->attempt.stroke.count; i++) {
            sim_round_draw(watched, scene->attempt.stroke.points[i]);
            sim_round_view(watched);
        }
        const struct path *line = &sim_round_view(watched)->line.points;
        struct sim_pen *own = sim_pen_create(scene->level);
        cr_assert(same_path(line, draw_path(own, &scene->attempt.stroke)), "seed %d", (int)seed);
        cr_assert(same_path(line, draw_path(own, sim_round_stroke(watched))), "seed %d", (int)seed);
        sim_pen_destroy(own);
        sim_round_destroy(watched);
        replay_destroy(scene);
    }
}

Test(pen, a_stroke_along_the_very_surface_lies_on_it)
{
    const struct level *flat = fixture_level(
        FIXTURE_MEADOW "hives: [at: [100, 100]]\nsolution: [[512, 640], [416, 640]]\n");
    struct path line = sim_line_of_stroke(flat, &flat->solution);
    cr_assert(line.count == 2);
    cr_assert(path_length(&line) == 96);
    cr_assert(line.points[0].y == 633);
    path_free(&line);
}

/* The farthest that a corner of either line is from the other line. */
static double distance_between(const struct path *first, const struct path *second)
{
    const struct path *lines[] = {first, second};
    double most = 0;
    for (size_t from = 0; from < 2; from++)
        for (size_t i = 0; i < lines[from]->count; i++) {
            const struct path *other = lines[1 - from];
            double least = INFINITY;
            for (size_t k = 1; k < other->count; k++)
                least = real_min(least, segment_distance(other->points[k - 1], other->points[k],
                                                         lines[from]->points[i]));
            most = real_max(most, least);
        }
    return most;
}

static double change_when_traced(const struct path *corners)
{
    struct path cells = hand_traced(corners);
    struct path direct = sim_line_of_stroke(level, corners);
    double distance = distance_between(&direct, draw_path(pen, &cells));
    path_free(&cells);
    path_free(&direct);
    return distance;
}

Test(pen, a_corner_stays_a_corner_when_every_cell_is_reported)
{
    vec2 lid[] = {{296, 368}, {328, 304}, {392, 304}, {424, 368}};
    vec2 box[] = {{296, 400}, {296, 208}, {520, 208}, {520, 400}};
    vec2 tent[] = {{296, 400}, {456, 240}, {616, 400}};
    cr_expect_lt(change_when_traced(&(struct path){lid, 4, 0}), 1);
    cr_expect_lt(change_when_traced(&(struct path){box, 4, 0}), 1);
    cr_expect_lt(change_when_traced(&(struct path){tent, 3, 0}), 1);
}

Test(pen, any_bold_polygon_comes_out_the_same_cell_by_cell)
{
    enum { POLYGONS = 500 };
    struct random random = {1};
    int close = 0;
    for (int polygon = 0; polygon < POLYGONS; polygon++) {
        vec2 corners[4] = {hand_snap((vec2){700, 280})};
        double heading = random_between(&random, 0, 2 * PI);
        for (size_t i = 1; i < 4; i++) {
            double length = random_between(&random, 80, 130);
            corners[i] = hand_snap(vec_add_scaled(corners[i - 1], vec_from_angle(heading), length));
            heading += random_between(&random, 1.1, 1.9);
        }
        double change = change_when_traced(&(struct path){corners, 4, 0});
        cr_assert_lt(change, 24, "polygon %d: %g", polygon, change);
        close += change < LINE_RADIUS;
    }
    /* The cells of the rest fit a polygon with a corner one column along just as well. */
    cr_assert_geq(close, POLYGONS * 3 / 4, "%d", close);
}
