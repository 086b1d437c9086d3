/* The folder in which a kiosk keeps its guests: a database that they share, and a store for each.
 */
#pragma once

#include <stdint.h>
#include <time.h>

#include "savethedog/base/error.h"

enum { GUEST_NAME_SIZE = 64, GUEST_NAME_MOST_COLUMNS = 20 };

/* A hash of a public key, in hexadecimal. The key itself is never kept. */
struct guest_key {
    char hash[33];
};

/* The first key in a file such as sshd's SSH_USER_AUTH or a guest's id_ed25519.pub. */
bool guest_key_read(const char *path, struct guest_key *key, struct error *error);

struct host;

/* Opens a folder that already holds guests. */
struct host *host_open(const char *folder, struct error *error);
void host_close(struct host *host);

struct guest_summary {
    const char *name;
    int boards; /* that the guest is on */
    time_t first_day, last_day;
};

/* In the order of their first visits. */
typedef void guest_visitor(const struct guest_summary *guest, void *context);
bool host_each_guest(struct host *host, guest_visitor *visit, void *context, struct error *error);

/* The case of ASCII letters does not count. */
bool host_find_guest(struct host *host, const char *name, struct guest_key *key,
                     struct error *error);

/* With the guest's files, and their place on every board. */
bool host_remove_guest(struct host *host, struct guest_key key, struct error *error);
