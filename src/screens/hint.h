/* Help with a level, in steps: the tip in words, then where to start, then the whole stroke. */
#pragma once

#include "savethedog/level/level.h"
#include "savethedog/render/draw.h"

enum hint_step { HINT_NONE, HINT_TIP, HINT_START, HINT_STROKE, HINT_LESSON };

/* All zero is no hint. HINT_LESSON is the whole stroke with the drag itself explained. */
struct hint {
    enum hint_step step;
    struct path line;
};

void hint_show(struct hint *hint, const struct level *level, enum hint_step step);

/* After the last step it hides again. */
void hint_next(struct hint *hint, const struct level *level);
void hint_free(struct hint *hint);
void hint_draw(const struct hint *hint, const struct painter *painter, const struct level *level);
