/* Chooses the glyph and the two colours that come nearest to a cell's paint. */
#include <limits.h>
#include <stdlib.h>

#include "candidates.h"
#include "pending.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/vec.h"

/* What it costs, as a distance between colours, to show one thing where another is. */
enum { WRONG_OUTLINE = 500 };

int rgb_distance(uint32_t first, uint32_t second)
{
    int red = abs((int)(first >> 16) - (int)(second >> 16));
    int green = abs((int)(first >> 8 & 0xff) - (int)(second >> 8 & 0xff));
    int blue = abs((int)(first & 0xff) - (int)(second & 0xff));
    return 2 * red + 4 * green + 2 * blue;
}

/* A body gains a little on the scenery, so that thin legs survive.  Marks always win. */
static int weight_of(const struct patch *patch)
{
    enum { SCENERY = 2, BODY = 3, BAR = 6, LINE = 200 };
    int weight = patch->layer > LAYER_TERRAIN ? BODY : SCENERY;
    if (patch->layer >= LAYER_LINE)
        weight = LINE;
    /* A painted line is thick enough to lose a sliver, which would be a whisker a cell long. */
    if (patch->layer == LAYER_LINE && patch->emphasis == 0)
        weight = BAR;
    return weight * (1 + patch->emphasis);
}

/* The cost of one sample of a patch, if it is shown in the colour of another. */
struct costs {
    int count;
    int of[MOST_PATCHES][MOST_PATCHES];
    bool is_thin[MOST_PATCHES]; /* such as a cord, which must not swell into a block */
};

static struct costs costs_of(const struct patches *patches, struct look look)
{
    struct costs costs = {.count = patches->count};
    uint32_t shown[MOST_PATCHES];
    for (int i = 0; i < patches->count; i++) {
        const struct patch *patch = &patches->items[i];
        shown[i] = look_rgb(look, patch->colour);
        costs.is_thin[i] =
            patch->emphasis > 0 && patch->layer < LAYER_THING && patch->layer != LAYER_TERRAIN;
    }
    for (int i = 0; i < patches->count; i++)
        for (int as = 0; as < patches->count; as++) {
            int outline = patches->items[i].layer != patches->items[as].layer ? WRONG_OUTLINE : 0;
            costs.of[i][as] =
                weight_of(&patches->items[i]) * (rgb_distance(shown[i], shown[as]) + outline);
        }
    return costs;
}

struct choice {
    int patch;
    int64_t error;
};

/* The best colour for a part of the cell that holds so many samples of each patch. */
static struct choice best_colour(const struct costs *costs, const int *samples)
{
    struct choice best = {0, INT64_MAX};
    int most = 0;
    for (int i = 0; i < costs->count; i++)
        most = int_max(most, samples[i]);
    for (int as = 0; as < costs->count; as++) {
        if (costs->is_thin[as] && samples[as] < most)
            continue;
        int64_t error = 0;
        for (int i = 0; i < costs->count; i++)
            error += (int64_t)samples[i] * costs->of[i][as];
        if (error <= best.error)
            best = (struct choice){as, error};
    }
    return best;
}

static struct cell plain_cell(const struct patch *patch)
{
    return (struct cell){.glyph = L' ',
                         .layer = patch->layer,
                         .background_layer = patch->layer,
                         .background = patch->colour,
                         .ground = patch->colour};
}

static struct cell block_cell(const struct candidate *block, struct patch inside,
                              struct patch outside, bool reversed)
{
    const struct patch *front = reversed ? &outside : &inside;
    const struct patch *back = reversed ? &inside : &outside;
    bool mostly_inside = 2 * sample_count(block->mask) > CELL_SAMPLES;
    if (2 * sample_count(block->mask) == CELL_SAMPLES)
        mostly_inside = inside.layer < outside.layer;
    return (struct cell){.glyph = block->glyph,
                         .style = reversed ? STYLE_REVERSE : 0,
                         .layer = (uint8_t)int_max(inside.layer, outside.layer),
                         .foreground_layer = front->layer,
                         .background_layer = back->layer,
                         .foreground = front->colour,
                         .background = back->colour,
                         .ground = mostly_inside ? inside.colour : outside.colour};
}

/* A colour with the mean 24-bit value of some samples. */
static colour blended(const struct patches *patches, sample_mask among, colour chosen)
{
    uint32_t rgb = 0;
    uint32_t count = (uint32_t)sample_count(among);
    for (unsigned shift = 0; shift < 24; shift += 8) {
        uint32_t sum = count / 2;
        for (int i = 0; i < patches->count; i++)
            sum += (uint32_t)sample_count(patches->items[i].mask & among) *
                   (colour_true(patches->items[i].colour) >> shift & 0xffU);
        rgb |= sum / count << shift;
    }
    return rgb == colour_true(chosen) ? chosen : colour_with_rgb(chosen, rgb);
}

/* Only what is far away has soft edges: on a body, a blend is a smudge that costs bytes. */
static bool may_blend(const struct patches *patches, struct look look)
{
    bool blends = look.colours == COLOURS_24BIT;
    for (int i = 0; i < patches->count; i++)
        blends &= patches->items[i].layer == LAYER_SKY && patches->items[i].colour != COLOUR_NONE;
    return blends;
}

/*
 * A font leaves the top row of a tall block a little open. If the block is the air beside a thing,
 * the thing's colour shows there as a whisker.
 */
static bool grows_a_whisker(const struct candidate *block, const struct patch *inside,
                            const struct patch *outside, struct look look)
{
    enum { STARK = 900 }; /* as a distance between colours */
    return wcschr(L"▌▋▊", block->glyph) != NULL && inside->layer < outside->layer &&
           look_shows_grain(look) && inside->colour != COLOUR_NONE &&
           outside->colour != COLOUR_NONE &&
           rgb_distance(look_rgb(look, inside->colour), look_rgb(look, outside->colour)) > STARK;
}

static struct cell fit_in_colour(const struct patches *patches, struct look look)
{
    static const struct candidate right_half = {SAMPLE_BOX(4, 0, 8, 8), L'▐'};
    struct costs costs = costs_of(patches, look);
    int totals[MOST_PATCHES] = {0};
    for (int i = 0; i < patches->count; i++)
        totals[i] = sample_count(patches->items[i].mask);
    struct choice plain = best_colour(&costs, totals);
    const struct candidate *best = NULL;
    struct patch inside = patches->items[plain.patch];
    struct patch outside = inside;
    int64_t least = plain.error;
    const struct candidate *end = block_candidates + block_candidate_count(look);
    for (const struct candidate *block = block_candidates; block < end && least > 0; block++) {
        int covered[MOST_PATCHES] = {0};
        int uncovered[MOST_PATCHES] = {0};
        for (int i = 0; i < patches->count; i++) {
            covered[i] = sample_count(patches->items[i].mask & block->mask);
            uncovered[i] = totals[i] - covered[i];
        }
        struct choice front = best_colour(&costs, covered);
        if (front.error >= least)
            continue;
        struct choice back = best_colour(&costs, uncovered);
        if (front.error + back.error >= least)
            continue;
        bool is_turned =
            grows_a_whisker(block, &patches->items[front.patch], &patches->items[back.patch], look);
        if (is_turned && block->mask != ~right_half.mask)
            continue;
        least = front.error + back.error;
        best = is_turned ? &right_half : block;
        inside = patches->items[is_turned ? back.patch : front.patch];
        outside = patches->items[is_turned ? front.patch : back.patch];
    }
    if (may_blend(patches, look)) {
        sample_mask mask = best != NULL ? best->mask : ALL_SAMPLES;
        inside.colour = blended(patches, mask, inside.colour);
        if (best != NULL)
            outside.colour = blended(patches, ~mask, outside.colour);
    }
    if (best == NULL)
        return plain_cell(&inside);
    /* With eight colours only a foreground can be bright, and a body must not be in two shades. */
    if (look.colours == 8)
        inside.colour &= ~((colour)BRIGHT << 8);
    /* The terminal's own background is no colour to draw with. */
    return block_cell(best, inside, outside, inside.colour == COLOUR_NONE);
}

static const struct candidate *nearest_shape(const struct candidate *shapes, size_t count,
                                             sample_mask mask, int *error)
{
    const struct candidate *best = shapes;
    for (size_t i = 1; i < count; i++)
        if (sample_count(shapes[i].mask ^ mask) < sample_count(best->mask ^ mask))
            best = &shapes[i];
    *error = sample_count(best->mask ^ mask);
    return best;
}

/* What matters of the ground where it has to be told by glyphs. */
struct ground {
    sample_mask solid;
    sample_mask surface; /* the part of it that has emphasis */
};

static struct ground ground_of(const struct patches *patches)
{
    struct ground ground = {patches_within(patches, LAYER_TERRAIN, LAYER_TEXT), 0};
    for (int i = 0; i < patches->count; i++)
        if (patches->items[i].emphasis > 0)
            ground.surface |= patches->items[i].mask & ground.solid;
    return ground;
}

static bool is_surface(struct ground ground)
{
    return sample_count(ground.surface) > CELL_SAMPLES / 8;
}

static struct cell fit_without_colour(const struct patches *patches, struct look look)
{
    struct ground ground = ground_of(patches);
    const struct patch *solid = patches_largest(patches, ground.solid);
    const struct patch *open = patches_largest(patches, ~ground.solid);
    int error;
    int reversed_error;
    size_t count = block_candidate_count(look);
    const struct candidate *block = nearest_shape(block_candidates, count, ground.solid, &error);
    const struct candidate *reversed =
        nearest_shape(block_candidates, count, ~ground.solid, &reversed_error);
    int least = int_min(error, reversed_error);
    if (sample_count(ground.solid) <= least)
        return plain_cell(open);
    if (sample_count(~ground.solid) <= least) {
        struct cell cell = plain_cell(solid);
        cell.glyph = is_surface(ground) ? L'▓' : L'░';
        return cell;
    }
    if (reversed_error < error)
        return block_cell(reversed, *open, *solid, true);
    return block_cell(block, *solid, *open, false);
}

static struct cell fit_in_ascii(const struct patches *patches, struct look look)
{
    /* What is solid, under each character. */
    static const struct candidate edges[] = {
        {0, L' '},
        {ALL_SAMPLES, L' '},
        {SAMPLE_BOX(0, 6, 8, 8), L'_'},
        {SAMPLE_BOX(0, 4, 8, 8), L'-'},
        {SAMPLE_BOX(0, 2, 8, 8), L'"'},
        {SAMPLE_BOX(0, 0, 8, 4), L'"'},
        {SAMPLE_BOX(0, 0, 4, 8), L'|'},
        {SAMPLE_BOX(4, 0, 8, 8), L'|'},
        {0xfffefcf8f0e0c080, L'/'},
        {0x0103070f1f3f7fff, L'/'},
        {0xff7f3f1f0f070301, L'\\'},
        {0x80c0e0f0f8fcfeff, L'\\'},
    };
    struct ground ground = ground_of(patches);
    int error;
    const struct candidate *edge = nearest_shape(edges, COUNT_OF(edges), ground.solid, &error);
    bool full = edge->mask == ALL_SAMPLES;
    sample_mask beneath = ground.solid & ~ground.surface;
    if (beneath == 0)
        beneath = ground.solid;
    struct cell cell = plain_cell(patches_largest(patches, full ? beneath : ~ground.solid));
    wchar_t glyph = edge->glyph;
    if (full && is_surface(ground))
        glyph = L'"';
    else if (full && look.colours == 0)
        glyph = L':';
    const struct patch *ink =
        patches_largest(patches, ground.surface != 0 ? ground.surface : ground.solid);
    if (glyph != L' ')
        cell_put(&cell, glyph, (struct brush){ink->colour, (enum layer)ink->layer});
    return cell;
}

struct cell fit_patches(const struct patches *patches, struct look look)
{
    const struct patch *first = &patches->items[0];
    if (patches->count == 1 && (look_is_solid(look) || first->layer < LAYER_TERRAIN))
        return plain_cell(first);
    if (look.glyphs == GLYPHS_ASCII)
        return fit_in_ascii(patches, look);
    return look.colours == 0 ? fit_without_colour(patches, look) : fit_in_colour(patches, look);
}
