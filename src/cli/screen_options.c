#include "screen_options.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "guest_options.h"
#include "listener.h"
#include "savethedog/base/memory.h"

enum { LOCAL_FPS = 60, REMOTE_FPS = 30, KIOSK_IDLE_SECONDS = 600 };

const struct command_option screen_options[] = {
    {"glyphs", "braille|blocks|ascii", "What to draw with", 0},
    {"colours", "24bit|256|16|8|none", "How many colours to use", 0},
    {"colors", "24bit|256|16|8|none", "The same as --colours", 0},
    {"mouse", "auto|cells", "Use cells if ink appears beside the pointer", 0},
    {"effects", "on|off", "The net and particles", 0},
    {"fps", "N", "Frames a second (default: 60, or 30 over SSH)", 0},
    {"kiosk", NULL, "For guests: no files, no saving, no suspending", 0},
    {"guests", "FOLDER", "Have a kiosk remember its guests, by their SSH keys", 0},
    {"most-guests", "N", "How many it remembers (default: 20000)", 0},
    {"most-visits", "N", "How many may play at once (default: 200)", 0},
    {"idle", "SECONDS", "Exit after this long without input (600 with --kiosk)", 0},
    {"clock", "real|fast|manual", "For tests: run rounds at once, or only on . > and End", 0},
    {"log", "FILE", "Write what happens as JSON Lines", 0},
    {0},
};

bool call_may_open_files(const struct call *call)
{
    if (call_option(call, "kiosk") == NULL)
        return true;
    report_usage("--kiosk opens no files; give a built-in level's id or number");
    return false;
}

static void report_choices(enum setting setting, const char *given)
{
    char choices[80] = "";
    size_t count = setting_choice_count(setting);
    for (size_t i = 0; i < count; i++) {
        const char *separator = i + 1 == count ? " or " : ", ";
        size_t length = strlen(choices);
        snprintf(choices + length, sizeof choices - length, "%s%s", i > 0 ? separator : "",
                 setting_defs[setting].choices[i]);
    }
    report_usage("--%s is '%.40s'; use %s", setting_defs[setting].name, given, choices);
}

static bool read_settings(const struct call *call, struct app_options *options)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        const char *given = call_option(call, setting_defs[setting].name);
        if (given == NULL && setting == SETTING_COLOURS)
            given = call_option(call, "colors");
        size_t choice;
        if (given != NULL && !setting_find_choice(setting, given, &choice)) {
            report_choices(setting, given);
            return false;
        }
        options->settings[setting] = given;
    }
    return true;
}

static bool read_clock(const struct call *call, enum app_clock *clock)
{
    static const char *const names[] = {
        [APP_CLOCK_REAL] = "real", [APP_CLOCK_FAST] = "fast", [APP_CLOCK_MANUAL] = "manual"};
    const char *given = call_option(call, "clock");
    for (*clock = 0; *clock < COUNT_OF(names); ++*clock)
        if (given == NULL || strcmp(given, names[*clock]) == 0)
            return true;
    report_usage("--clock is '%.40s'; use real, fast or manual", given);
    return false;
}

/* They would let a guest write files, or spend the host's time without limit. */
static bool suits_a_kiosk(const struct call *call, bool changes_rounds)
{
    const char *given = call_first_option(call, (const char *[]){"log", "clock", NULL});
    if (given == NULL && changes_rounds)
        given = call_first_option(call, (const char *[]){"record", "set", "seed", NULL});
    if (given != NULL)
        report_usage("--kiosk does not go with --%s", given);
    return given == NULL;
}

static struct app *open_app(const struct call *call, bool changes_rounds)
{
    static const struct level_number fps = {"--fps", "", 5, 240, LOCAL_FPS, false, NULL};
    static const struct level_number idle = {"--idle",           "s",   1,   1e6,
                                             KIOSK_IDLE_SECONDS, false, NULL};
    bool kiosk = call_option(call, "kiosk") != NULL;
    struct app_options options = {
        .frames_per_second = getenv("SSH_CONNECTION") != NULL ? REMOTE_FPS : LOCAL_FPS,
        .kiosk = kiosk,
        .idle_seconds = kiosk ? KIOSK_IDLE_SECONDS : INFINITY,
    };
    if (!read_settings(call, &options) || !call_number(call, &fps, &options.frames_per_second) ||
        !call_number(call, &idle, &options.idle_seconds) || !read_clock(call, &options.clock) ||
        (kiosk && !suits_a_kiosk(call, changes_rounds)) || !call_admit_guest(call, &options.guest))
        return NULL;
    if (!listener_start(call, changes_rounds, &options.listener)) {
        guest_leave(options.guest);
        return NULL;
    }
    struct error error;
    struct app *app = app_open(options, &error);
    if (app != NULL)
        return app;
    options.listener.close(options.listener.context);
    guest_leave(options.guest);
    report_usage("%s; 'savethedog sim' plays rounds without one", error.message);
    return NULL;
}

struct app *call_open_app(const struct call *call)
{
    return open_app(call, false);
}

struct app *call_open_app_to_play(const struct call *call)
{
    return open_app(call, true);
}
