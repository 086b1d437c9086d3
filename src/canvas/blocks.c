#include "candidates.h"
#include "savethedog/base/memory.h"

#define PART(bits, bit, ...) ((1 & (bits) >> (bit)) * SAMPLE_BOX(__VA_ARGS__))
#define PAIR(bits, first, top, bottom)                                                             \
    (PART(bits, first, 0, top, 4, bottom) | PART(bits, (first) + 1, 4, top, 8, bottom))
#define QUADRANTS(bits) (PAIR(bits, 0, 0, 4) | PAIR(bits, 2, 4, 8))

/* Eight rows of samples make thirds of 3, 2 and 3. */
#define SEXTANTS(bits) (PAIR(bits, 0, 0, 3) | PAIR(bits, 2, 3, 5) | PAIR(bits, 4, 5, 8))

/* Unicode numbers the sextants by their bits, but leaves out the two that are half blocks. */
enum { FIRST_SEXTANT = 0x1fb00, LAST_SEXTANT = 0x1fb3b, LEFT_HALF = 21, RIGHT_HALF = 42 };

/* The Linux console has only the halves; every common font has all but the sextants. */
enum { CONSOLE_CANDIDATES = 2, FONT_CANDIDATES = 17 };

// clang-format off
#define SEXTANT(bits) {SEXTANTS(bits), FIRST_SEXTANT - 1 + (bits) - ((bits) > LEFT_HALF)}

const struct candidate block_candidates[] = {
    {SAMPLE_BOX(0, 4, 8, 8), L'▄'}, {SAMPLE_BOX(0, 0, 4, 8), L'▌'},
    {QUADRANTS(1), L'▘'}, {QUADRANTS(2), L'▝'}, {QUADRANTS(4), L'▖'},
    {QUADRANTS(8), L'▗'}, {QUADRANTS(9), L'▚'},
    {SAMPLE_BOX(0, 6, 8, 8), L'▂'}, {SAMPLE_BOX(0, 2, 8, 8), L'▆'},
    {SAMPLE_BOX(0, 7, 8, 8), L'▁'}, {SAMPLE_BOX(0, 5, 8, 8), L'▃'},
    {SAMPLE_BOX(0, 3, 8, 8), L'▅'}, {SAMPLE_BOX(0, 1, 8, 8), L'▇'},
    {SAMPLE_BOX(0, 0, 2, 8), L'▎'}, {SAMPLE_BOX(0, 0, 6, 8), L'▊'},
    /* No eighth of the width, which is one pixel and shows as a stray hair. */
    {SAMPLE_BOX(0, 0, 3, 8), L'▍'}, {SAMPLE_BOX(0, 0, 5, 8), L'▋'},
    SEXTANT(1), SEXTANT(2), SEXTANT(3), SEXTANT(4), SEXTANT(5), SEXTANT(6),
    SEXTANT(7), SEXTANT(8), SEXTANT(9), SEXTANT(10), SEXTANT(11), SEXTANT(12),
    SEXTANT(13), SEXTANT(14), SEXTANT(15), SEXTANT(16), SEXTANT(17), SEXTANT(18),
    SEXTANT(19), SEXTANT(20), SEXTANT(22), SEXTANT(23), SEXTANT(24), SEXTANT(25),
    SEXTANT(26), SEXTANT(27), SEXTANT(28), SEXTANT(29), SEXTANT(30), SEXTANT(31),
};
// clang-format on

size_t block_candidate_count(struct look look)
{
    if (look.console)
        return CONSOLE_CANDIDATES;
    return look.mosaics ? COUNT_OF(block_candidates) : FONT_CANDIDATES;
}

static const wchar_t quadrant_glyphs[] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

wchar_t block_of_quadrants(unsigned quadrants)
{
    return quadrant_glyphs[quadrants];
}

sample_mask block_samples(wchar_t glyph)
{
    if (glyph >= FIRST_SEXTANT && glyph <= LAST_SEXTANT) {
        unsigned bits = (unsigned)(glyph - FIRST_SEXTANT) + 1;
        bits += bits >= LEFT_HALF;
        bits += bits >= RIGHT_HALF;
        return SEXTANTS(bits);
    }
    if (glyph < L'▀' || glyph > L'▟')
        return 0;
    if (glyph >= L'▁' && glyph <= L'█')
        return SAMPLE_BOX(0, L'█' - glyph, 8, 8);
    if (glyph >= L'▉' && glyph <= L'▏')
        return SAMPLE_BOX(0, 0, L'▐' - glyph, 8);
    const wchar_t *found = wcschr(quadrant_glyphs, glyph);
    return found != NULL ? QUADRANTS((unsigned)(found - quadrant_glyphs)) : 0;
}
