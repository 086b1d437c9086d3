/* Sentences about walkers, bones, bears and flowers. */
#include "savethedog/level/goal_pieces.h"
#include "words.h"

bool loss_say_slip(struct loss *loss, const char *ending)
{
    static const char *const slips[] = {
        [SLIP_TURNED_AT_WALL] = "turned back",
        [SLIP_TURNED_AT_LINE] = "turned back at your line",
        [SLIP_PASSED_UNDER_BONE] = "passed under the bone",
        [SLIP_PASSED_OVER_BONE] = "passed over the bone",
    };
    return loss->story.slip != SLIP_NONE &&
           loss_say(loss, "The dog %s, and %s.", slips[loss->story.slip], ending);
}

bool loss_say_line_gave_way(struct loss *loss)
{
    const struct sim_view *end = sim_round_view(loss->lost);
    if (!loss->story.has_trodden_line || loss->story.slip != SLIP_NONE)
        return false;
    for (size_t i = 0; i < end->thing_count; i++)
        if (end->things[i].holds)
            return false; /* on a nail or a rope, it is meant to swing */
    return loss_distance_moved(loss, loss->story.line_when_trodden, end->line.pose) > LOSS_MOVED &&
           loss_say(loss, "Your line gave way under the dog.");
}

bool loss_say_nectar_ran_out(struct loss *loss)
{
    const struct sim_view *end = sim_round_view(loss->lost);
    for (size_t i = 0; i < end->thing_count; i++)
        if (end->things[i].piece->kind == KIND_FLOWER && end->things[i].strain >= 1)
            return loss_say(loss, "The nectar ran out, and your line was not in the bees' way.");
    return false;
}

bool loss_say_cut_short(struct loss *loss, const char *fate)
{
    const struct level *level = sim_round_view(loss->lost)->level;
    if (level->goal == GOAL_STING)
        return loss_say(loss, "The dog %s before the bear gave up.", fate);
    size_t bones = level_count_of_kind(level, KIND_BONE);
    if (bones == 0)
        return loss_say(loss, "The dogs never met: one %s.", fate);
    return loss_say(loss, "The dog %s before it got to %s bone.", fate,
                    bones > 1 ? "every" : "the");
}

static bool say_not_reached(struct loss *loss, const struct sim_view *end)
{
    size_t bones = level_count_of_kind(end->level, KIND_BONE);
    size_t fetched = 0;
    for (size_t i = 0; i < end->thing_count; i++)
        fetched += end->things[i].piece->kind == KIND_BONE && end->things[i].gone;
    if (fetched > 0)
        return loss_say(loss, "The time ran out with %zu of the %zu bones fetched.", fetched,
                        bones);
    if (loss_say_fastening_failed(loss) || loss_say_slip(loss, "the time ran out"))
        return true;
    if (bones == 0)
        return loss_say(loss, "The time ran out before the dogs met.");
    return loss_say(loss, "The time ran out before the dog got to the bone.");
}

static bool has_bees_left(const struct sim_view *end)
{
    for (size_t i = 0; i < end->bee_count; i++)
        if (end->bees[i].alive)
            return true;
    for (size_t i = 0; i < end->hive_count; i++)
        if (end->hives[i].bees_inside > 0)
            return true;
    return false;
}

static bool say_not_stung(struct loss *loss, const struct sim_view *end)
{
    const struct sim_thing *bear = end->things;
    while (bear->piece->kind != KIND_BEAR || bear->strain >= 1)
        bear++; /* there is one, or the round would have been won */
    bool is_alone = level_count_of_kind(end->level, KIND_BEAR) == 1;
    const char *name = is_alone ? "the bear" : "one of the bears";
    double needed = bear->piece->numbers[BEAR_STINGS];
    if (!has_bees_left(end))
        return loss_say(loss, "No bees were left to sting %s.", name);
    if (bear->strain > 0)
        return loss_say(loss, "The time ran out, and %s had only %.0f of its %.0f stings.", name,
                        bear->strain * needed, needed);
    if (loss_say_fastening_failed(loss))
        return true;
    if (loss->story.bee_came_in_range)
        return loss_say(loss, "Bees came near %s, but something was in their way.", name);
    return loss_say(loss, "No bee came near enough to notice %s.", name);
}

bool loss_say_goal_missed(struct loss *loss)
{
    const struct sim_view *end = sim_round_view(loss->lost);
    const struct sim_event *cause = &end->outcome.cause;
    if (cause->kind == SIM_BEAR_GONE)
        return loss_say(loss, "The bear %s before it gave up.",
                        sim_outcome_is_below_world(&end->outcome) ? "fell out of the picture"
                                                                  : "burnt");
    return end->level->goal == GOAL_STING ? say_not_stung(loss, end) : say_not_reached(loss, end);
}
