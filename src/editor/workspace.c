#include "workspace.h"

#include <assert.h>
#include <stdio.h>

#define LEAST_SIDE_WITH_HANDLE (6 * GRID)

struct workspace workspace_start(struct draft draft)
{
    return (struct workspace){.draft = draft,
                              .held = {KIND_GROUND, TOOL_BOX},
                              .usual = {KIND_GROUND, TOOL_BOX},
                              .handle = NO_HANDLE,
                              .snapping = true,
                              .pointer = {WORLD_WIDTH / 2, WORLD_HEIGHT / 2},
                              .reach = {GRID / 2, GRID}};
}

void workspace_free(struct workspace *workspace)
{
    draft_free(&workspace->draft);
    path_free(&workspace->trace);
    backdrop_free(&workspace->backdrop);
    live_backdrop_free(&workspace->live_backdrop);
}

struct level_piece *workspace_piece(const struct workspace *workspace, struct pick pick)
{
    if (!pick.any)
        return NULL;
    const struct level_pieces *pieces = &workspace->draft.level->sections[pick.section];
    assert(pick.index < pieces->count);
    return &pieces->items[pick.index];
}

/* How much of the world it hides, roughly. */
static double area_of(const struct level_piece *piece)
{
    if (piece->shape == SHAPE_LINE)
        return path_length(&piece->points) * GRID;
    struct bounds box = level_piece_bounds(piece);
    return (box.high.x - box.low.x) * (box.high.y - box.low.y);
}

/* What is thinner than a cell could fall between two of the mouse's positions. */
static double reach_for(const struct workspace *workspace, const struct level_piece *piece)
{
    if (piece->shape == SHAPE_LINE)
        return real_max(workspace->reach.y, GRID / 2);
    struct bounds box = level_piece_bounds(piece);
    vec2 size = vec_sub(box.high, box.low);
    return real_min(size.x, size.y) < 2 * workspace->reach.y ? workspace->reach.x : 0;
}

struct pick workspace_pick_under(const struct workspace *workspace)
{
    struct pick best = {0};
    double least = INFINITY;
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++) {
        const struct level_pieces *pieces = &workspace->draft.level->sections[section];
        for (size_t i = 0; i < pieces->count; i++) {
            const struct level_piece *piece = &pieces->items[i];
            if (area_of(piece) <= least &&
                shape_is_under(piece, workspace->pointer, reach_for(workspace, piece))) {
                least = area_of(piece);
                best = (struct pick){true, section, i};
            }
        }
    }
    return best;
}

bool workspace_shows_handle(const struct workspace *workspace, int handle)
{
    const struct level_piece *piece = workspace_piece(workspace, workspace->chosen);
    if (handle == workspace->handle || shape_handle_is_corner(piece, handle))
        return true;
    struct capsule side = polygon_edge(&piece->points, (size_t)handle / 2);
    return vec_distance(side.a, side.b) >= LEAST_SIDE_WITH_HANDLE;
}

enum level_shape piece_tool_shape(struct piece_tool piece_tool)
{
    return piece_tool.tool == TOOL_FREEHAND ? SHAPE_POLYGON : (enum level_shape)piece_tool.tool;
}

bool piece_tool_fits(struct piece_tool piece_tool)
{
    return level_kinds[piece_tool.kind].shapes >> piece_tool_shape(piece_tool) & 1U;
}

void workspace_choose(struct workspace *workspace, struct pick pick)
{
    workspace->chosen = pick;
    workspace->handle = NO_HANDLE;
}

void workspace_commit(struct workspace *workspace)
{
    if (draft_commit(&workspace->draft, &workspace->refusal))
        return;
    workspace->refused = true;
    workspace->chosen.any &=
        workspace->chosen.index < workspace->draft.level->sections[workspace->chosen.section].count;
    workspace->handle = NO_HANDLE;
}

void workspace_add(struct workspace *workspace, struct level_piece piece)
{
    enum level_section section = level_kinds[piece.kind].section;
    piece.place = (struct place){0};
    workspace_choose(workspace,
                     (struct pick){true, section, workspace->draft.level->sections[section].count});
    level_add(workspace->draft.level, piece);
    workspace_commit(workspace);
}

const char *kind_title(enum level_kind kind, char title[KIND_TITLE_SIZE])
{
    const struct level_kind_info *info = &level_kinds[kind];
    snprintf(title, KIND_TITLE_SIZE, "%s%s", info->name,
             info->section == LEVEL_HIVES ? " hive" : "");
    return title;
}

const char *tool_name(enum tool tool)
{
    static const char *const names[TOOL_COUNT] = {"point",  "box",  "polygon",
                                                  "circle", "line", "freehand"};
    return names[tool];
}
