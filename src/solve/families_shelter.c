/* Dogs on firm ground, which need a door, a lid or a roof. */
#include "families.h"
#include "savethedog/base/memory.h"

static void burrow(struct plan *plan)
{
    int middle = plan_random(plan, 24, 60);
    int neck = plan_random(plan, 3, 9);
    int room = neck + plan_random(plan, 3, 7);
    int rim = plan_random(plan, 11, 14);
    int far_rim = rim + plan_random(plan, -2, 1);
    int floor = plan_random(plan, 20, 21);
    plan_land_from_edge(plan, middle - neck - 5, rim);
    plan_corner(plan, middle - neck, rim);
    plan_corner(plan, middle - neck, rim + 2);
    plan_corner(plan, middle - room, floor - 3);
    plan_corner(plan, middle - room, floor);
    plan_corner(plan, middle + room, floor);
    plan_corner(plan, middle + room, floor - 3);
    plan_corner(plan, middle + neck, far_rim + 2);
    plan_corner(plan, middle + neck, far_rim);
    plan_land_to_edge(plan);
    plan_dog_on(plan, middle - room + 5, floor);
    if (room > 9)
        plan_dog_on(plan, middle + room - 5, floor);
    plan_hive_near(plan, middle - 12, 8, 4, 6);
    plan_hive_near(plan, middle + 12, 8, 5, 4);
}

/* A hill at the left edge with a hollow in it, whose mouth faces right. */
static void hollow_hill(struct plan *plan, int mouth, int ceiling, int floor, int lip)
{
    plan_corner(plan, 0, BOTTOM);
    plan_corner(plan, 0, ceiling - 3);
    plan_corner(plan, mouth / 2, ceiling - plan_random(plan, 4, 5));
    plan_corner(plan, mouth - 2, ceiling - 2);
    plan_corner(plan, mouth, ceiling + lip);
    plan_corner(plan, mouth - 4, ceiling + lip);
    plan_corner(plan, mouth - 4, ceiling);
    plan_corner(plan, 6, ceiling);
    plan_corner(plan, 3, ceiling + 2);
    plan_corner(plan, 4, floor);
    plan_corner(plan, mouth - 4, floor);
    plan_corner(plan, mouth - 4, floor - lip / 2);
    plan_corner(plan, mouth + 2, floor - lip / 2);
}

static void cave(struct plan *plan)
{
    int mouth = plan_random(plan, 28, 38);
    int floor = plan_random(plan, 16, 20);
    int ceiling = floor - plan_random(plan, 5, 8);
    hollow_hill(plan, mouth, ceiling, floor, plan_random(plan, 0, 1));
    int doorstep = mouth + plan_random(plan, 6, 12);
    plan_corner(plan, doorstep, int_min(floor + plan_random(plan, 0, 3), BOTTOM - 1));
    plan_land_to_edge(plan);
    plan_dog_on(plan, 8, floor);
    plan_dog_on(plan, mouth - 9, floor);
    plan_hive_near(plan, 68, 6, ceiling + plan_random(plan, 0, 2), 4);
    plan_hive_near(plan, 50, 6, 3, 4);
}

static void nest(struct plan *plan)
{
    int mouth = plan_random(plan, 27, 33);
    int floor = plan_random(plan, 15, 18);
    int ceiling = floor - plan_random(plan, 6, 7);
    int perch = plan_random(plan, 52, 68);
    int top = floor - plan_random(plan, 1, 4);
    hollow_hill(plan, mouth, ceiling, floor, 2);
    plan_corner(plan, mouth + 6, BOTTOM - 1);
    plan_hills_to(plan, perch - 10, BOTTOM - 2);
    plan_corner(plan, perch - 5, top);
    plan_corner(plan, perch + 5, top);
    plan_land_to_edge(plan);
    plan_dog_on(plan, perch, top);
    plan_hive_near(plan, 8, 0, floor - 3, 3);
    plan_hive_near(plan, mouth - 10, 0, floor - 3, 3);
    plan->level->settings[LEVEL_INK] = 250;
}

static void island(struct plan *plan)
{
    int middle = plan_random(plan, 20, 60);
    int half = plan_random(plan, 4, 9);
    int top = plan_random(plan, 8, 12);
    plan_land_from_edge(plan, RIGHT / 2, BOTTOM - 1);
    plan_land_to_edge(plan);
    plan_corner(plan, middle - half, top);
    plan_corner(plan, middle + half, top);
    plan_corner(plan, middle + half - 1, top + 1);
    plan_corner(plan, middle + plan_random(plan, -2, 2), top + half / 3 + 1);
    plan_corner(plan, middle - half + 1, top + 1);
    plan_close(plan);
    plan_dog_on(plan, half > 7 ? middle - 4 : middle, top);
    if (half > 7)
        plan_dog_on(plan, middle + 4, top);
    plan_hive_near(plan, middle - 22, 6, plan_random(plan, 12, 15), 5);
    plan_hive_near(plan, middle + 22, 6, plan_random(plan, 5, 15), 5);
}

static void steps(struct plan *plan)
{
    int column = plan_random(plan, 26, 48);
    int row = plan_random(plan, 18, 20);
    plan_land_from_edge(plan, column - 6, row);
    plan_hive_near(plan, column - 20, 4, row - 6, 5);
    for (int step = 0; step < 2; step++) {
        plan_dog_on(plan, column + 5, row);
        column += plan_random(plan, 10, 13);
        plan_corner(plan, column, row);
        row -= plan_random(plan, 3, 5);
        plan_corner(plan, column, row);
    }
    plan_land_to_edge(plan);
    plan_hive_near(plan, column + 4, 6, 3, 5);
}

static void cracked_roof(struct plan *plan)
{
    int roof = plan_random(plan, 9, 12);
    int floor = plan_random(plan, 19, 21);
    int wide = plan_random(plan, 1, 3);
    int column = plan_random(plan, 12, 16);
    int first = column;
    for (int crack = 0; crack < 5; crack++) {
        int width = crack == wide ? plan_random(plan, 6, 9) : 2;
        if (crack == wide)
            plan_hive_near(plan, column + width / 2, 6, roof - 5, 10);
        column += width;
        if (crack == 4)
            break;
        plan_corner(plan, column, roof);
        plan_corner(plan, column + plan_random(plan, 6, 9), roof);
        plan_corner(plan, plan->column, roof + 2);
        int end = plan->column;
        plan_corner(plan, column, roof + 2);
        plan_close(plan);
        column = end;
    }
    plan_land_from_edge(plan, first, roof);
    plan_corner(plan, first, roof + 2);
    plan_corner(plan, first - 5, roof + 5);
    plan_corner(plan, first - 2, floor);
    plan_corner(plan, column + 2, floor);
    plan_corner(plan, column + 5, roof + 5);
    plan_corner(plan, column, roof + 2);
    plan_corner(plan, column, roof);
    plan_land_to_edge(plan);
    plan_dog_on(plan, plan_random(plan, first + 6, column - 6), floor);
}

/* The hives are in a chamber under the ground, and the dogs too far apart for one roof. */
static void crater(struct plan *plan)
{
    int middle = plan_random(plan, 32, 48);
    int neck = plan_random(plan, 4, 7);
    int rim = plan_random(plan, 11, 13);
    int far_rim = rim + plan_random(plan, -1, 1);
    int left = middle - plan_random(plan, 20, 25);
    int right = middle + plan_random(plan, 20, 25);
    plan_land_from_edge(plan, left - 5, rim - 2);
    plan_corner(plan, left + 4, rim - 2);
    plan_corner(plan, middle - neck - 7, rim);
    plan_corner(plan, middle - neck, rim);
    plan_corner(plan, middle - neck, rim + 2);
    plan_corner(plan, middle - 17, rim + 4);
    plan_corner(plan, middle - 15, BOTTOM - 1);
    plan_corner(plan, middle + 15, BOTTOM - 1);
    plan_corner(plan, middle + 17, far_rim + 4);
    plan_corner(plan, middle + neck, far_rim + 2);
    plan_corner(plan, middle + neck, far_rim);
    plan_corner(plan, middle + neck + 7, far_rim);
    plan_corner(plan, right - 4, far_rim - 1);
    plan_corner(plan, right + 5, far_rim - 1);
    plan_land_to_edge(plan);
    plan_dog_on(plan, left, rim - 2);
    plan_dog_on(plan, right, far_rim - 1);
    plan_hive_near(plan, middle - 10, 1, BOTTOM - 4, 2);
    plan_hive_near(plan, middle + 10, 1, BOTTOM - 4, 2);
    struct level_pieces *hives = &plan->level->sections[LEVEL_HIVES];
    for (size_t i = 0; i < hives->count; i++)
        hives->items[i].kind = KIND_SCOUT_HIVE;
    plan_sketch(plan, middle - neck - 5, rim - 1);
    plan_sketch(plan, middle + neck + 4, far_rim - 1);
    plan_sketch(plan, middle - neck - 5, rim - 2);
}

/* A hollow in a cliff that faces right, with a dog in it. */
static void niche(struct plan *plan, int face, int ceiling)
{
    int depth = plan_random(plan, 11, 14);
    plan_corner(plan, face, ceiling);
    plan_corner(plan, face - depth, ceiling);
    plan_corner(plan, face - depth, ceiling + 4);
    plan_corner(plan, face, ceiling + 4);
    plan_dog_on(plan, face - depth + 4, ceiling + 4);
}

/* Two niches over a drop, one above the other, and a nail by the cliff's top. */
static void gate(struct plan *plan)
{
    int face = plan_random(plan, 20, 36);
    int top = plan_random(plan, 4, 5);
    plan_corner(plan, 0, BOTTOM);
    plan_corner(plan, 0, top + 1);
    plan_corner(plan, face / 2, top - 1);
    plan_corner(plan, face - 2, top);
    niche(plan, face, top + 2);
    niche(plan, face, top + 8);
    plan_deadly_pit_to(plan, face + plan_random(plan, 24, 30), plan_random(plan, 16, 18));
    plan_land_to_edge(plan);
    int nail = face + plan_random(plan, 3, 7);
    int height = top + plan_random(plan, -1, 0);
    plan_add(plan, KIND_NAIL, SHAPE_POINT, plan_point(plan, nail + 0.5, height + 0.5));
    plan_hive_near(plan, face + 16, 2, top + 11, 3);
    plan_hive_near(plan, face + 30, 4, 3, 3);
    plan->level->settings[LEVEL_INK] = 600;
    plan_sketch(plan, nail + 1, height - 1);
    plan_sketch(plan, face + 1, top + 2);
    plan_sketch(plan, face + 1, top + 12);
}

/* A bomb is about to roll off a bluff, onto the dog below. */
static void rockfall(struct plan *plan)
{
    int bluff = plan_random(plan, 20, 28);
    int top = plan_random(plan, 9, 11);
    int floor = top + plan_random(plan, 6, 7);
    int brink = bluff + plan_random(plan, 23, 27);
    plan_corner(plan, 0, BOTTOM);
    plan_corner(plan, 0, top - 4);
    plan_corner(plan, bluff - 15, top - 2);
    plan_corner(plan, bluff - 5, top - 1);
    plan_corner(plan, bluff - 5, top);
    plan_corner(plan, bluff, top);
    plan_corner(plan, bluff, floor);
    plan_corner(plan, brink, floor);
    plan_deadly_pit_to(plan, brink + plan_random(plan, 14, 16), floor + plan_random(plan, 0, 1));
    plan_land_to_edge(plan);
    plan_dog_on(plan, brink - 6, floor);
    struct level_piece *bomb =
        plan_add(plan, KIND_BOMB, SHAPE_CIRCLE, plan_point(plan, bluff - 12, top - 3));
    bomb->radius = 28;
    bomb->numbers[BOMB_FUSE] = 5.5;
    bomb->numbers[BOMB_REACH] = 600;
    plan_hive_near(plan, 72, 3, plan_random(plan, 7, 10), 3);
    plan_hive_near(plan, 50, 6, 3, 3);
    plan_sketch(plan, bluff - 3, top - 1);
    plan_sketch(plan, brink - 1, floor - 4);
    plan_sketch(plan, brink - 1, floor);
}

/* A bear some way from the dog, which the bees must be led past. */
static void bear(struct plan *plan)
{
    int dog = plan_random(plan, 20, 38);
    int floor = plan_random(plan, 16, 19);
    int bear = dog + plan_random(plan, 19, 21) + (int)(3 * plan->hardness);
    int lair = int_min(floor + plan_random(plan, -2, 2), BOTTOM - 1);
    plan_land_from_edge(plan, dog - 10, floor);
    plan_corner(plan, dog + 8, floor);
    if (plan_dares(plan, 0.3))
        plan_pit_to(plan, bear - 5, int_min(lair, floor));
    else
        plan_corner(plan, bear - 5, lair);
    lair = plan->row;
    plan_corner(plan, int_min(bear + 9, RIGHT - 1), lair);
    plan_land_to_edge(plan);
    plan_dog_on(plan, dog, floor);
    plan_stand(plan, KIND_BEAR, bear, lair)->numbers[BEAR_STINGS] = plan_random(plan, 5, 7);
    plan_hive_near(plan, dog - 12, 4, plan_random(plan, 4, 8), 8);
    plan->level->goal = GOAL_STING;
    plan_sketch(plan, dog - 7, floor);
    plan_sketch(plan, dog - 7, floor - 8);
    plan_sketch(plan, bear - 6, lair - 2);
}

/* The bear stands on the bees' way to the dog, but a flower keeps them from setting out. */
static void garden(struct plan *plan)
{
    int flower = plan_random(plan, 19, 24);
    int bed = plan_random(plan, 11, 14);
    int half = plan_random(plan, 5, 7);
    int bear = flower + plan_random(plan, 25, 28);
    int floor = plan_random(plan, 16, 18);
    plan_land_from_edge(plan, flower - half - 3, floor + 1);
    plan_corner(plan, flower - half, bed);
    plan_corner(plan, flower + half, bed);
    plan_corner(plan, flower + half + 2, floor);
    plan_pit_to(plan, bear - 5, floor);
    plan_corner(plan, bear + 11, floor);
    int dog = bear + plan_random(plan, 18, 22);
    plan_corner(plan, dog - 5, floor + 2);
    plan_corner(plan, dog + 5, floor + 2);
    plan_land_to_edge(plan);
    plan_dog_on(plan, dog, floor + 2);
    plan_stand(plan, KIND_BEAR, bear, floor)->numbers[BEAR_STINGS] = 6;
    struct level_piece *bloom = plan_stand(plan, KIND_FLOWER, flower, bed);
    bloom->numbers[PROP_MASS] = 12;
    bloom->numbers[FLOWER_SECONDS] = 20;
    bloom->numbers[FLOWER_RANGE] = 280;
    plan_hive_near(plan, flower - 13, 1, bed - 4, 6);
    plan->level->goal = GOAL_STING;
    plan_sketch(plan, flower - 5, bed);
    plan_sketch(plan, flower, bed - 5);
    plan_sketch(plan, flower + 5, bed);
}

// clang-format off
static const struct family families[] = {
    {burrow, 1, 1, TWIST_NEEDED | TWIST_BEES | TWIST_WIND | TWIST_ICE, {"burrow", "hollow", "den"},
     "The ground is most of a shelter already."},
    {cave, 1, 1, TWIST_NEEDED | TWIST_BEES | TWIST_ICE, {"cave", "grotto", "porch"},
     "Lean on the rock, and the swarm holds the door shut."},
    {nest, 1, 1, TWIST_NEEDED | TWIST_BEES | TWIST_ICE, {"nest", "cellar", "vault"},
     "Ink is short. Stop the bees where their way is narrow."},
    {island, 1, 1, TWIST_NEEDED | TWIST_BEES | TWIST_WIND | TWIST_ICE, {"island", "perch", "rock"},
     "Leave no way in from below."},
    {steps, 1, 1, TWIST_NEEDED | TWIST_BEES | TWIST_WIND | TWIST_ICE, {"steps", "ledges", "stairs"},
     "One line has to cover both floors."},
    {cracked_roof, 1, 1, TWIST_NEEDED | TWIST_BEES | TWIST_WIND, {"barn", "ruin", "attic"},
     "Only one crack is as wide as a bee."},
    {crater, 1, 2, TWIST_ICE, {"crater", "cistern", "well"},
     "The swarm will throw a light lid off. More ink is more weight."},
    {gate, 1, 2, TWIST_BEES, {"gate", "eyrie", "latch"},
     "There is no doorstep to stand a door on. Hang it."},
    {rockfall, 3, 7, 0, {"bluff", "rockfall", "scree"},
     "See where the bomb rolls to, and send it somewhere else."},
    {bear, 1, 5, 0, {"picnic", "clearing", "thief"},
     "Bees slide along a line towards the dog. Let that take them to the bear."},
    {garden, 1, 4, 0, {"garden", "border", "bed"},
     "While the bees can see the flower, they go nowhere."},
};
// clang-format on

const struct family_list shelter_families = {families, COUNT_OF(families)};
