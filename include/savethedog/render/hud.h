/* What is written over a round: the status line, the countdown and the outcome. */
#pragma once

#include "savethedog/render/scene.h"

/* The rows between the status line and the keys. */
static inline struct area hud_world_area(struct area screen)
{
    return (struct area){0, 1, screen.columns, screen.rows - 2};
}

/* Amounts of ink to aim for beyond the stars; 0 for none. */
struct hud_targets {
    int gold;           /* to match */
    int rival;          /* a friend's, to beat */
    bool has_all_stars; /* from an earlier round; until then gold is named only on a win */
};

/* The top row: the level's name, the ink gauge and the time or outcome. `note` may be "". */
void hud_status_line(struct canvas *canvas, const struct sim_view *view, const char *note,
                     struct hud_targets targets);

/* The same with a remark in place of the gauge, where it hides nothing of the round. */
void hud_status_line_saying(struct canvas *canvas, const struct sim_view *view, const char *note,
                            const char *remark);

/* Over the scene: the level's card, then the countdown, and then the outcome. */
void hud_lettering(const struct painter *painter, const struct sim_view *view,
                   const struct sights *sights, struct moment moment);

/* Where that puts the outcome and its stars. */
struct bounds hud_outcome_bounds(const struct painter *painter, const struct sim_view *view,
                                 const struct sights *sights);

/* Three stars, of which some are earned. Returns the column after them. */
int hud_stars(struct canvas *canvas, int column, int row, int earned, colour background);

/* A few words, centred on a point, that lie on the scenery's own colour. */
void hud_label(const struct painter *painter, vec2 at, colour shade, const char *text);

enum { HUD_NOTE_MOST_PATHS = 3 };

struct hud_note {
    const char *text;
    const struct path *keeps_clear_of[HUD_NOTE_MOST_PATHS]; /* beside the round; may be NULL */
    const struct sights *sights;                            /* may be NULL */
};

/* Where a caption, folded if need be, hides the least of a finished round and its words. */
struct area hud_place_caption(const struct painter *painter, const struct sim_view *view,
                              const struct backdrop *backdrop, const char *text);

/* A few lines on a slip of paper, where that covers the least. Draw it last. Returns its place. */
struct bounds hud_note(const struct painter *painter, const struct sim_view *view,
                       struct hud_note note);
