/*
 * The judge's accounts of energy. Each moving solid is owed at most the least that it has had, and
 * solids that touch or are tied pool theirs. Bees, motors, wind, wells, bombs, walkers, balloons
 * and spring pads may add to it; nothing else.
 */
#pragma once

#include "judge.h"

struct energy_account {
    double allowed; /* mass times units²/s² */
    bool open;      /* false until its first tick, and again after any push from outside */
};

/* Start from all zero. */
struct energy_books {
    struct energy_account *accounts; /* by the id of a solid */
    size_t count;
    long judged; /* ticks of single solids that had no excuse */
};

/* Call it with each tick's picture, in order. */
enum fault judge_energy(struct energy_books *books, const struct level *level,
                        const struct picture *picture);
void energy_books_free(struct energy_books *books);
