/* The overlays that suit any flock. */
#include "savethedog/render/overlay.h"

#include <stdio.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/canvas/paint.h"

#define LONGEST_ARROW 2.0 /* in lengths of a unit vector */
#define DIMMING 0.54
enum { MOST_LABEL_COLUMNS = 24, CELLS_PER_LABEL = 30 };

const struct overlay_info overlay_table[OVERLAY_COUNT] = {
    [OVERLAY_VECTORS] = {"vectors", COLOUR_DESIRED},
    [OVERLAY_TARGET] = {"target", COLOUR(203, RED + BRIGHT)},
    [OVERLAY_NEIGHBOURS] = {"neighbours", COLOUR(81, CYAN + BRIGHT)},
    [OVERLAY_TRAILS] = {"trails", COLOUR(215, YELLOW)},
    [OVERLAY_SHAPES] = {"shapes", COLOUR(152, CYAN)},
    [OVERLAY_CONTACTS] = {"contacts", COLOUR(207, MAGENTA + BRIGHT)},
    [OVERLAY_MASS] = {"mass", COLOUR(147, BLUE + BRIGHT)},
    [OVERLAY_LABELS] = {"labels", COLOUR(250, WHITE)},
};

colour overlay_term_colour(int index)
{
    /* Neighbours differ most, and none is the green of the desired velocity or a bee's yellow. */
    static const colour colours[] = {
        COLOUR(203, RED + BRIGHT),
        COLOUR(45, CYAN + BRIGHT),
        COLOUR(207, MAGENTA + BRIGHT),
        COLOUR(214, YELLOW),
        COLOUR(69, BLUE + BRIGHT),
        COLOUR(218, MAGENTA),
        COLOUR(36, CYAN),
        COLOUR(148, GREEN),
        COLOUR(135, BLUE),
        COLOUR(229, YELLOW + BRIGHT),
        COLOUR(166, RED),
        COLOUR(153, WHITE),
        /* Sixteen colours have no more to give, so there the letters tell these apart. */
        COLOUR(198, RED + BRIGHT),
        COLOUR(87, CYAN + BRIGHT),
        COLOUR(183, MAGENTA + BRIGHT),
        COLOUR(180, YELLOW),
        COLOUR(33, BLUE + BRIGHT),
        COLOUR(132, MAGENTA),
        COLOUR(109, CYAN),
        COLOUR(34, GREEN),
        COLOUR(104, BLUE),
        COLOUR(143, YELLOW + BRIGHT),
    };
    _Static_assert(COUNT_OF(colours) >= SIM_MOST_TERMS, "each term needs a colour of its own");
    return colours[(size_t)index % COUNT_OF(colours)]; /* a trace may have more */
}

/* Among 256 colours most dim shades have the wrong hue, so gold turns brown and the rest grey. */
static uint8_t dim_index(int index)
{
    enum {
        BROWN = 94,
        DARKEST_GREY = 233,
        DIM_GREYS = 9,
        GOLD_WARMTH = 120,
        GOLD_BRIGHTNESS = 150
    };
    uint32_t rgb = colour_rgb(index);
    int warmth = (int)(rgb >> 16) - (int)(rgb & 0xffU);
    if (warmth >= GOLD_WARMTH && rgb_brightness(rgb) >= GOLD_BRIGHTNESS)
        return BROWN;
    return (uint8_t)(DARKEST_GREY + rgb_brightness(rgb) * DIM_GREYS / 256);
}

/* Thin dots are lost on bright bodies. With few colours there is no dimmer shade to give them. */
static void dim_bodies(const struct painter *painter)
{
    enum { INDICES = 256 };
    if (painter->canvas->look.colours < INDICES)
        return;
    struct recolouring dimmed[INDICES];
    for (int i = 0; i < INDICES; i++)
        dimmed[i] = (struct recolouring){(uint8_t)i, dim_index(i)};
    paint_veil_blocks(painter, LAYER_EFFECT,
                      (struct veil){COLOUR_PAGE, DIMMING, .up_to = LAYER_BEE, .indices = dimmed,
                                    .index_count = INDICES});
}

/* Sized by the window, not the world, so that arrows can be read at any zoom. */
static void draw_vector(const struct painter *painter, const struct agent *agent, vec2 vector,
                        colour shade, char letter)
{
    if (vec_length(vector) < 0.01)
        return;
    double unit = painter->viewport.area.rows * CELL_DOTS_HIGH / painter->viewport.scale / 4;
    vec2 rim = vec_add_scaled(agent->position, vec_unit(vector), agent->radius);
    overlay_arrow(painter, rim, vec_add_scaled(rim, vec_limit(vector, LONGEST_ARROW), unit), shade,
                  letter);
}

static void draw_vectors(const struct painter *painter, const struct agent *agent)
{
    /* A little longer than a unit term, so that their letters do not fall on the same cell. */
    double per_speed = 1.25 / agent->top_speed;
    draw_vector(painter, agent, vec_scale(agent->desired, per_speed), COLOUR_DESIRED,
                LETTER_DESIRED);
    draw_vector(painter, agent, vec_scale(agent->velocity, per_speed), COLOUR_ACTUAL,
                LETTER_ACTUAL);
    for (int i = 0; i < AGENT_MOST_TERMS && agent->terms[i].name != NULL; i++) {
        const struct agent_term *term = &agent->terms[i];
        if (term->role != AGENT_TERM_ACTS_ELSEWHERE)
            draw_vector(painter, agent, vec_scale(term->value, term->weight / agent->term_unit),
                        term->colour, term->letter);
    }
}

static void draw_target(const struct painter *painter, const struct agent *agent, bool chosen)
{
    colour shade = overlay_table[OVERLAY_TARGET].colour;
    vec2 ends[] = {agent->position, agent->target};
    if (chosen)
        draw_dotted(painter, &(struct path){ends, 2, 2}, 3, (struct brush){shade, LAYER_GUIDE});
    overlay_text(painter, agent->target, shade, "X");
}

static void draw_neighbours(const struct painter *painter, const struct agent_flock *flock, int id,
                            const struct agent *agent)
{
    struct brush brush = {overlay_table[OVERLAY_NEIGHBOURS].colour, LAYER_MARK};
    draw_ring(painter, agent->position, agent->neighbour_radius,
              (struct brush){brush.colour, LAYER_THING});
    struct agent other;
    struct agent_spot spot;
    for (int slot = 0; slot < flock->slots && agent->neighbours > 0; slot++)
        if (flock_spot(flock, slot, &spot) && spot.id != id && flock_read(flock, slot, &other) &&
            vec_distance(other.steered_from, agent->steered_from) < agent->neighbour_radius)
            draw_glyph(painter, other.position, L'o', brush);
}

static void bracket(const struct painter *painter, const struct agent *agent)
{
    double dot = dot_size(painter);
    vec2 reach = {real_max(agent->radius + 1.5 * dot, CELL_DOTS_WIDE * dot), 0};
    overlay_text(painter, vec_sub(agent->position, reach), COLOUR_STRONG, "[");
    overlay_text(painter, vec_add(agent->position, reach), COLOUR_STRONG, "]");
}

/* With nobody chosen, everyone shows a little. */
static void annotate_briefly(const struct painter *painter, const struct agent *agent, unsigned set)
{
    vec2 wish = vec_scale(agent->desired, agent->radius / agent->top_speed);
    if (overlay_is_in(set, OVERLAY_VECTORS) && vec_length(wish) > 0)
        overlay_arrow(painter, vec_add(agent->position, wish),
                      vec_add_scaled(agent->position, wish, 2.6), COLOUR_DESIRED, 0);
    if (overlay_is_in(set, OVERLAY_TARGET) && agent->has_target)
        draw_target(painter, agent, false);
    if (overlay_is_in(set, OVERLAY_NEIGHBOURS) && !agent->is_traced)
        draw_ring(painter, agent->position, agent->neighbour_radius,
                  (struct brush){overlay_table[OVERLAY_NEIGHBOURS].colour, LAYER_GUIDE});
}

static bool is_free_for_label(const struct canvas *canvas, int column, int row, int width)
{
    for (int i = column; i < column + width; i++)
        if (canvas_layer_at(canvas, i, row) >= LAYER_DOG)
            return false;
    return true;
}

/* Beside the agent, wherever it covers no body, arrow or other label; or else nowhere. */
static void draw_label_of(const struct painter *painter, const struct agent_flock *flock, int slot,
                          int chosen)
{
    struct agent_spot spot;
    struct agent agent;
    if (!flock_spot(flock, slot, &spot) || !painter_shows(painter, spot.position))
        return;
    vec2 cell = viewport_to_cells(&painter->viewport, spot.position);
    int gap = (int)(spot.radius * painter->viewport.scale / CELL_DOTS_WIDE) + 1;
    int column = (int)floor(cell.x);
    int row = (int)floor(cell.y);
    char id[AGENT_ID_SIZE];
    char text[2 * AGENT_ID_SIZE];
    flock_read(flock, slot, &agent);
    if (flock->type->id_text != NULL)
        snprintf(id, sizeof id, "%s", flock->type->id_text(flock->source, slot));
    else
        snprintf(id, sizeof id, "%d", spot.id);
    snprintf(text, sizeof text, "%s %.*s", id, AGENT_ID_SIZE - 1, agent.state);
    if (spot.id != chosen || agent.state[0] == '\0' || text_width(text) > MOST_LABEL_COLUMNS)
        text[strlen(id)] = '\0';
    int width = text_width(text);
    const int places[][2] = {{column + gap + 1, row},
                             {column - gap - width, row},
                             {column - width / 2, row - 1 - gap / 2},
                             {column - width / 2, row + 1 + gap / 2}};
    colour shade = spot.id == chosen ? COLOUR_STRONG : COLOUR_QUIET;
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (is_free_for_label(painter->canvas, places[i][0] - 1, places[i][1], width + 2)) {
            canvas_text(painter->canvas, places[i][0], places[i][1],
                        (struct text_style){shade, COLOUR_NONE, 0}, text);
            return;
        }
}

/* The chosen one has the first pick of places. In a crowd, the rest would bury the picture. */
static void draw_labels(const struct painter *painter, const struct agent_flock *flock, int chosen)
{
    struct area area = painter->viewport.area;
    struct agent_spot spot;
    int in_view = 0;
    for (int slot = 0; slot < flock->slots; slot++) {
        if (!flock_spot(flock, slot, &spot))
            continue;
        in_view += painter_shows(painter, spot.position);
        if (spot.id == chosen)
            draw_label_of(painter, flock, slot, chosen);
    }
    if (in_view > area.columns * area.rows / CELLS_PER_LABEL)
        return;
    for (int slot = 0; slot < flock->slots; slot++)
        if (flock_spot(flock, slot, &spot) && spot.id != chosen)
            draw_label_of(painter, flock, slot, chosen);
}

static void annotate_fully(const struct painter *painter, const struct agent_flock *flock, int id,
                           const struct agent *agent, unsigned set)
{
    if (overlay_is_in(set, OVERLAY_TARGET) && agent->has_target)
        draw_target(painter, agent, true);
    if (overlay_is_in(set, OVERLAY_NEIGHBOURS) && !agent->is_traced)
        draw_neighbours(painter, flock, id, agent);
    bracket(painter, agent);
    canvas_finish(painter->canvas); /* so that arrows cut through sprites, and do not dye them */
    if (overlay_is_in(set, OVERLAY_VECTORS))
        draw_vectors(painter, agent);
}

void overlay_flock(const struct painter *painter, const struct agent_flock *flock,
                   const struct trails *trails, int chosen, unsigned set)
{
    struct agent agent;
    if (overlay_is_in(set, OVERLAY_VECTORS))
        dim_bodies(painter);
    if (overlay_is_in(set, OVERLAY_TRAILS))
        trails_draw(painter, trails, chosen, flock->longest_step);
    for (int slot = 0; slot < flock->slots && chosen == NO_AGENT; slot++)
        if (flock_read(flock, slot, &agent))
            annotate_briefly(painter, &agent, set);
    if (flock_agent(flock, chosen, &agent))
        annotate_fully(painter, flock, chosen, &agent, set);
    if (overlay_is_in(set, OVERLAY_LABELS))
        draw_labels(painter, flock, chosen);
}

int overlay_legend_entry(struct canvas *canvas, int column, int row, enum overlay overlay, bool on)
{
    const struct overlay_info *info = &overlay_table[overlay];
    return canvas_printf(canvas, column, row,
                         (struct text_style){on ? info->colour : COLOUR_FAINT, COLOUR_NONE, 0},
                         "%s%s ", on ? canvas_symbol(canvas, "▪", "*") : " ", info->name);
}
