/* Guests of a kiosk in the scratch folder, each with a made-up key that a number stands for. */
#pragma once

#include "savethedog/store/board.h"
#include "support/pty.h"

#define GUESTS_FOLDER "guests"
#define GUESTS_OPTIONS " --kiosk --guests " GUESTS_FOLDER

/* Writes the file that sshd would name in SSH_USER_AUTH, and gives its name. */
const char *guests_key_file(int number);

/* Runs the real program as that guest. */
struct pty *guests_start(int number, const char *command);

/* The same through the library. Exits if the guest is not admitted. */
struct guest *guests_arrive(int number);

/* The board of the first built-in level. */
struct board_id guests_first_board(void);
