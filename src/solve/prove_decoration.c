/* The proof that every hazard, prop and zone matters: without it, some stroke ends otherwise. */
#include "level_features.h"
#include "proofs.h"
#include "search.h"

enum { AT_ONCE = 8 }; /* strokes; few, since the first that differs ends the proof */
enum { SEARCH_TICKS = 100000, DEEP_SEARCH_TICKS = 600000 };

/* Bones and bears are the goal itself. */
static bool must_matter(const struct level_piece *piece)
{
    enum level_section section = level_kinds[piece->kind].section;
    return (section == LEVEL_HAZARDS || section == LEVEL_PROPS || section == LEVEL_ZONES) &&
           piece->kind != KIND_BONE && piece->kind != KIND_BEAR;
}

int pieces_to_prove(const struct level *level)
{
    int count = 0;
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++)
            count += must_matter(&level->sections[section].items[i]);
    return count;
}

/* What cannot stand without the piece goes too, as a portal's partner does. */
static struct level *level_without(const struct level *level, size_t section, size_t index)
{
    struct level *copy = level_copy(level);
    struct level_pieces *pieces = &copy->sections[section];
    level_remove(pieces, index);
    struct error error;
    for (size_t i = pieces->count; i-- > 0;)
        if (!level_check_piece(copy, &pieces->items[i], &error))
            level_remove(pieces, i);
    return copy;
}

/* Any change to a level tips a few close rounds by luck, so a difference must show twice. */
static bool differs_again(const struct checker *checker, const struct runner *without,
                          const struct path *stroke, bool wins_without)
{
    return (trial_shaken(without, stroke, 0).stars > 0) == wins_without &&
           (trial_shaken(&checker->runner, stroke, 0).stars > 0) != wins_without;
}

static bool changes_known_stroke(const struct checker *checker, const struct runner *without)
{
    const struct stroke_samples *samples = &checker->samples;
    for (size_t first = 0; first < samples->count; first += AT_ONCE) {
        size_t count = samples->count - first < AT_ONCE ? samples->count - first : AT_ONCE;
        struct trial_result trials[AT_ONCE];
        trials_exact(without, samples->strokes + first, count, trials);
        for (size_t i = 0; i < count; i++)
            if ((trials[i].stars > 0) != (samples->trials[first + i].stars > 0) &&
                differs_again(checker, without, &samples->strokes[first + i], trials[i].stars > 0))
                return true;
    }
    return false;
}

/* A piece may be there to spoil one good stroke, which no sample is likely to hold. */
static bool spoils_best_stroke(const struct checker *checker, const struct runner *without)
{
    uint64_t ticks = checker->deep ? DEEP_SEARCH_TICKS : SEARCH_TICKS;
    struct solve_options options = {.most_ticks = ticks,
                                    .patience_ticks = ticks,
                                    .jobs = without->jobs,
                                    .cancel = without->cancel};
    struct solve_result result =
        search_for(without->level, &(struct wanted_stroke){.steadiness = STEADY_STURDY}, &options);
    bool spoiled = result.ink > 0 && trial_exact(&checker->runner, &result.stroke).stars == 0;
    path_free(&result.stroke);
    return spoiled;
}

/* A decoy matters if it spoils the solution once that is drawn on to it. */
static bool spoils_solution_drawn_to_it(const struct checker *checker, const struct runner *without,
                                        const struct level_piece *piece)
{
    vec2 catch;
    struct polyline solution = polyline_of_path(&without->level->solution);
    if (solution.count == 0 || !piece_catch(checker->runner.level, piece, &catch))
        return false;
    for (int end = 0; end < 2; end++) {
        struct polyline longer = solution;
        polyline_add(&longer, catch);
        struct path stroke = polyline_path(&longer);
        if (trial_exact(without, &stroke).stars > 0 &&
            trial_exact(&checker->runner, &stroke).stars == 0)
            return true;
        polyline_reverse(&solution);
    }
    return false;
}

static bool matters(const struct checker *checker, size_t section, size_t index)
{
    struct level *level = level_without(checker->runner.level, section, index);
    const struct level_piece *piece = &checker->runner.level->sections[section].items[index];
    struct runner without = checker->runner;
    without.level = level;
    struct error error;
    bool needed = !level_validate(level, &error) ||
                  spoils_solution_drawn_to_it(checker, &without, piece) ||
                  changes_known_stroke(checker, &without) || spoils_best_stroke(checker, &without);
    level_destroy(level);
    return needed;
}

struct check_finding prove_no_decoration(struct checker *checker)
{
    const struct level *level = checker->runner.level;
    size_t proven = 0;
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++) {
            const struct level_piece *piece = &level->sections[section].items[i];
            if (!must_matter(piece))
                continue;
            checker_begin_step(checker, "Leaving out each hazard, prop and zone");
            if (matters(checker, section, i)) {
                proven++;
                continue;
            }
            struct check_finding found = finding_new(
                checker, CHECK_BROKEN, NULL,
                "without the %s (number %zu in '%s'), none of %zu strokes fares differently",
                level_kinds[piece->kind].name, i + 1, level_sections[section].key,
                checker->samples.count);
            found.piece = piece->id;
            return found;
        }
    if (proven == 0)
        return finding_new(checker, CHECK_SKIPPED, NULL, "there is no hazard, prop or zone");
    return finding_new(checker, CHECK_HOLDS, NULL,
                       "each hazard, prop and zone (%zu) decides a round", proven);
}
