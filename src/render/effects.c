#include "savethedog/render/effects.h"

#include "savethedog/base/memory.h"
#include "savethedog/canvas/blocks.h"

enum { FADES = 3, MOST_STRAND_DOTS = 32 };

/* From young to old. */
struct fades {
    colour on_dark[FADES];
    uint8_t on_light[FADES]; /* indices; with fewer colours, no sky is light */
};

struct particle_look {
    struct fades fades;
    double streak;  /* seconds of its path that show behind it while young */
    wchar_t symbol; /* shown in place of a dot; 0 for none */
};

// clang-format off
static const struct particle_look particle_looks[FX_PARTICLE_KIND_COUNT] = {
    [FX_DUST] = {{{COLOUR(187, WHITE), COLOUR(144, YELLOW), COLOUR(101, YELLOW)},
                  {244, 246, 248}}, .streak = 0},
    [FX_SPARK] = {{{COLOUR(229, YELLOW), COLOUR(215, YELLOW), COLOUR(172, RED)},
                   {202, 166, 130}}, .streak = 0},
    [FX_PAIN] = {{{COLOUR(217, RED + BRIGHT), COLOUR(203, RED), COLOUR(160, RED)},
                  {196, 160, 167}}, .streak = 0.03},
    [FX_FIRE] = {{{COLOUR(229, YELLOW + BRIGHT), COLOUR(208, RED + BRIGHT), COLOUR(245, RED)},
                  {202, 160, 240}}, .streak = 0.04},
    [FX_SHARD] = {{{COLOUR(195, CYAN + BRIGHT), COLOUR(117, CYAN), COLOUR(67, CYAN)},
                   {23, 30, 31}}, .streak = 0.025},
    [FX_DROP] = {{{COLOUR(195, CYAN + BRIGHT), COLOUR(159, CYAN), COLOUR(117, BLUE)},
                  {20, 26, 32}}, .streak = 0.02},
    [FX_MAGIC] = {{{COLOUR(219, MAGENTA + BRIGHT), COLOUR(171, MAGENTA), COLOUR(91, MAGENTA)},
                   {90, 127, 134}}, .streak = 0},
    [FX_SHRED] = {{{COLOUR(196, RED + BRIGHT), COLOUR(196, RED), COLOUR(160, RED)},
                   {196, 196, 160}}, .symbol = L'◣'},
    [FX_JOY] = {{{COLOUR(227, YELLOW + BRIGHT), COLOUR(220, YELLOW), COLOUR(178, YELLOW)},
                 {202, 166, 172}}, .symbol = L'★'},
    [FX_SKULL] = {{{COLOUR(231, WHITE + BRIGHT), COLOUR(252, WHITE), COLOUR(247, WHITE)},
                   {16, 236, 240}}, .symbol = L'☠'},
    [FX_ROCKET] = {{{COLOUR(223, YELLOW), COLOUR(223, YELLOW), COLOUR(180, YELLOW)},
                    {166, 166, 130}}, .streak = 0.05},
    [FX_CONFETTI] = {.symbol = L'✦'},
};

static const struct fades confetti[] = {
    {{COLOUR(218, MAGENTA + BRIGHT), COLOUR(205, MAGENTA), COLOUR(169, MAGENTA)}, {198, 162, 169}},
    {{COLOUR(159, CYAN + BRIGHT), COLOUR(45, CYAN), COLOUR(31, CYAN)}, {21, 20, 62}},
    {{COLOUR(223, RED + BRIGHT), COLOUR(208, RED), COLOUR(130, RED)}, {196, 202, 166}},
    {{COLOUR(157, GREEN + BRIGHT), COLOUR(83, GREEN), COLOUR(34, GREEN)}, {22, 28, 29}},
    {{COLOUR(183, BLUE + BRIGHT), COLOUR(135, MAGENTA), COLOUR(99, BLUE)}, {93, 91, 97}},
};
// clang-format on

void effects_draw_speck(const struct painter *painter, vec2 at, struct brush brush)
{
    const struct cell *cell = cell_holding(painter, at);
    if (cell == NULL)
        return;
    bool is_far_edge = cell->layer == LAYER_SKY && block_samples(cell->glyph) != 0;
    bool is_faint = is_far_edge && look_legible(painter->canvas->look, cell->foreground,
                                                cell->background) != cell->foreground;
    if (cell_is_blank(cell) || is_faint)
        draw_dot(painter, at, brush);
}

/* Half lost in what is behind it, so that it is a ripple in the air and not a thing in play. */
static void draw_node(const struct painter *painter, vec2 at, colour shade)
{
    const double opacity = 0.5;
    const struct cell *cell = cell_holding(painter, at);
    struct look look = painter->canvas->look;
    if (cell == NULL)
        return;
    if (look.colours >= 256) {
        colour behind = colour_with_rgb(shade, look_rgb(look, cell->ground));
        shade = colour_rounded(colour_mix(behind, shade, opacity));
    }
    effects_draw_speck(painter, at, (struct brush){shade, LAYER_SKY});
}

/* From 0 for the faintest; -1 if it lies too flat to show. */
static int shade_of_node(const struct painter *painter, const struct fx_node *node)
{
    static const double depths[NET_SHADES] = {7, 14, 22, 32};
    /* With few colours there are no faint ones, so shallow dents go unseen. */
    int faintest = painter->canvas->look.colours >= 256 ? 0 : 1;
    double depth = fx_vec3_length(node->shown);
    int shade = NET_SHADES - 1;
    while (shade >= faintest && depth < depths[shade])
        shade--;
    return shade >= faintest ? shade : -1;
}

static void draw_strand(const struct painter *painter, vec2 from, vec2 to, colour shade)
{
    int dots =
        (int)real_clamp(vec_distance(from, to) * painter->viewport.scale, 1, MOST_STRAND_DOTS);
    for (int i = 0; i <= dots; i++)
        draw_node(painter, vec_lerp(from, to, (double)i / dots), shade);
}

void effects_draw_net(const struct painter *painter, const struct fx_net *net,
                      const colour shades[NET_SHADES])
{
    for (int i = 0; i < net->columns * net->rows; i++) {
        int shade = shade_of_node(painter, &net->nodes[i]);
        if (shade < 0)
            continue;
        vec2 at = fx_node_place(net, &net->nodes[i]);
        const struct cell *cell = cell_holding(painter, at);
        /* In a stipple, a lone dot would leave a blotch. */
        if (cell != NULL && !cell_is_stippled(cell))
            draw_node(painter, at, shades[shade]);
    }
}

static bool is_by_a_well(const struct level *level, vec2 point)
{
    const double dented = 1.5; /* of its radius */
    const struct level_pieces *zones = &level->sections[LEVEL_ZONES];
    for (size_t i = 0; i < zones->count; i++)
        if (zones->items[i].kind == KIND_WELL &&
            vec_distance(zones->items[i].points.points[0], point) < dented * zones->items[i].radius)
            return true;
    return false;
}

/* A dog that has lost the round swells or leaps over this much of the net. */
static bool is_by_the_loser(const struct sim_view *view, vec2 point)
{
    const double hidden = 128; /* units */
    return view->outcome.phase == SIM_LOST && view->outcome.cause.dog != SIM_NOBODY &&
           vec_distance(view->dogs[view->outcome.cause.dog].position, point) < hidden;
}

/* A mesh is the four knots round one in an odd row and column: a diamond, as a square is a window.
 */
enum { MESH_KNOTS = 4 };
static const struct fx_node *knot_of_mesh(const struct fx_net *net, int column, int row, int knot)
{
    static const int steps[MESH_KNOTS] = {-1, 0, 1, 0};
    return &net->nodes[(row + steps[(knot + 1) % MESH_KNOTS]) * net->columns + column +
                       steps[knot % MESH_KNOTS]];
}

static bool is_bent_in_the_open(const struct painter *painter, const struct fx_net *net,
                                const struct sim_view *view, int column, int row)
{
    if (column < 1 || row < 1 || column >= net->columns - 1 || row >= net->rows - 1)
        return false;
    const struct fx_node *middle = &net->nodes[row * net->columns + column];
    if (shade_of_node(painter, middle) < 0 || is_by_a_well(view->level, middle->home) ||
        is_by_the_loser(view, middle->home))
        return false;
    for (int knot = 0; knot < MESH_KNOTS; knot++)
        if (layer_at(painter, knot_of_mesh(net, column, row, knot)->home) != LAYER_SKY)
            return false;
    return true;
}

/* Only whole meshes, in blocks of four: fewer strands are scraps, and are not seen to be a net. */
static bool shows_mesh(const struct painter *painter, const struct fx_net *net,
                       const struct sim_view *view, int column, int row)
{
    if (!is_bent_in_the_open(painter, net, view, column, row))
        return false;
    for (int down = -2; down <= 2; down += 4)
        for (int across = -2; across <= 2; across += 4)
            if (is_bent_in_the_open(painter, net, view, column + across, row) &&
                is_bent_in_the_open(painter, net, view, column, row + down) &&
                is_bent_in_the_open(painter, net, view, column + across, row + down))
                return true;
    return false;
}

/* A small dent is a puzzling doodle, unless it is seen to follow the pen. */
static bool is_widely_bent(const struct painter *painter, const struct fx_net *net,
                           const struct sim_view *view)
{
    enum { FEWEST_MESHES = 12 };
    int count = 0;
    for (int row = 1; row < net->rows; row += 2)
        for (int column = 1; column < net->columns && count < FEWEST_MESHES; column += 2)
            count += shows_mesh(painter, net, view, column, row);
    return count == FEWEST_MESHES;
}

static void draw_meshes(const struct painter *painter, const struct fx_net *net,
                        const struct sim_view *view, const colour shades[NET_SHADES])
{
    if (view->outcome.phase != SIM_DRAWING && !is_widely_bent(painter, net, view))
        return;
    for (int row = 1; row < net->rows; row += 2)
        for (int column = 1; column < net->columns; column += 2) {
            if (!shows_mesh(painter, net, view, column, row))
                continue;
            /* In two shades only, since each change of a strand costs many bytes. */
            int shade = shade_of_node(painter, &net->nodes[row * net->columns + column]);
            for (int knot = 0; knot < MESH_KNOTS; knot++)
                draw_strand(painter, fx_node_place(net, knot_of_mesh(net, column, row, knot)),
                            fx_node_place(net, knot_of_mesh(net, column, row, knot + 1)),
                            shades[shade - shade % 2]);
        }
}

/* Green is most of what makes a colour look light. */
static bool is_light_at(const struct painter *painter, vec2 point)
{
    enum { LIGHT_GREEN = 150 };
    const struct cell *cell = cell_holding(painter, point);
    struct look look = painter->canvas->look;
    return cell != NULL && look.colours >= 256 &&
           (look_rgb(look, cell->ground) >> 8 & 0xffU) >= LIGHT_GREEN;
}

static colour colour_of(const struct painter *painter, const struct fx_particle *particle)
{
    const struct fades *fades = &particle_looks[particle->kind].fades;
    if (particle->kind == FX_CONFETTI)
        fades = &confetti[(size_t)particle->hue % COUNT_OF(confetti)];
    int fade = (int)(FADES * particle->age / particle->life);
    if (is_light_at(painter, particle->position))
        return COLOUR(fades->on_light[fade], BLACK);
    return fades->on_dark[fade];
}

/* Fire billows, and dwindles as it cools. */
static void draw_billow(const struct painter *painter, const struct fx_particle *particle,
                        struct brush brush)
{
    enum { SIDES = 4 };
    double youth = 1 - particle->age / particle->life;
    for (int side = 1; side < (SIDES + 1) * youth; side++) {
        vec2 way = vec_from_angle(2 * PI * side / SIDES);
        effects_draw_speck(painter, vec_add_scaled(particle->position, way, dot_size(painter)),
                           brush);
    }
}

static void draw_particle(const struct painter *painter, const struct fx_particle *particle)
{
    struct brush brush = {colour_of(painter, particle), LAYER_EFFECT};
    /* Only braille is fine enough for more than a dot: blocks would be as heavy as the line. */
    bool fine = painter->canvas->look.glyphs == GLYPHS_BRAILLE;
    wchar_t symbol = particle_looks[particle->kind].symbol;
    const struct cell *cell = cell_holding(painter, particle->position);
    if (cell != NULL && cell->layer == LAYER_TERRAIN) /* where it would be a marking */
        return;
    if (fine && symbol != 0) {
        if (cell != NULL && cell_is_blank(cell)) /* or it would bite into an edge */
            draw_glyph(painter, particle->position, symbol, brush);
        return;
    }
    /* Once a streak of pain has slowed, it would be a stray red dot. */
    if (particle->kind == FX_PAIN && 2 * particle->age > particle->life)
        return;
    if (fine && particle->kind == FX_FIRE)
        draw_billow(painter, particle, brush);
    double streak = fine ? particle_looks[particle->kind].streak : 0;
    double length = vec_length(particle->velocity) * real_min(streak, particle->age);
    vec2 step = vec_scale(vec_unit(particle->velocity), -dot_size(painter));
    for (int i = 0; i <= (int)(length * painter->viewport.scale); i++)
        effects_draw_speck(painter, vec_add_scaled(particle->position, step, i), brush);
}

void effects_draw(const struct painter *painter, const struct fx_effects *effects,
                  const struct sim_view *view, const colour shades[NET_SHADES])
{
    struct look look = painter->canvas->look;
    if (look.glyphs == GLYPHS_BRAILLE && look_shows_grain(look))
        draw_meshes(painter, &effects->net, view, shades);
    else
        effects_draw_net(painter, &effects->net, shades);
    for (size_t i = 0; i < effects->particles.count; i++)
        draw_particle(painter, &effects->particles.items[i]);
}
