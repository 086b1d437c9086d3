/* What is done at one stroke of a key. The desk must be idle. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "desk.h"

void desk_choose(struct desk *desk, struct pick pick)
{
    desk->chosen = pick;
    desk->handle = NO_HANDLE;
}

void desk_commit(struct desk *desk)
{
    if (draft_commit(&desk->draft, &desk->refusal))
        return;
    desk->refused = true;
    desk->chosen.any &=
        desk->chosen.index < desk->draft.level->sections[desk->chosen.section].count;
    desk->handle = NO_HANDLE;
}

void desk_add(struct desk *desk, struct level_piece piece)
{
    enum level_section section = level_kinds[piece.kind].section;
    piece.place = (struct place){0};
    desk_choose(desk, (struct pick){true, section, desk->draft.level->sections[section].count});
    level_add(desk->draft.level, piece);
    desk_commit(desk);
}

static void point_at(struct desk *desk, vec2 at)
{
    desk_point(desk, at, (vec2){0, 0});
}

void desk_choose_next(struct desk *desk, bool forward)
{
    const struct level_pieces *sections = desk->draft.level->sections;
    size_t total = 0;
    size_t position = 0;
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++) {
        if (section == desk->chosen.section)
            position = total + desk->chosen.index;
        total += sections[section].count;
    }
    if (total == 0)
        return;
    if (!desk->chosen.any)
        position = forward ? total - 1 : 0;
    struct pick pick = {true, 0, (position + (forward ? 1 : total - 1)) % total};
    while (pick.index >= sections[pick.section].count)
        pick.index -= sections[pick.section++].count;
    desk_choose(desk, pick);
    point_at(desk, level_piece_centre(desk_piece(desk, pick)));
}

void desk_choose_next_handle(struct desk *desk, bool forward)
{
    const struct level_piece *piece = desk_piece(desk, desk->chosen);
    int stops = shape_handle_count(piece) + 1; /* the whole piece is one */
    int handle = desk->handle;
    do
        handle = (handle + 1 + (forward ? 1 : stops - 1)) % stops - 1;
    while (handle != NO_HANDLE && !desk_shows_handle(desk, handle));
    desk->handle = handle;
    point_at(desk, handle == NO_HANDLE ? level_piece_centre(piece) : shape_handle(piece, handle));
}

void desk_duplicate(struct desk *desk)
{
    struct level_piece piece = *desk_piece(desk, desk->chosen);
    piece.points = path_copy(&piece.points);
    /* Beside it if there is room, or else above or below it. */
    struct bounds box = shape_extent(&piece);
    vec2 size = vec_sub(box.high, box.low);
    vec2 by = {(ceil(size.x / GRID) + 1) * GRID, 0};
    if (box.high.x + by.x > WORLD_WIDTH)
        by.x = -by.x;
    if (box.low.x + by.x < 0)
        by = (vec2){0, level_piece_centre(&piece).y > WORLD_HEIGHT / 2 ? -6 * GRID : 6 * GRID};
    shape_move(&piece, by);
    desk_add(desk, piece);
}

bool desk_deletes_corner(const struct desk *desk)
{
    const struct level_piece *piece = desk_piece(desk, desk->chosen);
    return piece != NULL && piece->shape == SHAPE_POLYGON && piece->points.count > 3 &&
           desk->handle != NO_HANDLE && shape_handle_is_corner(piece, desk->handle);
}

void desk_delete(struct desk *desk)
{
    struct level_piece *piece = desk_piece(desk, desk->chosen);
    if (desk_deletes_corner(desk)) {
        shape_remove_corner(piece, desk->handle);
        desk->handle %= shape_handle_count(piece);
    } else {
        level_remove(&desk->draft.level->sections[desk->chosen.section], desk->chosen.index);
        desk_choose(desk, (struct pick){0});
    }
    desk_commit(desk);
}

bool desk_travel(struct desk *desk, bool forward)
{
    struct pick pick = desk->chosen;
    size_t count = desk->draft.level->sections[pick.section].count;
    if (!draft_travel(&desk->draft, forward))
        return false;
    pick.any &= count == desk->draft.level->sections[pick.section].count;
    desk_choose(desk, pick);
    return true;
}

const char *kind_title(enum level_kind kind, char title[40])
{
    const struct level_kind_info *info = &level_kinds[kind];
    snprintf(title, 40, "%s%s", info->name, info->section == LEVEL_HIVES ? " hive" : "");
    return title;
}

/* What follows a semicolon is advice on writing the file by hand. */
static void describe(struct problem *problem, const struct error *error)
{
    snprintf(problem->text, sizeof problem->text, "%.*s.",
             int_min((int)strcspn(error->message, ";"), 150), error->message);
    problem->text[0] = (char)toupper((unsigned char)problem->text[0]);
}

struct problem desk_problem(const struct desk *desk)
{
    const struct level *level = desk->draft.level;
    struct problem problem = {0};
    struct error error;
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++) {
        const struct level_pieces *pieces = &level->sections[section];
        if (pieces->count < level_sections[section].least && problem.count++ == 0)
            snprintf(problem.text, sizeof problem.text, "The level has no %s; a adds one.",
                     level_sections[section].key);
        for (size_t i = 0; i < pieces->count; i++)
            if (!level_check_piece(level, &pieces->items[i], &error) &&
                (problem.count++ == 0 || &pieces->items[i] == desk_piece(desk, desk->chosen))) {
                problem.pick = (struct pick){true, section, i};
                describe(&problem, &error);
            }
    }
    if (problem.count == 0 && !level_validate(level, &error)) {
        problem.count = 1;
        describe(&problem, &error);
    }
    return problem;
}
