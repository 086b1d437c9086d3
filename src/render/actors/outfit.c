#include "savethedog/render/outfit.h"

#include <string.h>

#include "actors.h"
#include "savethedog/base/memory.h"

#define NIGHT_NOSE COLOUR_RGB(0x5c4c54, 240, MAGENTA) /* a black one would vanish */
#define NOSE COLOUR_RGB(0x38242c, 236, MAGENTA)
#define SNOW COLOUR_RGB(0xfff6e4, 231, WHITE + BRIGHT)
#define CREAM COLOUR_RGB(0xfad4a4, 223, WHITE + BRIGHT) /* by day, 231 is lost on the sky */
#define RED_COLLAR COLOUR_RGB(0xe02838, 160, RED + BRIGHT)
#define BLUE_COLLAR COLOUR_RGB(0x2878f0, 27, BLUE + BRIGHT)

/* Fur is of a middle tone, so that dark eyes show on it, and it shows on snow and at night. */
static const struct dog_coat pepper = {COLOUR_RGB(0x9498a4, 246, WHITE),
                                       COLOUR_RGB(0x484c58, 239, BLUE),
                                       COLOUR_RGB(0x646874, 242, BLUE),
                                       SNOW,
                                       RED_COLLAR,
                                       NOSE};
static const struct dog_coat cocoa = {
    COLOUR_RGB(0xb47850, 137, RED),    COLOUR_RGB(0x5c3020, 52, MAGENTA),
    COLOUR_RGB(0x84502c, 94, MAGENTA), COLOUR_RGB(0xf4d4a4, 223, YELLOW),
    COLOUR_RGB(0x20c0b0, 37, CYAN),    NOSE};
static const struct dog_coat patch = {COLOUR_RGB(0xecdcc4, 223, WHITE + BRIGHT),
                                      COLOUR_RGB(0x3c3840, 237, BLUE),
                                      COLOUR_RGB(0x3c3840, 237, BLUE),
                                      COLOUR_RGB(0xc88848, 173, YELLOW),
                                      BLUE_COLLAR,
                                      NOSE};
static const struct dog_coat rusty = {
    COLOUR_RGB(0xe8602c, 202, RED + BRIGHT),  COLOUR_RGB(0x6c2418, 88, RED),
    COLOUR_RGB(0xb83c1c, 124, RED),           SNOW,
    COLOUR_RGB(0x30a848, 34, GREEN + BRIGHT), NOSE};
static const struct dog_coat candy = {COLOUR_RGB(0xff9cc8, 218, MAGENTA + BRIGHT),
                                      COLOUR_RGB(0xc8408c, 162, MAGENTA),
                                      COLOUR_RGB(0xec70ac, 205, MAGENTA),
                                      SNOW,
                                      BLUE_COLLAR,
                                      NOSE};
static const struct dog_coat comet = {COLOUR_RGB(0x9c88f8, 141, BLUE + BRIGHT),
                                      COLOUR_RGB(0x4830a8, 55, BLUE),
                                      COLOUR_RGB(0x6450d8, 62, BLUE),
                                      COLOUR_RGB(0xb8f8ff, 159, CYAN + BRIGHT),
                                      COLOUR_RGB(0xffd020, 220, YELLOW + BRIGHT),
                                      NOSE};
static const struct dog_coat mint = {COLOUR_RGB(0x68d0a8, 79, CYAN),
                                     COLOUR_RGB(0x186858, 23, BLUE),
                                     COLOUR_RGB(0x30a080, 36, GREEN),
                                     SNOW,
                                     RED_COLLAR,
                                     NOSE};
static const struct dog_coat goldie = {
    COLOUR_RGB(0xffd040, 221, YELLOW + BRIGHT), COLOUR_RGB(0xb87810, 136, YELLOW),
    COLOUR_RGB(0xe8a818, 178, YELLOW),          SNOW,
    COLOUR_RGB(0x8830c8, 92, MAGENTA),          NOSE};
static const struct dog_coat friend = {COLOUR_RGB(0xc87848, 173, RED + BRIGHT),
                                       COLOUR_RGB(0x58281c, 52, YELLOW),
                                       COLOUR_RGB(0x8c4428, 94, RED),
                                       SNOW,
                                       BLUE_COLLAR,
                                       NOSE};

/* By daylight, and under a dark sky. */
// clang-format off
#define STRIPE_RED {COLOUR_RGB(0xc81818, 160, RED), COLOUR_RGB(0xff6858, 203, RED + BRIGHT)}
#define STRIPE_ORANGE {COLOUR_RGB(0xd86000, 166, YELLOW), COLOUR_RGB(0xffa030, 214, YELLOW)}
#define STRIPE_GOLD {COLOUR_RGB(0xa88000, 136, YELLOW + BRIGHT), COLOUR_RGB(0xffe860, 227, YELLOW + BRIGHT)}
#define STRIPE_GREEN {COLOUR_RGB(0x046410, 22, GREEN + BRIGHT), COLOUR_RGB(0x68f060, 83, GREEN + BRIGHT)}
#define STRIPE_BLUE {COLOUR_RGB(0x1048d8, 26, BLUE + BRIGHT), COLOUR_RGB(0x60b0ff, 75, BLUE + BRIGHT)}
#define STRIPE_VIOLET {COLOUR_RGB(0x8818b0, 91, MAGENTA), COLOUR_RGB(0xd888ff, 177, MAGENTA)}
#define STRIPE_PLAIN {COLOUR_RGB(0x181820, 233, WHITE + BRIGHT), COLOUR_RGB(0xffffff, 231, WHITE + BRIGHT)}
// clang-format on

static const struct ink vine = {.stripes = {STRIPE_GREEN, STRIPE_PLAIN}};
static const struct ink tiger = {.stripes = {STRIPE_ORANGE, STRIPE_PLAIN}};
static const struct ink parrot = {.stripes = {STRIPE_RED, STRIPE_GREEN, STRIPE_GOLD}};
static const struct ink rainbow = {
    .stripes = {STRIPE_RED, STRIPE_ORANGE, STRIPE_GOLD, STRIPE_GREEN, STRIPE_BLUE, STRIPE_VIOLET}};
static const struct ink dusk = {.stripes = {STRIPE_VIOLET, STRIPE_RED, STRIPE_ORANGE}};

const struct reward rewards[] = {
    {"Ginger", REWARD_DOG, 0, {0}},
    {"Plain", REWARD_INK, 0, {0}},
    {"Pepper", REWARD_DOG, 8, {.coat = &pepper}},
    {"Vine", REWARD_INK, 18, {.ink = &vine}},
    {"Cocoa", REWARD_DOG, 30, {.coat = &cocoa}},
    {"Tiger", REWARD_INK, 45, {.ink = &tiger}},
    {"Patch", REWARD_DOG, 60, {.coat = &patch}},
    {"Parrot", REWARD_INK, 80, {.ink = &parrot}},
    {"Rusty", REWARD_DOG, 100, {.coat = &rusty}},
    {"Candy", REWARD_DOG, 125, {.coat = &candy}},
    {"Rainbow", REWARD_INK, 150, {.ink = &rainbow}},
    {"Comet", REWARD_DOG, 175, {.coat = &comet}},
    {"Mint", REWARD_DOG, 210, {.coat = &mint}},
    {"Dusk", REWARD_INK, 250, {.ink = &dusk}},
    {"Goldie", REWARD_DOG, 290, {.coat = &goldie}},
};
const size_t reward_count = COUNT_OF(rewards);

const struct reward *reward_find(enum reward_kind kind, const char *name)
{
    const struct reward *found = NULL;
    for (const struct reward *one = rewards; one < rewards + reward_count; one++)
        if (one->kind == kind && (found == NULL || (name != NULL && strcmp(one->name, name) == 0)))
            found = one;
    return found;
}

struct dog_coat outfit_coat_in(struct outfit outfit, const struct theme *theme)
{
    struct dog_coat coat = outfit.coat != NULL ? *outfit.coat : dog_coat_ginger;
    coat.fur = theme_lit(theme, coat.fur);
    coat.pale = theme_lit(theme, coat.pale);
    if (!theme->dark && coat.pale == theme_lit(theme, SNOW))
        coat.pale = CREAM;
    if (has_night_sky(theme))
        coat.nose = NIGHT_NOSE;
    return coat;
}

struct dog_coat outfit_friends_coat_in(struct outfit outfit, const struct theme *theme)
{
    return outfit_coat_in((struct outfit){.coat = outfit.coat == NULL ? &friend : NULL}, theme);
}
