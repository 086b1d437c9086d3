/* The searches for strokes that earn three stars without the level's idea. */
#include <stdlib.h>

#include "hand.h"
#include "proofs.h"
#include "savethedog/level/goal_pieces.h"
#include "search.h"

/* Budgets, for a level of up to USUAL_BEES. More bees make a tick dearer, and get fewer. */
enum { STRAIGHT_TICKS = 64000, UNDERCUT_TICKS = 30000, DEEP_FACTOR = 12, USUAL_BEES = 20 };
#define WALKER_SHARE 0.6      /* of those, since a walker makes a tick dearer too */
enum { MOST_LEADS = 16 };     /* strokes of earlier proofs that the search starts from */
enum { SETTLING_TICKS = 60 }; /* by when a dropped line has landed */

/* Clearly less ink is at most this share of the solution's, and at least this much less. */
#define UNDERCUT_SHARE 0.75
#define UNDERCUT_INK 64
/* Lines are one idea while they keep within this many units, or this share of the solution's ink.
 */
#define SAME_IDEA_DISTANCE 96.0
#define SAME_IDEA_SHARE 0.17

static struct solve_result search_briefly(const struct checker *checker,
                                          const struct wanted_stroke *wanted, double ticks)
{
    const struct level *level = checker->runner.level;
    double bees = 0;
    for (size_t i = 0; i < level->sections[LEVEL_HIVES].count; i++)
        bees += level->sections[LEVEL_HIVES].items[i].numbers[HIVE_BEES];
    ticks *= real_min(1, 2 * USUAL_BEES / (USUAL_BEES + bees));
    if (level_count_of_kind(level, KIND_WALKER) > 0)
        ticks *= WALKER_SHARE;
    struct solve_options options = {.most_ticks =
                                        (uint64_t)ticks * (checker->deep ? DEEP_FACTOR : 1),
                                    .jobs = checker->runner.jobs,
                                    .cancel = checker->runner.cancel};
    return search_for(level, wanted, &options);
}

struct check_finding prove_no_straight_stroke(const struct checker *checker)
{
    struct wanted_stroke wanted = {.steadiness = STEADY_NO_FLUKE,
                                   .most_ink = (int)checker->runner.level->star_ink[1],
                                   .straight = true};
    struct solve_result result = search_briefly(checker, &wanted, STRAIGHT_TICKS);
    if (result.ink == 0)
        return finding_new(checker, CHECK_HOLDS, NULL,
                           "none of %zu straight strokes earns three stars", result.strokes);
    struct check_finding found = finding_new(
        checker, CHECK_BROKEN, NULL, "a straight stroke earns three stars with ink %d", result.ink);
    found.stroke = result.stroke;
    return found;
}

/* Where a stroke's line lies as drawn, and once it has landed. */
struct line_places {
    struct polyline drawn, settled;
};

static struct line_places places_of(const struct level *level, const struct path *stroke)
{
    return (struct line_places){trial_line_at(level, stroke, 0),
                                trial_line_at(level, stroke, SETTLING_TICKS)};
}

struct stored_idea {
    const struct level *level;
    struct line_places places;
    double reach; /* units */
};

/* Whatever else the line does is beside the point, as long as it leaves out no part of the idea. */
static bool follows(const struct polyline *line, const struct polyline *idea, double reach)
{
    return line->count > 0 && idea->count > 0 && polyline_farthest_point(idea, line) <= reach;
}

static bool is_another_idea(const void *context, const struct path *stroke)
{
    const struct stored_idea *idea = context;
    struct line_places places = places_of(idea->level, stroke);
    return !follows(&places.drawn, &idea->places.drawn, idea->reach) &&
           !follows(&places.settled, &idea->places.settled, idea->reach);
}

/* The samples that won, or all but won, and that are cheap enough. */
static size_t find_leads(const struct stroke_samples *samples, int most_ink, struct polyline *leads)
{
    static const double promising = 0.6;
    size_t count = 0;
    for (size_t i = 0; i < samples->count && count < MOST_LEADS; i++) {
        struct trial_result trial = samples->trials[i];
        if (trial.ink > 0 && trial.ink <= most_ink &&
            (trial.stars > 0 || trial.progress > promising)) {
            leads[count] = polyline_of_path(&samples->strokes[i]);
            polyline_snap(&leads[count++]);
        }
    }
    return count;
}

struct check_finding prove_idea_needed(const struct checker *checker, const struct path *straight)
{
    const struct level *level = checker->runner.level;
    int ink = checker->solution.ink;
    if (checker->solution.stars == 0)
        return finding_new(checker, CHECK_SKIPPED, NULL, "this needs a solution that wins");
    int most_ink =
        (int)real_min(real_min(ink * UNDERCUT_SHARE, ink - UNDERCUT_INK), level->star_ink[1]);
    if (most_ink < HAND_CELL.x)
        return finding_new(checker, CHECK_HOLDS, NULL, "no line takes clearly less ink");
    struct stored_idea idea = {level, places_of(level, &level->solution),
                               real_max(SAME_IDEA_DISTANCE, ink * SAME_IDEA_SHARE)};
    struct polyline leads[MOST_LEADS + 1];
    size_t lead_count = find_leads(&checker->samples, most_ink, leads);
    if (straight->count > 0)
        leads[lead_count++] = polyline_of_path(straight);
    struct wanted_stroke wanted = {.steadiness = STEADY_STURDY,
                                   .most_ink = most_ink,
                                   .accepts = is_another_idea,
                                   .context = &idea,
                                   .first = leads,
                                   .first_count = lead_count};
    struct solve_result result = search_briefly(checker, &wanted, UNDERCUT_TICKS);
    if (result.ink == 0)
        return finding_new(checker, CHECK_HOLDS, NULL,
                           "of %zu strokes with ink up to %d, none is another sturdy idea",
                           result.strokes, most_ink);
    struct check_finding found = finding_new(
        checker, CHECK_BROKEN, NULL,
        "another idea earns three stars with ink %d, where the solution takes %d", result.ink, ink);
    found.stroke = result.stroke;
    return found;
}
