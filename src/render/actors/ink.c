#include "savethedog/render/ink.h"

#define NOTABLE_RATIO 1.4 /* to the usual value, from which a line looks different */

#define BLUE_BY_DAY COLOUR_RGB(0x0c1478, 18, WHITE + BRIGHT)
#define BLUE_AT_NIGHT COLOUR_RGB(0x48c8ff, 81, WHITE + BRIGHT) /* paler, it passes for ice */

static const struct ink plain = {.solid = false};
static const struct ink heavy = {COLOUR_RGB(0x101450, 17, WHITE), COLOUR_RGB(0x90acf0, 111, WHITE),
                                 .solid = true};
static const struct ink light = {COLOUR_RGB(0x5010a0, 55, MAGENTA + BRIGHT),
                                 COLOUR_RGB(0xe0c0ff, 183, MAGENTA + BRIGHT), .solid = false};
static const struct ink slippery = {COLOUR_RGB(0x005c60, 23, CYAN + BRIGHT),
                                    COLOUR_RGB(0x90ffc0, 121, CYAN + BRIGHT), .solid = false};
static const struct ink sticky = {COLOUR_RGB(0x880c40, 89, RED + BRIGHT),
                                  COLOUR_RGB(0xffb8d4, 218, RED + BRIGHT), .solid = false};

static double ratio(const struct level *level, enum tunable which)
{
    return level->tuning.value[which] / tuning_table[which].standard;
}

const struct ink *ink_of_level(const struct level *level)
{
    if (ratio(level, TUNE_LINE_DENSITY) > NOTABLE_RATIO)
        return &heavy;
    if (ratio(level, TUNE_LINE_FRICTION) < 1 / NOTABLE_RATIO)
        return &slippery;
    if (ratio(level, TUNE_LINE_FRICTION) > NOTABLE_RATIO)
        return &sticky;
    return ratio(level, TUNE_LINE_DENSITY) < 1 / NOTABLE_RATIO ? &light : &plain;
}

static colour ink_colour(const struct ink *ink, const struct theme *theme)
{
    colour own = theme->dark ? ink->on_dark : ink->on_light;
    colour usual = theme->dark ? BLUE_AT_NIGHT : BLUE_BY_DAY;
    return own != COLOUR_NONE ? own : usual;
}

const struct ink *ink_in_use(const struct level *level, const struct ink *chosen)
{
    const struct ink *own = ink_of_level(level);
    return own == &plain && chosen != NULL ? chosen : own;
}

colour ink_band_colour(const struct ink *ink, const struct theme *theme, size_t band)
{
    size_t count = 0;
    while (ink->stripes[count].on_light != COLOUR_NONE)
        count++;
    if (count == 0)
        return ink_colour(ink, theme);
    struct ink_stripe stripe = ink->stripes[band % count];
    return theme->dark ? stripe.on_dark : stripe.on_light;
}
