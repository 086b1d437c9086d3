/* Puts what the trials of a loss have shown into one sentence. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "savethedog/sim/pen.h"
#include "words.h"

/* In units. */
#define NUDGED 8.0 /* a line that moved this far matters if it would have been in the bee's way */
#define NEAR 72.0  /* from a bee's centre */
#define ALONGSIDE 48.0 /* from its centre to every point of a line */
#define FALLING 2.0    /* a tick */
#define TIPPED 0.766   /* the cosine of 40 degrees */

/* Always true, for callers that say whether they have spoken. */
bool loss_say(struct loss *loss, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(loss->sentence, sizeof loss->sentence, format, arguments);
    va_end(arguments);
    return true;
}

static const struct force_words {
    const char *name, *moved;
} forces[FORCES] = {
    [FORCE_SWARM] = {"The swarm", "pushed"}, [FORCE_BOMB] = {"The bomb", "threw"},
    [FORCE_WIND] = {"The wind", "blew"},     [FORCE_WELL] = {"The gravity well", "pulled"},
    [FORCE_LINE] = {"Your line", "pushed"},
};

static const struct sim_view *end_of(const struct loss *loss)
{
    return sim_round_view(loss->lost);
}

/* A wind that blows only under water is a current. */
static struct force_words words_for(const struct loss *loss, enum loss_force force)
{
    const struct level *level = end_of(loss)->level;
    const struct level_pieces *zones = &level->sections[LEVEL_ZONES];
    bool is_current = force == FORCE_WIND;
    for (size_t i = 0; i < zones->count; i++)
        if (zones->items[i].kind == KIND_WIND)
            is_current &=
                level_kind_contains(level, KIND_WATER, level_piece_centre(&zones->items[i]));
    return is_current ? (struct force_words){"The current", "swept"} : forces[force];
}

/* The first force without which the dog came to no harm, or else FORCE_NONE. */
static enum loss_force force_that_harmed(const struct loss *loss)
{
    for (enum loss_force force = FORCE_SWARM; force < FORCES; force++)
        if (loss->trials[force].held && !loss->trials[force].harmed)
            return force;
    return FORCE_NONE;
}

static vec2 line_point(const struct loss *loss, struct pose pose, size_t index)
{
    return pose_to_world(pose, end_of(loss)->line.points.points[index]);
}

static bool has_left_the_world(const struct loss *loss, struct pose pose)
{
    return line_has_left_the_world(&end_of(loss)->line.points, pose);
}

static bool would_block(const struct loss *loss, struct pose pose)
{
    const vec2 *path = loss->path.points;
    for (size_t i = 1; i < end_of(loss)->line.points.count; i++) {
        struct capsule part = {line_point(loss, pose, i - 1), line_point(loss, pose, i),
                               LINE_RADIUS};
        for (size_t k = 1; k < loss->path.count; k++)
            if (capsule_gap(part, (struct capsule){path[k - 1], path[k], 0}) < 0)
                return true;
    }
    return false;
}

double loss_distance_moved(const struct loss *loss, struct pose from, struct pose to)
{
    double most = 0;
    for (size_t i = 0; i < end_of(loss)->line.points.count; i++)
        most = real_max(most, vec_distance(line_point(loss, from, i), line_point(loss, to, i)));
    return most;
}

static bool has_tipped(struct pose from, struct pose to)
{
    return vec_dot(from.turn, to.turn) < TIPPED;
}

/* Whether a later force had taken the line out of the way, even without this one. */
static bool was_moved_already(const struct loss *loss, enum loss_force force)
{
    struct pose without = loss->trials[force].line;
    for (enum loss_force later = force + 1; later < FORCE_LINE; later++) {
        const struct loss_trial *trial = &loss->trials[later];
        if (trial->held && !trial->harmed && !trial->line_burnt &&
            loss_distance_moved(loss, trial->line, without) >= LOSS_MOVED)
            return !would_block(loss, without);
    }
    return false;
}

static bool say_what_moved_the_line(struct loss *loss)
{
    struct pose with = loss->trials[FORCE_NONE].line;
    for (enum loss_force force = FORCE_SWARM; force < FORCE_LINE; force++) {
        const struct loss_trial *trial = &loss->trials[force];
        if (!trial->held)
            continue;
        if (trial->harmed || trial->line_burnt)
            return false; /* it took another course, and cannot be compared */
        struct pose without = trial->line;
        bool is_gone = has_left_the_world(loss, with);
        if (has_left_the_world(loss, without)) {
            if (is_gone)
                continue;
            return false;
        }
        struct force_words words = words_for(loss, force);
        if (is_gone)
            return loss_say(loss, "%s %s your line away.", words.name, words.moved);
        double moved = loss_distance_moved(loss, without, with);
        bool only_held_in_place = loss_distance_moved(loss, loss->drawn, with) < NUDGED;
        if (only_held_in_place || was_moved_already(loss, force) ||
            moved < (would_block(loss, without) ? NUDGED : LOSS_MOVED)) {
            with = without;
            continue;
        }
        vec2 shift = vec_sub(with.position, without.position);
        if (has_tipped(without, with) && has_tipped(loss->drawn, with))
            return loss_say(loss, "%s tipped your line over.", words.name);
        if (-shift.y > fabs(shift.x))
            return loss_say(loss, "%s lifted your line.", words.name);
        return loss_say(loss, "%s %s your line aside.", words.name, words.moved);
    }
    return false;
}

static bool passed_an_end(const struct loss *loss)
{
    return real_min(loss->end_gaps[0], loss->end_gaps[1]) <= NEAR;
}

static bool say_how_the_line_fell(struct loss *loss)
{
    const struct sim_line *line = &end_of(loss)->line;
    if (has_left_the_world(loss, line->pose))
        return loss_say(loss, "Nothing held your line, and it fell out of the picture.");
    vec2 shift = vec_sub(line->pose.position, loss->drawn.position);
    bool was_in_the_way = would_block(loss, loss->drawn);
    if (was_in_the_way && loss_say_line_swung(loss))
        return true;
    if (was_in_the_way && has_tipped(loss->drawn, line->pose))
        return loss_say(loss, "Your line toppled over.");
    if (line->pose.position.y - line->before.position.y > FALLING)
        return loss_say(loss, "A bee got there while your line was still falling.");
    if (!was_in_the_way || vec_length(shift) < LOSS_MOVED || passed_an_end(loss))
        return false;
    return loss_say(loss, "Your line %s out of the bee's way.",
                    shift.y > fabs(shift.x) ? "dropped" : "moved");
}

static bool came_through_glass(const struct loss *loss)
{
    const struct sim_view *end = end_of(loss);
    for (size_t i = 0; i < end->thing_count; i++) {
        const struct sim_thing *thing = &end->things[i];
        for (size_t k = 1; k < loss->path.count && thing->gone; k++) {
            struct capsule flight = {loss->path.points[k - 1], loss->path.points[k], 1};
            if (thing->piece->kind == KIND_GLASS && level_piece_gap(thing->piece, flight) < 0)
                return true;
        }
    }
    return false;
}

/* Of the end that lies this way from the other. */
static const char *name_of_end(vec2 way)
{
    if (fabs(way.x) >= fabs(way.y))
        return way.x < 0 ? "left" : "right";
    return way.y < 0 ? "top" : "bottom";
}

static double gap_to_trail(const struct loss *loss, vec2 point)
{
    double gap = INFINITY;
    for (size_t i = 0; i < loss->path.count; i++)
        gap = real_min(gap, vec_distance(loss->path.points[i], point));
    return gap;
}

/* Then it passed both ends, and to name one would mislead. */
static bool flew_along_the_line(const struct loss *loss)
{
    const struct sim_line *line = &end_of(loss)->line;
    for (size_t i = 0; i < line->points.count; i++)
        if (gap_to_trail(loss, line_point(loss, line->pose, i)) > ALONGSIDE)
            return false;
    return true;
}

static bool surrounds_hive_and_dog(const struct loss *loss)
{
    const struct sim_view *end = end_of(loss);
    const struct sim_line *line = &end->line;
    return loss->path.count > 0 && line->points.count > 2 &&
           polygon_contains(&line->points, pose_to_local(line->pose, loss->path.points[0])) &&
           polygon_contains(&line->points,
                            pose_to_local(line->pose, end->dogs[end->outcome.cause.dog].position));
}

static bool say_way_in(struct loss *loss)
{
    const struct sim_view *end = end_of(loss);
    if (!passed_an_end(loss) && surrounds_hive_and_dog(loss))
        return loss_say(loss, "A bee came out of its hive inside your line.");
    if (loss->line_gap > NEAR)
        return loss_say(loss, "Your line was not in the bee's way.");
    if (!passed_an_end(loss))
        return loss_say(loss, "Your line left that side of the dog open.");
    size_t last = end->line.points.count - 1;
    size_t nearer = loss->end_gaps[0] < loss->end_gaps[1] ? 0 : last;
    vec2 at = line_point(loss, end->line.pose, nearer);
    vec2 other = line_point(loss, end->line.pose, last - nearer);
    /* If the line has moved since, the name would not agree with the trail in the picture. */
    if (gap_to_trail(loss, at) > gap_to_trail(loss, other) || flew_along_the_line(loss))
        return loss_say(loss, "A bee flew past your line.");
    return loss_say(loss, "A bee got past the %s end of your line.",
                    name_of_end(vec_sub(at, other)));
}

static bool say_sting(struct loss *loss)
{
    if (end_of(loss)->line.points.count == 0)
        return loss_say(loss, "The lava burnt your line.");
    /* With another goal the line is often meant to move, so that is no fault to name. */
    bool is_shelter = end_of(loss)->level->goal == GOAL_SURVIVE;
    if (loss_say_fastening_failed(loss) ||
        (is_shelter && (say_what_moved_the_line(loss) || say_how_the_line_fell(loss))))
        return true;
    if (loss->warped)
        return loss_say(loss, "A bee came through the portal.");
    if (came_through_glass(loss))
        return loss_say(loss, "The glass broke, and let a bee through.");
    if (loss->line_gap > NEAR &&
        (loss_say_slip(loss, "a bee caught it") || loss_say_nectar_ran_out(loss)))
        return true;
    if (!is_shelter && has_left_the_world(loss, end_of(loss)->line.pose))
        return loss_say(loss, "Your line fell away, and the dog was stung.");
    if (loss->line_gap > NEAR && !is_shelter)
        return loss_say_cut_short(loss, "was stung");
    return say_way_in(loss);
}

/* What became of the line that a walker should have crossed. */
static bool say_way_was_lost(struct loss *loss)
{
    const struct sim_line *line = &end_of(loss)->line;
    if (line->points.count == 0)
        return false;
    if (end_of(loss)->level->goal == GOAL_SURVIVE && force_that_harmed(loss) != FORCE_NONE &&
        say_what_moved_the_line(loss))
        return true;
    if (loss_say_line_gave_way(loss))
        return true;
    return has_left_the_world(loss, line->pose) &&
           loss_say(loss, "Nothing held your line, and it fell out of the picture.");
}

static bool say_harm(struct loss *loss)
{
    const struct sim_view *end = end_of(loss);
    const struct level_piece *source = end->outcome.cause.source;
    bool fell = source == NULL && sim_outcome_is_below_world(&end->outcome);
    char where[32];
    snprintf(where, sizeof where, "%s", fell ? "over the edge" : "out of the picture");
    if (source != NULL && source->kind == KIND_BOMB)
        return loss_say(loss, "Nothing stood between the bomb and the dog.");
    if (source != NULL)
        snprintf(where, sizeof where, "%s the %s", source->kind == KIND_SPIKES ? "onto" : "into",
                 level_kinds[source->kind].name);
    enum loss_force force = force_that_harmed(loss);
    bool walks = end->level->sections[LEVEL_DOGS].items[end->outcome.cause.dog].kind == KIND_WALKER;
    char ending[48] = "fell";
    if (!fell)
        snprintf(ending, sizeof ending, "went %s", where);
    if (loss_say_fastening_failed(loss) || loss_say_dogs_balloon_popped(loss))
        return true;
    if (walks && (loss_say_slip(loss, ending) || say_way_was_lost(loss)))
        return true;
    if (came_through_glass(loss))
        return loss_say(loss, "The glass broke, and the dog %s.", ending);
    if (end->level->goal != GOAL_SURVIVE && end->line.points.count > 0)
        return loss_say_cut_short(loss, ending);
    if (force == FORCE_LINE)
        return loss_say(loss, "Your line sent the dog %s.", where);
    if (force != FORCE_NONE) {
        struct force_words words = words_for(loss, force);
        return loss_say(loss, "%s %s the dog %s.", words.name, words.moved, where);
    }
    if (end->line.points.count == 0)
        return loss_say(loss, "The lava burnt your line, so nothing held the dog.");
    if (source == NULL)
        return loss_say(loss, "Your line did not keep the dog from falling.");
    return loss_say(loss, "Your line did not keep the dog from the %s.",
                    level_kinds[source->kind].name);
}

/* Or the player would look for it in the last picture. */
static void say_line_is_gone(struct loss *loss)
{
    const struct sim_view *end = end_of(loss);
    if (end->ink == 0 || !line_is_out_of_sight(&end->line.points, end->line.pose) ||
        strstr(loss->sentence, " line") != NULL)
        return;
    size_t length = strlen(loss->sentence);
    snprintf(loss->sentence + length, sizeof loss->sentence - length, " Your line %s.",
             end->line.points.count == 0 ? "burnt" : "left the picture");
}

void loss_write_sentence(struct loss *loss)
{
    enum sim_event_kind cause = end_of(loss)->outcome.cause.kind;
    if (cause == SIM_STING)
        say_sting(loss);
    else if (cause == SIM_HURT || cause == SIM_FALL)
        say_harm(loss);
    else
        loss_say_goal_missed(loss);
    say_line_is_gone(loss);
}
