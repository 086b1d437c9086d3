#include <criterion/criterion.h>
#include <stdio.h>
#include <vterm.h>

#include "../../src/term/shortener.h"
#include "savethedog/base/random.h"
#include "savethedog/base/text.h"

enum { COLUMNS = 12, ROWS = 4 };

static VTerm *shown(const struct bytes *bytes)
{
    VTerm *terminal = vterm_new(ROWS, COLUMNS);
    vterm_set_utf8(terminal, true);
    vterm_screen_reset(vterm_obtain_screen(terminal), true);
    vterm_input_write(terminal, bytes->data, bytes->size);
    return terminal;
}

/* A blank cell's foreground and weight cannot be seen. */
static bool look_alike(VTerm *first, VTerm *second, VTermPos at)
{
    VTermScreenCell a = {0};
    VTermScreenCell b = {0};
    vterm_screen_get_cell(vterm_obtain_screen(first), at, &a);
    vterm_screen_get_cell(vterm_obtain_screen(second), at, &b);
    bool inked = a.chars[0] > ' ' || (a.chars[0] == ' ' && a.attrs.reverse);
    return a.chars[0] == b.chars[0] && vterm_color_is_equal(&a.bg, &b.bg) &&
           a.attrs.reverse == b.attrs.reverse &&
           (!inked || (vterm_color_is_equal(&a.fg, &b.fg) && a.attrs.bold == b.attrs.bold));
}

static void add_random_output(struct bytes *text, struct random *random)
{
    static const char *const pieces[] = {
        " ",
        "  ",
        "x",
        "⣿",
        "▄",
        "\r",
        "\b",
        "\033[K",
        "\033[1K",
        "\033[%dX",
        "\033[%d;2H",
        "\033[2;%dH",
        "\033[%d;9H",
        "\033[%dH",
        "\033[%dG",
        "\033[C",
        "\033[38;5;22%dm",
        "\033[48;5;1%dm",
        "\033[3%dm",
        "\033[4%dm",
        "\033[9%dm",
        "\033[10%dm",
        "\033[38;2;%d;0;7m",
        "\033[39;49m",
        "\033[39m",
        "\033(B\033[m",
        "\033[0;1m",
        "\033[0;7m\017",
        "\033[1m",
        "\033[7m",
        "\033[27m",
        "\033[0;10;1m",
        "\033]104\a",
        "\033[1;38;5;%d;48;5;7m",
    };
    char piece[32];
    snprintf(piece, sizeof piece, pieces[random_below(random, COUNT_OF(pieces))],
             1 + random_below(random, 3));
    bytes_append_text(text, piece);
}

Test(shortener, the_screen_is_the_same_for_fewer_bytes)
{
    text_use_utf8();
    size_t given = 0;
    size_t sent = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        struct random random = random_stream(seed, 0);
        struct shortener shortener = {.columns = COLUMNS, .rows = ROWS};
        struct bytes in = {0};
        struct bytes out = {0};
        for (int frame = 0; frame < 4; frame++) {
            size_t start = in.size;
            bytes_append_text(&in, "\033[H");
            for (int i = 0; i < 25; i++)
                add_random_output(&in, &random);
            bytes_append(&in, "", 1);
            shortener_copy(&shortener, in.data + start, --in.size - start, &out);
        }
        VTerm *plain = shown(&in);
        VTerm *shortened = shown(&out);
        for (int i = 0; i < COLUMNS * ROWS; i++)
            if (!look_alike(plain, shortened, (VTermPos){i / COLUMNS, i % COLUMNS}))
                cr_assert_fail("seed %d, cell %d", (int)seed, i);
        given += in.size;
        sent += out.size;
        vterm_free(plain);
        vterm_free(shortened);
        free(in.data);
        free(out.data);
    }
    cr_assert_lt(sent, given * 3 / 4);
}

Test(shortener, a_block_is_parted_from_a_different_neighbour_so_that_xterm_clips_it)
{
    static const char text[] = "\033[H ▄▄▖ ab";
    text_use_utf8();
    struct shortener shortener = {.columns = COLUMNS, .rows = ROWS};
    struct bytes out = {0};
    shortener_copy(&shortener, text, strlen(text), &out);
    bytes_append(&out, "", 1);
    cr_assert_not_null(strstr(out.data, " \017▄▄\017▖\017 ab"));
    free(out.data);
}

Test(shortener, cells_of_one_colour_are_sent_together)
{
    static const char text[] = "\033[H\033[48;5;100ma\033[48;5;200mb"
                               "\033[2H\033[48;5;100mc\033[48;5;200md";
    text_use_utf8();
    struct shortener shortener = {.columns = COLUMNS, .rows = ROWS};
    struct bytes out = {0};
    shortener_copy(&shortener, text, strlen(text), &out);
    bytes_append(&out, "", 1);
    cr_assert_str_eq(out.data, "\033[1H\033[48;5;100ma\n\rc\033[48;5;200md\033[A\bb");
    free(out.data);
}
