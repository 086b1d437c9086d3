/* Geometry that cannot be played safely is refused here, so that the simulation may assume it. */
#include "savethedog/level/goal_pieces.h"
#include "savethedog/level/level.h"
#include "savethedog/level/ties.h"

#define THINNEST 16.0      /* units; less would not show at 80x24 */
#define START_OVERLAP 4.0  /* units that a body may start inside another, and be eased out of */
#define DOOR_CLEARANCE 8.0 /* units between solids and the centre of a hive or portal */

static bool is_dog(const struct level_piece *piece)
{
    return level_kinds[piece->kind].section == LEVEL_DOGS;
}

static bool check_shape(const struct level_piece *piece, struct error *error)
{
    if (piece->shape == SHAPE_POINT)
        return true;
    if (piece->shape == SHAPE_LINE)
        return path_length(&piece->points) >= SHORTEST_ROPE ||
               error_at(error, piece->place,
                        "this rope is too short; put its ends at least %g units apart",
                        SHORTEST_ROPE);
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

/* The capsules that must start in the open: a body, or the centre of a hive, portal or bone. */
static size_t body_of(const struct level *level, const struct level_piece *piece,
                      struct capsule parts[BODY_MOST_PARTS])
{
    if (level_kinds[piece->kind].presence == PRESENCE_MOVING)
        return level_body_parts(level, piece, parts);
    vec2 at = piece->points.points[0];
    parts[0] = (struct capsule){at, at, DOOR_CLEARANCE + START_OVERLAP};
    return level_kinds[piece->kind].section == LEVEL_HIVES || piece->kind == KIND_PORTAL ||
           piece->kind == KIND_BONE;
}

static bool must_avoid(const struct level_piece *piece, const struct level_piece *other)
{
    const struct level_kind_info *kind = &level_kinds[other->kind];
    if (other == piece)
        return false;
    if (piece->kind == KIND_BONE) /* it may be behind glass, or under what can be moved */
        return other->kind == KIND_GROUND || other->kind == KIND_ICE;
    if (is_dog(piece) && kind->section == LEVEL_HAZARDS)
        return true;
    if (is_dog(other)) /* of two dogs, the later is blamed; a hive may be beside one */
        return level_kinds[piece->kind].presence == PRESENCE_MOVING &&
               (!is_dog(piece) || other < piece);
    return kind->presence >= PRESENCE_FIXED;
}

/* Only an overlap is measured exactly: any other gap may be given as 0. */
static double gap_to(const struct level *level, const struct level_piece *other,
                     struct capsule capsule)
{
    if (!is_dog(other)) {
        struct bounds reach = bounds_around(capsule.a, capsule.b, capsule.radius);
        return bounds_overlap(reach, level_piece_bounds(other)) ? level_piece_gap(other, capsule)
                                                                : 0;
    }
    struct capsule parts[BODY_MOST_PARTS];
    double gap = 0;
    for (size_t i = body_of(level, other, parts); i-- > 0;)
        gap = real_min(gap, capsule_gap(capsule, parts[i]));
    return gap;
}

static const struct level_piece *find_overlap(const struct level *level,
                                              const struct level_piece *piece)
{
    struct capsule parts[BODY_MOST_PARTS];
    size_t count = body_of(level, piece, parts);
    for (size_t section = 0; section < LEVEL_SECTION_COUNT && count > 0; section++)
        for (size_t i = 0; i < level->sections[section].count; i++) {
            const struct level_piece *other = &level->sections[section].items[i];
            if (!must_avoid(piece, other))
                continue;
            /* A crate or a walker is only a rim, so something small could hide in it. */
            if (piece->kind == KIND_CRATE &&
                bounds_contain(bounds_around(parts[0].a, parts[2].a, 0), other->points.points[0]))
                return other;
            if (piece->kind == KIND_WALKER && level_piece_contains(piece, other->points.points[0]))
                return other;
            for (size_t part = 0; part < count; part++)
                if (gap_to(level, other, parts[part]) < -START_OVERLAP)
                    return other;
        }
    return NULL;
}

static bool check_in_world(const struct level_piece *piece, vec2 at, struct error *error)
{
    return bounds_contain(WHOLE_WORLD, at) ||
           error_at(error, piece->place,
                    "%g, %g is outside the world; x runs from 0 to %g and y from 0 to %g", at.x,
                    at.y, WORLD_WIDTH, WORLD_HEIGHT);
}

static bool check_tie(const struct level *level, const struct level_piece *piece,
                      struct error *error)
{
    struct level_tie tie = level_tie_of(level, piece);
    if (piece->kind == KIND_ROPE &&
        !(check_in_world(piece, tie.knot, error) && check_in_world(piece, tie.ring, error)))
        return false;
    if (tie.at_ring != NULL && tie.at_ring == tie.at_knot)
        return error_at(error, piece->place,
                        "both ends of this rope lie on one %s; move one of them off it",
                        level_kinds[tie.at_ring->kind].name);
    return true;
}

static const char *advice_for_buried(const struct level_piece *piece)
{
    if (is_dog(piece))
        return "it is 112 wide and 88 high, so put its centre 44 above the ground";
    if (piece->kind == KIND_BEAR)
        return "it is 112 wide and 128 high, so put its centre 64 above the ground";
    if (piece->kind == KIND_FLOWER)
        return "it is 48 wide and 80 high, so put its centre 40 above the ground";
    return "move it into the open";
}

static bool check_placement(const struct level *level, const struct level_piece *piece,
                            struct error *error)
{
    const struct level_kind_info *kind = &level_kinds[piece->kind];
    const char *name = kind->section == LEVEL_HIVES ? "hive" : kind->name;
    if (level_kind_has_ring(piece->kind) && !check_tie(level, piece, error))
        return false;
    if ((piece->shape == SHAPE_POINT || kind->section == LEVEL_PROPS) &&
        !check_in_world(piece, level_piece_centre(piece), error))
        return false;
    if (piece->kind == KIND_PORTAL && level_portal_partner(level, piece) == NULL)
        return error_at(error, piece->place, "exactly two portals must have pair: %g",
                        piece->numbers[PORTAL_PAIR]);
    const struct level_piece *other = find_overlap(level, piece);
    if (other == NULL)
        return true;
    if (is_dog(other))
        return error_at(error, piece->place,
                        "this %s overlaps a dog, which is 112 wide and 88 high; move them apart",
                        name);
    const char *advice = advice_for_buried(piece);
    if (level_kinds[other->kind].section == LEVEL_TERRAIN)
        return error_at(error, piece->place, "this %s is inside terrain; %s", name, advice);
    return error_at(error, piece->place, "this %s is inside the %s; %s", name,
                    level_kinds[other->kind].name, advice);
}

bool level_check_piece(const struct level *level, const struct level_piece *piece,
                       struct error *error)
{
    return check_shape(piece, error) && check_placement(level, piece, error);
}

bool level_validate(const struct level *level, struct error *error)
{
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        if (level->sections[section].count < level_sections[section].least)
            return error_at(error, (struct place){1, 1},
                            "the level has no %s; add a '%s:' list with '- at: [x, y]'",
                            level_sections[section].key, level_sections[section].key);
    /* Shapes first: a twisted polygon would otherwise be reported as a buried dog. */
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++)
            if (!check_shape(&level->sections[section].items[i], error))
                return false;
    for (size_t section = 0; section < LEVEL_SECTION_COUNT; section++)
        for (size_t i = 0; i < level->sections[section].count; i++)
            if (!check_placement(level, &level->sections[section].items[i], error))
                return false;
    return level_check_goal(level, error);
}

bool level_holds_bees_back(const struct level *level, struct error *remark)
{
    const struct level_pieces *hives = &level->sections[LEVEL_HIVES];
    double limit = level->tuning.value[TUNE_BEE_LIMIT];
    double bees = 0;
    for (size_t i = 0; i < hives->count; i++)
        bees += hives->items[i].numbers[HIVE_BEES];
    if (bees <= limit)
        return false;
    error_set(remark,
              "only %.0f of the %.0f bees fly at once; for more, raise the tuning bee_limit", limit,
              bees);
    return true;
}
