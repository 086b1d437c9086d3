#include "random_scene.h"

#include "build_level.h"
#include "savethedog/base/memory.h"
#include "scene_chance.h"

const char *scene_sort_name(enum scene_sort sort)
{
    static const char *const names[SCENE_SORTS] = {"ordinary", "extreme", "pile", "at rest",
                                                   "falling"};
    return names[sort];
}

enum scene_sort scene_sort_of(uint64_t seed)
{
    static const uint64_t in_twenty[SCENE_SORTS] = {[SCENE_ORDINARY] = 6,
                                                    [SCENE_EXTREME] = 7,
                                                    [SCENE_PILE] = 2,
                                                    [SCENE_AT_REST] = 1,
                                                    [SCENE_FALLING] = 4};
    enum scene_sort sort = 0;
    for (uint64_t place = seed % 20; place >= in_twenty[sort]; sort++)
        place -= in_twenty[sort];
    return sort;
}

bool scene_is_rigged(uint64_t seed)
{
    return seed / 20 % 2 == 1;
}

static vec2 first_dog(const struct level *level)
{
    return level->sections[LEVEL_DOGS].items[0].points.points[0];
}

/* Takes back the newest piece of a kind if the level is no longer valid with it. */
static bool keep_if_valid(struct level *level, enum level_kind kind)
{
    struct level_pieces *pieces = &level->sections[level_kinds[kind].section];
    struct error error;
    if (level_check_piece(level, &pieces->items[pieces->count - 1], &error))
        return true;
    path_free(&pieces->items[--pieces->count].points);
    return false;
}

/* A box, a circle or a star-shaped polygon, which may overlap what is there. */
static void add_shape(struct level *level, struct random *random, enum level_kind kind)
{
    vec2 at = anywhere(random);
    struct level_piece piece = level_piece_new(kind, SHAPE_POINT);
    do
        piece.shape = (enum level_shape)(SHAPE_BOX + random_below(random, 3));
    while (!(level_kinds[kind].shapes >> piece.shape & 1U));
    if (piece.shape == SHAPE_BOX) {
        vec2 size = vec_between(random, (vec2){16, 16}, (vec2){300, 200});
        if (one_in(random, 2))
            size = one_in(random, 2) ? (vec2){16, size.y} : (vec2){size.x, 16};
        level_piece_set_box(&piece, at, size);
    } else if (piece.shape == SHAPE_CIRCLE) {
        path_append(&piece.points, at);
        piece.radius = one_in(random, 3) ? 8 : random_between(random, 8, 90);
    } else {
        int corners = 3 + random_below(random, 10);
        for (int i = 0; i < corners; i++)
            path_append(&piece.points,
                        vec_round(vec_add_scaled(at, vec_from_angle(2 * PI * i / corners),
                                                 random_between(random, 12, 150))));
    }
    level_add(level, piece);
}

static void add_floor(struct level *level, struct random *random, bool level_ground)
{
    if (level_ground) {
        build_box(level, KIND_GROUND, (vec2){0, GROUND}, (vec2){WORLD_WIDTH, 16});
        return;
    }
    struct level_piece hills = level_piece_new(KIND_GROUND, SHAPE_POLYGON);
    int steps = 4 + random_below(random, 16);
    for (int i = 0; i <= steps; i++)
        path_append(&hills.points,
                    (vec2){WORLD_WIDTH * i / steps, GROUND + random_between(random, -70, 40)});
    path_append(&hills.points, (vec2){WORLD_WIDTH, WORLD_HEIGHT});
    path_append(&hills.points, (vec2){0, WORLD_HEIGHT});
    level_add(level, hills);
}

static void push_to_extremes(struct tuning *tuning, struct random *random, enum tunable end,
                             enum tuning_origin origin)
{
    for (enum tunable i = 0; i < end; i++) {
        int choice = random_below(random, 5);
        const struct level_number *row = &tuning_table[i];
        /* With every term mixed in at once, hardly a bee would reach the shelter. */
        bool is_mixed_in = i >= TUNE_SEEK_WEIGHT && i <= TUNE_SIGHT;
        if (is_mixed_in && !one_in(random, 6))
            continue;
        if (choice < 3 && i != TUNE_BEE_LIMIT)
            tuning_set(tuning, i,
                       choice == 0   ? row->least
                       : choice == 1 ? row->most
                                     : random_between(random, row->least, row->most),
                       origin);
    }
}

/* The ends that press hardest, which chance alone would seldom pick together. */
static void make_fierce(struct level *level, struct random *random)
{
    static const enum tunable highest[] = {TUNE_BEE_SPEED, TUNE_BEE_ACCELERATION, TUNE_BEE_MASS,
                                           TUNE_STUCK_SECONDS};
    for (size_t i = 0; i < COUNT_OF(highest); i++)
        build_tuning(level, highest[i], tuning_table[highest[i]].most);
    build_tuning(level, TUNE_SEPARATION_WEIGHT, 0);
    build_tuning(level, TUNE_WANDER_WEIGHT, random_between(random, 0, 0.5));
    build_tuning(level, TUNE_SPAWN_SECONDS, 0);
}

static void add_hives(struct level *level, struct random *random, enum scene_sort sort)
{
    bool pile = sort == SCENE_PILE;
    for (int left = (pile ? 3 : 1) + random_below(random, 3); left > 0;) {
        int bees = pile ? 50 + random_below(random, 50) : 4 + random_below(random, 12);
        vec2 at = anywhere(random);
        if (vec_distance(at, first_dog(level)) < 280 && !one_in(random, 10))
            continue; /* most hives stay out of the shelter */
        struct level_piece *hive = build_hive(level, at, bees);
        if (sort != SCENE_ORDINARY && one_in(random, 3))
            push_to_extremes(&hive->tuning, random, TUNE_FIRST_OF_WORLD, TUNING_HIVE);
        if (pile) {
            tuning_set(&hive->tuning, TUNE_SPAWN_SECONDS, 0, TUNING_HIVE);
            tuning_set(&hive->tuning, TUNE_BEE_RADIUS,
                       one_in(random, 2) ? 4 : random_between(random, 4, 16), TUNING_HIVE);
        }
        left -= keep_if_valid(level, KIND_WORKER_HIVE);
    }
}

/* Each is lowered, or raised, to the lowest place near the ground where it fits. */
static void add_dogs(struct level *level, struct random *random, int wanted)
{
    while (level->sections[LEVEL_DOGS].count < (size_t)wanted) {
        vec2 at = {random_between(random, 200, WORLD_WIDTH - 200), GROUND - 44};
        if (one_in(random, 5))
            at.y = random_between(random, 100, at.y);
        do {
            build_point(level, KIND_DOG, at);
            at.y -= 4;
        } while (!keep_if_valid(level, KIND_DOG) && at.y > 0);
    }
}

/* The thinnest walls allowed, tight round the dog. The round then lasts, whatever the line does. */
static void add_kennel(struct level *level)
{
    vec2 corner = vec_sub(first_dog(level), (vec2){73, 61});
    for (int far = 0; far < 2; far++) {
        build_box(level, KIND_GROUND, vec_add(corner, (vec2){far * 130, 0}), (vec2){16, 122});
        build_box(level, KIND_GROUND, vec_add(corner, (vec2){0, far * 106}), (vec2){146, 16});
    }
}

static void add_element(struct level *level, struct random *random, enum level_kind kind)
{
    const struct level_kind_info *info = &level_kinds[kind];
    struct level_pieces *pieces = &level->sections[info->section];
    size_t before = pieces->count;
    if (info->section == LEVEL_HIVES) {
        pieces->items[random_below(random, (int)before)].kind = kind;
        for (size_t i = 0; i < before; i++)
            pieces->items[i].numbers[HIVE_STRENGTH] = random_between(random, 1, 6);
        return;
    }
    for (int copies = kind == KIND_PORTAL ? 2 : 1; copies > 0; copies--)
        add_shape(level, random, kind);
    if (kind != KIND_PORTAL)
        choose_numbers(&pieces->items[before], random);
    struct error error;
    if (!level_validate(level, &error))
        while (pieces->count > before)
            path_free(&pieces->items[--pieces->count].points);
}

/* Mostly shelters, since a round without one is over before the bees have piled up. */
static void draw_stroke(const struct level *level, struct path *stroke, struct random *random)
{
    vec2 dog = first_dog(level);
    vec2 radii = vec_between(random, (vec2){85, 85}, (vec2){220, 240});
    int segments = 3 + random_below(random, 30);
    switch (random_below(random, 8)) {
    case 0: /* a bar that drops from anywhere */
        path_append(stroke, anywhere(random));
        path_append(stroke, anywhere(random));
        break;
    case 1: /* a scribble */
        path_append(stroke, anywhere(random));
        for (int i = 0; i < segments; i++)
            path_append(stroke, vec_add(stroke->points[i],
                                        vec_between(random, (vec2){-120, -120}, (vec2){120, 120})));
        break;
    case 2: /* a hook or ring that drops */
        build_arc(stroke, anywhere(random), vec_scale(radii, 0.5), 1, random_between(random, 2, 7),
                  segments);
        break;
    case 3:
    case 4: /* a ring round the dog */
        build_arc(stroke, dog, radii, -PI / 2, 2.1 * PI, segments + 5);
        break;
    default: /* a dome that starts and ends in the ground */
        build_arc(stroke, dog, radii, 0.75 * PI, 1.5 * PI, segments + 3);
    }
}

/* A bar, a tray or an arch, whose weight lies well between its feet. */
static void lay_line_at_rest(struct level *level, struct path *stroke, struct random *random)
{
    build_hive(level, (vec2){60, 60}, 0);
    build_point(level, KIND_DOG, (vec2){1200, GROUND - 44});
    vec2 radii = vec_between(random, (vec2){40, 20}, (vec2){400, 200});
    vec2 middle = {560, GROUND};
    int shape = random_below(random, 3);
    if (shape == 0) {
        build_arc(stroke, middle, radii, PI, PI, 3 + random_below(random, 30));
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        double rise = shape == 1 && corner % 3 == 0 ? radii.y : 7;
        path_append(stroke, vec_add(middle, (vec2){corner < 2 ? -radii.x : radii.x, -rise}));
    }
}

/* No bees, so that every landing and collision is held to account for its energy. */
static void add_falling_things(struct level *level, struct path *stroke, struct random *random)
{
    static const enum level_kind kinds[] = {KIND_CRATE,  KIND_CRATE, KIND_BOULDER, KIND_BOULDER,
                                            KIND_SEESAW, KIND_ICE,   KIND_GLASS};
    build_hive(level, (vec2){40, 40}, 0);
    for (int dogs = 1 + random_below(random, 6); dogs > 0;) {
        build_point(level, KIND_DOG, vec_between(random, (vec2){400, 50}, (vec2){880, GROUND}));
        dogs -= keep_if_valid(level, KIND_DOG);
    }
    for (int i = random_below(random, 16); i > 0; i--)
        add_element(level, random, kinds[random_below(random, COUNT_OF(kinds))]);
    if (one_in(random, 4)) {
        /* Between banks: what could slip in at the side would be lifted for nothing. */
        build_box(level, KIND_WATER, (vec2){16, 480}, (vec2){324, 224});
        build_box(level, KIND_GROUND, (vec2){0, 470}, (vec2){16, 234});
        build_box(level, KIND_GROUND, (vec2){340, 470}, (vec2){16, 234});
    }
    draw_stroke(level, stroke, random);
}

static struct level *try_scene(uint64_t seed, struct random *random, struct path *stroke)
{
    enum scene_sort sort = scene_sort_of(seed);
    struct level *level = level_create();
    level->settings[LEVEL_SEED] = (double)seed;
    level->settings[LEVEL_INK] = 3000;
    level->settings[LEVEL_COUNTDOWN] = sort == SCENE_PILE ? 5 : 10;
    bool usual_tuning = sort == SCENE_ORDINARY || (sort == SCENE_FALLING && one_in(random, 2));
    if (!usual_tuning) {
        push_to_extremes(&level->tuning, random, TUNE_COUNT, TUNING_LEVEL);
        build_tuning(level, TUNE_BEE_LIMIT, tuning_table[TUNE_BEE_LIMIT].most);
        if (one_in(random, 2))
            make_fierce(level, random);
    }
    add_floor(level, random, sort == SCENE_AT_REST || one_in(random, 2));
    if (sort == SCENE_AT_REST) {
        lay_line_at_rest(level, stroke, random);
        return level;
    }
    for (int i = random_below(random, 9); i > 0; i--) {
        add_shape(level, random, KIND_GROUND);
        keep_if_valid(level, KIND_GROUND);
    }
    if (sort == SCENE_FALLING) {
        add_falling_things(level, stroke, random);
        return level;
    }
    bool kennel = one_in(random, sort == SCENE_PILE ? 2 : 4);
    add_dogs(level, random, !kennel && one_in(random, 3) ? 2 + random_below(random, 2) : 1);
    if (kennel)
        add_kennel(level);
    add_hives(level, random, sort);
    draw_stroke(level, stroke, random);
    for (int i = one_in(random, 2) ? 2 + random_below(random, 10) : 0; i > 0; i--)
        add_element(level, random,
                    (enum level_kind)(KIND_ICE + random_below(random, KIND_PORTAL + 1 - KIND_ICE)));
    return level;
}

/* Pieces that are valid one by one may not be together: a hive can turn a dog into a wall. */
struct replay *random_scene(uint64_t seed)
{
    for (uint64_t attempt = 0;; attempt++) {
        struct path stroke = {0};
        struct random random = random_stream(seed, attempt);
        struct level *level = try_scene(seed, &random, &stroke);
        struct error error;
        if (level_validate(level, &error)) {
            if (scene_is_rigged(seed) && scene_sort_of(seed) == SCENE_AT_REST)
                add_nail(level, &stroke, &random);
            else if (scene_is_rigged(seed))
                add_rigging(level, &stroke, &random);
            return replay_create(level, (struct attempt){.seed = seed, .stroke = stroke});
        }
        path_free(&stroke);
        level_destroy(level);
    }
}
