#include "display.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <term.h>
#include <unistd.h>
#undef columns /* term.h makes a macro of every capability's name */

#include "thrift.h"

enum { LEAST_FRAME_ROOM = 64 << 10 }; /* bytes */

struct display {
    FILE *memory; /* what ncurses takes for the terminal */
    SCREEN *screen;
    int colours;
    struct thrift thrift;
    struct bytes written;
    struct cell *shown; /* NULL when the terminal's contents are unknown */
    int columns, rows;
};

/* Takes what ncurses has written since the last call. With `out` NULL, drops it. */
static void collect(struct display *display, struct bytes *out)
{
    int file = fileno(display->memory);
    fflush(display->memory);
    size_t size = (size_t)lseek(file, 0, SEEK_CUR);
    struct bytes *written = &display->written;
    written->data = memory_reserve(written->data, &written->capacity, size + 1, 1);
    if (out != NULL && pread(file, written->data, size, 0) == (ssize_t)size) {
        written->data[size] = '\0';
        thrift_copy(&display->thrift, written->data, size, out);
    }
    lseek(file, 0, SEEK_SET);
}

static int usable_colours(void)
{
    const char *unwanted = getenv("NO_COLOR");
    if ((unwanted != NULL && unwanted[0] != '\0') || !has_colors() || start_color() == ERR)
        return 0;
    use_default_colors();
    return COLORS >= 256 ? 256 : COLORS >= 16 ? 16 : COLORS >= 8 ? 8 : 0;
}

/* Asked first, because newterm leaks when it fails. */
static bool is_in_database(const char *name)
{
    int found = 0;
    if (name != NULL && setupterm(name, STDOUT_FILENO, &found) == OK)
        del_curterm(cur_term);
    return found == 1;
}

struct display *display_create(struct error *error)
{
    const char *name = getenv("TERM");
    struct display *display = memory_new(1, sizeof *display);
    display->memory = fdopen(memfd_create("frame", MFD_CLOEXEC), "r+");
    /* A limit on file sizes applies here too, and would otherwise leave the screen blank. */
    if (display->memory == NULL || ftruncate(fileno(display->memory), LEAST_FRAME_ROOM) != 0) {
        error_set(error, "cannot make a frame buffer for the terminal: %s", strerror(errno));
        display_destroy(display);
        return NULL;
    }
    use_env(FALSE);   /* an exported LINES or COLUMNS goes stale at the first resize */
    use_tioctl(TRUE); /* or an entry that states no size, such as linux, fails to load */
    /* Terminals newer than the system's database all take xterm's sequences. */
    display->screen =
        newterm(is_in_database(name) ? name : "xterm-256color", display->memory, display->memory);
    if (display->screen == NULL || tigetstr("cup") == NULL) {
        error_set(error, "this terminal (TERM=%.40s) cannot move its cursor", name ? name : "");
        display_destroy(display);
        return NULL;
    }
    display->colours = usable_colours();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    curs_set(0);
    /* Until endwin has run once, ncurses flushes at every cursor move. */
    endwin();
    collect(display, NULL);
    return display;
}

void display_destroy(struct display *display)
{
    if (display->screen != NULL) {
        if (!isendwin())
            endwin();
        delscreen(display->screen);
    }
    if (display->memory != NULL)
        fclose(display->memory);
    free(display->written.data);
    free(display->shown);
    free(display);
}

int display_colours(const struct display *display)
{
    return display->colours;
}

void display_forget(struct display *display)
{
    free(display->shown);
    display->shown = NULL;
}

void display_enter(struct display *display, struct bytes *out)
{
    display->thrift = (struct thrift){0};
    bytes_append_text(out, "\017\033(B\033[m");
    erase();
    refresh();
    collect(display, out);
    display_forget(display);
}

void display_leave(struct display *display, struct bytes *out)
{
    bytes_append_text(out, "\033[m");
    display->thrift.sent = (struct rendition){0};
    endwin();
    collect(display, out);
    bytes_append_text(out, "\033[m");
}

static int terminal_colour(const struct display *display, colour value)
{
    if (value == COLOUR_NONE)
        return -1;
    if (display->colours < 256)
        return colour_basic(value) % display->colours;
    /* A direct-colour terminal takes red, green and blue, but numbers below 8 as of old. */
    return COLORS > 256 ? (int)colour_rgb(colour_full(value)) : colour_full(value);
}

static void put_cell(const struct display *display, int column, int row, const struct cell *cell)
{
    attr_t attributes = (cell->style & STYLE_BOLD ? A_BOLD : A_NORMAL) |
                        (cell->style & STYLE_REVERSE ? A_REVERSE : A_NORMAL);
    int pair = 0;
    if (display->colours > 0) {
        bool blank = cell->glyph == L' ' && !(cell->style & STYLE_REVERSE);
        int background = terminal_colour(display, cell->background);
        int foreground = blank ? -1 : terminal_colour(display, cell->foreground);
        /* Bold stands in for bright, but under reverse some terminals turn the letters grey. */
        if (display->colours == 8 && !blank && !(cell->style & STYLE_REVERSE) &&
            colour_basic(cell->foreground) >= BRIGHT)
            attributes |= A_BOLD;
        pair = alloc_pair(foreground, background);
    }
    const wchar_t text[] = {cell->glyph, cell->marks[0], cell->marks[1], 0};
    cchar_t character;
    setcchar(&character, text, attributes, 0, &pair);
    mvadd_wch(row, column, &character);
}

void display_update(struct display *display, const struct canvas *canvas, struct bytes *out)
{
    if (canvas->columns != display->columns || canvas->rows != display->rows)
        display_forget(display);
    bool changed = display->shown == NULL;
    if (changed) {
        display->columns = canvas->columns;
        display->rows = canvas->rows;
        display->shown =
            memory_new((size_t)canvas->columns * (size_t)canvas->rows, sizeof(struct cell));
        resize_term(canvas->rows, canvas->columns);
        clear();
    }
    size_t row_size = (size_t)canvas->columns * sizeof(struct cell);
    for (int row = 0; row < canvas->rows; row++) {
        const struct cell *cells = canvas_cell(canvas, 0, row);
        struct cell *shown = &display->shown[row * canvas->columns];
        if (memcmp(cells, shown, row_size) == 0)
            continue;
        for (int column = 0; column < canvas->columns; column++)
            if (cells[column].glyph != 0 &&
                memcmp(&cells[column], &shown[column], sizeof *shown) != 0)
                put_cell(display, column, row, &cells[column]);
        memcpy(shown, cells, row_size);
        changed = true;
    }
    if (changed) {
        refresh();
        collect(display, out);
    }
}
