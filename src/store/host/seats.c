/*
 * Limits the visits that run at once. A visit locks one byte of an empty file among the host's
 * seats, and one among its guest's own. The system frees both however the visit ends.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "host_state.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"

/* More than one, since sshd takes a while to notice that a link has dropped. */
enum { VISITS_PER_GUEST = 3 };
#define FIRST_OWN_SEAT ((off_t)1 << 32)
#define OWN_SEATS_MASK (((uint64_t)1 << 56) - 1)

/* A file system without locks turns nobody away. */
static bool take_one_of(int seats, off_t first, int count)
{
    for (int i = 0; i < count; i++) {
        struct flock seat = {
            .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = first + i, .l_len = 1};
        if (fcntl(seats, F_SETLK, &seat) == 0 || (errno != EACCES && errno != EAGAIN))
            return true;
    }
    return false;
}

static off_t first_seat_of(const struct guest_key *key)
{
    return FIRST_OWN_SEAT + (off_t)(hash_text(key->hash) & OWN_SEATS_MASK) * VISITS_PER_GUEST;
}

bool seat_take(struct guest_def def, int *seats, struct error *error)
{
    char *path = memory_printf("%s/seats", def.folder);
    *seats = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    free(path);
    if (*seats < 0)
        return true;
    if (def.key != NULL && !take_one_of(*seats, first_seat_of(def.key), VISITS_PER_GUEST))
        return error_set(error, "your key is playing %d times already; close one of those first",
                         VISITS_PER_GUEST);
    return take_one_of(*seats, 0, def.most_visits) ||
           error_set(error, "every seat here is taken; please try again in a while");
}
