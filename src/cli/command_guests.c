#include "json.h"
#include "savethedog/store/host.h"

static const struct command_option options[] = {
    {"remove", "NAME", "Remove a guest, with their stars and entries", 0},
    {"remove-key", "FILE", "The same for the guest with this public key", 0},
    {0},
};

enum { DATE_SIZE = 16 };

static const char *date_of(time_t day, char text[DATE_SIZE])
{
    struct tm parts = {0};
    gmtime_r(&day, &parts);
    return strftime(text, DATE_SIZE, "%Y-%m-%d", &parts) > 0 ? text : "";
}

static void print_guest(const struct guest_summary *guest, void *context)
{
    const bool *as_json = context;
    char first[DATE_SIZE];
    char last[DATE_SIZE];
    if (*as_json)
        json_print_line(stdout, json_pack("{ss ss ss si}", "name", guest->name, "first_visit",
                                          date_of(guest->first_day, first), "last_visit",
                                          date_of(guest->last_day, last), "boards", guest->boards));
    else
        printf("%-11s  %-10s  %6d  %s\n", date_of(guest->first_day, first),
               date_of(guest->last_day, last), guest->boards, guest->name);
}

static bool list(struct host *host, bool as_json, struct error *error)
{
    if (!as_json)
        puts("First visit  Last visit  Boards  Name");
    return host_each_guest(host, print_guest, &as_json, error);
}

static enum status run(const struct call *call)
{
    const char *folder = call->arguments[0];
    const char *name = call_option(call, "remove");
    const char *key_file = call_option(call, "remove-key");
    if (name != NULL && key_file != NULL)
        return report_usage("give either --remove or --remove-key");
    struct error error;
    struct guest_key key;
    if (key_file != NULL && !guest_key_read(key_file, &key, &error))
        return report_error(key_file, &error);
    struct host *host = host_open(folder, &error);
    if (host == NULL)
        return report_usage("%.200s holds no guests that can be read: %s", folder, error.message);
    bool done;
    if (name != NULL)
        done = host_find_guest(host, name, &key, &error) && host_remove_guest(host, key, &error);
    else if (key_file != NULL)
        done = host_remove_guest(host, key, &error);
    else
        done = list(host, call_option(call, "json") != NULL, &error);
    host_close(host);
    return done ? STATUS_DONE : report_error(folder, &error);
}

const struct command command_guests = {
    "guests", "FOLDER", "List the guests that a kiosk remembers, or remove one",
    1,        1,        {options, json_options},
    run,
};
