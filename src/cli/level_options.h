/* The options that choose a level and a round on it, for every command that takes them. */
#pragma once

#include "command.h"
#include "savethedog/level/pack.h"
#include "savethedog/share/code.h"

extern const struct command_option tuning_options[]; /* --seed, --set */
extern const struct command_option stroke_options[]; /* --stroke, --solution */

/* The names of all those, ending at NULL. */
extern const char *const round_option_names[];

/* Whatever LEVEL may be. With no replay once what is wrong has been reported. */
struct shared open_level(const char *name);

/* As report_error, but a code is not repeated. */
enum status report_level_error(const char *name, const struct error *error);

/* Fills an empty pack. False once it has been reported that there is nothing to play. */
bool open_pack(const char *folder, struct pack *pack);

/* Reports a pack's `list_problem`, if there is one. */
enum status report_pack_list(const char *folder, const struct error *problem);

/*
 * The named level, with --seed and --set applied, and its attempt's stroke replaced if --stroke or
 * --solution was given. NULL once what is wrong has been reported.
 */
struct replay *call_open_replay(const struct call *call, const char *name);

/* The same, but standard output may be the level's own file, as `>> FILE` makes it. */
struct replay *call_open_replay_to_change(const struct call *call, const char *name);
