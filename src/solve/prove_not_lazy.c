/* The proof that no plain shape round a dog or a hive earns three stars. */
#include "level_features.h"
#include "proofs.h"
#include "savethedog/base/memory.h"

enum {
    MOST_SUBJECTS = 4, /* of a section, tried one by one */
    USUAL_SIZES = 9,
    DOME_SEGMENTS = 12,
    RING_SEGMENTS = 20,
};
#define LEG_DEPTH 12.0 /* units below the subject */

enum form { DOME, RING, BOX, ROOF, FORM_COUNT };

/* `room` is the subject's half size plus a margin; legs go just past its underside. */
static struct polyline lazy_shape(enum form form, struct bounds subject, vec2 room)
{
    vec2 centre = vec_lerp(subject.low, subject.high, 0.5);
    double floor = subject.high.y + LEG_DEPTH;
    double top = centre.y - room.y;
    struct polyline polyline = {0};
    if (form == DOME)
        polyline_add_arc(&polyline, (vec2){centre.x, floor}, (vec2){room.x, floor - top}, PI, PI,
                         DOME_SEGMENTS);
    if (form == RING)
        polyline_add_arc(&polyline, centre, (vec2){room.x, real_max(room.x, room.y)}, PI / 2,
                         2 * PI, RING_SEGMENTS);
    if (form == BOX)
        polyline_add(&polyline, (vec2){centre.x - room.x, floor});
    if (form == BOX || form == ROOF) {
        polyline_add(&polyline, (vec2){centre.x - room.x, top});
        polyline_add(&polyline, (vec2){centre.x + room.x, top});
    }
    if (form == BOX)
        polyline_add(&polyline, (vec2){centre.x + room.x, floor});
    return polyline;
}

struct lazy_sizes lazy_sizes(bool deep)
{
    static const vec2 margins[] = {
        {6, 6},    {14, 14},  {28, 32},   {48, 20},  {48, 56},   {76, 80},   {110, 40}, {120, 130},
        {190, 90}, {20, 60},  {22, 22},   {38, 40},  {62, 36},   {62, 66},   {90, 24},  {96, 100},
        {36, 110}, {150, 30}, {150, 160}, {240, 40}, {240, 200}, {300, 120}, {380, 40},
    };
    return (struct lazy_sizes){margins, deep ? COUNT_OF(margins) : USUAL_SIZES};
}

struct lazy_tally {
    struct lazy_sizes sizes;
    int tried, wins;
    size_t cheapest; /* in the samples */
    const char *form, *subject;
};

static bool is_settled(const struct checker *checker, const struct lazy_tally *tally)
{
    return tally->wins > 0 && checker->samples.trials[tally->cheapest].stars == ALL_STARS;
}

static void try_size(struct checker *checker, struct bounds subject, const char *name, vec2 margin,
                     struct lazy_tally *tally)
{
    static const char *const names[FORM_COUNT] = {"dome", "ring", "box", "flat roof"};
    struct stroke_samples *samples = &checker->samples;
    size_t first = samples->count;
    vec2 half = vec_scale(vec_sub(subject.high, subject.low), 0.5);
    for (enum form form = 0; form < FORM_COUNT; form++)
        samples_add_polyline(samples, lazy_shape(form, subject, vec_add(half, margin)));
    samples_play(samples, &checker->runner);
    for (size_t i = first; i < samples->count; i++) {
        tally->tried++;
        if (samples->trials[i].stars == 0)
            continue;
        if (tally->wins++ == 0 || samples->trials[i].ink < samples->trials[tally->cheapest].ink) {
            tally->cheapest = i;
            tally->form = names[i - first];
            tally->subject = name;
        }
    }
}

static void try_lazy_shapes(struct checker *checker, struct bounds subject, const char *name,
                            struct lazy_tally *tally)
{
    for (size_t i = 0; i < tally->sizes.count && !is_settled(checker, tally); i++)
        try_size(checker, subject, name, tally->sizes.margins[i], tally);
}

static void try_section(struct checker *checker, enum level_section section, const char *one,
                        const char *all, struct lazy_tally *tally)
{
    const struct level *level = checker->runner.level;
    const struct level_pieces *pieces = &level->sections[section];
    for (size_t i = 0; i < pieces->count && i < MOST_SUBJECTS; i++)
        try_lazy_shapes(checker, level_piece_bounds(&pieces->items[i]), one, tally);
    if (pieces->count > 1)
        try_lazy_shapes(checker, section_extent(level, section), all, tally);
}

struct check_finding prove_not_lazy(struct checker *checker, struct lazy_sizes sizes,
                                    bool *any_wins)
{
    struct lazy_tally tally = {.sizes = sizes};
    try_section(checker, LEVEL_DOGS, "a dog", "all the dogs", &tally);
    try_section(checker, LEVEL_HIVES, "a hive", "all the hives", &tally);
    *any_wins = tally.wins > 0;
    if (!*any_wins)
        return finding_new(checker, CHECK_HOLDS, NULL, "all %d plain shapes lose", tally.tried);
    struct trial_result best = checker->samples.trials[tally.cheapest];
    return finding_new(checker, best.stars == ALL_STARS ? CHECK_BROKEN : CHECK_HOLDS,
                       &checker->samples.strokes[tally.cheapest],
                       "%d of %d plain shapes win; a %s on %s earns %d of 3 stars with ink %d",
                       tally.wins, tally.tried, tally.form, tally.subject, best.stars, best.ink);
}
