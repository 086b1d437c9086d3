/* A level and a round on it, as a picture. */
#pragma once

#include "savethedog/canvas/cache.h"
#include "savethedog/render/outfit.h"
#include "savethedog/render/sprites.h"
#include "savethedog/render/theme.h"
#include "savethedog/sim/view.h"

static inline struct viewport scene_viewport(struct area area)
{
    return viewport_fit(area, (vec2){WORLD_WIDTH, WORLD_HEIGHT});
}

/* Where the sun and the landmarks are, so that words need not leave scraps of them. */
enum { SCENE_MOST_SIGHTS = 6 };
struct sights {
    struct bounds boxes[SCENE_MOST_SIGHTS];
    size_t count;
};

/* Where words lie. What is far away and would be mostly behind them is left out. */
struct words {
    struct bounds outcome, note;
    struct bounds swollen_head; /* no word, but it would merge with a sun or a tree */
};

/* The sky and terrain never move, so they are kept between frames. All zero is an empty one. */
struct backdrop {
    struct cell_cache cache;
    struct sights sights;
    struct words words; /* for its user to set */
};

/* Covers the viewport's area. Paints anew only if something that it shows has changed. */
void backdrop_draw(struct backdrop *backdrop, const struct painter *painter,
                   const struct level *level);
/* The same, in another place than the level's own. */
void backdrop_draw_in(struct backdrop *backdrop, const struct painter *painter,
                      const struct theme *theme, const struct level *level);
void backdrop_free(struct backdrop *backdrop);

/* When, within and after a round, to draw it. */
struct moment {
    double between;       /* from 0 at the tick before to 1 at the latest */
    double after_outcome; /* seconds */
    double ambient;       /* seconds for which wind, water and the like moved before the round */
    bool plain;           /* ornament stands still, for a slow link */
    bool keeps_no_draw;   /* which is otherwise wiped away once the line is let go */
    struct outfit outfit;
    struct words words; /* that will lie over it, and that bees keep out from behind */
};

/* For a round that stands still. */
#define MOMENT_AT_REST ((struct moment){.between = 1, .after_outcome = INFINITY})

/* A small circle of ground, on which a line can hang. */
static inline bool scene_is_peg(const struct level_piece *piece)
{
    const double largest = 40; /* units of radius */
    return piece->kind == KIND_GROUND && piece->shape == SHAPE_CIRCLE && piece->radius <= largest;
}

/* Whether anything in the level moves with a moment's `ambient`, which it does in steps. */
bool scene_has_ambient_motion(const struct level *level);
#define SCENE_AMBIENT_STEP_SECONDS 0.125

/* How long a finished round goes on moving. */
#define SCENE_AFTERMATH_SECONDS 1.6

/* Everything that can move, and the mark where a round was lost. */
void scene_draw(const struct painter *painter, const struct sim_view *view, struct moment moment);

enum { SCENE_REMEMBERED_BEES = 128, SCENE_REMEMBERED_POINTS = 64, SCENE_REMEMBERED_BEARS = 8 };

/* The line as it was last seen, so that it can be shown burning. */
struct remembered_line {
    vec2 points[SCENE_REMEMBERED_POINTS];
    size_t count;
    int clock;
};

/* When a bear was last stung, so that it can be shown flinching. */
struct remembered_bear {
    int stings, tick;
};

/* A bee as it was shown, so that it does not flicker between two places. */
struct remembered_bee {
    vec2 place;
    int turn; /* in a swarm, where bees move by turns: the one in which it last did */
    bool faces_left;
};

/* What one frame leaves for the next. Start each round at zero. */
struct scene_memory {
    struct remembered_bee bees[SCENE_REMEMBERED_BEES];
    int packed_until; /* the clock up to which bees are shown as tightly as can be counted */
    struct remembered_bear bears[SCENE_REMEMBERED_BEARS];
    struct remembered_line line;
};

/* The same, in any place. `memory` may be NULL. */
void scene_draw_in(const struct painter *painter, const struct theme *theme,
                   const struct sim_view *view, struct moment moment, struct scene_memory *memory);

/* Dots per unit below which a picture is a thumbnail, with no room for words. */
#define SCENE_READABLE_SCALE 0.085

/* Dots per unit from which a small figure is better painted than made of pixels or characters. */
#define SCENE_DETAILED_SCALE 0.22

/* Arrows under each dog and loose thing that will drop when the line is let go. */
void scene_mark_drops(const struct painter *painter, const struct level *level);
