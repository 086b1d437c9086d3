#include "workspace_commands.h"

#include "gestures.h"

#define COPY_RISE (6 * GRID)

static void point_at(struct workspace *workspace, vec2 at)
{
    workspace_point(workspace, at, (vec2){0, 0});
}

void workspace_choose_next(struct workspace *workspace, bool forward)
{
    const struct level_pieces *sections = workspace->draft.level->sections;
    size_t total = 0;
    size_t position = 0;
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++) {
        if (section == workspace->chosen.section)
            position = total + workspace->chosen.index;
        total += sections[section].count;
    }
    if (total == 0)
        return;
    if (!workspace->chosen.any)
        position = forward ? total - 1 : 0;
    struct pick pick = {true, 0, (position + (forward ? 1 : total - 1)) % total};
    while (pick.index >= sections[pick.section].count)
        pick.index -= sections[pick.section++].count;
    workspace_choose(workspace, pick);
    point_at(workspace, level_piece_centre(workspace_piece(workspace, pick)));
}

void workspace_choose_next_handle(struct workspace *workspace, bool forward)
{
    const struct level_piece *piece = workspace_piece(workspace, workspace->chosen);
    int stops = shape_handle_count(piece) + 1; /* the whole piece is one */
    int handle = workspace->handle;
    int step = forward ? 1 : stops - 1;
    do
        handle = (handle - NO_HANDLE + step) % stops + NO_HANDLE;
    while (handle != NO_HANDLE && !workspace_shows_handle(workspace, handle));
    workspace->handle = handle;
    point_at(workspace,
             handle == NO_HANDLE ? level_piece_centre(piece) : shape_handle(piece, handle));
}

void workspace_duplicate(struct workspace *workspace)
{
    struct level_piece piece = *workspace_piece(workspace, workspace->chosen);
    piece.points = path_copy(&piece.points);
    /* Beside it if there is room, or else above or below it. */
    struct bounds box = level_piece_bounds(&piece);
    vec2 size = vec_sub(box.high, box.low);
    vec2 by = {(ceil(size.x / GRID) + 1) * GRID, 0};
    if (box.high.x + by.x > WORLD_WIDTH)
        by.x = -by.x;
    bool is_low = level_piece_centre(&piece).y > WORLD_HEIGHT / 2;
    if (box.low.x + by.x < 0)
        by = (vec2){0, is_low ? -COPY_RISE : COPY_RISE};
    shape_move(&piece, by);
    workspace_add(workspace, piece);
}

bool workspace_deletes_corner(const struct workspace *workspace)
{
    const struct level_piece *piece = workspace_piece(workspace, workspace->chosen);
    return piece != NULL && piece->shape == SHAPE_POLYGON && piece->points.count > LEAST_CORNERS &&
           workspace->handle != NO_HANDLE && shape_handle_is_corner(piece, workspace->handle);
}

void workspace_delete(struct workspace *workspace)
{
    struct level_piece *piece = workspace_piece(workspace, workspace->chosen);
    if (workspace_deletes_corner(workspace)) {
        shape_remove_corner(piece, workspace->handle);
        workspace->handle %= shape_handle_count(piece);
    } else {
        level_remove(&workspace->draft.level->sections[workspace->chosen.section],
                     workspace->chosen.index);
        workspace_choose(workspace, (struct pick){0});
    }
    workspace_commit(workspace);
}

bool workspace_travel(struct workspace *workspace, bool forward)
{
    struct pick pick = workspace->chosen;
    size_t count = workspace->draft.level->sections[pick.section].count;
    if (!draft_travel(&workspace->draft, forward))
        return false;
    pick.any &= count == workspace->draft.level->sections[pick.section].count;
    workspace_choose(workspace, pick);
    return true;
}
