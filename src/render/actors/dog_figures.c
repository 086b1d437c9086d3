/* The dog as figures, for large pictures and thumbnails. All are in units, and face right. */
#include "dog.h"
#include "savethedog/base/memory.h"

#define HEAD_CENTRE ((vec2){24, -23})
#define SMALLEST_PAINTED_EYES 0.345 /* dots per unit */

struct part_painter {
    const struct painter *painter;
    struct placement placement;
    enum layer layer;
};

static void fill(const struct part_painter *on, struct figure figure, colour shade)
{
    paint_figure(on->painter, figure_placed(figure, on->placement),
                 (struct paint){.colour = shade, .layer = on->layer});
}

/* A marking, which leaves the outline as it is. */
static void mark(const struct part_painter *on, struct figure figure, colour shade)
{
    paint_figure(on->painter, figure_placed(figure, on->placement),
                 (struct paint){shade, on->layer, .atop = true});
}

static void stroke(const struct part_painter *on, vec2 from, vec2 to, double radius, colour shade)
{
    fill(on, figure_capsule((struct capsule){from, to, radius}), shade);
}

static void paint_body(const struct part_painter *on, const struct dog_picture *dog)
{
    const struct dog_coat *coat = &dog->coat;
    struct capsule tail = level_dog_part(DOG_TAIL, false);
    if (!dog->expression.tail_up)
        tail.b = (vec2){-53, -8};
    else if (dog->pose.beat)
        tail.b = (vec2){-39, -22};
    stroke(on, tail.a, tail.b, 5.5, coat->fur);
    fill(on, figure_disc(tail.b, 6), coat->pale);
    /* In a trot, the legs of each diagonal swing together. */
    static const double swings[] = {[STRIDE_STRETCHED] = 13, [STRIDE_GATHERED] = -11};
    double swing = swings[dog->pose.stride];
    stroke(on, (vec2){-24, 20}, (vec2){-24 + swing, 38}, 5.5, coat->saddle);
    stroke(on, (vec2){1, 20}, (vec2){1 - swing, 38}, 5.5, coat->saddle);
    fill(on, figure_capsule(level_dog_part(DOG_BACK, false)), coat->fur);
    mark(on, (struct figure)ELLIPSE(-18, -6, 19, 15), coat->saddle);
    double shake = dog->expression.trembles && dog->pose.beat ? -3 : 0;
    for (enum dog_part part = DOG_HIND_LEG; part <= DOG_FRONT_LEG; part++) {
        struct capsule leg = level_dog_part(part, false);
        leg.b.x += shake + (part == DOG_FRONT_LEG ? swing : -swing);
        stroke(on, leg.a, leg.b, 7, coat->fur);
        fill(on, figure_ellipse((vec2){leg.b.x + 2, 39}, (vec2){9, 5.5}), coat->pale);
    }
    mark(on, (struct figure)ELLIPSE(20, 11, 9, 13), coat->pale);
    fill(on, (struct figure)CAPSULE(2, -5, 25, 1, 4), coat->collar);
}

/* Even on a large head an eye is a few cells, so it is pixel art. Points are the head's own. */
static void paint_eyes(const struct part_painter *on, const struct dog_picture *dog, vec2 first,
                       vec2 second)
{
    static const char *const pictures[][4] = {
        [EYES_OPEN] = {"wwkk", "kkkk"},         [EYES_ANXIOUS] = {"wwww", "wwkk", "wwww"},
        [EYES_WIDE] = {"wwww", "wwkk", "wwww"}, [EYES_SMILING] = {".kk.", "k..k"},
        [EYES_SHUT] = {"k..k", ".kk."},         [EYES_CROSSED] = {"kk..", "..kk", "kk.."}};
    static const char *const upwards[] = {"wwkk", "wwww", "wwww", NULL};
    const struct paint paints[] = {{.colour = DOG_EYE, .layer = on->layer},
                                   {.colour = COLOUR_STRONG, .layer = on->layer}};
    const struct painter *painter = on->painter;
    enum dog_eyes eyes = dog->expression.eyes;
    first = placement_to_world(&on->placement, first);
    second = placement_to_world(&on->placement, second);
    if (painter->viewport.scale < SMALLEST_PAINTED_EYES) {
        dog_draw_small_eyes(painter, dog, first, second);
        return;
    }
    struct pixel_art art = {pictures[eyes], "kw", paints, QUADRANT, SQUARE_PIXEL};
    if (eyes == EYES_ANXIOUS && dog->pose.looks_up)
        art.rows = upwards;
    bool left = second.x < first.x;
    paint_pixel_art(painter, first, art, left);
    paint_pixel_art(painter, second, art, left != (eyes == EYES_CROSSED));
}

/* About the head's own centre. */
static void paint_head(const struct part_painter *on, const struct dog_picture *dog)
{
    const struct dog_coat *coat = &dog->coat;
    double lift = dog->pose.looks_up ? 4 : 0;
    if (dog->expression.ears_up)
        fill(on, (struct figure)CAPSULE(10, -17, 14, -27, 5), coat->ears);
    else
        fill(on, (struct figure)CAPSULE(12, -16, 19, -8, 5), coat->ears);
    fill(on, (struct figure)ELLIPSE(-2, 0, 23, 22), coat->fur);
    stroke(on, (vec2){6, 11}, (vec2){21, 9 - lift}, 10, coat->pale);
    fill(on, figure_ellipse((vec2){26, 3 - lift}, (vec2){6.5, 5.5}), coat->nose);
    if (dog->expression.tongue_out) {
        stroke(on, (vec2){6, 12}, (vec2){20, 16}, 2.2, coat->nose);
        fill(on, (struct figure)CAPSULE(14, 19, 15, 24, 4.5), DOG_TONGUE);
    }
    if (dog->expression.ears_up)
        fill(on, (struct figure)CAPSULE(-17, -12, -23, -26, 7), coat->ears);
    else
        fill(on, (struct figure)CAPSULE(-19, -13, -24, 7, 8), coat->ears);
    if (on->painter->viewport.scale >= SCENE_READABLE_SCALE)
        paint_eyes(on, dog, (vec2){-6, -7}, (vec2){11, -7});
}

static struct part_painter body_painter(const struct painter *painter,
                                        const struct dog_picture *dog)
{
    /* Snapped at the feet, so that its features do not shimmer as it slides. */
    struct samples step = {CELL_SAMPLES_WIDE, QUADRANT.high / 2};
    vec2 feet = paint_snap(painter, (vec2){dog->centre.x, dog->centre.y + DOG_HALF_HEIGHT}, step);
    return (struct part_painter){painter,
                                 {.position = {feet.x, feet.y - DOG_HALF_HEIGHT},
                                  .scale = {facing_sign(dog->pose.faces_left), 1}},
                                 dog->layer};
}

void dog_paint_figures(const struct painter *painter, const struct dog_picture *dog)
{
    struct part_painter on = body_painter(painter, dog);
    paint_body(&on, dog);
    on.placement.position = placement_to_world(&on.placement, HEAD_CENTRE);
    on.placement.scale.x = facing_sign(dog->pose.faces_left != dog->pose.looks_back);
    paint_head(&on, dog);
}

/* Its own head, blown up to twice the size over its little body, with a fat lip and a sore cheek.
 */
void dog_paint_swollen(const struct painter *painter, const struct dog_picture *dog)
{
    const struct dog_coat *coat = &dog->coat;
    struct part_painter on = body_painter(painter, dog);
    paint_body(&on, dog);
    double size = 0.5 + (dog->pose.is_cramped ? 0.2 : 0.5) * dog->pose.swelling;
    vec2 head = placement_to_world(&on.placement, vec_lerp(HEAD_CENTRE, (vec2){36, -46}, size));
    on.placement.position = paint_snap(painter, head, SQUARE_PIXEL);
    on.placement.scale = vec_scale(on.placement.scale, size);
    fill(&on, (struct figure)ELLIPSE(0, 0, 56, 50), coat->fur);
    fill(&on, (struct figure)CAPSULE(44, 40, 44, 56, 12), DOG_TONGUE);
    fill(&on, (struct figure)ELLIPSE(50, 20, 42, 29), coat->pale);
    fill(&on, (struct figure)ELLIPSE(80, 2, 17, 15), coat->nose);
    fill(&on, (struct figure)CAPSULE(-46, -26, -54, 22, 17), coat->ears);
    fill(&on, (struct figure)ELLIPSE(-10, 22, 15, 13), DOG_SORE);
    if (painter->viewport.scale >= SCENE_READABLE_SCALE)
        paint_eyes(&on, dog, (vec2){-8, -14}, (vec2){24, -14});
}
