#include <criterion/criterion.h>

#include "support/pty.h"
#include "support/shell.h"

#define SHELTER "33,22 33,16 48,16 48,22"

Test(play, a_shelter_saves_the_dog)
{
    struct pty *game = pty_start("savethedog play 1");
    cr_assert(pty_shows(game, "First shelter"));
    pty_drag(game, SHELTER);
    pty_type(game, "f");
    cr_assert(pty_shows(game, "SAVED"));
    cr_assert_eq(pty_quit(game), 0);
}
