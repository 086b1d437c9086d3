#include "round_shapes.h"

#include "savethedog/level/ties.h"
#include "savethedog/sim/terms.h"

/* Shapes are only looked at, so a hundredth of a unit is enough. */
#define POINT "%.6g,%.6g"

enum { HIVE_SHOWN_RADIUS = 30 };

/* With more, the aids alone would take a line past what a trace may have. */
enum { MOST_BEES_WITH_AIDS = 300 };

static void open_circle(FILE *file, vec2 centre, double radius)
{
    fprintf(file, ",{\"circle\":[" POINT ",%.6g]", centre.x, centre.y, radius);
}

static void open_line(FILE *file, vec2 from, vec2 to)
{
    fprintf(file, ",{\"line\":[[" POINT "],[" POINT "]]", from.x, from.y, to.x, to.y);
}

/* `label` is a word of our own, or NULL. */
static void close_shape(FILE *file, const char *label, int bee)
{
    if (label != NULL)
        fprintf(file, ",\"label\":\"%s\"", label);
    if (bee != SIM_NOBODY)
        fprintf(file, ",\"agent\":%d", bee);
    fputc('}', file);
}

static void open_piece(FILE *file, const struct level_piece *piece, struct pose pose)
{
    if (piece->points.count == 1) {
        struct bounds box = level_piece_bounds(piece);
        double radius = piece->shape == SHAPE_POINT ? (box.high.x - box.low.x) / 2 : piece->radius;
        open_circle(file, pose.position, radius);
        return;
    }
    vec2 centre = level_piece_centre(piece);
    fputs(",{\"polygon\":[", file);
    for (size_t i = 0; i < piece->points.count; i++) {
        vec2 corner = pose_to_world(pose, vec_sub(piece->points.points[i], centre));
        fprintf(file, "%s[" POINT "]", i > 0 ? "," : "", corner.x, corner.y);
    }
    fputc(']', file);
}

char *round_shapes_fixed(const struct level *level)
{
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    fprintf(file, "{\"polygon\":[[0,0],[%d,0],[%d,%d],[0,%d]]}", (int)WORLD_WIDTH, (int)WORLD_WIDTH,
            (int)WORLD_HEIGHT, (int)WORLD_HEIGHT);
    const struct level_pieces *terrain = &level->sections[LEVEL_TERRAIN];
    for (size_t i = 0; i < terrain->count; i++) {
        const struct level_piece *piece = &terrain->items[i];
        if (piece->kind == KIND_GLASS) /* it can go, so it is a thing */
            continue;
        open_piece(file, piece, (struct pose){level_piece_centre(piece), {1, 0}});
        close_shape(file, NULL, SIM_NOBODY);
    }
    const struct level_pieces *hives = &level->sections[LEVEL_HIVES];
    for (size_t i = 0; i < hives->count; i++) {
        open_circle(file, level_piece_centre(&hives->items[i]), HIVE_SHOWN_RADIUS);
        close_shape(file, "hive", SIM_NOBODY);
    }
    fclose(file);
    return text;
}

static void print_dog(FILE *file, const struct sim_dog *dog)
{
    for (enum dog_part index = 0; index < DOG_PARTS; index++) {
        struct capsule part = capsule_moved(level_dog_part(index, dog->faces_left), dog->position);
        if (index == DOG_HEAD)
            open_circle(file, part.a, part.radius);
        else
            open_line(file, part.a, part.b);
        close_shape(file, index == DOG_HEAD ? "dog" : NULL, SIM_NOBODY);
    }
}

struct aid_printer {
    FILE *file;
    int bee;
};

static void print_aid(void *context, const struct sim_aid *aid)
{
    const struct aid_printer *printer = context;
    if (aid->shape.radius > 0)
        open_circle(printer->file, aid->shape.a, aid->shape.radius);
    else
        open_line(printer->file, aid->shape.a, aid->shape.b);
    close_shape(printer->file, sim_term(aid->term).name, printer->bee);
}

static void print_aids(FILE *file, const struct sim_round *round, const struct sim_bee *bee)
{
    if (!bee->alive || bee->state == BEE_HIT)
        return;
    open_circle(file, bee->steering.target, 0);
    close_shape(file, "target", bee->id);
    if (!vec_equal(bee->steering.line_force, (vec2){0, 0})) {
        open_circle(file, bee->steering.grip, 0);
        close_shape(file, "grip", bee->id);
    }
    sim_round_each_aid(round, bee->id, print_aid, &(struct aid_printer){file, bee->id});
}

void round_shapes_print_moving(FILE *file, struct sim_round *round)
{
    const struct sim_view *view = sim_round_view(round);
    for (size_t i = 0; i < view->dog_count; i++)
        print_dog(file, &view->dogs[i]);
    for (size_t i = 0; i < view->thing_count; i++) {
        const struct sim_thing *thing = &view->things[i];
        if (thing->gone)
            continue;
        enum level_kind kind = thing->piece->kind;
        if (level_kind_has_ring(kind)) {
            open_line(file, thing->knot, thing->ring);
            close_shape(file, kind == KIND_ROPE ? "rope" : NULL, SIM_NOBODY);
        }
        if (kind != KIND_ROPE) {
            open_piece(file, thing->piece, thing->pose);
            close_shape(file, level_kinds[kind].name, SIM_NOBODY);
        }
    }
    for (size_t i = 0; i < view->bee_count && i < MOST_BEES_WITH_AIDS; i++)
        print_aids(file, round, &view->bees[i]);
}
