/* The definition of a level. What a player did with it is in replay.h. */
#pragma once

#include <stdint.h>

#include "savethedog/level/piece.h"

/* Units, with the origin at top left and y down. */
#define WORLD_WIDTH 1280.0
#define WORLD_HEIGHT 704.0
#define WHOLE_WORLD ((struct bounds){{0, 0}, {WORLD_WIDTH, WORLD_HEIGHT}})

enum {
    LEVEL_FORMAT = 1,
    LEVEL_MOST_BYTES = 1 << 20,
    LEVEL_MOST_CORNERS = 500,       /* of one polygon */
    LEVEL_MOST_ALL_CORNERS = 20000, /* of all pieces together */
    LEVEL_MOST_STROKE_POINTS = 4096,
    LEVEL_ID_SIZE = 256,
    LEVEL_NAME_SIZE = 241, /* bytes, for 60 characters */
    LEVEL_TIP_SIZE = 801,  /* for 200 */
};

enum level_setting { LEVEL_COUNTDOWN, LEVEL_INK, LEVEL_SEED, LEVEL_SETTING_COUNT };
extern const struct level_number level_settings[LEVEL_SETTING_COUNT];

struct level_pieces {
    struct level_piece *items;
    size_t count, capacity;
};

enum level_goal {
#define GOAL(name, NAME, help) GOAL_##NAME,
#include "savethedog/level/goals.def"
#undef GOAL
    GOAL_COUNT,
};

struct level_goal_info {
    const char *name, *help;
};
extern const struct level_goal_info level_goals[GOAL_COUNT];

/* Both count from 1, and both are 0 for a level that is not built in. */
struct campaign_place {
    int number, chapter;
};

struct level {
    char id[LEVEL_ID_SIZE];
    struct campaign_place campaign;
    char name[LEVEL_NAME_SIZE];
    char author[LEVEL_NAME_SIZE];
    char tip[LEVEL_TIP_SIZE];
    enum level_goal goal;
    double settings[LEVEL_SETTING_COUNT];
    double star_ink[2]; /* the most ink that earns two stars, and three */
    struct level_pieces sections[LEVEL_SECTION_COUNT];
    struct tuning tuning;
    struct path solution;
    int last_piece_id; /* the highest that has been given out */
};

static inline uint64_t level_seed(const struct level *level)
{
    return (uint64_t)level->settings[LEVEL_SEED];
}

/* An empty level with every default. */
struct level *level_create(void);
struct level *level_copy(const struct level *level);
void level_destroy(struct level *level);

/* Takes over the piece's points, and gives it a new id. The result lasts until its section changes.
 */
struct level_piece *level_add(struct level *level, struct level_piece piece);

/* The same for a piece that this level held before, which keeps its id. */
struct level_piece *level_put_back(struct level *level, struct level_piece piece);

/* NULL if no piece has this id. */
const struct level_piece *level_find_piece(const struct level *level, int id);

static inline void level_remove(struct level_pieces *pieces, size_t index)
{
    path_free(&pieces->items[index].points);
    for (pieces->count--; index < pieces->count; index++)
        pieces->items[index] = pieces->items[index + 1];
}

/* Star limits for a level that states none. */
void level_set_default_stars(struct level *level);

/* The mix of steering terms that makes a hive's kind of bee. The hive's own tuning overrides it. */
struct tuning level_kind_tuning(const struct level_piece *hive);

/* The values in force for one hive's bees. */
struct tuning level_hive_tuning(const struct level *level, const struct level_piece *hive);

bool level_terrain_contains(const struct level *level, vec2 point);
/* Whether a point is in any piece of one kind. */
bool level_kind_contains(const struct level *level, enum level_kind kind, vec2 point);

/* A walker faces the way that it walks, and any other dog the first hive. */
bool level_dog_faces_left(const struct level *level, const struct level_piece *dog);

/* The collision shape of a dog or of a prop that moves, where it stands. Other pieces have none. */
enum { BODY_MOST_PARTS = DOG_PARTS };
size_t level_body_parts(const struct level *level, const struct level_piece *piece,
                        struct capsule parts[BODY_MOST_PARTS]);

/* It starts well clear of all terrain and solid props, and is not tied. It may be a prop too. */
bool level_dog_is_in_mid_air(const struct level *level, const struct level_piece *dog);

/* The other portal with the same number, or NULL unless there is exactly one. */
const struct level_piece *level_portal_partner(const struct level *level,
                                               const struct level_piece *portal);

/* Whether one piece can be played as it stands among the others. The error is at its place. */
bool level_check_piece(const struct level *level, const struct level_piece *piece,
                       struct error *error);

/* Whether the whole level can. Only a level that passes may be simulated. */
bool level_validate(const struct level *level, struct error *error);

/* Whether the hives hold more bees than may fly at once. If so, the remark points to bee_limit. */
bool level_holds_bees_back(const struct level *level, struct error *remark);

/*
 * Stands for all that decides a round and its stars: not the name, author, tip or solution, nor how
 * the file is written. Stored records are known by it, so a level must keep it from release to
 * release.
 */
uint64_t level_fingerprint(const struct level *level);
