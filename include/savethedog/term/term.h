/* The terminal: takes it over, shows canvases, yields events, and always gives it back. */
#pragma once

#include "savethedog/base/error.h"
#include "savethedog/canvas/canvas.h"
#include "savethedog/term/input.h"

struct term;

struct term_def {
    bool is_guest;        /* who cannot suspend, and gets no more than 320x100 cells */
    double stall_seconds; /* a link that takes nothing for this long has dropped; may be INFINITY */
    bool is_steady;       /* for tests: the picture is the same however slow the link seems */
};

/* One at a time. NULL if standard input and output are not a terminal that can draw. */
struct term *term_open(struct term_def def, struct error *error);

/*
 * Restores the terminal, and prints the farewell unless it is NULL or the link has dropped. If a
 * signal ended the program's run, this then raises it again.
 */
void term_close(struct term *term, const char *farewell);

/* What the player may decide. Until they are given, all are the terminal's own. */
enum { TERM_SUITABLE = -1 };
struct term_choices {
    int glyphs;  /* a glyph set, or TERM_SUITABLE */
    int colours; /* as in a look, or TERM_SUITABLE */
    bool mouse_by_cells;
};
void term_choose(struct term *term, struct term_choices choices);

/* As chosen, or else as suits this terminal, its locale and the link. */
struct look term_look(const struct term *term);
struct area term_area(const struct term *term);

enum term_news {
    TERM_NOTHING, /* the deadline passed, or a frame may now be shown */
    TERM_INPUT,   /* a key, pasted character or mouse event */
    TERM_CHANGED, /* size or look; draw again */
    TERM_WATCHED, /* the watched file descriptor is readable */
    TERM_ENDED,   /* a signal to stop, or the link has dropped */
};

/* Sleeps until there is news or clock_seconds reaches the deadline. `watched` may be -1. */
enum term_news term_wait(struct term *term, double deadline, int watched,
                         struct input_event *event);

/* Whether TERM_ENDED is waiting, for long work to ask between calls of term_wait. */
bool term_is_ending(const struct term *term);

size_t term_bytes_written(const struct term *term);

/* When the link can take another frame. */
double term_next_frame(const struct term *term);
bool term_link_is_slow(const struct term *term);

/* Sends what differs from the last frame in one write, or nothing at all. */
void term_present(struct term *term, const struct canvas *canvas);

/* Offers text to the clipboard, which the terminal may silently refuse. */
void term_copy(struct term *term, const char *text);

/* The next frame repaints everything. */
void term_forget_screen(struct term *term);

/* Whether to report the pointer while no button is down. */
void term_track_hover(struct term *term, bool wanted);
