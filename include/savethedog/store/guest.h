/* One visit to a kiosk that remembers its guests. */
#pragma once

#include "savethedog/store/host.h"
#include "savethedog/store/store.h"

struct guest_def {
    const char *folder;          /* the host's; made if it is not there */
    const struct guest_key *key; /* NULL for a guest who has none */
    int most_guests;             /* that are remembered */
    int most_visits;             /* at once */
};

struct guest;

/*
 * NULL if there are too many visits already. Whatever else goes wrong, the guest plays, and their
 * store's first notice says what will not be kept.
 */
struct guest *guest_arrive(struct guest_def def, struct error *error);
void guest_leave(struct guest *guest);

/* The caller closes it. */
struct store *guest_open_store(const struct guest *guest);

/* Whether the host knows the guest, who then has a name and may use the boards. */
bool guest_is_known(const struct guest *guest);
const char *guest_name(const struct guest *guest);

/* Refuses a name that is empty, too long, not plain text or another guest's. */
bool guest_rename(struct guest *guest, const char *name, struct error *error);
