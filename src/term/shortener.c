#include "shortener.h"

#include <stdio.h>
#include <stdlib.h>

#include "savethedog/base/text.h"
#include "savethedog/canvas/blocks.h"

enum { MOVE_SIZE = 32, MOST_LINE_FEEDS = 3, MOST_BACKSPACES = 3 }; /* more is no shorter */

static int write_jump(char *text, struct terminal_cursor to)
{
    if (to.column == 0)
        return snprintf(text, MOVE_SIZE, "\033[%dH", to.row + 1);
    return snprintf(text, MOVE_SIZE, "\033[%d;%dH", to.row + 1, to.column + 1);
}

/* Output is raw, so a line feed keeps the column. */
static int write_steps(char *text, struct terminal_cursor from, struct terminal_cursor to)
{
    int down = to.row - from.row;
    int right = to.column - from.column;
    int used = 0;
    if (down == -1)
        used = snprintf(text, MOVE_SIZE, "\033[A");
    else if (down >= 0 && down <= MOST_LINE_FEEDS)
        used = snprintf(text, MOVE_SIZE, "%.*s", down, "\n\n\n");
    else
        used = snprintf(text, MOVE_SIZE, "\033[%d%c", abs(down), down > 0 ? 'B' : 'A');
    char *rest = text + used;
    size_t room = (size_t)(MOVE_SIZE - used);
    if (right == 0)
        return used;
    if (to.column == 0)
        return used + snprintf(rest, room, "\r");
    if (right == 1)
        return used + snprintf(rest, room, "\033[C");
    if (right < 0 && right >= -MOST_BACKSPACES)
        return used + snprintf(rest, room, "%.*s", -right, "\b\b\b");
    return used + snprintf(rest, room, "\033[%d%c", abs(right), right > 0 ? 'C' : 'D');
}

static void send_cursor(struct shortener *shortener, struct terminal_cursor to, struct bytes *out)
{
    struct terminal_cursor from = shortener->sent_cursor;
    shortener->sent_cursor = to;
    if (!to.known || (from.known && from.column == to.column && from.row == to.row))
        return;
    char jump[MOVE_SIZE];
    char steps[MOVE_SIZE];
    int jump_length = write_jump(jump, to);
    int steps_length = from.known ? write_steps(steps, from, to) : jump_length;
    if (steps_length < jump_length)
        bytes_append(out, steps, (size_t)steps_length);
    else
        bytes_append(out, jump, (size_t)jump_length);
}

/*
 * A font's blocks overhang their cells by a pixel, and xterm clips only whole runs of text. The
 * overhang would stay on a neighbour after the block has gone.
 */
static bool must_part(wchar_t first, wchar_t second)
{
    return first != second && first >= L' ' && second >= L' ' &&
           (block_samples(first) != 0 || block_samples(second) != 0);
}

/* `is_adjacent` if nothing has been sent since the glyph before it. */
static void send_glyph(struct shortener *shortener, const char *text, size_t length,
                       bool is_adjacent, struct bytes *out)
{
    wchar_t glyph = text_next(&(const char *){text});
    if (is_adjacent && must_part(shortener->latest_glyph, glyph))
        bytes_append(out, "\017", 1); /* selects the character set that is in use already */
    shortener->latest_glyph = glyph;
    bytes_append(out, text, length);
}

static void send_backlog(struct shortener *shortener, struct bytes *out)
{
    while (shortener->backlog.count > 0) {
        struct run run =
            backlog_take(&shortener->backlog, shortener->sent_cursor, &shortener->sent);
        size_t size_before = out->size;
        send_cursor(shortener, run.at, out);
        rendition_send(&shortener->sent, &run.rendition, run.is_blank, out);
        for (const char *next = run.text; *next != '\0';) {
            const char *glyph = next;
            text_next(&next);
            send_glyph(shortener, glyph, (size_t)(next - glyph), out->size == size_before, out);
            size_before = out->size;
        }
        shortener->sent_cursor.column += run.columns;
    }
}

/* For what cannot wait, or change places with anything. */
static void send_text(struct shortener *shortener, const char *text, size_t length, bool is_blank,
                      struct bytes *out)
{
    send_backlog(shortener, out);
    size_t size_before = out->size;
    send_cursor(shortener, shortener->asked_cursor, out);
    rendition_send(&shortener->sent, &shortener->asked, is_blank, out);
    send_glyph(shortener, text, length, out->size == size_before, out);
}

static void lose_cursor(struct shortener *shortener)
{
    shortener->asked_cursor.known = shortener->sent_cursor.known = false;
}

static void take_all_as_changed(struct shortener *shortener)
{
    if (shortener->unchanged != NULL)
        memset(shortener->unchanged, 0, (size_t)shortener->columns * (size_t)shortener->rows);
}

static bool is_on_grid(const struct shortener *shortener, struct terminal_cursor at)
{
    return at.known && at.column < shortener->columns && at.row < shortener->rows;
}

/* A character with its combining marks. Each of these returns the bytes that it took. */
static size_t copy_character(struct shortener *shortener, const char *text, struct bytes *out)
{
    const char *end = text;
    int width = wcwidth(text_next(&end));
    bool has_marks = false;
    for (const char *next = end; (unsigned char)*next >= 0x80 && wcwidth(text_next(&next)) == 0;) {
        end = next;
        has_marks = true;
    }
    size_t length = (size_t)(end - text);
    struct terminal_cursor at = shortener->asked_cursor;
    struct terminal_cursor after = {at.known, at.column + width, at.row};
    /* Terminals differ in where the last column leaves the cursor, so ncurses must say. */
    bool is_followed = is_on_grid(shortener, after) && width > 0;
    if (is_followed && shortener->unchanged != NULL &&
        shortener->unchanged[at.row * shortener->columns + at.column]) {
        shortener->asked_cursor = after;
        return length;
    }
    if (is_followed && width == 1 && !has_marks) {
        while (!backlog_add(&shortener->backlog, at, &shortener->asked, text, length))
            send_backlog(shortener, out);
        shortener->asked_cursor = after;
        return length;
    }
    send_text(shortener, text, length, *text == ' ' && !has_marks, out);
    shortener->asked_cursor = after;
    shortener->sent_cursor.known = false; /* they differ over widths too */
    if (!is_followed)
        lose_cursor(shortener);
    return length;
}

static struct terminal_cursor read_position(const char *parameters)
{
    char *end = NULL;
    long row = strtol(parameters, &end, 10);
    long column = *end == ';' ? strtol(end + 1, NULL, 10) : 0;
    return (struct terminal_cursor){true, column > 0 ? (int)column - 1 : 0,
                                    row > 0 ? (int)row - 1 : 0};
}

static size_t copy_control_sequence(struct shortener *shortener, const char *text,
                                    struct bytes *out)
{
    const char *parameters = text + strlen("\033[");
    const char *final = parameters + strspn(parameters, "0123456789;:?");
    size_t length = (size_t)(final - text) + (*final != '\0');
    if (*final == 'm') {
        rendition_apply(&shortener->asked, parameters);
    } else if (*final == 'H') {
        shortener->asked_cursor = read_position(parameters);
    } else {
        send_text(shortener, text, length, true, out);
        /* ncurses erases within a row only what is to be blank, and that leaves the cursor. */
        if (*final != 'K' && *final != 'X') {
            lose_cursor(shortener);
            take_all_as_changed(shortener);
        }
    }
    return length;
}

/* What only an installed description has: other ways to move, character sets and the palette. */
static size_t copy_other_control(struct shortener *shortener, const char *text, struct bytes *out)
{
    if (text[0] == '\017')
        return 1; /* back to a character set that was never left */
    if (strncmp(text, "\033(B", 3) == 0)
        return 3;
    /* We never change the palette, so resetting it could only undo the user's theme. */
    if (strncmp(text, "\033]R", 3) == 0)
        return 3;
    if (strncmp(text, "\033]104", 5) == 0)
        return strnlen(text, text[5] == '\033' ? 7 : 6); /* it ends in Esc and '\\', or a bell */
    size_t length = 1;
    if (text[0] == '\033') {
        bool names_character_set = text[1] == '(' || text[1] == ')';
        length = strnlen(text, names_character_set ? 3 : 2);
    }
    send_text(shortener, text, length, text[0] != '\033',
              out); /* nothing may land inside a sequence */
    lose_cursor(shortener);
    return length;
}

void shortener_copy(struct shortener *shortener, const char *text, size_t size, struct bytes *out)
{
    shortener->sent_cursor.known = false; /* so that a stray message upsets one frame at most */
    for (const char *end = text + size; text < end;) {
        if (text[0] == '\033' && text[1] == '[')
            text += copy_control_sequence(shortener, text, out);
        else if ((unsigned char)text[0] < ' ')
            text += copy_other_control(shortener, text, out);
        else
            text += copy_character(shortener, text, out);
    }
    send_backlog(shortener, out);
    take_all_as_changed(shortener);
}
