/*
 * Finds the solids near a place. The world is cut into upright strips and into level ones, and each
 * strip has a bit for every solid whose box reaches into it. So they are found in their own order,
 * on which the results depend.
 */
#include "savethedog/base/memory.h"
#include "solids.h"

#define STRIP_WIDTH 64.0  /* units */
#define ROUNDING 0.01     /* units that a box is grown by, to be sure of holding its solid */
enum { FEW_SOLIDS = 12 }; /* up to here, trying every box beats the strips */

/* The outermost strips reach on for ever. */
struct strips {
    int first, last;
};

static struct strips strips_over(double low, double high)
{
    return (struct strips){(int)real_clamp(low / STRIP_WIDTH, 0, MAP_STRIPS - 1),
                           (int)real_clamp(high / STRIP_WIDTH, 0, MAP_STRIPS - 1)};
}

static void flip_bit(uint64_t *sets, struct strips strips, uint64_t bit)
{
    for (int strip = strips.first; strip <= strips.last; strip++)
        sets[strip] ^= bit;
}

/* Puts a solid on the map, or takes it off again. */
static void flip(struct solids *solids, const struct solid *solid)
{
    struct map_page *page = &solids->pages[solid->number / MAP_PAGE_SOLIDS];
    uint64_t bit = UINT64_C(1) << solid->number % MAP_PAGE_SOLIDS;
    flip_bit(page->columns, strips_over(solid->box.low.x, solid->box.high.x), bit);
    flip_bit(page->rows, strips_over(solid->box.low.y, solid->box.high.y), bit);
}

struct bounds solid_box_now(const struct solid *solid)
{
    struct bounds local = solid->shape.nodes[0].box;
    vec2 half = vec_scale(vec_sub(local.high, local.low), 0.5);
    vec2 centre = pose_to_world(solid->pose, vec_add(local.low, half));
    vec2 turn = {fabs(solid->pose.turn.x), fabs(solid->pose.turn.y)};
    vec2 reach = {half.x * turn.x + half.y * turn.y + ROUNDING,
                  half.x * turn.y + half.y * turn.x + ROUNDING};
    return (struct bounds){vec_sub(centre, reach), vec_add(centre, reach)};
}

void solids_map_add(struct solids *solids, struct solid *solid)
{
    size_t page = solid->number / MAP_PAGE_SOLIDS;
    if (page == solids->page_count) {
        solids->pages =
            memory_reserve(solids->pages, &solids->page_capacity, page + 1, sizeof *solids->pages);
        solids->pages[solids->page_count++] = (struct map_page){0};
    }
    solids->found = memory_reserve(solids->found, &solids->found_capacity, solids->count,
                                   sizeof(struct solid *));
    solid->box = solid_box_now(solid);
    flip(solids, solid);
}

void solids_map_move(struct solids *solids, struct solid *solid)
{
    bool uses_strips = solids->count > FEW_SOLIDS;
    if (uses_strips)
        flip(solids, solid);
    solid->box = solid_box_now(solid);
    if (uses_strips)
        flip(solids, solid);
}

static uint64_t in_any(const uint64_t *sets, struct strips strips)
{
    uint64_t bits = 0;
    for (int strip = strips.first; strip <= strips.last; strip++)
        bits |= sets[strip];
    return bits;
}

static void keep_if_near(struct near_solids *near, struct solid *solid, struct bounds box)
{
    if (bounds_overlap(solid->box, box) && !solid->gone)
        near->items[near->count++] = solid;
}

struct near_solids solids_near(const struct solids *solids, struct bounds box)
{
    struct near_solids near = {solids->found, 0};
    if (solids->count <= FEW_SOLIDS) {
        for (size_t i = 0; i < solids->count; i++)
            keep_if_near(&near, solids->items[i], box);
        return near;
    }
    struct strips columns = strips_over(box.low.x, box.high.x);
    struct strips rows = strips_over(box.low.y, box.high.y);
    for (size_t i = 0; i < solids->page_count; i++) {
        const struct map_page *page = &solids->pages[i];
        struct solid **of_page = &solids->items[i * MAP_PAGE_SOLIDS];
        for (uint64_t bits = in_any(page->columns, columns) & in_any(page->rows, rows); bits != 0;
             bits &= bits - 1)
            keep_if_near(&near, of_page[__builtin_ctzll(bits)], box);
    }
    return near;
}
