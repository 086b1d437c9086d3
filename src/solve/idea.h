/*
 * A stroke that is being made up, and the parts that ideas share. In the files of ideas, lengths
 * are in world units, and a bare number is one shape's proportion or the odds of a choice.
 */
#pragma once

#include "gaps.h"
#include "polyline.h"

struct idea {
    const struct features *features;
    const struct gaps *gaps;
    struct random *stream;
    struct polyline polyline;
    vec2 centre, half; /* of the subject: what is to be covered, held or moved */
};

void idea_choose_subject(struct idea *idea);
void idea_take_subject(struct idea *idea, struct bounds box);

/* Half the subject's size, with a random margin. */
vec2 idea_roomy_half(struct idea *idea);

/* Where a leg that goes down from a point should end. */
vec2 idea_foot_below(const struct idea *idea, vec2 hip, double dangling);

/* Without any gap, a wall somewhere beside the subject. */
struct gap idea_choose_gap(struct idea *idea);

/* Carries the end on to lie over a corner, and perhaps down behind it and back underneath. */
void idea_hook_over(struct idea *idea, vec2 corner);

/* Feet, barbs, braces and hooks on the last end. */
void idea_finish_end(struct idea *idea);

/* Back and forth over the last segment, for weight. */
void idea_add_ballast(struct idea *idea);

/* Each of these draws one idea of its sort, with at least two points, on an empty polyline. */
void idea_draw_cover(struct idea *idea);
/* The level must have a catch. */
void idea_draw_fastened(struct idea *idea);
/* The level must have a route. */
void idea_draw_way(struct idea *idea);
/* From one landmark to another. */
void idea_draw_tour(struct idea *idea);
/* A few straight arms at any angles, on or above the subject and perhaps a second one. */
void idea_draw_bracket(struct idea *idea);
