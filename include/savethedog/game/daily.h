/* The daily level. A day is given as its midnight in UTC, whatever the time zone. */
#pragma once

#include <stdint.h>
#include <time.h>

#include "savethedog/ui/app.h"

/* By the local calendar. */
time_t daily_day_at(time_t now);
time_t daily_today(const struct app *app);

/* That of the day whose date has these digits, from 1 on Monday; 0 if they are no date. */
int daily_difficulty(uint64_t seed);

/* Plays a day's level as soon as it is made. The calendar lies behind it. */
void daily_open(struct app *app, time_t day);
void daily_open_calendar(struct app *app);
