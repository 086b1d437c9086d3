/* Editing a draft with a pointer, whether a mouse or keys drive it. Knows nothing of screens. */
#pragma once

#include "draft.h"
#include "savethedog/render/scene.h"
#include "shapes.h"

/* The first four each make the level_shape of the same number. */
enum tool { TOOL_POINT, TOOL_BOX, TOOL_POLYGON, TOOL_CIRCLE, TOOL_FREEHAND, TOOL_COUNT };

enum activity {
    DESK_IDLE,
    DESK_ARMED,   /* holds a tool */
    DESK_DRAWING, /* has begun a shape with it */
    DESK_MOVING,  /* the chosen piece or handle follows the pointer */
};

struct pick {
    bool any;
    enum level_section section;
    size_t index;
};

enum { NO_HANDLE = -1 };

struct stencil {
    enum level_kind kind;
    enum tool tool;
};

struct desk {
    struct draft draft;
    enum activity activity;
    struct stencil held;
    struct stencil usual; /* what a drag in the open draws: the latest that was dragged out */
    bool unasked;         /* it was taken up by such a drag, so a mere click puts it down again */
    struct pick chosen;
    int handle;
    bool snapping;

    vec2 pointer, anchor;
    vec2 reach; /* half the cell that the mouse is in; zero while keys drive the pointer */
    struct path trace;
    int grabbed_handle; /* as numbered before the move began */

    bool refused; /* set when a change could not be made, for the screen to tell and clear */
    struct error refusal;
    struct backdrop backdrop;
};

/* Takes the draft over. */
struct desk desk_start(struct draft draft);
void desk_free(struct desk *desk);

static inline bool desk_is_by_keys(const struct desk *desk)
{
    return desk->reach.x == 0;
}

/* NULL for no piece. */
struct level_piece *desk_piece(const struct desk *desk, struct pick pick);
/* The smallest piece under the pointer. */
struct pick desk_pick_under(const struct desk *desk);
/* Whether the chosen piece has room to show this handle. */
bool desk_shows_handle(const struct desk *desk, int handle);

enum level_shape stencil_shape(struct stencil stencil);
bool stencil_fits(struct stencil stencil);
/* The piece that the tool would make now; it has no points if none. The caller frees them. */
struct level_piece desk_next_piece(const struct desk *desk);

void desk_point(struct desk *desk, vec2 at, vec2 reach);
void desk_press(struct desk *desk);
void desk_release(struct desk *desk);
/* Moves what is chosen, or else the pointer. Steps in a row are one change, until a release. */
void desk_step(struct desk *desk, vec2 by);

void desk_take_tool(struct desk *desk, struct stencil stencil);
void desk_finish_shape(struct desk *desk);
/* Takes back one thing: a move, a shape that is begun, the tool, the handle or the choice. */
bool desk_cancel(struct desk *desk);

/* desk_commands.c */
void desk_commit(struct desk *desk);
void desk_add(struct desk *desk, struct level_piece piece);
void desk_choose(struct desk *desk, struct pick pick);
void desk_choose_next(struct desk *desk, bool forward);
void desk_choose_next_handle(struct desk *desk, bool forward);
void desk_duplicate(struct desk *desk);
/* The chosen corner of a polygon if there is one, or else the chosen piece. */
void desk_delete(struct desk *desk);
bool desk_deletes_corner(const struct desk *desk);
bool desk_travel(struct desk *desk, bool forward);

/* What stops the level from being played, in the editor's terms. */
struct problem {
    int count;
    struct pick pick; /* the chosen piece if that is at fault, or else the first that is */
    char text[160];
};
struct problem desk_problem(const struct desk *desk);

/* "ground", "worker hive" and so on. */
const char *kind_title(enum level_kind kind, char title[40]);

/* desk_draw.c */
void desk_draw(struct desk *desk, const struct painter *painter);
/* Any level as it stands before a round, valid or not. */
void level_draw_at_rest(const struct level *level, struct backdrop *backdrop,
                        const struct painter *painter);
