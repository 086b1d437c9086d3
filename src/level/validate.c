/* Geometry that cannot be played safely is refused here, so that the simulation may assume it. */
#include "savethedog/level/level.h"

#define THINNEST 16.0    /* units; less would not show at 80x24 */
#define DOG_OVERLAP 4.0  /* units that a dog may start inside something and be eased out of */
#define HIVE_CLEARANCE 8 /* units between a hive's centre and terrain */

static bool check_area(const struct level_piece *piece, struct error *error)
{
    struct bounds box = level_piece_bounds(piece);
    vec2 size = vec_sub(box.high, box.low);
    const char *shape = level_shape_keys[piece->shape];
    if (piece->shape == SHAPE_POLYGON && piece->points.count < 3)
        return error_at(error, piece->place, "a polygon needs at least 3 different corners");
    if (piece->shape == SHAPE_POLYGON && polygon_crosses_itself(&piece->points))
        return error_at(error, piece->place,
                        "this polygon crosses itself; list its corners in order round the edge");
    /* A triangle that is THINNEST high has half the area of a strip that thick. */
    bool sliver = piece->shape == SHAPE_POLYGON &&
                  polygon_area(&piece->points) < THINNEST / 2 * real_max(size.x, size.y);
    if (sliver || real_min(size.x, size.y) < THINNEST - 1e-6)
        return error_at(error, piece->place, "this %s is too thin; make it at least %g units thick",
                        shape, THINNEST);
    return true;
}

static struct capsule part_in_world(const struct level *level, const struct level_piece *dog,
                                    enum dog_part part)
{
    return capsule_moved(level_dog_part(part, level_dog_faces_left(level, dog)),
                         dog->points.points[0]);
}

static bool sinks_into_terrain(const struct level *level, struct capsule capsule, double allowed)
{
    const struct level_pieces *terrain = &level->sections[LEVEL_TERRAIN];
    struct bounds reach = bounds_around(capsule.a, capsule.b, capsule.radius);
    for (size_t i = 0; i < terrain->count; i++)
        if (bounds_overlap(reach, level_piece_bounds(&terrain->items[i])) &&
            level_piece_gap(&terrain->items[i], capsule) < -allowed)
            return true;
    return false;
}

static bool check_dog(const struct level *level, const struct level_piece *dog, struct error *error)
{
    const struct level_pieces *dogs = &level->sections[LEVEL_DOGS];
    for (enum dog_part part = 0; part < DOG_PARTS; part++) {
        struct capsule capsule = part_in_world(level, dog, part);
        if (sinks_into_terrain(level, capsule, DOG_OVERLAP))
            return error_at(error, dog->place,
                            "this dog is inside terrain; it is 112 wide and 88 high, so put its "
                            "centre 44 above the ground");
        for (const struct level_piece *other = dogs->items; other < dog; other++)
            for (enum dog_part theirs = 0; theirs < DOG_PARTS; theirs++)
                if (capsule_gap(capsule, part_in_world(level, other, theirs)) < -DOG_OVERLAP)
                    return error_at(error, dog->place,
                                    "this dog overlaps another; put them 112 apart");
    }
    return true;
}

bool level_check_piece(const struct level *level, const struct level_piece *piece,
                       struct error *error)
{
    if (piece->shape != SHAPE_POINT)
        return check_area(piece, error);
    vec2 at = piece->points.points[0];
    if (!bounds_contain((struct bounds){{0, 0}, {WORLD_WIDTH, WORLD_HEIGHT}}, at))
        return error_at(error, piece->place,
                        "%g, %g is outside the world; x runs from 0 to %g and y from 0 to %g", at.x,
                        at.y, WORLD_WIDTH, WORLD_HEIGHT);
    enum level_section section = level_kinds[piece->kind].section;
    if (section == LEVEL_DOGS)
        return check_dog(level, piece, error);
    if (section == LEVEL_HIVES &&
        sinks_into_terrain(level, (struct capsule){at, at, HIVE_CLEARANCE}, 0))
        return error_at(error, piece->place,
                        "this hive is inside terrain; move its centre into the open");
    return true;
}

bool level_validate(const struct level *level, struct error *error)
{
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        if (level->sections[section].count < level_sections[section].least)
            return error_at(error, (struct place){1, 1},
                            "the level has no %s; add a '%s:' list with '- at: [x, y]'",
                            level_sections[section].key, level_sections[section].key);
    /* Areas first: a twisted polygon would otherwise be reported as a buried dog. */
    for (int points = 0; points < 2; points++)
        for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
            for (size_t i = 0; i < level->sections[section].count; i++) {
                const struct level_piece *piece = &level->sections[section].items[i];
                if ((piece->shape == SHAPE_POINT) == points &&
                    !level_check_piece(level, piece, error))
                    return false;
            }
    return true;
}
