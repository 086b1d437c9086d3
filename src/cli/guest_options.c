#include "guest_options.h"

#include <stdlib.h>
#include <sys/resource.h>

enum { USUAL_MOST_GUESTS = 20000, USUAL_MOST_VISITS = 200 };
#define GUEST_MOST_MEMORY ((rlim_t)512 << 20)

/* Only a pasted level with thousands of bees comes near it. The end must not fill the disk either.
 */
static void limit_memory(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifndef __SANITIZE_ADDRESS__ /* which reserves terabytes */
    setrlimit(RLIMIT_DATA, &(struct rlimit){GUEST_MOST_MEMORY, GUEST_MOST_MEMORY});
#endif
}

static bool has_what_it_needs(const struct call *call, const char *option, const char *needed)
{
    if (call_option(call, option) == NULL || call_option(call, needed) != NULL)
        return true;
    report_usage("--%s needs --%s", option, needed);
    return false;
}

bool call_admit_guest(const struct call *call, struct guest **guest)
{
    static const struct level_number guests = {"--most-guests",   "",   1,   1e6,
                                               USUAL_MOST_GUESTS, true, NULL};
    static const struct level_number visits = {"--most-visits",   "",   1,   1e4,
                                               USUAL_MOST_VISITS, true, NULL};
    double most_guests = guests.standard;
    double most_visits = visits.standard;
    *guest = NULL;
    if (!has_what_it_needs(call, "guests", "kiosk") ||
        !has_what_it_needs(call, "most-guests", "guests") ||
        !has_what_it_needs(call, "most-visits", "guests") ||
        !call_number(call, &guests, &most_guests) || !call_number(call, &visits, &most_visits))
        return false;
    const char *folder = call_option(call, "guests");
    if (folder == NULL)
        return true;
    if (folder[0] == '\0') {
        report_usage("--guests needs the name of a folder");
        return false;
    }
    struct error error;
    struct guest_key key;
    const char *methods = getenv("SSH_USER_AUTH");
    bool has_key = methods != NULL && guest_key_read(methods, &key, &error);
    limit_memory();
    *guest = guest_arrive(
        (struct guest_def){folder, has_key ? &key : NULL, (int)most_guests, (int)most_visits},
        &error);
    if (*guest == NULL)
        report_usage("%s", error.message);
    return *guest != NULL;
}
