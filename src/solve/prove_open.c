/* The proof that no-draw zones leave most of the world to the pen. */
#include "proofs.h"

enum { SAMPLE_SPACING = 8, MOST_COVERED_PERCENT = 25 };

static bool is_in_no_draw_zone(const struct level_pieces *zones, vec2 point)
{
    for (size_t i = 0; i < zones->count; i++)
        if (zones->items[i].kind == KIND_NO_DRAW && level_piece_contains(&zones->items[i], point))
            return true;
    return false;
}

static double share_covered(const struct level_pieces *zones)
{
    int covered = 0;
    int all = 0;
    for (int y = SAMPLE_SPACING / 2; y < WORLD_HEIGHT; y += SAMPLE_SPACING)
        for (int x = SAMPLE_SPACING / 2; x < WORLD_WIDTH; x += SAMPLE_SPACING, all++)
            covered += is_in_no_draw_zone(zones, (vec2){x, y});
    return (double)covered / all;
}

struct check_finding prove_open(const struct checker *checker, struct check_report *report)
{
    const struct level_pieces *zones = &checker->runner.level->sections[LEVEL_ZONES];
    for (size_t i = 0; i < zones->count; i++)
        report->no_draw_zones += zones->items[i].kind == KIND_NO_DRAW;
    if (report->no_draw_zones == 0)
        return finding_new(checker, CHECK_SKIPPED, NULL, "there is no no-draw zone");
    report->no_draw_share = share_covered(zones);
    double percent = 100 * report->no_draw_share;
    if (percent <= MOST_COVERED_PERCENT)
        return finding_new(checker, CHECK_HOLDS, NULL, "no-draw zones cover %.1f%% of the world",
                           percent);
    return finding_new(checker, CHECK_BROKEN, NULL,
                       "no-draw zones cover %.1f%% of the world, over %d%%", percent,
                       MOST_COVERED_PERCENT);
}
