/* The things that a level is made of, and the table that describes each kind. */
#pragma once

#include "savethedog/base/geometry.h"
#include "savethedog/level/tuning.h"

/* The lists in a level file. */
enum level_section {
    LEVEL_DOGS,
    LEVEL_TERRAIN,
    LEVEL_HIVES,
    LEVEL_ZONES,
    LEVEL_HAZARDS,
    LEVEL_PROPS,
    LEVEL_SECTION_COUNT,
};

enum level_kind {
    KIND_DOG,
    KIND_WALKER,
    KIND_GROUND,
    KIND_ICE,
    KIND_GLASS,
    KIND_WORKER_HIVE,
    KIND_RAMMER_HIVE,
    KIND_SCOUT_HIVE,
    KIND_LIFTER_HIVE,
    KIND_NO_DRAW,
    KIND_WIND,
    KIND_WELL,
    KIND_SPIKES,
    KIND_WATER,
    KIND_LAVA,
    KIND_ZAPPER,
    KIND_CRATE,
    KIND_BOULDER,
    KIND_SEESAW,
    KIND_SPINNER,
    KIND_BOMB,
    KIND_PORTAL,
    KIND_BONE,
    KIND_BEAR,
    KIND_FLOWER,
    KIND_NAIL,
    KIND_ROPE,
    KIND_BALLOON,
    KIND_SPRING,
    KIND_COUNT,
};

/* How much in the way a piece is. All but the first keep the pen out. */
enum level_presence { PRESENCE_OPEN, PRESENCE_NO_PEN, PRESENCE_FIXED, PRESENCE_MOVING };

enum level_shape { SHAPE_POINT, SHAPE_BOX, SHAPE_POLYGON, SHAPE_CIRCLE, SHAPE_LINE, SHAPE_COUNT };

enum { PIECE_MOST_NUMBERS = 4 };

/* Indices into a piece's numbers. */
enum { HIVE_BEES, HIVE_OPENS, HIVE_STRENGTH };
enum { GLASS_STRENGTH };
enum { WIND_X, WIND_Y };
enum { WELL_PULL };
enum { PROP_MASS, SPINNER_SPEED = 1, BOMB_FUSE = 1, BOMB_REACH };
#define BOMB_HARM_SHARE 0.5 /* of its reach; further out it only pushes */
enum { PORTAL_PAIR };
enum { WALKER_SPEED, WALKER_WAITS };
enum { BEAR_STINGS = 1, BEAR_RANGE };
enum { FLOWER_RANGE = 1, FLOWER_SECONDS };
enum { ROPE_SLACK };
enum { BALLOON_LIFT, BALLOON_STRING };
enum { SPRING_SPEED, SPRING_TILT };

struct level_section_info {
    const char *key;
    size_t least, most;
    bool has_tuning;
};

struct level_kind_info {
    const char *name;
    const char *help;
    enum level_section section;
    enum level_presence presence;
    unsigned shapes; /* a bit for each level_shape that it may take */
    /* Ends at the first without a key. */
    struct level_number numbers[PIECE_MOST_NUMBERS];
};

extern const struct level_section_info level_sections[LEVEL_SECTION_COUNT];
extern const struct level_kind_info level_kinds[KIND_COUNT];
extern const char *const level_shape_keys[SHAPE_COUNT];

enum { NO_PIECE = 0 }; /* the id of none */

struct level_piece {
    int id; /* unique in its level and kept by copies; not in files */
    enum level_kind kind;
    enum level_shape shape;
    /* A point's or circle's centre; a box's four corners from top left, clockwise; a polygon's;
     * a line's two ends. */
    struct path points;
    double radius; /* of a circle */
    double numbers[PIECE_MOST_NUMBERS];
    struct tuning tuning; /* a hive's overrides */
    struct place place;   /* in the file that it was read from */
};

/* A piece of this kind with its defaults and no points yet. */
struct level_piece level_piece_new(enum level_kind kind, enum level_shape shape);
size_t level_kind_number_count(enum level_kind kind);
/* The kind meant when a file names none. */
enum level_kind level_section_first_kind(enum level_section section);

void level_piece_set_box(struct level_piece *piece, vec2 top_left, vec2 size);
/* A piece that is given as a point has its kind's own size. */
struct bounds level_piece_bounds(const struct level_piece *piece);

static inline vec2 level_piece_centre(const struct level_piece *piece)
{
    struct bounds box = path_bounds(&piece->points);
    return vec_lerp(box.low, box.high, 0.5);
}

/* The rim of a box, polygon or circle, as capsules. */
static inline struct capsule level_piece_edge(const struct level_piece *piece, size_t index)
{
    struct capsule edge = polygon_edge(&piece->points, index);
    edge.radius = piece->radius;
    return edge;
}

bool level_piece_contains(const struct level_piece *piece, vec2 point);

/* From a capsule's surface to the piece's; at most minus its radius where its spine is inside. */
double level_piece_gap(const struct level_piece *piece, struct capsule capsule);

/* The dog's body about its centre, facing right. Its collision shape and picture are both these. */
enum dog_part { DOG_BACK, DOG_HIND_LEG, DOG_FRONT_LEG, DOG_HEAD, DOG_SNOUT, DOG_TAIL, DOG_PARTS };
struct capsule level_dog_part(enum dog_part part, bool faces_left);

#define DOG_HALF_WIDTH 56.0
#define DOG_HALF_HEIGHT 44.0
#define HIVE_RADIUS 40.0
#define BEAR_HALF_WIDTH 56.0
#define BEAR_HALF_HEIGHT 64.0
#define BONE_RADIUS 24.0
#define BONE_REACH 40.0 /* from its centre to a dog that gets it; as far as its picture goes */
#define FLOWER_HALF_WIDTH 24.0 /* with its pot */
#define FLOWER_HALF_HEIGHT 40.0
#define BALLOON_RADIUS 36.0
#define NAIL_RADIUS 12.0
#define CATCH_RADIUS 28.0 /* a line that passes this near a nail or a ring is fastened to it */

/* A prop's collision shape where it stands: a disc, a rounded box's rim, a plank or a figure. */
enum { PROP_MOST_PARTS = 4 };
size_t level_prop_parts(const struct level_piece *prop, struct capsule parts[PROP_MOST_PARTS]);
