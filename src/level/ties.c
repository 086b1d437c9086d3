#include "savethedog/level/ties.h"

#include <assert.h>

static double gap_to_body(const struct level *level, const struct level_piece *piece, vec2 point)
{
    struct capsule parts[BODY_MOST_PARTS];
    double gap = INFINITY;
    for (size_t i = level_body_parts(level, piece, parts); i-- > 0;)
        gap = real_min(gap, segment_distance(parts[i].a, parts[i].b, point) - parts[i].radius);
    /* The parts of a crate or a walker are only its rim. */
    return level_piece_contains(piece, point) ? real_min(gap, 0) : gap;
}

static const struct level_piece *body_at(const struct level *level, vec2 point,
                                         const struct level_piece *other_than)
{
    static const enum level_section sections[] = {LEVEL_DOGS, LEVEL_PROPS};
    const struct level_piece *nearest = NULL;
    double least = TIE_MARGIN;
    for (size_t section = 0; section < sizeof sections / sizeof *sections; section++) {
        const struct level_pieces *pieces = &level->sections[sections[section]];
        for (size_t i = 0; i < pieces->count; i++) {
            const struct level_piece *piece = &pieces->items[i];
            if (piece == other_than || level_kinds[piece->kind].presence != PRESENCE_MOVING)
                continue;
            double gap = gap_to_body(level, piece, point);
            if (gap < least) {
                least = gap;
                nearest = piece;
            }
        }
    }
    return nearest;
}

struct level_tie level_tie_of(const struct level *level, const struct level_piece *piece)
{
    assert(level_kind_has_ring(piece->kind));
    struct level_tie tie = {.knot = piece->points.points[0]};
    if (piece->kind == KIND_BALLOON) {
        tie.ring = level_balloon_ring(piece);
        tie.at_knot = piece;
    } else {
        tie.ring = piece->points.points[piece->points.count - 1];
        tie.at_knot = body_at(level, tie.knot, piece);
    }
    tie.at_ring = body_at(level, tie.ring, piece);
    return tie;
}

bool level_piece_is_tied(const struct level *level, const struct level_piece *piece)
{
    const struct level_pieces *props = &level->sections[LEVEL_PROPS];
    for (size_t i = 0; i < props->count; i++) {
        if (!level_kind_has_ring(props->items[i].kind))
            continue;
        struct level_tie tie = level_tie_of(level, &props->items[i]);
        if (tie.at_knot == piece || tie.at_ring == piece)
            return true;
    }
    return false;
}
