/* Sentences about nails, ropes and balloons. */
#include "savethedog/level/ties.h"
#include "words.h"

#define NEAR_MISS (2.5 * CATCH_RADIUS) /* a line drawn this near was meant to go through */
#define CARRIED_OFF 160.0              /* units upwards */

static bool is_free_for_line(const struct level *level, const struct level_piece *piece)
{
    return piece->kind == KIND_NAIL ||
           (level_kind_has_ring(piece->kind) && level_tie_of(level, piece).at_ring == NULL);
}

/* From the line as it was drawn to a nail or a free ring; INFINITY for any other thing. */
static double gap_as_drawn(const struct loss *loss, const struct level_piece *piece)
{
    const struct sim_view *end = sim_round_view(loss->lost);
    if (!is_free_for_line(end->level, piece))
        return INFINITY;
    vec2 at =
        piece->kind == KIND_NAIL ? level_piece_centre(piece) : level_tie_of(end->level, piece).ring;
    struct sim_line drawn = {.points = end->line.points, .pose = loss->drawn};
    return loss_gap_to_line(&drawn, (struct capsule){at, at, 0});
}

static bool line_has_moved(const struct loss *loss)
{
    struct pose last = sim_round_view(loss->lost)->line.pose;
    return loss_distance_moved(loss, loss->drawn, last) > LOSS_MOVED;
}

static bool was_caught(const struct loss *loss)
{
    const struct sim_view *end = sim_round_view(loss->lost);
    for (size_t i = 0; i < end->thing_count; i++)
        if (gap_as_drawn(loss, end->things[i].piece) <= CATCH_RADIUS)
            return true;
    return false;
}

/* One that has flown out of the top is gone too. */
static bool has_popped(const struct sim_thing *thing)
{
    return thing->piece->kind == KIND_BALLOON && thing->gone && thing->pose.position.y > 0;
}

bool loss_say_fastening_failed(struct loss *loss)
{
    const struct sim_view *end = sim_round_view(loss->lost);
    double rise = loss->drawn.position.y - end->line.pose.position.y;
    for (size_t i = 0; i < end->thing_count && line_has_moved(loss); i++) {
        const struct sim_thing *thing = &end->things[i];
        enum level_kind kind = thing->piece->kind;
        double gap = gap_as_drawn(loss, thing->piece);
        /* With another goal, a line that turns on one nail may well be meant to pass the next. */
        bool may_be_meant = end->level->goal != GOAL_SURVIVE && was_caught(loss);
        if (gap > CATCH_RADIUS && gap < NEAR_MISS && !may_be_meant)
            return loss_say(loss, "Your line missed the %s: draw right through it.",
                            kind == KIND_NAIL ? "nail" : "ring");
        if (kind != KIND_BALLOON || gap > CATCH_RADIUS)
            continue;
        if (has_popped(thing))
            return loss_say(loss, "The balloon popped, and let your line go.");
        if (rise > CARRIED_OFF && end->outcome.cause.kind == SIM_STING &&
            end->level->goal == GOAL_SURVIVE)
            return loss_say(loss, "The balloon carried your line away.");
    }
    return false;
}

bool loss_say_dogs_balloon_popped(struct loss *loss)
{
    const struct sim_view *end = sim_round_view(loss->lost);
    const struct level_piece *dog = &end->level->sections[LEVEL_DOGS].items[end->outcome.cause.dog];
    for (size_t i = 0; i < end->thing_count; i++)
        if (has_popped(&end->things[i]) &&
            level_tie_of(end->level, end->things[i].piece).at_ring == dog)
            return loss_say(loss, "The dog's balloon popped.");
    return false;
}

bool loss_say_line_swung(struct loss *loss)
{
    const struct sim_view *end = sim_round_view(loss->lost);
    for (size_t i = 0; i < end->thing_count && line_has_moved(loss); i++) {
        const struct level_piece *piece = end->things[i].piece;
        if (piece->kind != KIND_BALLOON && gap_as_drawn(loss, piece) <= CATCH_RADIUS)
            return loss_say(loss, "Your line swung out of the way on its %s.",
                            level_kinds[piece->kind].name);
    }
    return false;
}
