/* Judges 10,000 random rounds, or: bench-fair COUNT [FIRST_SEED]. Fails if any has a fault. */
#include <stdio.h>
#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/parallel.h"
#include "support/random_scene.h"
#include "support/trial.h"

struct trials {
    struct trial *items;
    size_t count, first_seed;
};

static void run_one(void *context, size_t index)
{
    struct trials *trials = context;
    trials->items[index] = trial_run(trials->first_seed + index);
}

static void print_row(const struct trials *trials, enum scene_sort sort)
{
    int rounds = 0;
    int faults = 0;
    int crushing = 0;
    int taking_back = 0;
    int most_bees = 0;
    long ticks = 0;
    for (size_t i = 0; i < trials->count; i++) {
        const struct trial *trial = &trials->items[i];
        if (scene_sort_of(trials->first_seed + i) != sort)
            continue;
        rounds++;
        ticks += trial->ticks;
        most_bees = int_max(most_bees, (int)trial->bees);
        faults += trial->fault != FAULT_NONE;
        crushing += trial->rescues.bees_crushed > 0;
        taking_back += trial->rescues.moves_taken_back > 0;
    }
    printf("| %s | %d | %ld | %d | %d | %d | %d |\n", scene_sort_name(sort), rounds, ticks,
           most_bees, faults, crushing, taking_back);
}

int main(int count, char **arguments)
{
    struct trials trials = {
        .count = count > 1 ? strtoul(arguments[1], NULL, 10) : 10000,
        .first_seed = count > 2 ? strtoul(arguments[2], NULL, 10) : 0,
    };
    trials.items = memory_new(trials.count, sizeof *trials.items);
    sim_silence_engine();
    parallel_for(trials.count, parallel_cores(), run_one, &trials);

    puts("| Scenes | Rounds | Ticks | Most bees | Faults | Rounds with a crushed bee "
         "| Rounds with a move taken back |\n|---|--:|--:|--:|--:|--:|--:|");
    for (enum scene_sort sort = 0; sort < SCENE_SORTS; sort++)
        print_row(&trials, sort);
    int status = EXIT_SUCCESS;
    for (size_t i = 0; i < trials.count; i++) {
        if (trials.items[i].fault == FAULT_NONE)
            continue;
        printf("seed %zu, tick %d: %s\n", trials.first_seed + i, trials.items[i].ticks,
               fault_name(trials.items[i].fault));
        status = EXIT_FAILURE;
    }
    free(trials.items);
    return status;
}
