/* What a command is, and how it reads the words that it was called with. */
#pragma once

#include "report.h"
#include "savethedog/level/number.h"

/* A list of these ends at one without a name. */
struct command_option {
    const char *name;
    const char *value; /* as help shows it; NULL for a flag */
    const char *help;
    char letter;
};

struct call;

enum { COMMAND_MOST_OPTION_LISTS = 6 };

struct command {
    const char *name;
    const char *arguments; /* as help shows them */
    const char *summary;
    size_t least_arguments, most_arguments;
    const struct command_option *options[COMMAND_MOST_OPTION_LISTS];
    enum status (*run)(const struct call *call);
};

struct given_option {
    const char *name;
    const char *value; /* "" for a flag */
};

struct call {
    const char **arguments;
    size_t argument_count;
    struct given_option
        *options; /* in the order given; only --set and --sweep have several values */
    size_t option_count;
};

/* Parses the words after argv[0] and runs the command, or prints its help or what is wrong. */
enum status command_run(const struct command *command, int argc, const char **argv);

/* The option's value, "" for a flag, or NULL if it was not given. */
const char *call_option(const struct call *call, const char *name);

/* The first of these options that was given, or NULL. The names end at NULL. */
const char *call_first_option(const struct call *call, const char *const *names);

/* The number's key is "--" and the option's name. Reports a bad value; none leaves `value`. */
bool call_number(const struct call *call, const struct level_number *number, double *value);

/* The same for --seed. */
bool call_seed(const struct call *call, double *seed);
