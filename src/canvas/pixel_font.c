#include "pixel_font.h"

#include <string.h>

enum { LETTERS_PER_STRIP = 9, USUAL_WIDTH = 6, WIDE_WIDTH = 7, PITCH = WIDE_WIDTH + 1 };

static const char letters[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// clang-format off
static const char *const strips[][PIXEL_FONT_HIGH] = {
    {
        " ####     ##     ####    ####      ###  ######   ####   ######   ####  ",
        "##  ##   ###    ##  ##  ##  ##    ####  ##      ##          ##  ##  ## ",
        "##  ##    ##        ##      ##   ## ##  ##      ##         ##   ##  ## ",
        "##  ##    ##      ###     ###   ##  ##  #####   #####      ##    ####  ",
        "##  ##    ##     ##         ##  ######      ##  ##  ##    ##    ##  ## ",
        "##  ##    ##    ##      ##  ##      ##      ##  ##  ##    ##    ##  ## ",
        " ####   ######  ######   ####       ##  #####    ####     ##     ####  ",
    },
    {
        " ####    ####   #####    ####   #####   ######  ######   ####   ##  ## ",
        "##  ##  ##  ##  ##  ##  ##  ##  ##  ##  ##      ##      ##  ##  ##  ## ",
        "##  ##  ##  ##  ##  ##  ##      ##  ##  ##      ##      ##      ##  ## ",
        " #####  ######  #####   ##      ##  ##  #####   #####   ## ###  ###### ",
        "    ##  ##  ##  ##  ##  ##      ##  ##  ##      ##      ##  ##  ##  ## ",
        "    ##  ##  ##  ##  ##  ##  ##  ##  ##  ##      ##      ##  ##  ##  ## ",
        " ####   ##  ##  #####    ####   #####   ######  ##       #####  ##  ## ",
    },
    {
        "######      ##  ##  ##  ##      ##   ## ##   ##  ####   #####    ####  ",
        "  ##        ##  ##  ##  ##      ### ### ###  ## ##  ##  ##  ##  ##  ## ",
        "  ##        ##  ## ##   ##      ####### #### ## ##  ##  ##  ##  ##  ## ",
        "  ##        ##  ####    ##      ## # ## ## #### ##  ##  #####   ##  ## ",
        "  ##        ##  ## ##   ##      ##   ## ##  ### ##  ##  ##      ##  ## ",
        "  ##    ##  ##  ##  ##  ##      ##   ## ##   ## ##  ##  ##      ## ##  ",
        "######   ####   ##  ##  ######  ##   ## ##   ##  ####   ##       ## ## ",
    },
    {
        "#####    ####   ######  ##  ##  ##   ## ##   ## ##  ##  ##  ##  ###### ",
        "##  ##  ##  ##    ##    ##  ##  ##   ## ##   ## ##  ##  ##  ##      ## ",
        "##  ##  ##        ##    ##  ##  ##   ## ##   ##  ####   ##  ##     ##  ",
        "#####    ####     ##    ##  ##   ## ##  ## # ##   ##     ####     ##   ",
        "## ##       ##    ##    ##  ##   ## ##  #######  ####     ##     ##    ",
        "##  ##  ##  ##    ##    ##  ##    ###   ### ### ##  ##    ##    ##     ",
        "##  ##   ####     ##     ####      #    ##   ## ##  ##    ##    ###### ",
    },
};
// clang-format on

/* Diagonals need a middle column: without one, M is read as N and V as U. */
int pixel_font_width(char letter)
{
    return strchr("MNVW", letter) != NULL ? WIDE_WIDTH : USUAL_WIDTH;
}

bool pixel_font_is_inked(char letter, int x, int y)
{
    const char *found = strchr(letters, letter);
    if (found == NULL || letter == '\0' || x < 0 || x >= WIDE_WIDTH || y < 0 ||
        y >= PIXEL_FONT_HIGH)
        return false;
    ptrdiff_t index = found - letters;
    return strips[index / LETTERS_PER_STRIP][y][index % LETTERS_PER_STRIP * PITCH + x] == '#';
}
