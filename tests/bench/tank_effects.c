/* What the net and particles add to the bytes of every built-in level's round. */
#include <stdio.h>

#include "savethedog/level/campaign.h"
#include "savethedog/sim/round.h"
#include "support/effects_bytes.h"

static void measure(const char *name, bool solved)
{
    double off = 0;
    double on = 0;
    double worst = 0;
    int worst_level = 0;
    for (int number = 1; number <= campaign_level_count(); number++) {
        struct level *level = campaign_load(number);
        const struct path *stroke = solved ? &level->solution : &(struct path){0};
        double without = (double)round_bytes(level, stroke, false);
        double with = (double)round_bytes(level, stroke, true);
        off += without;
        on += with;
        if (with / without > worst) {
            worst = with / without;
            worst_level = number;
        }
        level_destroy(level);
    }
    printf("| %s | %.0f | %.0f | %.0f%% | %.0f%% (level %d) |\n", name,
           off / campaign_level_count() / 1000, on / campaign_level_count() / 1000,
           100 * (on / off - 1), 100 * (worst - 1), worst_level);
}

int main(void)
{
    sim_silence_engine();
    printf("| %d levels, 80x24, 30 fps | kB a round, off | on | Added | Most added |\n"
           "|---|--:|--:|--:|--:|\n",
           campaign_level_count());
    measure("Won with the solution", true);
    measure("Lost with no line", false);
    return 0;
}
