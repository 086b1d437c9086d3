/* Editing without a terminal. */
#include <criterion/criterion.h>

#include "../../src/editor/gestures.h"
#include "../../src/editor/problem.h"
#include "../../src/editor/properties.h"
#include "../../src/editor/workspace_commands.h"
#include "../../src/editor/workspace_draw.h"
#include "savethedog/base/random.h"
#include "savethedog/base/text.h"
#include "savethedog/level/campaign.h"
#include "savethedog/level/read.h"
#include "savethedog/level/write.h"
#include "savethedog/render/hud.h"
#include "support/shell.h"

TestSuite(workspace, .init = text_use_utf8);

static const char yard[] = "# kept 1\nformat: 1\ndogs:\n- at: [640, 596] # kept 2\n"
                           "terrain:\n# kept 3\n- box: [0, 640, 1280, 64]\n"
                           "- polygon: [[960, 640], [1120, 480], [1280, 640]] # kept 4\n"
                           "hives:\n- at: [240, 240]\n  tuning:\n    bee_mass: 2 # kept 5\n";

static struct workspace workspace_with(const char *text)
{
    struct draft draft;
    struct error error;
    scratch_write("level.yaml", text);
    cr_assert(draft_open(&draft, "level.yaml", &error), "%s", error.message);
    return workspace_start(draft);
}

/* Cells of 80x24, counted from 1. */
static void point_at(struct workspace *workspace, int column, int row)
{
    workspace_point(workspace, (vec2){16 * column - 8, 32 * row - 48}, (vec2){8, 16});
}

static void drag(struct workspace *workspace, const char *cells)
{
    struct path path = {0};
    struct error error;
    cr_assert(level_parse_stroke(cells, &path, &error));
    for (size_t i = 0; i < path.count; i++) {
        point_at(workspace, (int)path.points[i].x, (int)path.points[i].y);
        if (i == 0)
            workspace_press(workspace);
    }
    workspace_release(workspace);
    path_free(&path);
}

#define assert_written(workspace, part)                                                            \
    cr_assert(strstr((workspace).draft.text, part), "no \"%s\" in\n%s", part,                      \
              (workspace).draft.text)

static const char *meaning(const struct level *level)
{
    return keep_until_exit(level_to_yaml(level, NULL, LEVEL_IN_FULL));
}

Test(workspace, every_built_in_level_is_saved_unchanged_in_meaning)
{
    for (int number = 1; number <= campaign_level_count(); number++) {
        const struct campaign_entry *entry = campaign_entry(number);
        struct workspace workspace =
            workspace_with(keep_until_exit(strndup((const char *)entry->text, entry->size)));
        struct error error;
        cr_assert_not(draft_is_unsaved(&workspace.draft));
        cr_assert(draft_save(&workspace.draft, "saved.yaml", &error));
        struct level *before = campaign_load(number);
        struct level *after = level_read_file("saved.yaml", &error);
        cr_assert_not_null(after, "%s: %s", entry->id, error.message);
        cr_assert_str_eq(meaning(after), meaning(before));
        level_destroy(after);
        level_destroy(before);
        workspace_free(&workspace);
    }
}

Test(workspace, a_drag_in_the_open_fills_the_cells_that_it_covers)
{
    struct workspace workspace = workspace_with(yard);
    drag(&workspace, "30,5");
    cr_assert_not(draft_is_unsaved(&workspace.draft), "a mere click draws nothing");
    drag(&workspace, "40,8 31,7");
    assert_written(workspace, "box: [480, 160, 160, 64]");
    drag(&workspace, "40,8 80,23");
    assert_written(workspace, "box: [480, 160, 800, 544]");
    workspace_free(&workspace);
}

Test(workspace, a_dog_stands_on_ground_that_is_near_and_hangs_where_none_is)
{
    struct workspace workspace = workspace_with(yard);
    drag(&workspace, "40,20 30,10");
    assert_written(workspace, "at: [480, 276]");
    drag(&workspace, "30,10 20,21");
    assert_written(workspace, "at: [320, 596]");
    drag(&workspace, "20,20 20,23");
    struct level_problem problem = workspace_problem(&workspace);
    cr_assert_str_eq(problem.text, "This dog is inside terrain.");
    cr_assert_eq(workspace_piece(&workspace, problem.pick)->kind, KIND_DOG);
    workspace_free(&workspace);
}

Test(workspace, a_dog_is_dragged_though_a_side_of_the_chosen_piece_is_by_its_feet)
{
    struct workspace workspace = workspace_with(yard);
    drag(&workspace, "20,23");
    drag(&workspace, "40,21 30,21");
    assert_written(workspace, "at: [480, 596]");
    assert_written(workspace, "box: [0, 640, 1280, 64]");
    workspace_free(&workspace);
}

Test(workspace, a_polygon_gains_and_loses_corners)
{
    struct workspace workspace = workspace_with(yard);
    drag(&workspace, "70,20");
    drag(&workspace, "65,19 60,15");
    assert_written(workspace, "[[960, 640], [960, 432], [1120, 480], [1280, 640]]");
    workspace_delete(&workspace);
    cr_assert_not(draft_is_unsaved(&workspace.draft));
    workspace_free(&workspace);
}

Test(workspace, a_freehand_skyline_is_solid_below_and_a_loop_is_an_island)
{
    struct workspace workspace = workspace_with(yard);
    workspace_take_tool(&workspace, (struct piece_tool){KIND_GROUND, TOOL_FREEHAND});
    drag(&workspace, "1,18 5,17 9,16 13,15 17,18 21,21");
    assert_written(workspace, "[[0, 528], [192, 432], [320, 624], [320, 704], [0, 704]]");
    drag(&workspace, "40,5 50,5 50,9 40,9 40,5");
    assert_written(workspace, "[[624, 112], [784, 112], [784, 240], [624, 240]]");
    workspace_free(&workspace);
}

Test(workspace, a_skyline_that_runs_along_the_bottom_does_not_cross_itself)
{
    struct workspace workspace = workspace_with(yard);
    workspace_take_tool(&workspace, (struct piece_tool){KIND_GROUND, TOOL_FREEHAND});
    drag(&workspace, "1,18 11,23 21,23");
    cr_assert_not(polygon_crosses_itself(&workspace_piece(&workspace, workspace.chosen)->points));
    workspace_free(&workspace);
}

Test(workspace, steps_in_a_row_are_one_change_and_a_move_can_be_cancelled)
{
    struct workspace workspace = workspace_with(yard);
    drag(&workspace, "15,9");
    for (int i = 0; i < 3; i++)
        workspace_step(&workspace, (vec2){GRID, 0});
    workspace_release(&workspace);
    assert_written(workspace, "at: [288, 240]");
    workspace_press(&workspace);
    workspace_step(&workspace, (vec2){0, GRID});
    workspace_cancel(&workspace);
    cr_assert_eq(workspace_piece(&workspace, workspace.chosen)->points.points[0].y, 240);
    cr_assert(workspace_travel(&workspace, false));
    cr_assert_not(draft_is_unsaved(&workspace.draft));
    workspace_free(&workspace);
}

static void add_by_mouse(struct workspace *workspace, enum level_kind kind, enum tool tool,
                         const char *cells)
{
    workspace_take_tool(workspace, (struct piece_tool){kind, tool});
    drag(workspace, cells);
}

Test(workspace, a_rope_is_dragged_out_and_each_end_moves_alone)
{
    struct workspace workspace = workspace_with(yard);
    add_by_mouse(&workspace, KIND_ROPE, TOOL_LINE, "31,5 41,12");
    assert_written(workspace, "line: [[480, 112], [640, 336]]");
    drag(&workspace, "41,12 41,20");
    assert_written(workspace, "line: [[480, 112], [640, 592]]");
    workspace_choose(&workspace, (struct pick){0});
    drag(&workspace, "36,12 38,12");
    assert_written(workspace, "line: [[512, 112], [672, 592]]");
    workspace_choose_next_handle(&workspace, true);
    workspace_step(&workspace, (vec2){GRID, 0});
    workspace_release(&workspace);
    assert_written(workspace, "line: [[528, 112], [672, 592]]");
    workspace_free(&workspace);
}

Test(workspace, a_balloon_floats_where_it_is_put_and_its_ring_sets_its_string)
{
    struct workspace workspace = workspace_with(yard);
    add_by_mouse(&workspace, KIND_BALLOON, TOOL_POINT, "21,19");
    assert_written(workspace, "at: [320, 560]");
    drag(&workspace, "21,19 21,10");
    drag(&workspace, "21,14 30,17");
    assert_written(workspace, "at: [320, 272]");
    assert_written(workspace, "string: 224");
    workspace_free(&workspace);
}

Test(workspace, a_bone_or_a_bear_brings_its_goal_and_takes_it_away)
{
    struct workspace workspace = workspace_with(yard);
    add_by_mouse(&workspace, KIND_BEAR, TOOL_POINT, "21,20");
    assert_written(workspace, "at: [320, 576]");
    assert_written(workspace, "goal: sting");
    workspace_delete(&workspace);
    cr_assert_eq(workspace.draft.level->goal, GOAL_SURVIVE);
    add_by_mouse(&workspace, KIND_BONE, TOOL_POINT, "21,20");
    assert_written(workspace, "goal: reach");
    cr_assert_eq(workspace_problem(&workspace).count, 0);
    cr_assert(workspace_travel(&workspace, false));
    cr_assert_eq(workspace.draft.level->goal, GOAL_SURVIVE);
    workspace_free(&workspace);
}

Test(workspace, the_goal_is_chosen_in_the_levels_settings)
{
    struct workspace workspace = workspace_with(yard);
    struct property_list list = properties_of(workspace.draft.level, NULL);
    const struct property *goal = list.properties;
    while (goal->type != PROPERTY_GOAL)
        goal++;
    property_step(&list, goal, -1);
    workspace_commit(&workspace);
    assert_written(workspace, "goal: sting");
    cr_assert_str_eq(workspace_problem(&workspace).text, "'goal: sting' needs a bear.");
    workspace_free(&workspace);
}

Test(workspace, what_a_file_could_not_hold_is_refused)
{
    struct workspace workspace = workspace_with(yard);
    drag(&workspace, "40,20");
    for (size_t i = 0; i < level_sections[LEVEL_DOGS].most; i++) {
        cr_assert_not(workspace.refused);
        workspace_duplicate(&workspace);
    }
    cr_assert(workspace.refused);
    cr_assert_eq(workspace.draft.level->sections[LEVEL_DOGS].count,
                 level_sections[LEVEL_DOGS].most);
    workspace_free(&workspace);
}

static void draw(struct workspace *workspace, enum glyph_set glyphs)
{
    struct canvas *canvas = canvas_create(60, 18, (struct look){.glyphs = glyphs, .colours = 256});
    workspace_draw(workspace,
                   &(struct painter){canvas, scene_viewport(hud_world_area(canvas_area(canvas)))});
    canvas_destroy(canvas);
}

Test(workspace, every_kind_can_be_made_in_each_of_its_shapes_and_each_number_set)
{
    for (int i = 0; i < KIND_COUNT * TOOL_COUNT; i++) {
        struct piece_tool piece_tool = {i / TOOL_COUNT, i % TOOL_COUNT};
        if (!piece_tool_fits(piece_tool))
            continue;
        struct workspace workspace = workspace_with(yard);
        workspace_take_tool(&workspace, piece_tool);
        drag(&workspace, "40,8 48,4 44,10");
        if (piece_tool.tool == TOOL_POLYGON)
            drag(&workspace, "50,8 40,8");
        struct property_list list =
            properties_of(workspace.draft.level, workspace_piece(&workspace, workspace.chosen));
        cr_assert_not_null(list.piece, "%s, tool %d", level_kinds[piece_tool.kind].name,
                           piece_tool.tool);
        cr_assert(list.piece->kind == piece_tool.kind);
        cr_assert(list.piece->shape == piece_tool_shape(piece_tool));
        draw(&workspace, i % GLYPH_SET_COUNT);
        for (int k = 0; k < list.count; k++) {
            struct error error;
            char typed[32];
            char shown[32];
            list =
                properties_of(workspace.draft.level, workspace_piece(&workspace, workspace.chosen));
            snprintf(typed, sizeof typed, "%.15g", list.properties[k].number.most);
            if (!property_is_number(&list.properties[k]))
                continue;
            cr_assert(property_parse(&list, &list.properties[k], typed, &error), "%s",
                      error.message);
            property_show(&list, &list.properties[k], shown, sizeof shown);
            cr_assert_str_eq(shown, typed);
            cr_assert(draft_commit(&workspace.draft, &error), "%s", error.message);
        }
        workspace_free(&workspace);
    }
}

static void change_property(struct workspace *workspace, struct random *random)
{
    struct property_list list =
        properties_of(workspace->draft.level, workspace_piece(workspace, workspace->chosen));
    const struct property *property = &list.properties[random_below(random, list.count)];
    if (random_below(random, 4) == 0)
        property_reset(&list, property);
    else
        property_step(&list, property, 2 * random_below(random, 2) - 1);
    workspace_commit(workspace);
}

static void edit_at_random(struct workspace *workspace, struct random *random)
{
    struct piece_tool piece_tool = {random_below(random, KIND_COUNT),
                                    random_below(random, TOOL_COUNT)};
    int choice = random_below(random, 12);
    if (choice < 4 && piece_tool_fits(piece_tool))
        workspace_take_tool(workspace, piece_tool);
    for (int i = 0; i < 9 && choice < 5; i++) {
        point_at(workspace, random_below(random, 84) - 2, random_below(random, 26));
        if (i % 3 == 0)
            workspace_press(workspace);
        if (i % 3 == 2)
            workspace_release(workspace);
    }
    if (choice == 0)
        draw(workspace, random_below(random, GLYPH_SET_COUNT));
    if (workspace->activity == ACTIVITY_DRAWING)
        workspace_finish_shape(workspace);
    while (workspace->activity != ACTIVITY_IDLE)
        workspace_cancel(workspace);
    for (int i = random_below(random, 4); i > 0; i--)
        workspace_choose_next(workspace, choice % 2);
    for (int i = random_below(random, 3); i > 0 && workspace->chosen.any; i--)
        workspace_choose_next_handle(workspace, choice % 2);
    if (choice == 5 && workspace->chosen.any)
        workspace_delete(workspace);
    else if (choice == 6 && workspace->chosen.any)
        workspace_duplicate(workspace);
    else if (choice == 7)
        workspace_travel(workspace, random_below(random, 3) == 0);
    else if (choice == 8)
        workspace->snapping = !workspace->snapping;
    else if (choice == 9)
        workspace_step(workspace,
                       (vec2){GRID * random_below(random, 5), -GRID * random_below(random, 5)});
    else if (choice > 9)
        change_property(workspace, random);
    workspace_release(workspace);
}

Test(workspace, random_edits_keep_every_comment_and_are_undone_and_redone_exactly)
{
    enum { SEEDS = 6, EDITS = 100 };
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct random random = random_stream(seed, 0);
        struct workspace workspace = workspace_with(yard);
        const char *original = meaning(workspace.draft.level);
        const char *states[4 * EDITS] = {keep_until_exit(strdup(workspace.draft.text))};
        for (int i = 0; i < EDITS; i++) {
            size_t before = workspace.draft.history.done;
            edit_at_random(&workspace, &random);
            while (++before < workspace.draft.history.done)
                states[before] = NULL; /* passed through within one edit */
            states[workspace.draft.history.done] = keep_until_exit(strdup(workspace.draft.text));
            for (char comment[] = "kept 1"; comment[5] <= '5'; comment[5]++)
                assert_written(workspace, comment);
        }
        size_t steps = workspace.draft.history.done;
        cr_assert_gt(steps, EDITS / 4);
        while (workspace_travel(&workspace, false))
            continue;
        cr_assert_str_eq(meaning(workspace.draft.level), original, "seed %d", (int)seed);
        cr_assert_not(draft_is_unsaved(&workspace.draft));
        for (size_t step = 1; step <= steps; step++) {
            cr_assert(workspace_travel(&workspace, true));
            if (states[step] != NULL)
                cr_assert_str_eq(workspace.draft.text, states[step]);
        }
        workspace_free(&workspace);
    }
}
