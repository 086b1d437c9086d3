/* Boards of least ink, which a host's known guests share. A guest has one entry on a board. */
#pragma once

#include "savethedog/store/guest.h"

enum { BOARD_MOST_LEADERS = 10, BOARD_BARS = 24 };

/* A level that changes starts a new board. */
struct board_id {
    const char *key;  /* of the level's record */
    uint64_t version; /* as in struct record */
};

struct board_entry {
    int64_t number; /* for board_round */
    int rank;       /* from 1; equal inks share one */
    int ink;
    bool is_own;
    char name[GUEST_NAME_SIZE];
};

struct board {
    int entry_count;
    struct board_entry leaders[BOARD_MOST_LEADERS]; /* of equal inks, the earlier comes first */
    int leader_count;
    struct board_entry own; /* all zero if the guest is not on the board */
    /* How many entries have each range of ink. The first starts at `least_ink`. */
    int bars[BOARD_BARS];
    int least_ink, bar_ink;
};

/* Keeps the round's code, unless the guest's entry is as good. It is on disk when this returns. */
bool board_enter(struct guest *guest, struct board_id id, int ink, const char *code,
                 struct error *error);

/* The bars reach up to `most_ink`. */
bool board_read(struct guest *guest, struct board_id id, int most_ink, struct board *board,
                struct error *error);

/* The bar that an amount of ink belongs to. */
int board_bar_of(const struct board *board, int ink);

/* An entry's code, for the caller to free; or NULL. */
char *board_round(struct guest *guest, int64_t number, struct error *error);
