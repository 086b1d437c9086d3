#include "savethedog/canvas/draw.h"

#include <string.h>

#include "savethedog/base/text.h"

/* Far-off coordinates must not overflow an int. */
static int whole(double value)
{
    return (int)floor(real_clamp(value, -1e6, 1e6));
}

static struct bounds clip_in_dots(const struct canvas *canvas)
{
    struct area clip = canvas->clip;
    return (struct bounds){
        {clip.column * CELL_DOTS_WIDE, clip.row * CELL_DOTS_HIGH},
        {(clip.column + clip.columns) * CELL_DOTS_WIDE, (clip.row + clip.rows) * CELL_DOTS_HIGH}};
}

void draw_dot(const struct painter *painter, vec2 at, struct brush brush)
{
    vec2 dot = viewport_to_dots(&painter->viewport, at);
    canvas_dot(painter->canvas, whole(dot.x), whole(dot.y), brush);
}

void draw_glyph(const struct painter *painter, vec2 at, wchar_t glyph, struct brush brush)
{
    struct cell_place place = cell_place_of(painter, at);
    canvas_glyph(painter->canvas, place.column, place.row, glyph, brush);
}

void draw_shaded(const struct painter *painter, struct bounds box, enum layer layer, shader *shade,
                 const void *context)
{
    const struct viewport *viewport = &painter->viewport;
    struct bounds clip = clip_in_dots(painter->canvas);
    vec2 low = bounds_clamp(clip, viewport_to_dots(viewport, box.low));
    vec2 high = bounds_clamp(clip, viewport_to_dots(viewport, box.high));
    for (int y = (int)low.y; y < high.y; y++)
        for (int x = (int)low.x; x < high.x; x++) {
            colour shown = shade(context, viewport_from_dots(viewport, (vec2){x + 0.5, y + 0.5}));
            if (shown != SHADE_SKIP)
                canvas_dot(painter->canvas, x, y, (struct brush){shown, layer});
        }
}

/* Steps along the longer axis, so that the line has no gaps and no clumps. */
static void draw_thin(const struct painter *painter, vec2 from, vec2 to, struct brush brush)
{
    vec2 along = vec_scale(vec_sub(to, from), painter->viewport.scale);
    int steps = whole(real_max(fabs(along.x), fabs(along.y))) + 1;
    for (int i = 0; i <= steps; i++)
        draw_dot(painter, vec_lerp(from, to, (double)i / steps), brush);
}

struct filled_capsule {
    struct capsule capsule;
    colour colour;
};

static colour shade_capsule(const void *context, vec2 world)
{
    const struct filled_capsule *filled = context;
    struct capsule capsule = filled->capsule;
    double squared = vec_distance_squared(segment_nearest(capsule.a, capsule.b, world), world);
    return squared < capsule.radius * capsule.radius ? filled->colour : SHADE_SKIP;
}

void draw_capsule(const struct painter *painter, struct capsule capsule, struct brush brush)
{
    if (capsule.radius * painter->viewport.scale < 0.72) {
        draw_thin(painter, capsule.a, capsule.b, brush);
        return;
    }
    /* In pieces, so that a long diagonal does not search its whole bounding box. */
    int pieces = whole(vec_distance(capsule.a, capsule.b) / (8 * capsule.radius)) + 1;
    struct filled_capsule filled = {capsule, brush.colour};
    for (int i = 0; i < pieces; i++)
        draw_shaded(painter,
                    bounds_around(vec_lerp(capsule.a, capsule.b, (double)i / pieces),
                                  vec_lerp(capsule.a, capsule.b, (i + 1.0) / pieces),
                                  capsule.radius),
                    brush.layer, shade_capsule, &filled);
}

/* `along` is in cells; `height` is how far down its cell the line passes, from 0 to 1. */
static wchar_t slope_glyph(vec2 along, double height)
{
    double steepness = fabs(along.y) / real_max(fabs(along.x), 1e-9);
    if (steepness > 1.7)
        return L'|';
    if (steepness > 0.42)
        return along.x * along.y > 0 ? L'\\' : L'/';
    if (height < 0.27 && steepness > 0.08)
        return L'\'';
    if (height < 0.68)
        return L'-';
    return steepness > 0.2 ? L'.' : L'_';
}

/* One character in each column that the line crosses, or in each row if it is steep. */
static void draw_sloped(const struct painter *painter, vec2 from, vec2 to, struct brush brush)
{
    vec2 start = viewport_to_cells(&painter->viewport, from);
    vec2 along = vec_sub(viewport_to_cells(&painter->viewport, to), start);
    bool steep = fabs(along.y) > fabs(along.x);
    double first = steep ? start.y : start.x;
    double span = steep ? along.y : along.x;
    int last = whole(real_max(first, first + span));
    for (int i = whole(real_min(first, first + span)); i <= last; i++) {
        double share = span != 0 ? real_clamp((i + 0.5 - first) / span, 0, 1) : 0;
        vec2 at = vec_add_scaled(start, along, share);
        canvas_glyph(painter->canvas, whole(at.x), whole(at.y),
                     slope_glyph(along, at.y - floor(at.y)), brush);
    }
}

void draw_stroke(const struct painter *painter, struct capsule capsule, struct brush brush)
{
    if (painter_is_ascii(painter))
        draw_sloped(painter, capsule.a, capsule.b, brush);
    else if (painter->canvas->look.glyphs == GLYPHS_BLOCKS &&
             capsule.radius * painter->viewport.scale < 1.2)
        draw_thin(painter, capsule.a, capsule.b, brush); /* a block is two dots high already */
    else
        draw_capsule(painter, capsule, brush);
}

void draw_arc(const struct painter *painter, vec2 centre, vec2 spoke, double radians, int sides,
              struct brush brush)
{
    vec2 turn = vec_from_angle(radians / sides);
    for (int i = 0; i < sides; i++) {
        vec2 next = vec_rotate(spoke, turn);
        draw_stroke(painter, (struct capsule){vec_add(centre, spoke), vec_add(centre, next), 0},
                    brush);
        spoke = next;
    }
}

void draw_ring(const struct painter *painter, vec2 centre, double radius, struct brush brush)
{
    int sides = int_clamp(whole(radius * painter->viewport.scale * 1.5), 8, 64);
    draw_arc(painter, centre, (vec2){radius, 0}, 2 * PI, sides, brush);
}

void draw_dotted(const struct painter *painter, const struct path *path, double spacing,
                 struct brush brush)
{
    double ahead = 0;
    for (size_t i = 1; i < path->count; i++) {
        double length = vec_distance(path->points[i - 1], path->points[i]);
        while (ahead < length) {
            draw_dot(painter, vec_lerp(path->points[i - 1], path->points[i], ahead / length),
                     brush);
            ahead += spacing / painter->viewport.scale;
        }
        ahead -= length;
    }
}

void draw_dotted_ring(const struct painter *painter, vec2 centre, double radius, double spacing,
                      struct brush brush)
{
    int dots = int_clamp(whole(2 * PI * radius * painter->viewport.scale / spacing), 4, 4096);
    for (int i = 0; i < dots; i++)
        draw_dot(painter, vec_add_scaled(centre, vec_from_angle(2 * PI * i / dots), radius), brush);
}

static struct area label_area(const struct painter *painter, vec2 at, const char *text)
{
    struct area area = painter->viewport.area;
    vec2 cell = viewport_to_cells(&painter->viewport, at);
    int width = text_width(text);
    int column = int_min(whole(cell.x + 0.5 - width / 2.0), area.column + area.columns - width);
    return (struct area){int_max(column, area.column), whole(cell.y), width, 1};
}

void draw_label(const struct painter *painter, vec2 at, struct text_style style, const char *text)
{
    struct canvas *canvas = painter->canvas;
    struct area area = label_area(painter, at, text);
    canvas_text(canvas, area.column, area.row, style, text);
    if (style.background != COLOUR_NONE)
        return;
    for (int column = area.column; column < area.column + area.columns; column++)
        if (area_contains(canvas->clip, column, area.row)) {
            struct cell *cell = canvas_cell(canvas, column, area.row);
            cell->foreground = look_legible(canvas->look, style.foreground, cell->background);
        }
}

static char mirror_of(char glyph)
{
    static const char pairs[] = "/\\()<>[]{}`'db";
    const char *found = strchr(pairs, glyph);
    return found != NULL ? pairs[(found - pairs) ^ 1] : glyph;
}

void draw_art(const struct painter *painter, vec2 centre, const char *const *rows, bool mirrored,
              struct brush brush)
{
    int height = 0;
    int width = 0;
    for (; rows[height] != NULL; height++)
        width = int_max(width, (int)strlen(rows[height]));
    vec2 middle = viewport_to_cells(&painter->viewport, centre);
    int left = whole(middle.x - width / 2.0 + 0.5);
    int top = whole(middle.y - height / 2.0 + 0.5);
    for (int y = 0; y < height; y++)
        for (int x = 0; rows[y][x] != '\0'; x++)
            if (rows[y][x] != ' ')
                canvas_glyph(painter->canvas, left + (mirrored ? width - 1 - x : x), top + y,
                             (wchar_t)(mirrored ? mirror_of(rows[y][x]) : rows[y][x]), brush);
}
