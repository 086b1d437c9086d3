/* A gravity well: a spiral, with arrows that fall to its centre. */
#include "marks.h"

enum { WELL_ARMS = 4 };
#define WELL_TWIST 5.0 /* radians from the rim to the centre */
#define WELL_LIGHT COLOUR_RGB(0xdcb8ff, 183, MAGENTA + BRIGHT)

/* `share` runs from 0 at the centre to 1 at the rim. */
static vec2 on_arm(const struct level_piece *well, double arm, double share)
{
    double angle = 2 * PI * arm / WELL_ARMS - WELL_TWIST * sqrt(share);
    return vec_add_scaled(well->points.points[0], vec_from_angle(angle), share * well->radius);
}

static double core_radius(const struct level_piece *well)
{
    return real_min(30, well->radius / 4);
}

/* An arm that tapers at both ends. `width` is a share of the gap between two. */
static void veil_arm(const struct painter *painter, const struct level_piece *well, int arm,
                     double reach, double width, struct veil veil)
{
    enum { POINTS = 40 };
    vec2 corners[2 * POINTS];
    for (int i = 0; i < POINTS; i++) {
        double along = (double)i / (POINTS - 1);
        double half = width / 2 * (1 - along * along * along);
        corners[i] = on_arm(well, arm + half, reach * along * along);
        corners[2 * POINTS - 1 - i] = on_arm(well, arm - half, reach * along * along);
    }
    paint_veil(painter, figure_polygon(corners, COUNT_OF(corners)), veil);
}

/* With a bone or a hive, the two would be one strange machine. */
static bool is_core_taken(const struct level *level, const struct level_piece *well)
{
    static const enum level_section sections[] = {LEVEL_PROPS, LEVEL_HIVES};
    for (size_t k = 0; k < COUNT_OF(sections); k++)
        for (size_t i = 0; i < level->sections[sections[k]].count; i++) {
            const struct level_piece *piece = &level->sections[sections[k]].items[i];
            if ((piece->kind == KIND_BONE || sections[k] == LEVEL_HIVES) &&
                vec_distance(piece->points.points[0], well->points.points[0]) < 2 * BONE_REACH)
                return true;
        }
    return false;
}

void paint_well(const struct setting *setting, const struct level_piece *piece)
{
    /* Each coat takes a night sky one step towards violet. */
    static const struct recolouring steps[] = {{16, 17},  {232, 17}, {233, 17}, {234, 17},
                                               {235, 17}, {236, 17}, {17, 54},  {18, 54},
                                               {52, 54},  {53, 54},  {54, 92},  {92, 135}};
    static const struct {
        double reach, width;
    } coats[] = {{1, 0.62}, {0.8, 0.4}, {0.4, 0.36}};
    const struct painter *painter = setting->painter;
    if (!look_shows_grain(painter->canvas->look))
        return;
    struct veil veil = {COLOUR_RGB(0x7848f0, 99, BLACK), 0.2, .indices = steps,
                        .index_count = COUNT_OF(steps), .rounds = true};
    vec2 centre = piece->points.points[0];
    paint_glow(painter, centre, 0.6 * piece->radius,
               (struct veil){.tint = veil.tint, .strength = 0.5});
    /* Only the arms show its reach, since a whole disc passes for a planet. */
    for (size_t i = 0; i < COUNT_OF(coats); i++)
        for (int arm = 0; arm < WELL_ARMS; arm++)
            veil_arm(painter, piece, arm, coats[i].reach, coats[i].width, veil);
    if (is_core_taken(setting->level, piece))
        return;
    paint_figure(painter, figure_disc(centre, 1.45 * core_radius(piece)),
                 (struct paint){.colour = COLOUR_RGB(0xb088f8, 141, MAGENTA)});
    paint_figure(painter, figure_disc(centre, core_radius(piece)),
                 (struct paint){.colour = COLOUR(16, BLACK)});
}

void mark_well(const struct setting *setting, const struct level_piece *piece)
{
    enum { POINTS = 40 };
    const struct painter *painter = setting->painter;
    if (look_shows_grain(painter->canvas->look))
        return;
    mark_outline(painter, piece, 6, COLOUR(61, MAGENTA));
    for (int arm = 0; arm < WELL_ARMS; arm++) {
        vec2 points[POINTS];
        for (int i = 0; i < POINTS; i++)
            points[i] = on_arm(piece, arm, 0.8 * (i + 1) * (i + 1) / (POINTS * POINTS));
        draw_dotted(painter, &(struct path){points, POINTS, POINTS}, 1,
                    (struct brush){COLOUR(135, MAGENTA + BRIGHT), LAYER_NET});
    }
    draw_glyph(painter, piece->points.points[0], L'@', (struct brush){WELL_LIGHT, LAYER_EFFECT});
}

/* Arrows fall inwards along the arms, faster as they near the centre. */
void draw_well(const struct element *element)
{
    enum { ARROWS_AN_ARM = 2, STEPS_TO_FALL = 32 };
    const struct painter *painter = element->painter;
    const struct level_piece *well = element->piece;
    colour shade = has_dark_sky(painter, element->theme) ? WELL_LIGHT : COLOUR(55, MAGENTA);
    for (int i = 0; i < WELL_ARMS * ARROWS_AN_ARM; i++) {
        int age = (element->step + i * STEPS_TO_FALL / (WELL_ARMS * ARROWS_AN_ARM)) % STEPS_TO_FALL;
        double fallen = (double)age / STEPS_TO_FALL;
        vec2 at = on_arm(well, i % WELL_ARMS, 0.9 - 0.5 * fallen - 0.3 * fallen * fallen);
        vec2 inwards = vec_sub(well->points.points[0], at);
        if (vec_length(inwards) <= 2 * core_radius(well))
            continue;
        mark_boldly(painter, at, arrow_towards(painter, inwards), shade);
    }
}
