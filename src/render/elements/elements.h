/* How each kind of piece looks: a row in elements.c, and its functions beside it. */
#pragma once

#include "savethedog/render/scene.h"

/* What the backdrop is painted from. */
struct setting {
    const struct painter *painter;
    const struct theme *theme;
    const struct level *level;
};

/* One piece in one frame. */
struct element {
    const struct painter *painter;
    const struct theme *theme;
    const struct sim_view *view;
    const struct level_piece *piece;
    const struct sim_thing *thing;
    struct pose pose;
    int step; /* of ambient motion, which is in few steps since each costs bytes */
};

struct scene;

/* Once, on the backdrop: for all pieces of a kind together, or for one. */
typedef void kind_painter(const struct setting *setting);
typedef void piece_painter(const struct setting *setting, const struct level_piece *piece);
/* In every frame. */
typedef void element_drawer(const struct element *element);

/* Colour never tells a kind alone: each has its own glyphs or outline. Any member may be unset. */
struct element_look {
    const char *name; /* for the player */
    piece_painter *behind_land;
    kind_painter *pool;
    kind_painter *solid;
    piece_painter *marks; /* characters and dots, on cells that are already fitted */
    element_drawer *draw;
    element_drawer *draw_in_front; /* of the actors */
    element_drawer *draw_remains;  /* once it is gone */
    bool ambient;                  /* it moves even before the round */
};

enum backdrop_pass { PASS_BEHIND_LAND, PASS_POOLS, PASS_SOLIDS, PASS_MARKS };
void elements_paint(const struct setting *setting, enum backdrop_pass pass);

const struct element_look *element_look(enum level_kind kind);

/* no_draw.c. In every frame, until the line is let go. */
piece_painter draw_no_draw;

/* wind.c */
piece_painter paint_wind;
element_drawer draw_wind;

/* well.c */
piece_painter paint_well, mark_well;
element_drawer draw_well;

/* liquids.c */
kind_painter paint_water, paint_lava;
piece_painter mark_water, paint_lava_glow, mark_lava;
element_drawer draw_water, tint_under_water, draw_lava;

/* ice.c */
kind_painter paint_ice;
piece_painter mark_ice;

/* glass.c */
element_drawer draw_glass, mark_glass, draw_shards;

/* spikes.c */
kind_painter paint_spikes;
piece_painter mark_spikes;

/* zapper.c */
piece_painter paint_zapper, mark_zapper;
element_drawer draw_zapper;

/* props.c */
element_drawer draw_crate, draw_boulder;

/* planks.c */
piece_painter paint_seesaw_post, mark_spinner;
element_drawer draw_seesaw, draw_spinner;

/* bomb.c */
element_drawer draw_bomb;
/* Nothing, unless the bomb has just gone off. */
void draw_blast(const struct scene *scene, const struct sim_thing *bomb);
/* `grown` runs from 0 to 1. It lies behind the dog and the bees. */
void paint_blast(const struct painter *painter, vec2 centre, double grown);

/* lures.c */
element_drawer draw_bone, draw_flower;
void paint_carried_bone(const struct painter *painter, const struct theme *theme, vec2 at);
/* Where a bone is shown. It hops over a bomb that rolls by, since the two would be one lump. */
vec2 bone_place(const struct sim_view *view, vec2 at);

/* rigging.c */
element_drawer draw_nail, draw_rope, draw_balloon, draw_burst_balloon;

/* spring.c */
piece_painter mark_spring;
element_drawer draw_spring;
vec2 spring_throw_direction(const struct level_piece *pad);

/* portal.c */
piece_painter paint_portal_glow;
element_drawer draw_portal;

/* reach.c. Most things have no ring. */
void reach_draw(const struct scene *scene, const struct sim_thing *thing);
