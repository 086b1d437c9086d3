#include "palette.h"

#include <stdlib.h>

#include "gestures.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/ui/panel.h"
#include "workspace_draw.h"

enum { WIDTH = 70, LABEL_COLUMNS = 9, KIND_COLUMNS = 10, PICTURE_COLUMNS = 18, PICTURE_ROWS = 5 };

struct piece_palette {
    struct screen screen;
    struct editor *editor;
    struct piece_tool chosen;
    struct backdrop backdrop;
    /* As last drawn. */
    struct area kinds[KIND_COUNT], tools[TOOL_COUNT];
};

static struct piece_palette *palette_of(struct screen *screen)
{
    return (struct piece_palette *)screen;
}

static void next_tool(struct piece_tool *piece_tool)
{
    do
        piece_tool->tool = (piece_tool->tool + 1) % TOOL_COUNT;
    while (!piece_tool_fits(*piece_tool));
}

static void choose(struct piece_palette *palette, enum level_kind kind)
{
    if (kind == palette->chosen.kind)
        return;
    palette->chosen = (struct piece_tool){kind, TOOL_COUNT - 1};
    next_tool(&palette->chosen);
}

/* Returns the rows that the kinds take. */
static int lay_out(struct piece_palette *palette, struct area inside)
{
    int across = int_max((inside.columns - LABEL_COLUMNS) / KIND_COLUMNS, 1);
    int rows = 0;
    for (enum level_section section = 0; section < LEVEL_SECTION_COUNT; section++) {
        int count = 0;
        for (size_t kind = 0; kind < KIND_COUNT; kind++) {
            if (level_kinds[kind].section != section)
                continue;
            palette->kinds[kind] =
                (struct area){inside.column + LABEL_COLUMNS + count % across * KIND_COLUMNS,
                              inside.row + rows + count / across, KIND_COLUMNS, 1};
            count++;
        }
        rows += (count + across - 1) / across;
    }
    return rows;
}

static struct level_piece sample_piece(struct piece_tool piece_tool, vec2 centre)
{
    static const vec2 hill[] = {{-104, 48}, {-56, -32}, {0, -16}, {40, -48}, {104, 48}};
    static const vec2 rope[] = {{0, -64}, {0, 48}};
    struct level_piece piece = level_piece_new(piece_tool.kind, piece_tool_shape(piece_tool));
    if (piece.shape == SHAPE_BOX)
        level_piece_set_box(&piece, (vec2){-80, -16}, (vec2){160, 64});
    else if (piece.shape == SHAPE_POLYGON)
        for (size_t i = 0; i < COUNT_OF(hill); i++)
            path_append(&piece.points, hill[i]);
    else if (piece.shape == SHAPE_LINE)
        for (size_t i = 0; i < COUNT_OF(rope); i++)
            path_append(&piece.points, rope[i]);
    else
        path_append(&piece.points, (vec2){0, piece.kind == KIND_BALLOON ? -40 : 0});
    if (piece.kind == KIND_BALLOON)
        piece.numbers[BALLOON_STRING] = 96; /* so that its ring is in the picture */
    piece.radius = piece.shape == SHAPE_CIRCLE ? 56 : 0;
    shape_move(&piece, centre);
    return piece;
}

static void draw_picture(struct piece_palette *palette, struct canvas *canvas, struct area area)
{
    static const vec2 centre = {640, 176};
    struct level *level = level_create();
    level_add(level, sample_piece(palette->chosen, centre));
    struct viewport viewport = viewport_fit(area, (vec2){PICTURE_COLUMNS * 16, PICTURE_ROWS * 32});
    struct area clip = canvas_clip(canvas, area);
    level_draw_at_rest(level, &palette->backdrop,
                       &(struct painter){canvas, viewport_zoom(viewport, 1, centre)});
    canvas_clip(canvas, clip);
    level_destroy(level);
}

static void draw_option(struct canvas *canvas, struct area area, bool chosen, const char *text)
{
    canvas_printf(canvas, area.column, area.row, chosen ? TEXT_ON(COLOUR_ACCENT) : TEXT_PLAIN,
                  " %s ", text);
}

static void draw_details(struct piece_palette *palette, struct canvas *canvas, struct area area)
{
    char title[KIND_TITLE_SIZE];
    canvas_text(canvas, area.column + 1, area.row, TEXT_STRONG,
                kind_title(palette->chosen.kind, title));
    canvas_paragraph(canvas, (struct area){area.column + 1, area.row + 1, area.columns - 1, 3},
                     TEXT_QUIET, false, level_kinds[palette->chosen.kind].help);
    struct area next = {area.column, area.row + area.rows - 1, 0, 1};
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++) {
        bool fits =
            tool != TOOL_POINT && piece_tool_fits((struct piece_tool){palette->chosen.kind, tool});
        next.column += next.columns;
        next.columns = fits ? text_width(tool_name(tool)) + 2 : 0;
        palette->tools[tool] = next;
        if (fits)
            draw_option(canvas, next, tool == palette->chosen.tool, tool_name(tool));
    }
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct piece_palette *palette = palette_of(screen);
    int columns = int_min(WIDTH, canvas->columns - 2 * PANEL_EDGE_COLUMNS);
    int rows = lay_out(palette, (struct area){0, 0, columns, 0});
    struct area inside = panel_centred(canvas, columns, rows + 1 + PICTURE_ROWS, "Add");
    lay_out(palette, inside);
    for (enum level_kind kind = 0; kind < KIND_COUNT; kind++) {
        enum level_section section = level_kinds[kind].section;
        if (kind == level_section_first_kind(section))
            canvas_text(canvas, inside.column, palette->kinds[kind].row, TEXT_QUIET,
                        level_sections[section].key);
        draw_option(canvas, palette->kinds[kind], kind == palette->chosen.kind,
                    level_kinds[kind].name);
    }
    struct area below = {inside.column, inside.row + inside.rows - PICTURE_ROWS, PICTURE_COLUMNS,
                         PICTURE_ROWS};
    draw_picture(palette, canvas, below);
    below.column += PICTURE_COLUMNS + 1;
    below.columns = inside.columns - PICTURE_COLUMNS - 1;
    draw_details(palette, canvas, below);
}

static void move(struct screen *screen, struct key_motion way)
{
    struct piece_palette *palette = palette_of(screen);
    lay_out(palette,
            (struct area){
                0, 0, int_min(WIDTH, app_area(screen->app).columns - 2 * PANEL_EDGE_COLUMNS), 0});

    struct area from = palette->kinds[palette->chosen.kind];
    int column = from.column + way.x * KIND_COLUMNS;
    int best = -1;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        struct area area = palette->kinds[kind];
        if (area.row == from.row + way.y && area.column <= column &&
            (best < 0 || area.column > palette->kinds[best].column))
            best = kind;
    }
    if (best >= 0)
        choose(palette, (enum level_kind)best);
}

static void change_tool(struct screen *screen)
{
    next_tool(&palette_of(screen)->chosen);
}

static bool has_other_tool(const struct screen *screen)
{
    struct piece_tool chosen = ((const struct piece_palette *)screen)->chosen;
    enum tool tool = chosen.tool;
    next_tool(&chosen);
    return chosen.tool != tool;
}

static void take(struct screen *screen)
{
    workspace_take_tool(&palette_of(screen)->editor->workspace, palette_of(screen)->chosen);
    app_pop(screen->app);
}

static void take_mouse(struct screen *screen, const struct input_mouse *mouse)
{
    struct piece_palette *palette = palette_of(screen);
    bool hit = false;
    for (enum level_kind kind = 0; kind < KIND_COUNT; kind++)
        if (mouse_is_in(mouse, palette->kinds[kind])) {
            choose(palette, kind);
            hit = true;
        }
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        if (mouse_is_in(mouse, palette->tools[tool]) &&
            piece_tool_fits((struct piece_tool){palette->chosen.kind, tool})) {
            palette->chosen.tool = tool;
            hit = true;
        }
    if (hit && mouse_clicks(mouse))
        take(screen);
}

static void destroy(struct screen *screen)
{
    backdrop_free(&palette_of(screen)->backdrop);
    free(screen);
}

static const struct ui_command commands[] = {
    ON_DIRECTIONS("choose", move, ALWAYS, DIRECTIONS_FOUR),
    ON_KEYS("take", take, ALWAYS, INPUT_ENTER, ' '),
    ON_KEYS("next-shape", change_tool, has_other_tool, INPUT_TAB),
    {0},
};

static const struct key_hint hints[] = {
    {INPUT_RIGHT, "arrows", "choose", NULL, ALWAYS},
    {INPUT_ENTER, "Enter", "take", NULL, ALWAYS},
    {INPUT_TAB, "Tab", "shape", NULL, has_other_tool},
    {0},
};

static const struct key_table keys = {commands, hints};

static const struct screen_type type = {
    .id = "palette",
    .name = "the palette",
    .keys = {&keys},
    .overlay = true,
    .hovers = true,
    .draw = draw,
    .destroy = destroy,
    .mouse = take_mouse,
};

void palette_open(struct editor *editor)
{
    struct piece_palette *palette = memory_new(1, sizeof *palette);
    palette->screen.type = &type;
    palette->editor = editor;
    palette->chosen = editor->workspace.held;
    app_push(editor->screen.app, &palette->screen);
}
