/*
 * Brushes for what is far away. It is all in LAYER_SKY, and close to the sky's colour, so that it
 * is never taken for something solid. What the level would mostly hide is left out.
 */
#pragma once

#include "outlook.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/canvas/paint.h"
#include "savethedog/level/level.h"
#include "savethedog/render/scene.h"

struct vista {
    const struct painter *painter;
    const struct level *level;
    const struct outlook *outlook;
    uint64_t seed; /* each level has a view of its own */
    struct gradient sky;
    struct bounds *sun; /* once it is painted, so that clouds keep off it */
    struct sights *sights;
    struct words words;
};

/* Unrelated for each `use`, so that one feature does not move when another changes. */
static inline struct random vista_random(const struct vista *vista, uint64_t use)
{
    return random_stream(vista->seed, use);
}

/* The things of a row that repeats every `spacing` units, as far as they can be seen. */
struct slots {
    int first, last;
};

struct slots vista_slots_in_view(const struct vista *vista, double spacing);

/* `row` is any number that tells one row of things from another. */
struct random vista_random_for_slot(const struct vista *vista, double row, int slot);

/* How far the skyline is raised, in units. */
double distance_lift(const struct level *level, const struct outlook *outlook);

/* If so, only the furthest land is shown, in one colour: through a gap, more would be a puzzle. */
static inline bool vista_has_depths(const struct vista *vista)
{
    return isfinite(vista->outlook->depths);
}

/* In fewer cells, a far building or tree is a few blocks that could be part of the puzzle. */
static inline bool vista_has_detail(const struct vista *vista)
{
    return vista->painter->viewport.scale >= SCENE_DETAILED_SCALE;
}

/* Whether words would leave only scraps of a thing, which is then better left out. */
bool vista_is_behind_words(const struct vista *vista, struct bounds thing);

/* Whether a point is in the open, with `room` units clear of the level's pieces. */
bool vista_is_clear(const struct vista *vista, vec2 point, double room);

/*
 * Whether a thing that stands alone can be here. Among the dogs and props, where the line will be
 * drawn, it would seem to be in play too. A walker may go to either edge.
 */
bool vista_is_off_stage(const struct vista *vista, vec2 middle, double radius);

/* So that words keep off it. */
void vista_note_sight(const struct vista *vista, struct bounds box);

enum { SPOT_TRIES = 32 };

/* Looks for a point in `among` that is off the stage and out of the bees' way. */
bool vista_find_spot(const struct vista *vista, struct bounds among, double room, vec2 *spot);

void distance_paint(const struct vista *vista, struct figure figure, colour shade);

/* A small picture made of figures, such as a mill. */
struct landmark_part {
    struct figure figure;
    colour colour;
};

// clang-format off
#define POLYGON_OF(points) {FIGURE_POLYGON, .corners = (points), .corner_count = COUNT_OF(points)}
// clang-format on

/* It is snapped to the cells, so that it keeps its shape. */
void distance_paint_landmark(const struct vista *vista, vec2 foot,
                             const struct landmark_part *parts, size_t count);

/* Light around a point, in 24 bits. */
void distance_paint_glow(const struct vista *vista, vec2 centre, double radius, colour light,
                         double strength);

struct sun {
    double radius;
    colour disc, glow;
};

/* Somewhere in `among` that bees will not cross, since behind them it looks like a blast. */
void distance_paint_sun(const struct vista *vista, struct bounds among, struct sun sun);

/* Only in a cell where it notches no edge or stipple. Finish the canvas first. */
void distance_draw_dot(const struct vista *vista, vec2 at, colour shade);

/* The length of a list that ends at its first unset colour, or is full. */
static inline size_t count_of_colours(const colour *colours, size_t most)
{
    size_t count = 0;
    while (count < most && colours[count] != COLOUR_NONE)
        count++;
    return count;
}

enum { SPECK_MOST_COLOURS = 5 };

struct specks {
    double share;  /* of the cells that get one */
    double lowest; /* height */
    colour colours[SPECK_MOST_COLOURS];
};

/* Dots in the blank cells, so it comes last. */
void distance_paint_specks(const struct vista *vista, const struct specks *specks);

struct clouds {
    int count;              /* across the width of the world */
    double highest, lowest; /* of their bases */
    double width;           /* of the largest */
    double puffiness;       /* 1 for a heap, near 0 for a streak */
    colour lit, shaded;
};

void distance_paint_clouds(const struct vista *vista, struct clouds clouds);

enum ridge_shape { RIDGE_ROLLING, RIDGE_PEAKED };

struct ridge {
    enum ridge_shape shape;
    double base, height; /* it rises and falls about `base` by up to `height` */
    double width;        /* of one hill */
    colour colour;
    colour foot; /* if set, it fades into this, lower down; only its 24-bit value is used */
};

/* The height of its outline. */
double ridge_top(const struct vista *vista, const struct ridge *ridge, double x);

/* One that is seen only through gaps is not. It is left out, with all that stands on it. */
bool ridge_is_in_view(const struct vista *vista, const struct ridge *ridge);

/* Looks for a place on its outline with `room` units of sky round it, wherever the actors are. */
bool ridge_find_clearing(const struct vista *vista, const struct ridge *ridge, double room,
                         vec2 *spot);

/* Looks for the foot of a landmark that is `size` units high and wide. Paint the ridge after it. */
bool ridge_find_spot(const struct vista *vista, const struct ridge *ridge, double size, vec2 *foot);
void distance_paint_ridge(const struct vista *vista, const struct ridge *ridge);

struct mountains {
    double base, height; /* of the tallest */
    double spacing;
    double snow; /* the share of the height that has it */
    colour lit, shaded;
    colour mist; /* of their foothills, into which they fade in 24 bits */
    colour lit_snow, shaded_snow;
};

void distance_paint_mountains(const struct vista *vista, struct mountains mountains);

struct trees {
    double height, spacing;
    colour lit, shaded;
    colour trunk;
    struct {
        double middle, width;
    } clearing; /* for a landmark */
};

/* In groves along a ridge, which is to be painted after them. */
void distance_paint_trees(const struct vista *vista, const struct ridge *ridge, struct trees trees);
