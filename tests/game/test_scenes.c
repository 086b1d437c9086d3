/* Each introduction's sentence is true of the round that it shows. */
#include <criterion/criterion.h>

#include "../../src/game/guide/demo.h"
#include "../../src/game/guide/topics.h"
#include "savethedog/base/text.h"

enum { MOST_THINGS = 4, MOST_BEES = 8, MOST_SECONDS = 9, SENTENCE_COLUMNS = 48 };

/* What was seen while a scene played. Moves are from the launch to the end. */
struct story {
    struct sim_event end;
    int ticks, all_ticks, first_bee_tick;
    int events[SIM_EVENT_KIND_COUNT];
    bool probed, line_gone, pen_in_zone, pointer_in_zone, line_in_zone, action_in_view;
    vec2 line_start, line_end, dog_move;
    double line_lowest, end_lift; /* the greatest y; the most that an end rose */
    double longest_retreat;       /* of a bee, from the nearest that it has been to the dog */
    double circled;               /* radians, by bee 0 round the dog */
    struct {
        vec2 move;
        double turned; /* radians, clockwise */
        bool gone;
    } things[MOST_THINGS];
};

static double angle_between(vec2 from, vec2 to)
{
    return atan2(vec_cross(from, to), vec_dot(from, to));
}

static bool in_first_zone(const struct level *level, vec2 point)
{
    const struct level_pieces *zones = &level->sections[LEVEL_ZONES];
    return zones->count > 0 && level_piece_contains(&zones->items[0], point);
}

static bool is_in_view(vec2 point)
{
    return vec_equal(bounds_clamp(TOPIC_SCENE_BOUNDS, point), point);
}

static void watch_line(struct story *story, const struct sim_view *view, struct pose launched)
{
    const struct path *points = &view->line.points;
    story->line_gone = points->count == 0;
    story->line_end = view->line.pose.position;
    for (size_t i = 0; i < points->count; i++) {
        vec2 at = pose_to_world(view->line.pose, points->points[i]);
        vec2 drawn = pose_to_world(launched, points->points[i]);
        story->pen_in_zone |= in_first_zone(view->level, drawn);
        story->line_in_zone |= in_first_zone(view->level, at);
        story->line_lowest = real_max(story->line_lowest, at.y);
        if (i == 0 || i + 1 == points->count)
            story->end_lift = real_max(story->end_lift, drawn.y - at.y);
    }
}

static void watch_bees(struct story *story, const struct sim_view *view, double *nearest)
{
    if (view->bees_hatched == 0)
        story->first_bee_tick = view->tick + 1;
    cr_assert_leq(view->bee_count, MOST_BEES);
    for (size_t i = 0; i < view->bee_count; i++) {
        if (!view->bees[i].alive)
            continue;
        double distance = vec_distance(view->bees[i].position, view->dogs[0].position);
        nearest[i] = nearest[i] > 0 ? real_min(nearest[i], distance) : distance;
        story->longest_retreat = real_max(story->longest_retreat, distance - nearest[i]);
        story->probed |= view->bees[i].state == BEE_PROBING;
    }
    const struct sim_bee *bee = sim_view_bee(view, 0);
    if (bee == NULL || !bee->alive)
        return;
    vec2 from_dog = vec_sub(bee->position, view->dogs[0].position);
    story->action_in_view &= is_in_view(bee->position);
    story->circled += angle_between(vec_sub(bee->before, view->dogs[0].position), from_dog);
}

static void watch_things(struct story *story, const struct sim_view *view)
{
    cr_assert_leq(view->thing_count, MOST_THINGS);
    for (size_t i = 0; i < view->thing_count; i++) {
        const struct sim_thing *thing = &view->things[i];
        story->things[i].gone = thing->gone;
        story->things[i].move = vec_sub(thing->pose.position, level_piece_centre(thing->piece));
        story->things[i].turned += angle_between(thing->before.turn, thing->pose.turn);
    }
}

static struct story story_of_level(struct level *level)
{
    struct demo demo = {0};
    struct story story = {.action_in_view = true};
    demo_start(&demo, level);
    const struct sim_view *view = sim_round_view(demo.round);
    while (sim_round_view(demo.round)->outcome.phase < SIM_RUNNING)
        demo_tick(&demo);
    struct pose launched = view->line.pose;
    vec2 dog = view->dogs[0].position;
    double nearest[MOST_BEES] = {0};
    story.line_start = launched.position;
    for (size_t i = 0; i < level->solution.count; i++)
        story.pointer_in_zone |= in_first_zone(level, level->solution.points[i]);
    while (view->outcome.phase == SIM_RUNNING) {
        demo_tick(&demo);
        view = sim_round_view(demo.round);
        for (size_t i = 0; i < view->event_count; i++)
            story.events[view->events[i].kind]++;
        story.action_in_view &= is_in_view(view->dogs[0].position);
        watch_line(&story, view, launched);
        watch_bees(&story, view, nearest);
        watch_things(&story, view);
    }
    story.end = view->outcome.cause;
    story.end.source = NULL;
    story.ticks = view->tick;
    story.dog_move = vec_sub(view->dogs[0].position, dog);
    while (demo_tick(&demo))
        continue;
    story.all_ticks = demo.ticks;
    demo_free(&demo);
    return story;
}

static struct story story_of(int topic)
{
    return story_of_level(demo_level(topic));
}

/* The same scene with another kind in the topic's place, to show that the topic is the cause. */
static struct story story_with(enum level_kind topic, enum level_kind other)
{
    struct level *level = demo_level((int)topic);
    struct level_pieces *pieces = &level->sections[level_kinds[topic].section];
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->items[i].kind == topic)
            pieces->items[i].kind = other;
    return story_of_level(level);
}

static struct story story_without(enum level_kind topic)
{
    struct level *level = demo_level((int)topic);
    struct level_pieces *pieces = &level->sections[level_kinds[topic].section];
    for (size_t i = pieces->count; i-- > 0;)
        if (pieces->items[i].kind == topic)
            level_remove(pieces, i);
    return story_of_level(level);
}

static struct story story_with_no_line(int topic)
{
    struct level *level = demo_level(topic);
    level->solution.count = 0;
    return story_of_level(level);
}

static vec2 line_move(struct story story)
{
    return vec_sub(story.line_end, story.line_start);
}

static void prove_dog(struct story story)
{
    cr_expect_eq(story.events[SIM_STING], 1);
    cr_expect_eq(story.end.kind, SIM_STING);
}

static void prove_ground(struct story story)
{
    cr_expect_gt(line_move(story).y, 64);
    cr_expect_float_eq(story.line_lowest, 672, 12);
}

static void prove_ice(struct story story)
{
    cr_expect_gt(line_move(story).x, 256);
    cr_expect_lt(line_move(story_with(KIND_ICE, KIND_GROUND)).x, 16);
}

static void prove_glass(struct story story)
{
    cr_expect_not(story.things[0].gone);
    cr_expect_lt(story.dog_move.y, 8);
    cr_expect(story.things[1].gone);
    cr_expect_gt(story.things[2].move.y, 160, "the boulder went through");
}

static void prove_worker(struct story story)
{
    cr_expect(story.probed);
    cr_expect_eq(story.end.kind, SIM_STING);
    cr_expect_lt(vec_length(line_move(story)), 16, "the gap was left, not forced");
}

static void prove_rammer(struct story story)
{
    cr_expect_gt(story.longest_retreat, 24);
    cr_expect_gt(line_move(story).x,
                 line_move(story_with(KIND_RAMMER_HIVE, KIND_WORKER_HIVE)).x + 48);
}

static void prove_scout(struct story story)
{
    cr_expect_eq(story.end.kind, SIM_STING);
    cr_expect_eq(story.events[SIM_SIDESTEP], 0);
    cr_expect_lt(story.ticks, story_with(KIND_SCOUT_HIVE, KIND_WORKER_HIVE).ticks - 30);
}

static void prove_lifter(struct story story)
{
    cr_expect_gt(story.end_lift, 64);
    cr_expect_lt(story_with(KIND_LIFTER_HIVE, KIND_WORKER_HIVE).end_lift, 16);
}

static void prove_no_draw(struct story story)
{
    cr_expect(story.pointer_in_zone);
    cr_expect_not(story.pen_in_zone);
    cr_expect(story.line_in_zone);
}

static void prove_wind(struct story story)
{
    cr_expect_gt(line_move(story).x, 256);
    cr_expect_lt(line_move(story_without(KIND_WIND)).x, 16);
}

static void prove_well(struct story story)
{
    cr_expect_gt(story.end_lift, 64);
    cr_expect_gt(line_move(story).x, 0);
    cr_expect_lt(story_without(KIND_WELL).end_lift, 1);
}

static void prove_spikes(struct story story)
{
    cr_expect_float_eq(story.line_lowest, 640, 12);
    cr_expect_not(story.line_gone);
    cr_expect_eq(story.end.kind, SIM_HURT);
}

static void prove_water(struct story story)
{
    cr_expect_gt(story.line_lowest, 544, "it is in the water");
    cr_expect_lt(story.line_lowest, 660, "and off the bottom");
    cr_expect_eq(story.end.kind, SIM_TIME_UP);
    cr_expect_eq(story_with_no_line(KIND_WATER).end.kind, SIM_HURT);
}

static void prove_lava(struct story story)
{
    cr_expect(story.line_gone);
    cr_expect_not(story_without(KIND_LAVA).line_gone);
}

static void prove_zapper(struct story story)
{
    cr_expect_geq(story.events[SIM_ZAP], 4);
    cr_expect_eq(story.end.kind, SIM_TIME_UP);
    cr_expect_eq(story_without(KIND_ZAPPER).end.kind, SIM_STING);
}

static void prove_crate(struct story story)
{
    cr_expect_gt(story.things[0].move.y, 64);
    cr_expect_lt(story.things[1].move.y, 8);
}

static void prove_boulder(struct story story)
{
    cr_expect_gt(story.things[0].move.y, 96);
    cr_expect_gt(story.things[0].turned, M_PI);
    cr_expect_gt(line_move(story).x, 64);
}

static void prove_seesaw(struct story story)
{
    cr_expect_gt(story.things[0].turned, 0.15, "the crate's side is down");
    cr_expect_lt(story.dog_move.y, -16);
}

static void prove_spinner(struct story story)
{
    cr_expect_float_eq(story.things[0].turned, 2 * story.ticks * SIM_TICK_SECONDS, 0.5);
    cr_expect_gt(fabs(line_move(story).x), 96);
}

static void prove_bomb(struct story story)
{
    cr_expect_eq(story.events[SIM_BLAST], 1);
    cr_expect_gt(story.end_lift, 64);
    cr_expect_gt(story.things[1].move.x, 32);
    cr_expect_lt(vec_length(story.dog_move), 8, "the dog is not near");
}

static void prove_portal(struct story story)
{
    cr_expect_geq(story.events[SIM_WARP], 2);
    cr_expect_eq(story.end.kind, SIM_STING);
}

static void prove_walker(struct story story)
{
    cr_expect_eq(story.events[SIM_TURN], 1);
    cr_expect_gt(story.dog_move.x, 200);
    cr_expect_eq(story.end.kind, SIM_TIME_UP);
    cr_expect_eq(story_with_no_line(KIND_WALKER).end.kind, SIM_FALL);
}

static void prove_bone(struct story story)
{
    cr_expect_eq(story.end.kind, SIM_REACH);
    cr_expect_neq(story_with_no_line(KIND_BONE).end.kind, SIM_REACH);
}

static void prove_bear(struct story story)
{
    cr_expect_eq(story.events[SIM_BEAR_STING], 3);
    cr_expect_eq(story.end.kind, SIM_BEAR_STING);
    cr_expect_eq(story_with_no_line(KIND_BEAR).end.kind, SIM_STING);
}

static void prove_flower(struct story story)
{
    cr_expect_eq(story.end.kind, SIM_STING);
    cr_expect_gt(story.ticks, story_without(KIND_FLOWER).ticks + sim_ticks(1));
}

static void prove_nail(struct story story)
{
    cr_expect_lt(vec_length(line_move(story)), 1, "a nailed line's pose is its nail");
    cr_expect_gt(story.line_lowest, 448 + 160);
    cr_expect_gt(line_move(story_without(KIND_NAIL)).y, 192);
}

static void prove_rope(struct story story)
{
    cr_expect_lt(story.line_lowest, 640);
    cr_expect_gt(story_without(KIND_ROPE).line_lowest, 660);
}

static void prove_balloon(struct story story)
{
    cr_expect_lt(line_move(story).y, -64);
    cr_expect_gt(line_move(story_without(KIND_BALLOON)).y, 0);
}

static void prove_spring(struct story story)
{
    cr_expect_geq(story.events[SIM_BOUNCE], 1);
    cr_expect_gt(line_move(story).x, 192);
    cr_expect_lt(line_move(story_without(KIND_SPRING)).x, 16);
}

static void prove_meeting(struct story story)
{
    cr_expect_eq(story.end.kind, SIM_REACH);
    cr_expect_eq(story_with_no_line(TOPIC_MEETING).end.kind, SIM_FALL);
}

static void prove_own_mix(struct story story)
{
    cr_expect_gt(fabs(story.circled), 1.5 * M_PI);
    cr_expect_eq(story.end.kind, SIM_TIME_UP);
}

static void prove_late_hive(struct story story)
{
    cr_expect_geq(story.first_bee_tick, sim_ticks(2));
    cr_expect_eq(story.events[SIM_SPAWN], 3);
}

static void prove_mid_air(struct story story)
{
    cr_expect_gt(story.dog_move.y, 128);
    cr_expect_eq(story.end.kind, SIM_TIME_UP);
    cr_expect_eq(story_with_no_line(TOPIC_MID_AIR).end.kind, SIM_FALL);
}

static void prove_peg(struct story story)
{
    cr_expect_gt(line_move(story).y, 32);
    cr_expect_lt(line_move(story).y, 96, "the floor is 128 below its ends");
}

static void (*const proofs[TOPIC_COUNT])(struct story) = {
    [KIND_DOG] = prove_dog,
    [KIND_GROUND] = prove_ground,
    [KIND_ICE] = prove_ice,
    [KIND_GLASS] = prove_glass,
    [KIND_WORKER_HIVE] = prove_worker,
    [KIND_RAMMER_HIVE] = prove_rammer,
    [KIND_SCOUT_HIVE] = prove_scout,
    [KIND_LIFTER_HIVE] = prove_lifter,
    [KIND_NO_DRAW] = prove_no_draw,
    [KIND_WIND] = prove_wind,
    [KIND_WELL] = prove_well,
    [KIND_SPIKES] = prove_spikes,
    [KIND_WATER] = prove_water,
    [KIND_LAVA] = prove_lava,
    [KIND_ZAPPER] = prove_zapper,
    [KIND_CRATE] = prove_crate,
    [KIND_BOULDER] = prove_boulder,
    [KIND_SEESAW] = prove_seesaw,
    [KIND_SPINNER] = prove_spinner,
    [KIND_BOMB] = prove_bomb,
    [KIND_PORTAL] = prove_portal,
    [KIND_WALKER] = prove_walker,
    [KIND_BONE] = prove_bone,
    [KIND_BEAR] = prove_bear,
    [KIND_FLOWER] = prove_flower,
    [KIND_NAIL] = prove_nail,
    [KIND_ROPE] = prove_rope,
    [KIND_BALLOON] = prove_balloon,
    [KIND_SPRING] = prove_spring,
    [TOPIC_MEETING] = prove_meeting,
    [TOPIC_PEG] = prove_peg,
    [TOPIC_OWN_MIX] = prove_own_mix,
    [TOPIC_LATE_HIVE] = prove_late_hive,
    [TOPIC_MID_AIR] = prove_mid_air,
};

Test(scenes, every_kind_has_a_short_scene_that_holds_it_and_stays_in_view)
{
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        const char *name = topic_name(topic);
        cr_assert_not_null(topics[topic].scene, "%s needs a row in scenes.c", name);
        cr_expect_lt(text_width(topics[topic].sentence), 1.6 * SENTENCE_COLUMNS, "%s", name);
        struct level *level = demo_level(topic);
        cr_expect(topics_of_level(level) & topic_bit(topic), "%s", name);
        struct story story = story_of_level(level);
        cr_expect(story.action_in_view, "%s", name);
        cr_expect_leq(story.all_ticks, sim_ticks(MOST_SECONDS), "%s", name);
    }
}

Test(scenes, every_sentence_is_true_of_its_round)
{
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        cr_assert_not_null(proofs[topic], "%s needs a proof", topic_name(topic));
        proofs[topic](story_of(topic));
    }
}
