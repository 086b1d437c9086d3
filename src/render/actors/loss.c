/* The mark where a round was lost: a blast, a splash, or a burst of rays. */
#include "actors.h"
#include "elements/elements.h"
#include "savethedog/base/memory.h"

#define WATER COLOUR_RGB(0x2888e8, 33, BLUE + BRIGHT)
#define LAVA COLOUR_RGB(0xff8018, 208, RED + BRIGHT)
#define HOT_LAVA COLOUR_RGB(0xffd040, 220, YELLOW + BRIGHT)

static struct paint behind_land(colour shade)
{
    return (struct paint){.colour = shade, .layer = LAYER_NET};
}

/* To each side, so that the dog between stays clear. */
static void paint_splash(const struct painter *painter, vec2 surface, double grown)
{
    static const vec2 jet[] = {{84, 4}, {96, -48}, {120, -88}, {120, -40}, {160, -52}, {128, 4}};
    static const vec2 drops[] = {{132, -120}, {176, -80}, {84, -120}};
    for (int side = -1; side <= 1; side += 2) {
        struct placement placement = {surface, .scale = {side * grown, grown}};
        paint_figure(painter, figure_placed(figure_polygon(jet, COUNT_OF(jet)), placement),
                     behind_land(WATER));
        for (size_t i = 0; i < COUNT_OF(drops); i++)
            paint_figure(painter, figure_placed(figure_disc(drops[i], 9), placement),
                         behind_land(WATER));
    }
}

/* In bands of red and white. The context is its middle. */
static colour shade_lifebelt(const void *context, vec2 world)
{
    vec2 off = vec_sub(world, *(const vec2 *)context);
    if (vec_length((vec2){off.x / 52, (off.y + 20) / 24}) < 1) /* its hole */
        return SHADE_SKIP;
    double across = fabs(off.x) * (1 - off.y / 100); /* the bands fan out towards the front */
    return across > 16 && across < 52 ? COLOUR_STRONG : dog_coat_ginger.collar;
}

void loss_paint_lifebelt(const struct painter *painter, vec2 surface)
{
    if (!look_is_solid(painter->canvas->look)) /* it would be one lump with the dog */
        return;
    surface = paint_snap(painter, surface, SQUARE_PIXEL);
    paint_shaded(painter, figure_ellipse(surface, (vec2){88, 32}),
                 (struct paint){.layer = LAYER_MARK}, shade_lifebelt, &surface);
}

/* It bears the dog up, which would otherwise hover. */
static void paint_spout(const struct painter *painter, vec2 dog, double surface, double grown)
{
    /* Units across, and shares of its height. */
    static const vec2 spout[] = {{-64, 0.1},  {-26, -0.25}, {-18, -0.6}, {-56, -0.95}, {0, -1.05},
                                 {56, -0.95}, {18, -0.6},   {26, -0.25}, {64, 0.1}};
    double height = grown * (surface - dog.y + DOG_THROWN_HEIGHT - DOG_HALF_HEIGHT);
    struct figure figure = figure_polygon(spout, COUNT_OF(spout));
    struct placement placement = {{dog.x, surface}, .scale = {1, real_max(height, 1)}};
    paint_figure(painter, figure_placed(figure, placement), behind_land(LAVA));
    placement.scale.x = 0.45;
    paint_figure(painter, figure_placed(figure, placement), behind_land(HOT_LAVA));
}

vec2 loss_splash_point(const struct sim_view *view, int dog)
{
    const double margin = 168; /* units: as far as the splash reaches */
    struct bounds pool = level_piece_bounds(view->outcome.cause.source);
    double left = real_max(pool.low.x, 0) + margin;
    double right = real_min(pool.high.x, WORLD_WIDTH) - margin;
    double x = view->dogs[dog].position.x;
    return (vec2){left < right ? real_clamp(x, left, right) : (left + right) / 2, pool.low.y};
}

static void draw_rays(const struct painter *painter, vec2 spot, double grown)
{
    enum { RAYS = 8 };
    for (int ray = 0; ray < RAYS; ray++) {
        vec2 along = vec_from_angle(ray * 2 * PI / RAYS);
        struct capsule capsule = {vec_add_scaled(spot, along, 30 + 40 * grown),
                                  vec_add_scaled(spot, along, 40 + 56 * grown), 3};
        if (layer_at(painter, capsule.a) != LAYER_TERRAIN &&
            layer_at(painter, capsule.b) != LAYER_TERRAIN)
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
    } else if (is_painted && cause->source->kind == KIND_ZAPPER) {
        paint_blast(painter, spot, grown / 2);
    } else if (is_painted && cause->source->kind == KIND_WATER) {
        paint_splash(painter, loss_splash_point(scene->view, cause->dog), grown);
    } else if (is_painted && cause->source->kind == KIND_LAVA) {
        paint_spout(painter, scene->view->dogs[cause->dog].position,
                    loss_splash_point(scene->view, cause->dog).y, grown);
    } else if (cause->kind == SIM_STING) {
        if (painter_is_ascii(painter)) /* where the dog cannot swell */
            draw_glyph(painter, spot, L'X', (struct brush){COLOUR_BAD, LAYER_MARK});
    } else if (cause->kind == SIM_HURT) {
        if (!look_shows_grain(painter->canvas->look)) /* among solid things they are stray specks */
            draw_rays(painter, spot, grown);
        draw_glyph(painter, spot, painter->canvas->look.glyphs == GLYPHS_BRAILLE ? L'★' : L'X',
                   (struct brush){COLOUR_BAD, LAYER_MARK});
    }
}
