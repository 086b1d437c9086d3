#include "story.h"

/* In units, to the line's spine. */
#define NOSE_REACH 20.0
#define SOLE_REACH 12.0
#define SOLE_HALF_WIDTH 24.0

static bool is_walker(const struct sim_view *view, size_t dog)
{
    return view->level->sections[LEVEL_DOGS].items[dog].kind == KIND_WALKER;
}

int loss_story_dog(const struct sim_view *end)
{
    if (end->outcome.cause.dog != SIM_NOBODY)
        return end->outcome.cause.dog;
    for (size_t i = 0; i < end->dog_count; i++)
        if (is_walker(end, i))
            return (int)i;
    return SIM_NOBODY;
}

double loss_gap_to_line(const struct sim_line *line, struct capsule capsule)
{
    const vec2 *points = line->points.points;
    double gap = INFINITY;
    for (size_t i = 1; i < line->points.count; i++) {
        struct capsule part = {pose_to_world(line->pose, points[i - 1]),
                               pose_to_world(line->pose, points[i]), 0};
        gap = real_min(gap, capsule_gap(part, capsule));
    }
    return gap;
}

static bool line_is_outside(const struct path *line, struct pose pose, double top)
{
    const struct bounds world = {{0, top}, {WORLD_WIDTH, WORLD_HEIGHT}};
    for (size_t i = 0; i < line->count; i++)
        if (bounds_contain(world, pose_to_world(pose, line->points[i])))
            return false;
    return true;
}

bool line_has_left_the_world(const struct path *line, struct pose pose)
{
    return line_is_outside(line, pose, -INFINITY);
}

bool line_is_out_of_sight(const struct path *line, struct pose pose)
{
    return line_is_outside(line, pose, 0);
}

static void notice_turn(struct loss_story *story, const struct sim_view *view, int dog)
{
    for (size_t i = 0; i < view->event_count; i++) {
        const struct sim_event *event = &view->events[i];
        if (event->kind != SIM_TURN || event->dog != dog)
            continue;
        struct capsule front = {vec_add(event->position, (vec2){0, -DOG_HALF_HEIGHT}),
                                event->position, 0};
        bool at_line = loss_gap_to_line(&view->line, front) < NOSE_REACH;
        story->slip = at_line ? SLIP_TURNED_AT_LINE : SLIP_TURNED_AT_WALL;
    }
}

static void notice_passing(struct loss_story *story, const struct sim_view *view,
                           const struct sim_dog *dog)
{
    for (size_t i = 0; i < view->thing_count && dog->trots; i++) {
        const struct sim_thing *bone = &view->things[i];
        vec2 at = bone->pose.position;
        if (bone->piece->kind == KIND_BONE && !bone->gone &&
            (dog->before.x < at.x) != (dog->position.x < at.x))
            story->slip = dog->position.y > at.y ? SLIP_PASSED_UNDER_BONE : SLIP_PASSED_OVER_BONE;
    }
}

static void notice_treading(struct loss_story *story, const struct sim_view *view,
                            const struct sim_dog *dog)
{
    struct capsule sole = {vec_add(dog->position, (vec2){-SOLE_HALF_WIDTH, DOG_HALF_HEIGHT}),
                           vec_add(dog->position, (vec2){SOLE_HALF_WIDTH, DOG_HALF_HEIGHT}), 0};
    if (story->has_trodden_line || loss_gap_to_line(&view->line, sole) > SOLE_REACH)
        return;
    story->has_trodden_line = true;
    story->line_when_trodden = view->line.pose;
}

static bool has_bee_in_range(const struct sim_view *view, const struct sim_thing *bear)
{
    for (size_t i = 0; i < view->bee_count; i++)
        if (view->bees[i].alive && vec_distance(view->bees[i].position, bear->pose.position) <
                                       bear->piece->numbers[BEAR_RANGE])
            return true;
    return false;
}

void loss_story_observe(struct loss_story *story, const struct sim_view *view,
                        const struct sim_view *end)
{
    for (size_t i = 0; i < view->thing_count; i++)
        if (view->things[i].piece->kind == KIND_BEAR && end->things[i].strain < 1)
            story->bee_came_in_range |= has_bee_in_range(view, &view->things[i]);
    int dog = loss_story_dog(end);
    if (dog == SIM_NOBODY || !is_walker(view, (size_t)dog))
        return;
    notice_turn(story, view, dog);
    notice_passing(story, view, &view->dogs[dog]);
    notice_treading(story, view, &view->dogs[dog]);
}
