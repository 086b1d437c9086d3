/* Annotations for debugging, shared by the lab and by exports. */
#pragma once

#include "savethedog/render/scene.h"
#include "savethedog/render/trails.h"
#include "savethedog/sim/round.h"

enum overlay {
    OVERLAY_VECTORS,
    OVERLAY_TARGET,
    OVERLAY_NEIGHBOURS,
    OVERLAY_TRAILS,
    OVERLAY_SHAPES,
    OVERLAY_CONTACTS,
    OVERLAY_MASS,
    OVERLAY_LABELS,
    OVERLAY_COUNT,
};

struct overlay_info {
    const char *name;
    colour colour;
};
extern const struct overlay_info overlay_table[OVERLAY_COUNT];

/* A set of overlays has a bit for each. */
static inline bool overlay_is_in(unsigned set, enum overlay overlay)
{
    return set >> overlay & 1U;
}

struct agent_flock flock_of_round(const struct sim_view *view);

#define COLOUR_DESIRED COLOUR(120, GREEN + BRIGHT)
#define COLOUR_ACTUAL COLOUR(231, WHITE + BRIGHT)
#define COLOUR_GHOST COLOUR(103, BLUE + BRIGHT)
enum { LETTER_DESIRED = 'D', LETTER_ACTUAL = 'V' };
colour overlay_term_colour(int index);

/* Cuts a line to the view. False if none of it shows, or if it is not finite. */
bool overlay_clip(const struct painter *painter, struct capsule *line);

/* Centred on a point. Unlike a label it is never moved into view, so it stays where it points. */
void overlay_text(const struct painter *painter, vec2 at, colour shade, const char *text);

/* An arrow with a letter beyond its tip, or with none if `letter` is 0. */
void overlay_arrow(const struct painter *painter, vec2 from, vec2 to, colour shade, char letter);

/* Marks the chosen agent, which may be NO_AGENT, and draws those overlays that suit any flock. */
void overlay_flock(const struct painter *painter, const struct agent_flock *flock,
                   const struct trails *trails, int chosen, unsigned set);

/* The scene, or its collision shapes in its place, with the overlays that need physics. */
void overlay_round(const struct painter *painter, struct sim_round *round, struct moment moment,
                   unsigned set);

/* What a bee's term of this name went by, such as a whisker or a route. NULL is every term. */
void overlay_aids(const struct painter *painter, struct sim_round *round, int bee,
                  const char *term);

/* How far a piece at `centre` acts, or where a spring pad throws, in dots. Most have neither. */
void overlay_range(const struct painter *painter, const struct level *level,
                   const struct level_piece *piece, vec2 centre, struct brush brush);

/* Every thing's range, and the joints: ropes, dotted while slack, and @ where one holds. */
void overlay_rigging(const struct painter *painter, const struct sim_view *view);

/* A collision shape's rim. */
void overlay_outline(const struct painter *painter, struct capsule shape, struct brush brush);

/*
 * Magnifies about `centre`, which it keeps within the world and near `followed` unless that is
 * NULL. It moves in jumps: a view that scrolls in every frame is hard to read, and dear to send.
 */
struct viewport overlay_camera(struct viewport whole, vec2 world_size, double zoom,
                               const vec2 *followed, vec2 *centre);

/* The same for a world that lies anywhere, which is first fitted into the area. */
struct viewport overlay_camera_over(struct area area, struct bounds world, double zoom,
                                    const vec2 *followed, vec2 *centre);

/* One entry of a legend, after its key. Returns the column where the next may start. */
int overlay_legend_entry(struct canvas *canvas, int column, int row, enum overlay overlay, bool on);
