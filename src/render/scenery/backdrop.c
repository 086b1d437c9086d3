#include <stdlib.h>

#include "elements/elements.h"
#include "savethedog/render/scene.h"
#include "scenery.h"

uint64_t backdrop_hash_piece(uint64_t hash, const struct level_piece *piece)
{
    hash = hash_real(hash_word(hash, piece->kind), piece->radius);
    for (size_t i = 0; i < PIECE_MOST_NUMBERS; i++)
        hash = hash_real(hash, piece->numbers[i]);
    for (size_t i = 0; i < piece->points.count; i++)
        hash = hash_vector(hash, piece->points.points[i]);
    return hash;
}

/* By name, so that a level's copies and replays share its view, and editing does not shake it. */
static uint64_t seed_of_view(const struct level *level)
{
    return hash_text(level->name);
}

/* Every piece counts, since the sun and the like keep clear of them all. */
static uint64_t hash_of_level(const struct level *level)
{
    uint64_t hash = hash_word(seed_of_view(level), level->tuning.value[TUNE_GRAVITY] > 0);
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++)
            hash = backdrop_hash_piece(hash, &level->sections[section].items[i]);
    return hash;
}

struct sights backdrop_paint_far(const struct painter *painter, const struct theme *theme,
                                 const struct level *level, bool with_depths, struct words words)
{
    struct sights sights = {0};
    /* Characters are too thin to be seen by daylight, so ASCII has a dark page too. */
    if (theme->landscape->paint_distance == NULL || !look_shows_grain(painter->canvas->look)) {
        paint_figure(painter, figure_everywhere(), (struct paint){.colour = COLOUR_PAGE});
        return sights;
    }
    struct outlook *outlook = outlook_of(level);
    if (!with_depths)
        outlook->depths = INFINITY;
    struct bounds sun = {0};
    struct sky sky = sky_with_hue(theme->landscape->sky, seed_of_view(level));
    sky.horizon *= 1 - distance_lift(level, outlook) / (WORLD_HEIGHT / 2);
    struct vista vista = {painter, level,   outlook, seed_of_view(level), sky_gradient(&sky),
                          &sun,    &sights, words};
    sky_paint(&vista);
    theme->landscape->paint_distance(&vista);
    distance_paint_specks(&vista, &theme->landscape->specks);
    canvas_finish(painter->canvas);
    if (with_depths)
        pits_mark(&vista, theme->dark);
    free(outlook);
    land_paint_beyond(painter, theme->landscape, level);
    return sights;
}

void backdrop_paint_near(const struct painter *painter, const struct theme *theme,
                         const struct level *level)
{
    const struct landscape *landscape = theme->landscape;
    struct setting setting = {.painter = painter, .theme = theme, .level = level};
    elements_paint(&setting, PASS_BEHIND_LAND);
    elements_paint(&setting, PASS_POOLS);
    land_paint(painter, landscape, level);
    pegs_paint(painter, landscape, level);
    elements_paint(&setting, PASS_SOLIDS);
    canvas_finish(painter->canvas); /* what follows looks for blank cells */
    elements_paint(&setting, PASS_MARKS);
    land_mark(painter, landscape);
    land_fill_narrow_margins(painter);
}

static uint64_t hash_box(uint64_t hash, struct bounds box)
{
    return hash_vector(hash_vector(hash, box.low), box.high);
}

struct job {
    const struct theme *theme;
    const struct level *level;
    struct backdrop *backdrop;
};

static void paint(const struct painter *painter, const void *context)
{
    const struct job *job = context;
    job->backdrop->sights =
        backdrop_paint_far(painter, job->theme, job->level, true, job->backdrop->words);
    backdrop_paint_near(painter, job->theme, job->level);
}

void backdrop_draw_in(struct backdrop *backdrop, const struct painter *painter,
                      const struct theme *theme, const struct level *level)
{
    uint64_t inputs = hash_word(hash_of_level(level), (uintptr_t)theme);
    inputs = hash_box(hash_box(inputs, backdrop->words.outcome), backdrop->words.note);
    inputs = hash_box(inputs, backdrop->words.swollen_head);
    cell_cache_draw(&backdrop->cache, painter, inputs, paint,
                    &(struct job){theme, level, backdrop});
}

void backdrop_draw(struct backdrop *backdrop, const struct painter *painter,
                   const struct level *level)
{
    backdrop_draw_in(backdrop, painter, theme_of_level(level), level);
}

void backdrop_free(struct backdrop *backdrop)
{
    cell_cache_free(&backdrop->cache);
}
