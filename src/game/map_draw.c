#include "map_draw.h"

#include <string.h>

#include "awards.h"
#include "savethedog/base/text.h"
#include "savethedog/level/campaign.h"
#include "savethedog/render/hud.h"
#include "savethedog/stage/chosen_outfit.h"
#include "savethedog/ui/panel.h"

#define PICTURE_SHARE 0.41         /* of the scene's rows */
#define HEADING_LETTER_COLUMNS 7.4 /* at the least, and on average */
enum { ROUTE_ROW = 1, SCENE_ROW = 2, ROWS_BELOW_SCENE = 2 };
enum { RECORD_COLUMNS = 36, MOST_TAB_COLUMNS = 24, LEAST_ROWS_FOR_WORDS = 19, WORDS_COLUMNS = 44 };

/* Ends at column `end`. Returns the column where it starts. */
static int draw_count(struct canvas *canvas, int end, int row, struct star_count count)
{
    char text[32];
    snprintf(text, sizeof text, "%d/%d", count.stars, count.most_stars);
    int column = end - text_width(text) - 2;
    canvas_text(canvas, column, row, TEXT_IN(COLOUR_ACCENT), canvas_symbol(canvas, "★", "*"));
    canvas_text(canvas, column + 2, row, TEXT_QUIET, text);
    return column;
}

static void draw_totals(const struct map *map, struct canvas *canvas)
{
    struct star_count count = map_count_stars(map, 0, map->pack.count);
    int column = draw_count(canvas, canvas->columns - 1, 0, count);
    char text[32];
    snprintf(text, sizeof text, "%s %d gold", gold_symbol(canvas), count.golds);
    if (count.golds > 0)
        canvas_text(canvas, column - text_width(text) - 3, 0, TEXT_IN(GOLD_COLOUR), text);
}

/* From the widest. */
enum tab_form { TAB_PADDED, TAB_TIGHT, TAB_NUMBERED };

struct tab_label {
    char text[LEVEL_NAME_SIZE];
    int columns;
};

static struct tab_label label_of(const struct map *map, size_t index, enum tab_form form)
{
    const struct map_page *page = &map->pages[index];
    const char *group = map->pack.entries[page->first].group;
    struct tab_label label;
    if (page == map_page(map))
        form = TAB_PADDED;
    const char *pad = form == TAB_TIGHT ? "" : " ";
    if (form == TAB_NUMBERED)
        snprintf(label.text, sizeof label.text, " %zu ", index + 1);
    else if (page->starts_group)
        snprintf(label.text, sizeof label.text, "%s%.200s%s", pad, group, pad);
    else
        snprintf(label.text, sizeof label.text, "%s%zu-%zu%s", pad, page->first + 1, page->end,
                 pad);
    label.columns = int_min(text_width(label.text), MOST_TAB_COLUMNS);
    return label;
}

/* The columns that the tabs before `end` take, each with the link that follows it. */
static int route_columns(const struct map *map, size_t end, enum tab_form form)
{
    int columns = 0;
    for (size_t i = 0; i < end; i++)
        columns += label_of(map, i, form).columns + 1;
    return columns;
}

/* Every place in a row: by name if there is room, or else by number, and scrolled if need be. */
static void draw_route(struct map *map, struct canvas *canvas)
{
    const struct map_page *here = map_page(map);
    canvas_fill(canvas, (struct area){0, ROUTE_ROW, canvas->columns, 1}, COLOUR_PANEL);
    int room = draw_count(canvas, canvas->columns - 1, ROUTE_ROW,
                          map_count_stars(map, here->first, here->end)) -
               1;
    enum tab_form form = TAB_PADDED;
    while (form < TAB_NUMBERED && route_columns(map, map->page_count, form) > room + 1)
        form++;
    int overflow = int_max(route_columns(map, map->page_count, form) - 1 - room, 0);
    int column =
        -int_clamp(route_columns(map, (size_t)(here - map->pages), form) - room / 3, 0, overflow);
    for (size_t i = 0; i < map->page_count; i++) {
        struct map_page *page = &map->pages[i];
        struct tab_label label = label_of(map, i, form);
        int shown = int_clamp(room - column, 0, label.columns);
        page->tab = (struct area){column, ROUTE_ROW, shown, 1};
        column += label.columns + 1;
        if (shown == 0 || column <= 0)
            continue;
        bool done = map_count_stars(map, page->first, page->end).unwon == 0;
        struct text_style style = done ? TEXT_IN(COLOUR_GOOD) : TEXT_QUIET;
        struct area clip = canvas_clip(canvas, page->tab);
        canvas_text(canvas, page->tab.column, ROUTE_ROW, page == here ? TEXT_CHOSEN : style,
                    label.text);
        canvas_clip(canvas, clip);
        if (i + 1 < map->page_count && column <= room)
            canvas_text(canvas, column - 1, ROUTE_ROW, TEXT_FAINT, canvas_symbol(canvas, "›", ">"));
    }
}

static void draw_stops(struct map *map, const struct painter *painter)
{
    const struct map_page *page = map_page(map);
    for (size_t i = page->first; i < page->end; i++) {
        int stop = map_stop_of(map, i);
        struct stop_state state = {.number = (int)i + 1,
                                   .stars = map_record(map, i).stars,
                                   .gold = map->nodes[i].gold,
                                   .chosen = i == map->chosen,
                                   .name = map->names[i - page->first]};
        if (i + 1 < page->end)
            trail_draw_steps(&map->trail, painter, stop, map_stop_of(map, i + 1));
        trail_draw_marker(&map->trail, painter, stop, state);
        map->nodes[i].area = trail_draw_sign(&map->trail, painter, stop, state);
    }
    bool won = map_record(map, map->chosen).stars > 0;
    trail_draw_dog(
        &map->trail, painter, map->dog_stop, outfit_chosen(map->screen.app),
        (struct dog_pose){.mood = won ? DOG_HAPPY : DOG_CALM, .faces_left = map->dog_faces_left});
}

static void draw_goals(const struct level *level, struct canvas *canvas, int column, int row)
{
    column = canvas_text(canvas, column, row, TEXT_QUIET, " ");
    column = hud_stars(canvas, column, row, STARS_PER_LEVEL, COLOUR_NONE);
    column = canvas_printf(canvas, column, row, TEXT_PLAIN, " %.0f ", level->star_ink[1]);
    if (gold_ink(level) > 0)
        canvas_printf(canvas, column, row, TEXT_IN(GOLD_COLOUR), " %s %d ", gold_symbol(canvas),
                      gold_ink(level));
}

/* A framed picture of the chosen level, at the top right. Returns the frame's area. */
static struct area draw_preview(struct map *map, struct canvas *canvas, struct area scene)
{
    const double columns_per_row = 2 * WORLD_WIDTH / WORLD_HEIGHT;
    int rows = (int)real_min(scene.rows * PICTURE_SHARE, scene.columns * 0.45 / columns_per_row);
    /* It gives up a row if that leaves the place's name room for large letters. */
    double name_columns = HEADING_LETTER_COLUMNS * text_width(map->pack.entries[map->chosen].group);
    double spare = scene.columns - rows * columns_per_row - 2 - name_columns;
    if (spare < 0 && spare + columns_per_row >= 0)
        rows--;
    int columns = (int)lround(rows * columns_per_row);
    struct area frame = {scene.columns - columns - 2 - scene.rows / 30 * 2,
                         scene.row + scene.rows / 30, columns + 2, rows + 2};
    struct area picture = {frame.column + 1, frame.row + 1, columns, rows};
    panel_frame(canvas, frame);
    draw_goals(map->level, canvas, picture.column + 1, picture.row + rows);
    struct area clip = canvas_clip(canvas, (struct area){picture.column, frame.row, columns, 1});
    if (map->level->author[0] != '\0')
        canvas_printf(canvas, picture.column, frame.row, TEXT_PLAIN, " by %s ", map->level->author);
    canvas_clip(canvas, clip);
    struct painter painter = {canvas, scene_viewport(picture)};
    struct moment moment = MOMENT_AT_REST;
    moment.outfit = outfit_chosen(map->screen.app);
    backdrop_draw(&map->backdrop, &painter, map->level);
    scene_draw(&painter, sim_round_view(map->preview), moment);
    map->preview_area = frame;
    return frame;
}

static void draw_place_name(const struct map *map, const struct painter *painter, struct area sky)
{
    const struct pack_entry *entry = &map->pack.entries[map->chosen];
    int row = trail_draw_heading(painter, sky, entry->group);
    if (entry->number == 0 || painter->viewport.area.rows < LEAST_ROWS_FOR_WORDS)
        return;
    int columns = int_min(sky.columns - 4, WORDS_COLUMNS);
    struct area words = {sky.column + (sky.columns - columns) / 2, row + 1, columns, 0};
    const char *opening = campaign_chapter(campaign_entry(entry->number)->chapter)->opening;
    words.rows = canvas_paragraph(painter->canvas, words, TEXT_PLAIN, true, opening);
    canvas_fill(painter->canvas,
                (struct area){words.column - 1, words.row, columns + 2, words.rows}, COLOUR_PANEL);
    canvas_paragraph(painter->canvas, words, TEXT_PLAIN, true, opening);
}

static void draw_record(const struct map *map, struct canvas *canvas, int row)
{
    struct record best = map_record(map, map->chosen);
    int name_end = 1 + int_min(text_width(map->level->name), canvas->columns - RECORD_COLUMNS - 2);
    struct area clip = canvas_clip(canvas, (struct area){0, row, name_end, 1});
    canvas_text(canvas, 1, row, TEXT_STRONG, map->level->name);
    canvas_clip(canvas, clip);
    int column = hud_stars(canvas, name_end + 2, row, best.stars, COLOUR_NONE);
    if (best.stars == 0) {
        canvas_text(canvas, column, row, TEXT_QUIET, " not won yet");
        return;
    }
    column = canvas_printf(canvas, column, row, TEXT_QUIET, " best %d ink%s", best.ink,
                           record_is_current(best, map->level) ? "" : " (earlier version)");
    if (map->nodes[map->chosen].gold)
        canvas_printf(canvas, column, row, TEXT_IN(GOLD_COLOUR), "  %s gold", gold_symbol(canvas));
}

static void draw_problem(const struct map *map, struct canvas *canvas, struct area scene)
{
    struct area inside = {4, scene.row + 1, scene.columns - 8, 0};
    inside.rows = canvas_paragraph(canvas, inside, TEXT_PLAIN, false, map->problem);
    panel_frame(canvas, panel_around(inside));
    canvas_paragraph(canvas, inside, TEXT_IN(COLOUR_BAD), false, map->problem);
}

void map_draw(struct screen *screen, struct canvas *canvas)
{
    struct map *map = (struct map *)screen;
    struct area scene = {0, SCENE_ROW, canvas->columns,
                         canvas->rows - SCENE_ROW - ROWS_BELOW_SCENE};
    struct painter painter = trail_draw(&map->trail, canvas, scene);
    draw_stops(map, &painter);
    map->preview_area = (struct area){0};
    if (map->level == NULL) {
        draw_problem(map, canvas, scene);
    } else {
        struct area frame = draw_preview(map, canvas, scene);
        draw_place_name(map, &painter, (struct area){0, frame.row + 1, frame.column, frame.rows});
    }
    canvas_clip(canvas, canvas_area(canvas));
    panel_title_bar(canvas, "Choose a level");
    draw_totals(map, canvas);
    draw_route(map, canvas);
    int record_row = scene.row + scene.rows;
    canvas_fill(canvas, (struct area){0, record_row, canvas->columns, 1}, COLOUR_PANEL);
    if (map->level != NULL)
        draw_record(map, canvas, record_row);
}
