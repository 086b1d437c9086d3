/* How the dogs of a round behave: what they watch, what they feel, and how they take the end. */
#include <stdio.h>

#include "actors.h"
#include "elements/marks.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"

#define WORRY_DISTANCE 190.0 /* units from a dog's centre to a bee's */
#define FALLING_SPEED 220.0  /* units/s */
#define AIRBORNE_SPEED 60.0  /* units/s up or down */
#define PROBE_STEP 8.0       /* units between the points at which room is looked for */
#define STRIDE_LENGTH 32.0   /* units that a walker goes between two pictures */
#define SIGH_SECONDS 0.4
#define LEAP_SECONDS 0.55
#define LEAP_HEIGHT 44.0
#define AFLOAT_HEIGHT 28.0
#define SWELLING_SECONDS 0.6
#define BREATH COLOUR_RGB(0xf4f8ff, 255, WHITE)
#define DAZE COLOUR_RGB(0xff3848, 196, RED + BRIGHT)
#define SMOKE COLOUR_RGB(0x9c98a0, 247, WHITE)
enum { TICKS_PER_WAG = 8, TICKS_PER_SHIVER = 4, LEAPS = 2 };

static const struct sim_bee *nearest_bee(const struct sim_view *view, vec2 to)
{
    const struct sim_bee *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < view->bee_count; i++) {
        double squared = vec_distance_squared(view->bees[i].position, to);
        if (view->bees[i].alive && squared < least) {
            least = squared;
            nearest = &view->bees[i];
        }
    }
    return nearest;
}

static enum dog_mood mood_in_defeat(const struct sim_view *view)
{
    if (view->outcome.cause.kind == SIM_STING)
        return DOG_STUNG;
    if (view->outcome.cause.kind == SIM_FALL)
        return DOG_FALLING;
    if (view->outcome.cause.source == NULL)
        return DOG_HURT;
    switch (view->outcome.cause.source->kind) {
    case KIND_WATER:
        return DOG_SOAKED;
    case KIND_LAVA:
    case KIND_BOMB:
    case KIND_ZAPPER:
        return DOG_SINGED;
    default:
        return DOG_HURT;
    }
}

/* Another dog, on its way into the same water. Stopped there, it would seem to stand on it. */
static bool is_about_to_splash(const struct sim_view *view, const struct sim_dog *dog)
{
    const struct sim_event *cause = &view->outcome.cause;
    vec2 below = {dog->position.x, dog->position.y + 2 * DOG_HALF_HEIGHT};
    return mood_in_defeat(view) == DOG_SOAKED && dog->velocity.y > AIRBORNE_SPEED &&
           level_piece_contains(cause->source, below) &&
           fabs(dog->position.x - view->dogs[cause->dog].position.x) > 3 * DOG_HALF_WIDTH;
}

static enum dog_mood mood_of(const struct scene *scene, size_t index, const struct sim_bee *bee)
{
    const struct sim_view *view = scene->view;
    const struct sim_dog *dog = &view->dogs[index];
    if (view->outcome.phase == SIM_WON)
        return scene->aftermath < SIGH_SECONDS ? DOG_SIGHING : DOG_HAPPY;
    if (view->outcome.phase == SIM_LOST && view->outcome.cause.dog == SIM_NOBODY)
        return DOG_SIGHING;
    if (view->outcome.phase == SIM_LOST)
        return view->outcome.cause.dog == (int)index || is_about_to_splash(view, dog)
                   ? mood_in_defeat(view)
                   : DOG_WORRIED;
    if (fabs(dog->velocity.y) > FALLING_SPEED)
        return DOG_FALLING;
    if (bee != NULL && vec_distance(bee->position, dog->position) < WORRY_DISTANCE)
        return DOG_WORRIED;
    return DOG_CALM;
}

/* The pen while it draws, and then the nearest bee. */
static void watch(const struct sim_view *view, const struct sim_bee *bee, vec2 head,
                  struct dog_pose *pose)
{
    const double behind = 48; /* units; so that what hovers overhead does not spin its head */
    const struct path *line = &view->line.points;
    vec2 target;
    if (view->outcome.phase == SIM_DRAWING && line->count > 0)
        target = pose_to_world(view->line.pose, line->points[line->count - 1]);
    else if (view->outcome.phase == SIM_RUNNING && bee != NULL)
        target = bee->position;
    else
        return;
    vec2 towards = vec_sub(target, head);
    pose->looks_back = towards.x * facing_sign(pose->faces_left) < -behind;
    pose->looks_up = -towards.y > fabs(towards.x) * 0.7;
}

/* The height of a jump, a share of the way through it. */
static double arc(double share)
{
    return share > 0 && share < 1 ? 4 * share * (1 - share) : 0;
}

/* How far the outcome has moved it up from where the round left it. */
static double height_of(enum dog_mood mood, double seconds)
{
    double leaps = (seconds - SIGH_SECONDS) / LEAP_SECONDS;
    if (mood == DOG_HAPPY && leaps < LEAPS)
        return LEAP_HEIGHT * arc(leaps - floor(leaps));
    if (mood == DOG_HURT)
        return 2 * LEAP_HEIGHT * arc(seconds / LEAP_SECONDS);
    if (mood == DOG_SINGED)
        return DOG_THROWN_HEIGHT * arc(real_clamp(seconds / LEAP_SECONDS, 0, 0.5));
    return 0;
}

/* Whether the line lies across a dog's width at a point's height. */
static bool is_line_across(const struct sim_view *view, vec2 at)
{
    const double near = 16; /* units */
    const struct path *line = &view->line.points;
    vec2 left = {at.x - DOG_HALF_WIDTH, at.y};
    vec2 right = {at.x + DOG_HALF_WIDTH, at.y};
    for (size_t i = 0; i < line->count; i++) {
        vec2 from = pose_to_world(view->line.pose, line->points[i > 0 ? i - 1 : 0]);
        vec2 to = pose_to_world(view->line.pose, line->points[i]);
        if (segment_distance(left, right, to) < near || segment_distance(from, to, at) < near ||
            segments_cross(left, right, from, to))
            return true;
    }
    return false;
}

static bool is_other_dog_at(const struct sim_view *view, const struct sim_dog *dog, vec2 point)
{
    for (size_t i = 0; i < view->dog_count; i++) {
        vec2 off = vec_sub(view->dogs[i].position, point);
        if (&view->dogs[i] != dog && fabs(off.x) < 1.5 * DOG_HALF_WIDTH &&
            fabs(off.y) < DOG_HALF_HEIGHT)
            return true;
    }
    return false;
}

/* How far it can leap, up to `wanted`, before its head would pass through anything. */
static double headroom(const struct scene *scene, const struct sim_dog *dog, vec2 at, double wanted)
{
    const struct sim_view *view = scene->view;
    const double crown = DOG_HALF_HEIGHT + 16;
    /* From within its head, since a low roof may lie below the crown that is drawn. */
    for (int steps = -3; wanted > 0 && steps * PROBE_STEP < wanted; steps++) {
        vec2 probe = {at.x, at.y - crown - steps * PROBE_STEP};
        bool is_prop = steps >= 0 && layer_at(scene->painter, probe) == LAYER_THING;
        if (is_prop || is_other_dog_at(view, dog, probe) ||
            level_terrain_contains(view->level, probe) || is_line_across(view, probe))
            return real_max(steps * PROBE_STEP, 0);
    }
    return wanted;
}

static bool is_in_hazard(const struct level *level, vec2 point)
{
    const struct level_pieces *hazards = &level->sections[LEVEL_HAZARDS];
    for (size_t i = 0; i < hazards->count; i++)
        if (level_piece_contains(&hazards->items[i], point))
            return true;
    return false;
}

/* How far a dog that won in mid-air has since dropped. It stays up if there is no safe landing. */
static double drop_after_win(const struct scene *scene, const struct sim_dog *dog)
{
    const struct sim_view *view = scene->view;
    const struct painter *painter = scene->painter;
    if (view->outcome.phase != SIM_WON || fabs(dog->velocity.y) < AIRBORNE_SPEED)
        return 0;
    double fallen =
        view->level->tuning.value[TUNE_GRAVITY] * scene->aftermath * scene->aftermath / 2;
    for (int steps = 0; steps * PROBE_STEP < WORLD_HEIGHT; steps++) {
        vec2 sole = {dog->position.x, dog->position.y + DOG_HALF_HEIGHT + steps * PROBE_STEP};
        if (sole.y > WORLD_HEIGHT || is_in_hazard(view->level, sole))
            break;
        bool on_prop = layer_at(painter, sole) == LAYER_THING;
        if (on_prop || level_terrain_contains(view->level, sole) || is_line_across(view, sole))
            return real_min(fallen, steps * PROBE_STEP);
    }
    return 0;
}

/* Two that have met are shown a little apart, or their faces would be one. */
static double step_back(const struct scene *scene, const struct sim_dog *dog)
{
    const struct sim_view *view = scene->view;
    double pixel = pixel_size(scene->painter);
    double step = 0;
    for (size_t i = 0; i < view->dog_count && view->outcome.phase == SIM_WON; i++) {
        vec2 off = vec_sub(dog->position, view->dogs[i].position);
        if (off.x != 0 && fabs(off.x) < 2 * DOG_HALF_WIDTH + pixel && fabs(off.y) < DOG_HALF_HEIGHT)
            step = copysign(real_max(pixel, 16), off.x);
    }
    return step;
}

/* Overshoots and wobbles, like a balloon. */
static double swelling_after(double seconds)
{
    double share = real_min(seconds / SWELLING_SECONDS, 1);
    return 1 - (1 - share) * cos(share * 3 * PI);
}

/* Three specks that drift from a point, one after another. */
static void draw_puffs(const struct scene *scene, vec2 from, vec2 drift, wchar_t glyph,
                       colour shade)
{
    enum { PUFFS = 3, TICKS_PER_STEP = 10, STEPS = 6 };
    for (int i = 0; i < PUFFS; i++) {
        int step = (scene->clock / TICKS_PER_STEP + i * STEPS / PUFFS) % STEPS;
        vec2 at = vec_add_scaled(from, drift, (double)step / STEPS);
        at.x += i % 2 * 18;
        draw_glyph(scene->painter, at, glyph, (struct brush){shade, LAYER_GUIDE});
    }
}

/* Alarm, breath, stars, smoke or a heart. */
static void draw_signs_of_mood(const struct scene *scene, vec2 head, struct dog_pose pose)
{
    const struct painter *painter = scene->painter;
    double forward = facing_sign(pose.faces_left != pose.looks_back);
    bool has_symbols = painter->canvas->look.glyphs == GLYPHS_BRAILLE;
    bool is_swollen = pose.mood == DOG_STUNG && !pose.is_cramped;
    vec2 above = {head.x, head.y - 40};
    switch (pose.mood) {
    case DOG_WORRIED:
        mark_boldly(painter, (vec2){head.x - forward * 52, head.y - 28}, L'!', scene->theme->ink);
        break;
    case DOG_SIGHING:
        if (scene->aftermath < SIGH_SECONDS)
            draw_glyph(painter,
                       (vec2){head.x + forward * (42 + 70 * scene->aftermath), head.y + 12}, L'~',
                       (struct brush){BREATH, LAYER_GUIDE});
        break;
    case DOG_HAPPY:
        if (has_symbols)
            draw_glyph(painter, (vec2){head.x + forward * 44, head.y - 44}, L'♥',
                       (struct brush){dog_coat_ginger.collar, LAYER_GUIDE});
        break;
    case DOG_HURT:
    case DOG_STUNG: /* it sees stars */
        for (int i = -1; i <= 1; i++) {
            vec2 at = {head.x + i * 56, head.y - (is_swollen ? 120 : 64) - (i == 0) * 32};
            const struct cell *cell = cell_holding(painter, at);
            /* In the air, and not where it would notch an edge. */
            if (cell != NULL && cell->layer != LAYER_TERRAIN && block_samples(cell->glyph) == 0)
                draw_glyph(painter, at, has_symbols ? L'★' : L'*',
                           (struct brush){DAZE, LAYER_GUIDE});
        }
        break;
    case DOG_SINGED:
        draw_puffs(scene, above, (vec2){-20, -110}, has_symbols ? L'ʃ' : L'%', SMOKE);
        break;
    default:
        break;
    }
}

/* Without them, a dog that fell would stand on the edge of the picture. */
static void draw_speed_lines(const struct scene *scene, vec2 dog)
{
    const struct painter *painter = scene->painter;
    const double spacing = 40; /* units, as is the next */
    const double length = 64;
    double row = 2 * pixel_size(painter);
    for (int line = -1; line <= 1; line++) {
        vec2 foot = {dog.x + line * spacing, dog.y - DOG_HALF_HEIGHT - (line == 0 ? 72 : 40)};
        for (int i = 0; i * row < length; i++)
            mark_in_air(painter, (vec2){foot.x, foot.y - i * row}, symbol_for(painter, L'│', L'|'),
                        scene->theme->ink);
    }
}

/* One that stepped off the end of the ground has begun to fall, and is shown further back. */
static double depth_in_ground(const struct level *level, vec2 dog)
{
    int steps = 0;
    while (steps * PROBE_STEP < 2 * DOG_HALF_HEIGHT &&
           level_terrain_contains(level,
                                  (vec2){dog.x, dog.y + DOG_HALF_HEIGHT - 2 - steps * PROBE_STEP}))
        steps++;
    return steps * PROBE_STEP;
}

/* Speed lines behind one that left by a side. */
static void draw_wake(const struct scene *scene, vec2 dog)
{
    const struct painter *painter = scene->painter;
    const double length = 64; /* units */
    double back = facing_sign(dog.x > WORLD_WIDTH / 2);
    double pixel = pixel_size(painter);
    for (int line = -1; line <= 1; line++)
        for (int i = 0; i * pixel < length; i++)
            mark_in_air(painter,
                        (vec2){dog.x + back * (DOG_HALF_WIDTH + (line == 0 ? 40 : 24) + i * pixel),
                               dog.y + 32 * line - 8},
                        symbol_for(painter, L'─', L'-'), scene->theme->ink);
}

static enum dog_stride stride_of(const struct sim_view *view, const struct sim_dog *dog)
{
    if (!dog->trots || sim_outcome_is_final(&view->outcome))
        return STRIDE_NONE;
    return (int)(dog->trotted / STRIDE_LENGTH) % 2 == 0 ? STRIDE_STRETCHED : STRIDE_GATHERED;
}

/* Arrows before a walker's nose, or failing that over its head, with the seconds that it waits. */
static void draw_heading(const struct scene *scene, vec2 dog, bool faces_left, double wait)
{
    static const char *const arrows[2][2] = {{"> > >", "< < <"}, {"► ► ►", "◄ ◄ ◄"}};
    const struct painter *painter = scene->painter;
    if (painter->viewport.scale < SCENE_READABLE_SCALE)
        return;
    const char *arrow = arrows[look_has_symbols(painter->canvas->look)][faces_left];
    char text[48];
    if (wait < 1)
        snprintf(text, sizeof text, "%s", arrow);
    else
        snprintf(text, sizeof text, "%s in %.0fs", arrow, wait);
    double pixel = pixel_size(painter);
    double ahead =
        facing_sign(faces_left) * (DOG_HALF_WIDTH + pixel * (1 + text_width(text) / 2.0));
    const vec2 places[] = {{dog.x + ahead, dog.y + 8},
                           {dog.x + ahead, dog.y - 24},
                           {dog.x, dog.y - DOG_HALF_HEIGHT - 3 * pixel}};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (write_in_air(painter, places[i], scene->theme->ink, text))
            return;
    draw_tag(painter, places[0], (struct brush){COLOUR_DARK, LAYER_THING}, COLOUR_STRONG, text);
}

/* After a win, the dog that is nearest to where a bone lay. */
static bool has_fetched(const struct sim_view *view, const struct sim_dog *dog)
{
    const struct sim_dog *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < view->thing_count && view->outcome.phase == SIM_WON; i++)
        for (size_t k = 0; k < view->dog_count && view->things[i].piece->kind == KIND_BONE; k++) {
            double distance = vec_distance(view->things[i].pose.position, view->dogs[k].position);
            if (view->things[i].gone && distance < least) {
                least = distance;
                nearest = &view->dogs[k];
            }
        }
    return dog == nearest;
}

/* Draws the bone in its mouth, and returns the way that it faces: away from a wall. */
static bool carry_bone(const struct scene *scene, vec2 dog, bool faces_left)
{
    const vec2 mouth = {132, -8}; /* units from its middle to the bone's */
    const double bone_end = 64;
    vec2 tip = {dog.x + facing_sign(faces_left) * (mouth.x + bone_end), dog.y + mouth.y};
    if (tip.x < 0 || tip.x > WORLD_WIDTH || level_terrain_contains(scene->view->level, tip))
        faces_left = !faces_left;
    paint_carried_bone(scene->painter, scene->theme,
                       (vec2){dog.x + facing_sign(faces_left) * mouth.x, dog.y + mouth.y});
    return faces_left;
}

void dogs_draw(const struct scene *scene)
{
    const struct sim_view *view = scene->view;
    /* A dog is lost once it is out of the picture, but it is shown on its way out. */
    static const struct bounds in_view = {
        {DOG_HALF_WIDTH, 2 * DOG_HALF_HEIGHT},
        {WORLD_WIDTH - DOG_HALF_WIDTH, WORLD_HEIGHT - 1.5 * DOG_HALF_HEIGHT}};
    const struct dog_coat coats[] = {outfit_coat_in(scene->moment.outfit, scene->theme),
                                     outfit_friends_coat_in(scene->moment.outfit, scene->theme)};
    int clock = scene->clock + sim_ticks(scene->moment.ambient);
    for (size_t i = 0; i < view->dog_count; i++) {
        const struct sim_dog *dog = &view->dogs[i];
        const struct sim_bee *bee = nearest_bee(view, dog->position);
        struct dog_pose pose = {.mood = mood_of(scene, i, bee),
                                .faces_left = dog->faces_left,
                                .stride = stride_of(view, dog),
                                .swelling = swelling_after(scene->aftermath)};
        pose.beat = clock / (pose.mood == DOG_WORRIED ? TICKS_PER_SHIVER : TICKS_PER_WAG) % 2;
        vec2 at = vec_lerp(dog->before, dog->position, scene->moment.between);
        at = vec_add(at, (vec2){step_back(scene, dog), drop_after_win(scene, dog)});
        double height = headroom(scene, dog, at, height_of(pose.mood, scene->aftermath));
        at.y -= height;
        if (pose.mood == DOG_HAPPY && height > PROBE_STEP) /* with straight legs it would hover */
            pose.stride = STRIDE_STRETCHED;
        if (pose.mood == DOG_SOAKED)
            at = vec_add(loss_splash_point(view, (int)i), (vec2){0, -AFLOAT_HEIGHT});
        if (pose.mood == DOG_FALLING && view->outcome.phase == SIM_LOST) {
            at = bounds_clamp(in_view, at);
            pose.is_leaving = true;
            pose.stride = STRIDE_STRETCHED;
            if (sim_outcome_is_below_world(&view->outcome)) {
                draw_speed_lines(scene, at);
            } else if (at.x != dog->position.x) {
                at.y -= depth_in_ground(view->level, at);
                draw_wake(scene, at);
            }
        }
        if (view->outcome.phase == SIM_WON)
            at.y = real_max(at.y, DOG_HALF_HEIGHT + 16); /* or it would win without a head */
        if (pose.mood == DOG_STUNG) {
            struct swelling room = swelling_of(view);
            pose.faces_left = room.faces_left;
            pose.is_cramped = room.is_cramped;
        }
        if (has_fetched(view, dog))
            pose.faces_left = carry_bone(scene, at, dog->faces_left);
        vec2 head = vec_add(at, level_dog_part(DOG_HEAD, pose.faces_left).a);
        bool is_walker = view->level->sections[LEVEL_DOGS].items[i].kind == KIND_WALKER;
        if (!is_walker) /* which looks where it is going */
            watch(view, bee, head, &pose);
        if (is_walker && dog->trotted == 0 && !sim_outcome_is_final(&view->outcome)) {
            pose.stride = STRIDE_STRETCHED;
            if (view->outcome.phase < SIM_RUNNING)
                draw_heading(scene, at, dog->faces_left,
                             view->level->sections[LEVEL_DOGS].items[i].numbers[WALKER_WAITS]);
        }
        sprite_dog(scene->painter, at, &coats[i % COUNT_OF(coats)], pose);
        if (pose.mood == DOG_SOAKED)
            loss_paint_lifebelt(scene->painter, loss_splash_point(view, (int)i));
        if (scene->painter->viewport.scale >= SCENE_READABLE_SCALE)
            draw_signs_of_mood(scene, head, pose);
    }
}
