/* What the files of this folder share. */
#pragma once

#include "inlay.h"
#include "scene_parts.h"

/* Units by which a singed dog leaps clear of the blast or the lava, so that it is seen whole. */
#define DOG_THROWN_HEIGHT 152.0

/* Multiplies an x that was given for something that faces right. */
static inline double facing_sign(bool faces_left)
{
    return faces_left ? -1 : 1;
}

/* Dusk is dark too, but low down it is light enough for black stripes. */
static inline bool has_night_sky(const struct theme *theme)
{
    const int brightest_night = 84;
    return theme->dark && rgb_brightness(colour_true(theme->haze)) <= brightest_night;
}

/* Each of these draws all of its kind. Bees come last, since they keep out of others' cells. */
void hives_draw(const struct scene *scene);
void bears_draw(const struct scene *scene);
void dogs_draw(const struct scene *scene);
void line_draw(const struct scene *scene);
void swarm_draw(const struct scene *scene);

/* hive.c: a bee beside each hive, before the round. They keep out of what is drawn already. */
void sentries_draw(const struct scene *scene);

/* bears.c: where a beaten bear stops running, which is along the longer way that is open. */
vec2 bear_refuge(const struct sim_view *view, vec2 from);
/* One that has cost the round by leaving the picture is shown on its way out. */
vec2 bear_kept_in_view(vec2 at);

/* swelling.c: for a round that was lost to a sting. */
struct swelling {
    bool faces_left, is_cramped;
    struct bounds head;
};
struct swelling swelling_of(const struct sim_view *view);

/* line.c: whether the line lies between two points. */
bool line_crosses(const struct sim_view *view, vec2 from, vec2 to);

/* loss.c: what ended the round, at the spot where it did. It stays until the next round. */
void loss_draw(const struct scene *scene);
/* On the surface of the water that a dog fell into, and far enough from its ends to be seen. */
vec2 loss_splash_point(const struct sim_view *view, int dog);
void loss_paint_lifebelt(const struct painter *painter, vec2 surface);

/* hanger.c: the cord, tree or pole that holds a hive up. True for a pole. */
bool hanger_draw(const struct scene *scene, vec2 hive);

/* bee.c */

/* The room that a bee's body takes, and the grid that it moves on. */
struct bee_box {
    vec2 size; /* units; zero for a bee too tiny to be kept apart from others */
    struct samples step;
};

struct bee_box bee_box_of(const struct painter *painter, struct bee_pose pose);

/* Makes a bee that would be a speck just large enough to be known for one. True if it did. */
bool bee_enlarge(const struct painter *painter, struct bee_pose *pose);

/* Whether a head, wings or legs reach into the cells round its body. */
bool bee_sticks_out(enum level_kind kind);

/* All that is shown of a bee that is tiny, or for which there is no room. */
void bee_draw_speck(const struct painter *painter, vec2 at, struct bee_pose pose);

/* The nearest centre at which the box lies on its grid. */
vec2 bee_box_snap(const struct painter *painter, struct bee_box box, vec2 centre);

struct bee_pose bee_pose_of(const struct scene *scene, enum level_kind kind,
                            const struct tuning *tuning);

/* swarm.c: whether the line or the land bars its way out of the picture after a win. */
bool bee_is_shut_in(const struct sim_view *view, const struct sim_bee *bee);

/* heap_tag.c: as near to the heap as there is room. */
void heap_draw_tag(const struct scene *scene, vec2 heap, int bees, bool shows_others);
