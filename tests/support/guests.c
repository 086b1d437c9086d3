#include "guests.h"

#include <stdio.h>
#include <stdlib.h>

#include "../../src/game/records.h"
#include "savethedog/base/memory.h"
#include "savethedog/level/campaign.h"
#include "shell.h"

enum { NO_LIMIT = 1000000, MOST_VISITS = 200 };

const char *guests_key_file(int number)
{
    char *name = keep_until_exit(memory_printf("key-%d", number));
    char text[64];
    snprintf(text, sizeof text, "publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5%d\n", number);
    scratch_write(name, text);
    return name;
}

struct pty *guests_start(int number, const char *command)
{
    return pty_start(
        keep_until_exit(memory_printf("SSH_USER_AUTH=%s %s", guests_key_file(number), command)));
}

struct guest *guests_arrive(int number)
{
    struct error error = {0};
    struct guest_key key;
    struct guest *guest = NULL;
    if (guest_key_read(guests_key_file(number), &key, &error))
        guest =
            guest_arrive((struct guest_def){GUESTS_FOLDER, &key, NO_LIMIT, MOST_VISITS}, &error);
    if (!guest_is_known(guest)) {
        fprintf(stderr, "guest %d is not admitted. %s\n", number, error.message);
        exit(1);
    }
    return guest;
}

struct board_id guests_first_board(void)
{
    struct level *level = campaign_load(1);
    struct board_id id = {campaign_entry(1)->id, record_version(level)};
    level_destroy(level);
    return id;
}
