/* Editing a draft with a pointer, whether a mouse or keys drive it. Knows nothing of screens. */
#pragma once

#include "draft.h"
#include "savethedog/render/live_backdrop.h"
#include "savethedog/render/scene.h"
#include "shapes.h"

/* All but the last each make the level_shape of the same number. */
enum tool { TOOL_POINT, TOOL_BOX, TOOL_POLYGON, TOOL_CIRCLE, TOOL_LINE, TOOL_FREEHAND, TOOL_COUNT };

enum activity {
    ACTIVITY_IDLE,
    ACTIVITY_ARMED,   /* holds a tool */
    ACTIVITY_DRAWING, /* has begun a shape with it */
    ACTIVITY_MOVING,  /* the chosen piece or handle follows the pointer */
};

struct pick {
    bool any;
    enum level_section section;
    size_t index;
};

enum { NO_HANDLE = -1, KIND_TITLE_SIZE = 40 };

struct piece_tool {
    enum level_kind kind;
    enum tool tool;
};

struct workspace {
    struct draft draft;
    enum activity activity;
    struct piece_tool held;
    struct piece_tool usual; /* what a drag in the open draws: the latest that was dragged out */
    bool tool_implied; /* it was taken up by such a drag, so a mere click puts it down again */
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
    struct live_backdrop live_backdrop; /* while a piece follows the pointer */
};

/* Takes the draft over. */
struct workspace workspace_start(struct draft draft);
void workspace_free(struct workspace *workspace);

static inline bool workspace_is_by_keys(const struct workspace *workspace)
{
    return workspace->reach.x == 0;
}

/* NULL for no piece. */
struct level_piece *workspace_piece(const struct workspace *workspace, struct pick pick);
/* The smallest piece under the pointer. */
struct pick workspace_pick_under(const struct workspace *workspace);
/* Whether the chosen piece has room to show this handle. */
bool workspace_shows_handle(const struct workspace *workspace, int handle);

enum level_shape piece_tool_shape(struct piece_tool piece_tool);
bool piece_tool_fits(struct piece_tool piece_tool);
const char *tool_name(enum tool tool);

/* Makes the changes one step to undo. If they cannot be made, `refused` is set. */
void workspace_commit(struct workspace *workspace);
void workspace_add(struct workspace *workspace, struct level_piece piece);
void workspace_choose(struct workspace *workspace, struct pick pick);

/* "ground", "worker hive" and so on. */
const char *kind_title(enum level_kind kind, char title[KIND_TITLE_SIZE]);
