/* Dogs that set off for a bone, or for each other. */
#include "families.h"
#include "hand.h"
#include "savethedog/base/memory.h"

#define WALKING_SPEED 140.0  /* units/s */
#define STING_REACH 80.0     /* units, from a dog's centre to a bee's */
#define SECONDS_TO_SPARE 1.2 /* for setting off, slopes and turns */

/* `way` is 1 towards higher columns, and -1 towards lower. */
static void add_walker(struct plan *plan, int column, int row, int way)
{
    plan_stand(plan, KIND_WALKER, column, row)->numbers[WALKER_SPEED] =
        WALKING_SPEED * way * (plan->mirrored ? -1 : 1);
    plan->level->goal = GOAL_REACH;
}

static struct level_piece *last_hive(const struct plan *plan)
{
    struct level_pieces *hives = &plan->level->sections[LEVEL_HIVES];
    return &hives->items[hives->count - 1];
}

/* Bees that come just too late for a dog which walks so many columns, and ends at this place. */
static void add_pursuers(struct plan *plan, int columns, int end_column, int end_row)
{
    plan_hive_near(plan, end_column < RIGHT / 2 ? 64 : 16, 10, plan_random(plan, 3, 4), 5);
    struct level_piece *hive = last_hive(plan);
    double walk = columns * HAND_CELL.x / WALKING_SPEED + SECONDS_TO_SPARE;
    double distance =
        vec_distance(hive->points.points[0], plan_point(plan, end_column, end_row - 1));
    double flight = (distance - STING_REACH) / plan->level->tuning.value[TUNE_BEE_SPEED];
    hive->numbers[HIVE_OPENS] = real_max(ceil(2 * (walk - flight)) / 2, 0);
    plan->level->settings[LEVEL_COUNTDOWN] = real_max(ceil(walk) + 1, 8);
}

static void add_bone_and_pursuers(struct plan *plan, int columns, int column, int row)
{
    plan_stand(plan, KIND_BONE, column, row);
    add_pursuers(plan, columns, column, row);
}

/* Flat ground that a dog starts on, up to a brink. */
static void near_bank(struct plan *plan, int start, int brink, int row)
{
    plan_land_from_edge(plan, start - 5, row);
    plan_corner(plan, brink, row);
}

static void far_bank(struct plan *plan, int end)
{
    plan_corner(plan, int_min(end + 4, RIGHT - 1), plan->row);
    plan_land_to_edge(plan);
}

static void crossing(struct plan *plan)
{
    int start = plan_random(plan, 8, 16);
    int brink = start + plan_random(plan, 13, 18);
    int far = brink + plan_random(plan, 13, 22);
    int row = plan_random(plan, 14, 17);
    int far_row = row - plan_random(plan, 0, 3);
    int bone = far + plan_random(plan, 9, 15);
    near_bank(plan, start, brink, row);
    plan_pit_to(plan, far, far_row);
    far_bank(plan, bone);
    add_walker(plan, start, row, 1);
    add_bone_and_pursuers(plan, bone - start, bone, far_row);
    plan_sketch(plan, brink - 5, row - 2);
    plan_sketch(plan, far + 3, far_row - 2);
}

/* A cliff too high to climb, or a wall with a pit behind it. */
static void climb(struct plan *plan)
{
    int start = plan_random(plan, 7, 12);
    int cliff = start + plan_random(plan, 24, 30);
    int row = plan_random(plan, 17, 19);
    int top = row - plan_random(plan, 3, 4);
    int far = cliff + 3;
    near_bank(plan, start, cliff, row);
    plan_corner(plan, cliff, top);
    plan_corner(plan, far, top);
    plan_sketch(plan, cliff - 17, row - 1);
    plan_sketch(plan, cliff - 1, top - 2);
    if (plan_dares(plan, 0.15)) {
        far += plan_random(plan, 12, 16);
        plan_pit_to(plan, far, top + plan_random(plan, -1, 1));
        plan_sketch(plan, far + 3, plan->row - 2);
        plan->tip = "The ramp does not end at the top of the wall.";
    }
    int bone = far + plan_random(plan, 9, 13);
    int bone_row = plan->row;
    far_bank(plan, bone);
    add_walker(plan, start, row, 1);
    add_bone_and_pursuers(plan, bone - start + 4, bone, bone_row);
}

/* The dog sets off away from its bone, down towards a pit. */
static void turnabout(struct plan *plan)
{
    int bone = plan_random(plan, 8, 18);
    int start = bone + plan_random(plan, 18, 24);
    int brink = start + plan_random(plan, 13, 17);
    int row = plan_random(plan, 13, 15);
    int dip = plan_random(plan, 0, 2);
    near_bank(plan, bone, start + 4, row);
    plan_corner(plan, brink, row + dip);
    plan_pit_to(plan, int_min(brink + plan_random(plan, 12, 18), RIGHT - 5), row + 2);
    plan_land_to_edge(plan);
    add_walker(plan, start, row, 1);
    add_bone_and_pursuers(plan, 2 * brink - start - bone - 6, bone, row);
    plan_sketch(plan, brink - 8, row - 1);
    plan_sketch(plan, brink - 2, row + dip - 1);
    plan_sketch(plan, brink - 2, row - 3);
}

/* One bone beyond a pit, at a cliff's edge, and another back behind the start. */
static void return_trip(struct plan *plan)
{
    int home = plan_random(plan, 8, 16);
    int start = home + plan_random(plan, 9, 11);
    int brink = start + plan_random(plan, 9, 11);
    int far = brink + plan_random(plan, 11, 14);
    int edge = far + plan_random(plan, 6, 8);
    int row = plan_random(plan, 13, 16);
    int far_row = row + plan_random(plan, -1, 1);
    near_bank(plan, home, brink, row);
    plan_pit_to(plan, far, far_row);
    plan_corner(plan, edge, far_row);
    plan_pit_to(plan, int_min(edge + 16, RIGHT - 5), row + 1);
    plan_land_to_edge(plan);
    add_walker(plan, start, row, 1);
    plan_stand(plan, KIND_BONE, edge - 3, far_row);
    add_bone_and_pursuers(plan, 2 * edge - start - home - 4, home, row);
    plan_sketch(plan, brink - 4, row - 2);
    plan_sketch(plan, edge, far_row - 2);
    plan_sketch(plan, edge, far_row - 5);
}

/* The dog walks off the end of a shelf, over a pit. Its bone is back underneath. */
static void switchback(struct plan *plan)
{
    int end = plan_random(plan, 38, 46);
    int shelf = plan_random(plan, 7, 9);
    int floor = shelf + plan_random(plan, 8, 9);
    int brink = end - plan_random(plan, 12, 14);
    int far = end + plan_random(plan, 14, 18);
    int start = end - plan_random(plan, 20, 24);
    int bone = brink - plan_random(plan, 9, 12);
    plan_corner(plan, 0, BOTTOM);
    plan_corner(plan, 0, shelf - 2);
    plan_corner(plan, start - 6, shelf);
    plan_corner(plan, end, shelf);
    plan_corner(plan, end - 2, shelf + 1);
    plan_corner(plan, bone - 5, shelf + 3);
    plan_corner(plan, bone - 6, floor);
    plan_corner(plan, brink, floor);
    plan_deadly_pit_to(plan, far, floor - plan_random(plan, 0, 1));
    far_bank(plan, far + 6);
    add_walker(plan, start, shelf, 1);
    add_bone_and_pursuers(plan, 2 * far - start - bone - 6, bone, floor);
    plan_sketch(plan, brink - 4, floor - 1);
    plan_sketch(plan, far + 1, floor - 2);
    plan_sketch(plan, far + 1, floor - 6);
}

/* The hives are at the bottom of the pit that the dog must cross. */
static void trapdoor(struct plan *plan)
{
    int start = plan_random(plan, 8, 20);
    int brink = start + plan_random(plan, 13, 18);
    int far = brink + plan_random(plan, 12, 18);
    int row = plan_random(plan, 12, 14);
    int far_row = row - plan_random(plan, 0, 2);
    int bone = far + plan_random(plan, 9, 14);
    near_bank(plan, start, brink, row);
    plan_corner(plan, brink - 8, BOTTOM - 6);
    plan_corner(plan, brink - 7, BOTTOM - 1);
    plan_corner(plan, far + 7, BOTTOM - 1);
    plan_corner(plan, far + 8, BOTTOM - 6);
    plan_corner(plan, far, far_row);
    far_bank(plan, bone);
    add_walker(plan, start, row, 1);
    plan_stand(plan, KIND_BONE, bone, far_row);
    plan_hive_near(plan, brink - 2, 0, BOTTOM - 4, 1);
    plan_hive_near(plan, far + 1, 0, BOTTOM - 4, 1);
    plan_sketch(plan, brink - 5, row - 1);
    plan_sketch(plan, far + 4, far_row - 1);
    plan_sketch(plan, brink - 3, row - 1);
}

/* Two dogs on banks of different heights, with a pillar between them. */
static void meeting(struct plan *plan)
{
    int start = plan_random(plan, 7, 12);
    int brink = start + plan_random(plan, 10, 13);
    int pillar = brink + plan_random(plan, 12, 15);
    int far = pillar + 3 + plan_random(plan, 12, 15);
    int other = far + plan_random(plan, 10, 13);
    int row = plan_random(plan, 13, 16);
    int top = row + plan_random(plan, -3, 1);
    int far_row = row + plan_random(plan, -2, 1);
    near_bank(plan, start, brink, row);
    plan_pit_to(plan, pillar, top);
    plan_corner(plan, pillar + 3, top);
    plan_pit_to(plan, far, far_row);
    far_bank(plan, other);
    add_walker(plan, start, row, 1);
    add_walker(plan, other, far_row, -1);
    add_pursuers(plan, (other - start) / 2, pillar, top);
    plan_sketch(plan, brink - 4, row - 2);
    plan_sketch(plan, pillar + 1, top - 2);
    plan_sketch(plan, far + 3, far_row - 2);
}

/* A pit too wide for the ink, with a nail in it and a lower bank beyond. */
static void drawbridge(struct plan *plan)
{
    int start = plan_random(plan, 7, 12);
    int brink = start + plan_random(plan, 11, 15);
    int nail = brink + plan_random(plan, 13, 17);
    int far = nail + plan_random(plan, 12, 15);
    int row = plan_random(plan, 10, 12);
    int far_row = row + plan_random(plan, 5, 6);
    int bone = far + plan_random(plan, 9, 12);
    near_bank(plan, start, brink, row);
    plan_pit_to(plan, far, far_row);
    far_bank(plan, bone);
    add_walker(plan, start, row, 1);
    plan_add(plan, KIND_NAIL, SHAPE_POINT, plan_point(plan, nail + 0.5, row - 0.5));
    add_bone_and_pursuers(plan, bone - start, bone, far_row);
    plan->level->settings[LEVEL_INK] = (far - brink) * HAND_CELL.x;
    plan_sketch(plan, brink - 3, row - 1);
    plan_sketch(plan, far - 4, row - 1);
}

/* A spring pad out on a pillar throws the dog up to a cliff. */
static void springboard(struct plan *plan)
{
    int start = plan_random(plan, 7, 11);
    int brink = start + plan_random(plan, 10, 13);
    int pillar = brink + plan_random(plan, 13, 17);
    int row = plan_random(plan, 14, 16);
    int top = row + plan_random(plan, 0, 2);
    int cliff = pillar + plan_random(plan, 17, 19);
    int cliff_row = top - plan_random(plan, 5, 6);
    int bone = int_min(cliff + 16, RIGHT - 4);
    near_bank(plan, start, brink, row);
    plan_pit_to(plan, pillar, top);
    plan_corner(plan, pillar + 3, top);
    plan_corner(plan, pillar + 3, top + 1);
    plan_corner(plan, pillar + 10, top + 1);
    plan_corner(plan, cliff - 2, top + 2);
    plan_corner(plan, cliff, cliff_row);
    far_bank(plan, bone);
    struct level_piece *spring =
        plan_box(plan, KIND_SPRING, (struct bounds){{pillar + 3, top}, {pillar + 10, top + 1}});
    spring->numbers[SPRING_SPEED] = 850;
    spring->numbers[SPRING_TILT] = plan->mirrored ? -20 : 20;
    add_walker(plan, start, row, 1);
    add_bone_and_pursuers(plan, bone - start - 8, bone, cliff_row);
    plan_sketch(plan, brink - 4, row - 2);
    plan_sketch(plan, pillar + 1, top - 1);
}

/* An open road under the swarm. A flower holds the bees off only for the first of the way. */
static void downpour(struct plan *plan)
{
    int start = plan_random(plan, 12, 20);
    int bone = start + plan_random(plan, 40, 50);
    int row = plan_random(plan, 17, 19);
    int middle = start + plan_random(plan, 18, 26);
    plan_land_from_edge(plan, start - 10, row);
    plan_corner(plan, middle, row);
    plan_corner(plan, middle + 12, row + plan_random(plan, -1, 1));
    int bone_row = plan->row;
    far_bank(plan, bone);
    int shelf = middle + plan_random(plan, -4, 6);
    int height = plan_random(plan, 7, 9);
    plan_corner(plan, shelf - 5, height);
    plan_corner(plan, shelf + 5, height);
    plan_corner(plan, shelf + 3, height + 1);
    plan_corner(plan, shelf - 1, height + 2);
    plan_corner(plan, shelf - 4, height + 1);
    plan_close(plan);
    plan_stand(plan, KIND_FLOWER, shelf, height)->numbers[FLOWER_SECONDS] = 1;
    add_walker(plan, start, row, 1);
    plan_stand(plan, KIND_BONE, bone, bone_row);
    plan_hive_near(plan, shelf - 10, 2, height - 4, 4);
    plan_sketch(plan, start - 6, row - 2);
    plan_sketch(plan, start - 6, row - 4);
    plan_sketch(plan, start + 5, row - 4);
    plan_sketch(plan, start + 5, row - 2);
}

// clang-format off
static const struct family families[] = {
    {crossing, 1, 2, 0, {"crossing", "ford", "footbridge"},
     "The dog looks only at the bone. Give it something to walk on."},
    {climb, 1, 4, 0, {"climb", "stile", "bank"},
     "The dog turns back at a wall, but trots up a gentle slope."},
    {turnabout, 1, 1, 0, {"detour", "brink", "mistake"},
     "The bone is behind the dog. It turns at anything that stays standing."},
    {return_trip, 4, 7, 0, {"errand", "circuit", "outing"},
     "Two bones: the line must take the dog there, and send it back."},
    {switchback, 3, 7, 0, {"switchback", "hairpin", "shelf"},
     "A drop does no harm. The dog needs a floor to land on, and a reason to turn."},
    {trapdoor, 1, 4, TWIST_BEES, {"trapdoor", "pitfall", "hatch"},
     "The bridge is also the lid, so it must stay down."},
    {meeting, 2, 4, 0, {"meeting", "reunion", "tryst"},
     "Both dogs are on their way, and neither will stop at the edge."},
    {drawbridge, 4, 7, 0, {"drawbridge", "gangway", "seesaw"},
     "The ink is too short for a bridge. A plank on a nail tips under the dog."},
    {springboard, 2, 5, 0, {"leap", "springboard", "bounce"},
     "The pad throws whatever touches it, the line too."},
    {downpour, 1, 1, 0, {"lane", "stroll", "road"},
     "The flower will not last. A dog can carry its own roof."},
};
// clang-format on

const struct family_list walking_families = {families, COUNT_OF(families)};
