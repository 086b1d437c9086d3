/* The mark where a round was lost: a blast, a splash, or a burst of rays. */
#include "actors.h"
#include "savethedog/base/memory.h"

#define WATER COLOUR_RGB(0x2888e8, 33, BLUE + BRIGHT)
#define LAVA COLOUR_RGB(0xff8018, 208, RED + BRIGHT)

/* Behind the dog and the bees. */
static struct paint behind_actors(colour shade)
{
    return (struct paint){.colour = shade, .layer = LAYER_GUIDE};
}

static void paint_blast(const struct painter *painter, vec2 centre, double grown)
{
    enum { CORNERS = 20 };
    static const struct {
        double radius;
        colour colour;
    } coats[] = {{150, COLOUR_RGB(0xe83818, 196, RED)},
                 {108, COLOUR_RGB(0xff9820, 208, RED + BRIGHT)},
                 {64, COLOUR_RGB(0xfff080, 228, YELLOW + BRIGHT)}};
    vec2 star[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        double reach = i % 2 == 0 ? 1 - 0.06 * (i % 3) : 0.55;
        star[i] = vec_scale(vec_from_angle(2 * PI * i / CORNERS), reach);
    }
    for (size_t i = 0; i < COUNT_OF(coats); i++) {
        double size = coats[i].radius * grown;
        struct placement placement = {centre, .scale = {size, 0.85 * size}};
        paint_figure(painter, figure_placed(figure_polygon(star, CORNERS), placement),
                     behind_actors(coats[i].colour));
    }
}

/* To each side, so that the dog between stays clear. */
static void paint_splash(const struct painter *painter, vec2 surface, double grown, colour liquid)
{
    static const vec2 jet[] = {{72, 4}, {84, -48}, {108, -88}, {108, -40}, {148, -52}, {116, 4}};
    static const vec2 drops[] = {{120, -120}, {168, -72}, {72, -120}};
    for (int side = -1; side <= 1; side += 2) {
        struct placement placement = {surface, .scale = {side * grown, grown}};
        paint_figure(painter, figure_placed(figure_polygon(jet, COUNT_OF(jet)), placement),
                     behind_actors(liquid));
        for (size_t i = 0; i < COUNT_OF(drops); i++)
            paint_figure(painter, figure_placed(figure_disc(drops[i], 9), placement),
                         behind_actors(liquid));
    }
}

vec2 loss_splash_point(const struct sim_view *view)
{
    const double margin = 2 * DOG_HALF_WIDTH;
    struct bounds pool = level_piece_bounds(view->outcome.cause.source);
    double left = real_max(pool.low.x, 0) + margin;
    double right = real_min(pool.high.x, WORLD_WIDTH) - margin;
    double x = view->outcome.cause.position.x;
    return (vec2){left < right ? real_clamp(x, left, right) : (left + right) / 2, pool.low.y};
}

static void draw_rays(const struct painter *painter, vec2 spot, double grown)
{
    enum { RAYS = 8 };
    for (int ray = 0; ray < RAYS; ray++) {
        vec2 along = vec_from_angle(ray * 2 * PI / RAYS);
        struct capsule capsule = {vec_add_scaled(spot, along, 30 + 40 * grown),
                                  vec_add_scaled(spot, along, 40 + 56 * grown), 3};
        draw_stroke(painter, capsule, (struct brush){COLOUR_BAD, LAYER_GUIDE});
    }
}

void loss_draw(const struct scene *scene)
{
    static const struct bounds visible = {{24, 24}, {WORLD_WIDTH - 24, WORLD_HEIGHT - 24}};
    const double growth = 5; /* a second */
    const struct painter *painter = scene->painter;
    const struct sim_event *cause = &scene->view->outcome.cause;
    vec2 spot = bounds_clamp(visible, cause->position);
    double grown = real_clamp(scene->aftermath * growth, 0.25, 1);
    bool is_painted = cause->source != NULL && look_is_solid(painter->canvas->look);
    if (is_painted && cause->source->kind == KIND_BOMB) {
        paint_blast(painter, spot, grown);
    } else if (is_painted && cause->source->kind == KIND_WATER) {
        paint_splash(painter, loss_splash_point(scene->view), grown, WATER);
    } else if (is_painted && cause->source->kind == KIND_LAVA) {
        paint_splash(painter, loss_splash_point(scene->view), 0.7 * grown, LAVA);
    } else if (cause->kind != SIM_TIME_UP && cause->kind != SIM_FALL) {
        if (cause->kind != SIM_STING) /* they would hide the swelling */
            draw_rays(painter, spot, grown);
        draw_glyph(painter, spot, painter->canvas->look.glyphs == GLYPHS_BRAILLE ? L'✸' : L'X',
                   (struct brush){COLOUR_BAD, LAYER_MARK});
    }
}
