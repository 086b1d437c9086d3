/* The parts of a backdrop. A place is one file in places/, and one row in theme.c. */
#pragma once

#include "distance.h"
#include "material.h"
#include "savethedog/render/theme.h"
#include "sky.h"

enum { GROWTH_COLOURS = 3 };

/* What a place looks like behind and under the action. */
struct landscape {
    struct sky sky;
    /* All that is far away. Unset for a plain, dark page. */
    void (*paint_distance)(const struct vista *vista);
    struct specks specks; /* in the air, such as stars */

    colour crust, earth;           /* the ground's surface, and the rest of it */
    colour rim;                    /* round its walls and undersides, which no scenery has */
    material *material;            /* the ground's grain, from 256 colours up; may be unset */
    colour beyond;                 /* ground beside the world, where nothing is solid */
    colour growth[GROWTH_COLOURS]; /* specks on the surface, such as flowers; may be unset */
};

/* With fewer colours, scenery could be taken for part of the puzzle, so it is all black. */
#define FAR(rgb, full) COLOUR_RGB(rgb, full, BLACK)

/* For light skies and dark ones. */
#define DARK_INK COLOUR_RGB(0x101450, 17, WHITE + BRIGHT)
// clang-format off
#define DAY_NET {COLOUR(68, BLUE), COLOUR(32, BLUE), COLOUR(26, BLUE + BRIGHT), COLOUR(20, CYAN)}
#define NIGHT_NET {COLOUR(61, BLUE), COLOUR(69, BLUE), COLOUR(75, BLUE + BRIGHT), COLOUR(159, CYAN)}
// clang-format on

extern const struct theme theme_meadow, theme_shore, theme_farm, theme_quarry, theme_mill,
    theme_snow, theme_forest, theme_fair, theme_volcano, theme_moon;

/* backdrop.c. All that is in the distance, and then the level's fixed pieces. */
struct sights backdrop_paint_far(const struct painter *painter, const struct theme *theme,
                                 const struct level *level, bool with_depths, struct words words);
void backdrop_paint_near(const struct painter *painter, const struct theme *theme,
                         const struct level *level);
uint64_t backdrop_hash_piece(uint64_t hash, const struct level_piece *piece);

/* land.c. The terrain, with its surface and grain. */
void land_paint_beyond(const struct painter *painter, const struct landscape *landscape,
                       const struct level *level);
void land_paint(const struct painter *painter, const struct landscape *landscape,
                const struct level *level);
/* On cells that are already fitted, as is the next. */
void land_mark(const struct painter *painter, const struct landscape *landscape);
/* The world's edge goes on to the window's, since a strip of another colour would be a pole. */
void land_fill_narrow_margins(const struct painter *painter);

/* pits.c */
void pits_mark(const struct vista *vista, bool by_night);

/* pegs.c */
void pegs_paint(const struct painter *painter, const struct landscape *landscape,
                const struct level *level);
