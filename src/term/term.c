#include "savethedog/term/term.h"

#include <assert.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "abilities.h"
#include "clipboard.h"
#include "colour_limit.h"
#include "display.h"
#include "pacer.h"
#include "pixel_mouse.h"
#include "savethedog/base/clock.h"
#include "savethedog/base/text.h"
#include "tty.h"

enum { SYNCHRONIZED_MODE = 2026, READ_BYTES = 4096 };

/* The start of a shared code. No hand types it in one instant, so what comes with it is a paste. */
#define SIGN_OF_PASTE "dog1:"

/* Memory and work grow with the window. */
static const struct area largest_area = {0, 0, 1000, 400};
static const struct area largest_guest_area = {0, 0, 320, 100};
static const struct area usual_area = {0, 0, 80, 24}; /* where a terminal tells no size */

/* Presses, drags, their long encoding and marked pastes. Pixels only once their scale is known. */
#define MODES_ON "\033[?1016l\033[?1000h\033[?1002h\033[?1006h\033[?2004h"
#define HOVER_ON "\033[?1003h"
#define HOVER_OFF "\033[?1003l\033[?1000h\033[?1002h" /* some terminals turn all three off */
#define FRAME_BEGINS "\033[?2026h"
#define FRAME_ENDS "\033[?2026l"

#define ASK_IDENTITY "\033[c"
#define ASK_STATUS "\033[5n"
#define ASK_SYNCHRONIZED "\033[?2026$p"

/* Seconds for which the first frame waits for the answers that decide how it looks. */
#define ANSWER_WAIT 0.15

/* Seconds to wait on leaving for what is still on its way, from a silent and a talking terminal. */
#define SILENT_DRAIN 0.5
#define TALKING_DRAIN 3.0

struct term {
    struct term_def def;
    struct display *display;
    struct abilities abilities;
    struct term_choices choices;
    struct colour_limit colour_limit;
    struct pixel_mouse pixel_mouse;
    struct area area;
    double first_frame; /* no earlier than this */
    bool synchronized, hovering, asked_glyph_width;
    bool entered, link_dropped;
    struct pacer pacer;
    struct bytes out;
    size_t written;
    struct input_parser parser;
    unsigned char unread[READ_BYTES + 1]; /* with a NUL after them */
    bool unread_is_pasted;
    size_t unread_start, unread_end;
    double read_time;
    struct input_event events[INPUT_MOST_EVENTS];
    size_t next_event, event_count;
};

static void flush(struct term *term)
{
    if (term->entered && !term->link_dropped)
        term->link_dropped = !tty_write(term->out.data, term->out.size, term->def.stall_seconds);
    term->written += term->entered ? term->out.size : 0;
    term->out.size = 0;
}

static void send_text(struct term *term, const char *text)
{
    bytes_append_text(&term->out, text);
    flush(term);
}

static void measure(struct term *term)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return;
    struct area window = {0, 0, size.ws_col, size.ws_row};
    struct area most = term->def.is_guest ? largest_guest_area : largest_area;
    term->area =
        (struct area){0, 0, int_min(window.columns, most.columns), int_min(window.rows, most.rows)};
    pixel_mouse_resize(&term->pixel_mouse, window, (vec2){size.ws_xpixel, size.ws_ypixel},
                       &term->out);
    flush(term);
    display_forget(term->display);
}

static void probe(struct term *term)
{
    pacer_sent(&term->pacer, 0, clock_seconds());
    send_text(term, ASK_STATUS);
}

static void enter(struct term *term)
{
    term->entered = tty_make_raw(!term->def.is_guest);
    term->parser = (struct input_parser){.greek_layout = term->abilities.greek_locale};
    term->pacer = (struct pacer){0};
    term->pixel_mouse = (struct pixel_mouse){.forbidden = term->choices.mouse_by_cells};
    measure(term);
    probe(term);
    display_enter(term->display, &term->out);
    bytes_append_text(&term->out, MODES_ON);
    if (term->hovering)
        bytes_append_text(&term->out, HOVER_ON);
    /* A terminal that prints part of a question has it cleared by the first frame. */
    if (!term->abilities.look.console)
        bytes_append_text(&term->out, PIXEL_MOUSE_QUESTION ASK_SYNCHRONIZED ABILITIES_QUESTIONS);
    flush(term);
}

static void read_more(struct term *term)
{
    assert(term->unread_start == term->unread_end);
    ssize_t size = read(STDIN_FILENO, term->unread, READ_BYTES);
    term->link_dropped |= size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN);
    term->unread_start = 0;
    term->unread_end = size > 0 ? (size_t)size : 0;
    term->unread[term->unread_end] = '\0';
    term->unread_is_pasted = text_contains_any_case((const char *)term->unread, SIGN_OF_PASTE);
    term->read_time = clock_seconds();
}

static bool next_parsed(struct term *term, struct input_event *event)
{
    while (term->next_event == term->event_count && term->unread_start < term->unread_end) {
        term->next_event = 0;
        term->event_count = input_feed(&term->parser, term->unread[term->unread_start++],
                                       term->read_time, term->events);
    }
    if (term->next_event == term->event_count)
        return false;
    *event = term->events[term->next_event++];
    bool is_character =
        event->kind == INPUT_KEY && event->key < INPUT_UP && event->key != INPUT_ESCAPE;
    if (is_character && term->unread_is_pasted)
        event->kind = INPUT_PASTED;
    return true;
}

/* Reports and replies still on their way would otherwise be typed into the shell. */
static void drain(struct term *term)
{
    send_text(term, TTY_MODES_OFF);
    if (!tty_is_ours())
        return;
    send_text(term, ASK_IDENTITY);
    double deadline = clock_seconds() + (term->pacer.answering ? TALKING_DRAIN : SILENT_DRAIN);
    while (!term->link_dropped && tty_is_ours()) {
        struct input_event event;
        while (next_parsed(term, &event))
            if (event.kind == INPUT_IDENTITY_REPLY)
                return;
        double left = deadline - clock_seconds();
        if (left <= 0)
            return;
        if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, (int)(left * 1000) + 1) > 0)
            read_more(term);
    }
}

static void leave(struct term *term)
{
    if (!term->entered)
        return;
    drain(term);
    display_leave(term->display, &term->out);
    flush(term);
    tty_restore();
    term->entered = false;
}

struct term *term_open(struct term_def def, struct error *error)
{
    const char *name = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        (name != NULL && strcmp(name, "dumb") == 0)) {
        error_set(error, "this needs a terminal that can draw");
        return NULL;
    }
    tty_catch_signals(!def.is_guest);
    struct display *display = display_create(error);
    if (display == NULL)
        return NULL;
    struct term *term = memory_new(1, sizeof *term);
    term->def = def;
    term->display = display;
    term->abilities = abilities_from_environment(display_usual_colours(display));
    term->choices = (struct term_choices){TERM_SUITABLE, TERM_SUITABLE, false};
    term->colour_limit = colour_limit_start(term->abilities.look.colours == COLOURS_24BIT);
    term->area = usual_area;
    enter(term);
    return term;
}

void term_close(struct term *term, const char *farewell)
{
    leave(term);
    display_destroy(term->display);
    free(term->out.data);
    if (farewell != NULL && !term->link_dropped) {
        puts(farewell);
        fflush(stdout);
    }
    free(term);
    tty_raise_stop();
}

void term_choose(struct term *term, struct term_choices choices)
{
    term->choices = choices;
    pixel_mouse_forbid(&term->pixel_mouse, choices.mouse_by_cells, &term->out);
    if (choices.glyphs == TERM_SUITABLE && !term->asked_glyph_width &&
        term->abilities.look.glyphs != GLYPHS_ASCII) {
        bytes_append_text(&term->out, ABILITIES_GLYPH_QUESTION);
        term->asked_glyph_width = true;
        term->first_frame = clock_seconds() + ANSWER_WAIT;
        display_forget(term->display);
    }
    flush(term);
}

struct look term_look(const struct term *term)
{
    struct look look = term->abilities.look;
    if (term->choices.glyphs != TERM_SUITABLE)
        look.glyphs = (enum glyph_set)term->choices.glyphs;
    if (term->choices.colours != TERM_SUITABLE)
        look.colours = term->choices.colours;
    else if (term->colour_limit.in_force && !term->def.is_steady)
        look.colours = int_min(look.colours, 256);
    look.colours = int_min(look.colours, display_most_colours(term->display));
    return look;
}

struct area term_area(const struct term *term)
{
    return term->area;
}

static void take_status_reply(struct term *term)
{
    pacer_answered(&term->pacer, term->read_time);
    colour_limit_update(&term->colour_limit, &term->pacer, term->read_time);
    if (pacer_wants_probe(&term->pacer, term->read_time))
        probe(term);
}

static bool looks_alike(struct look a, struct look b)
{
    return a.glyphs == b.glyphs && a.colours == b.colours && a.light == b.light &&
           a.mosaics == b.mosaics;
}

/* True if it changes the look. */
static bool take_reply(struct term *term, const struct input_event *reply)
{
    struct look before = term_look(term);
    if (reply->kind == INPUT_STATUS_REPLY)
        take_status_reply(term);
    if (reply->kind == INPUT_MODE_REPLY && reply->numbers[0] == SYNCHRONIZED_MODE)
        term->synchronized = input_mode_is_known(reply);
    if (reply->kind == INPUT_CURSOR_REPLY)
        term->first_frame = 0; /* it is the last to be asked for */
    abilities_take_reply(&term->abilities, reply);
    pixel_mouse_take_reply(&term->pixel_mouse, reply, &term->out);
    term->parser.cell_pixels = pixel_mouse_scale(&term->pixel_mouse);
    flush(term);
    struct look after = term_look(term);
    if (after.glyphs != before.glyphs)
        display_forget(term->display); /* glyphs that do not fit have torn the picture */
    return !looks_alike(before, after);
}

static void resume(struct term *term)
{
    enter(term);
    tty_take_signal(TTY_CONTINUED); /* entering may itself have waited for `fg` */
}

static void suspend(struct term *term, bool whole_job)
{
    leave(term);
    tty_suspend(whole_job);
    resume(term);
}

/* Keeps replies and the suspend key to itself. */
static enum term_news take_input(struct term *term, struct input_event *event)
{
    while (next_parsed(term, event)) {
        if (event->kind == INPUT_KEY && tty_is_suspend_key(event->key)) {
            suspend(term, true);
            return TERM_CHANGED;
        }
        if (event->kind == INPUT_KEY || event->kind == INPUT_PASTED || event->kind == INPUT_MOUSE)
            return TERM_INPUT;
        if (take_reply(term, event))
            return TERM_CHANGED;
    }
    return TERM_NOTHING;
}

static enum term_news take_signals(struct term *term)
{
    if (tty_take_signal(TTY_STOP) || term->link_dropped)
        return TERM_ENDED;
    if (tty_take_signal(TTY_SUSPEND)) {
        suspend(term, false);
        return TERM_CHANGED;
    }
    if (tty_take_signal(TTY_CONTINUED)) {
        resume(term);
        return TERM_CHANGED;
    }
    if (!tty_take_signal(TTY_RESIZED))
        return TERM_NOTHING;
    measure(term);
    return TERM_CHANGED;
}

enum term_news term_wait(struct term *term, double deadline, int watched, struct input_event *event)
{
    enum term_news news = take_input(term, event);
    if (news != TERM_NOTHING)
        return news;
    if (term->link_dropped)
        return TERM_ENDED;
    double escape =
        input_escape_deadline(&term->parser, term->pacer.answering && term->pacer.pending > 0);
    unsigned ready = tty_wait(real_min(deadline, escape) - clock_seconds(), watched);
    news = take_signals(term);
    if (news != TERM_NOTHING)
        return news;
    if (ready & TTY_READABLE) {
        read_more(term);
        return term->link_dropped ? TERM_ENDED : take_input(term, event);
    }
    if (clock_seconds() >= escape) {
        *event = input_give_escape(&term->parser);
        return TERM_INPUT;
    }
    return ready & TTY_WATCHED ? TERM_WATCHED : TERM_NOTHING;
}

bool term_is_ending(const struct term *term)
{
    return term->link_dropped || tty_take_signal(TTY_STOP);
}

size_t term_bytes_written(const struct term *term)
{
    return term->written;
}

double term_next_frame(const struct term *term)
{
    return real_max(term->first_frame, pacer_next_frame(&term->pacer, clock_seconds()));
}

bool term_link_is_slow(const struct term *term)
{
    return !term->def.is_steady && pacer_link_is_slow(&term->pacer, clock_seconds());
}

void term_present(struct term *term, const struct canvas *canvas)
{
    if (term->synchronized)
        bytes_append_text(&term->out, FRAME_BEGINS);
    size_t opening = term->out.size;
    display_update(term->display, canvas, &term->out);
    if (term->out.size == opening) {
        term->out.size = 0;
        return;
    }
    if (term->synchronized)
        bytes_append_text(&term->out, FRAME_ENDS);
    bytes_append_text(&term->out, ASK_STATUS); /* its answer tells the pacer that the frame came */
    pacer_sent(&term->pacer, term->out.size, clock_seconds());
    flush(term);
}

void term_copy(struct term *term, const char *text)
{
    if (term->abilities.look.console)
        return; /* it has no clipboard, and may print the request */
    clipboard_ask(text, &term->out);
    flush(term);
    if (!term->def.is_guest)
        clipboard_give_to_tmux(text);
}

void term_forget_screen(struct term *term)
{
    display_forget(term->display);
}

void term_track_hover(struct term *term, bool wanted)
{
    if (wanted != term->hovering)
        send_text(term, wanted ? HOVER_ON : HOVER_OFF);
    term->hovering = wanted;
}
