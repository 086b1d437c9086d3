/* What playing, solving or checking found. It shows until the author goes on editing. */
#pragma once

#include "savethedog/canvas/draw.h"

enum tone { TONE_PLAIN, TONE_GOOD, TONE_BAD };
enum { FEEDBACK_MOST_LINES = 12 };

/* All zero is none. */
struct feedback {
    struct {
        enum tone tone;
        char text[480];
    } lines[FEEDBACK_MOST_LINES];
    int line_count;
    struct path stroke; /* may be empty */
    uint64_t seed;
    int ink; /* of a stroke that is offered as the solution; otherwise 0 */
};

void feedback_clear(struct feedback *feedback);
void feedback_add(struct feedback *feedback, enum tone tone, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* `line` is what the pen makes of its stroke. The words go to the edge that is further from it. */
void feedback_draw(const struct feedback *feedback, const struct path *line,
                   const struct painter *painter);
