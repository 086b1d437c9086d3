/* The options of a kiosk that remembers its guests. */
#pragma once

#include "command.h"
#include "savethedog/store/guest.h"

/* Lets the guest in, whom sshd has named. `*guest` is NULL without --guests. False once reported.
 */
bool call_admit_guest(const struct call *call, struct guest **guest);
