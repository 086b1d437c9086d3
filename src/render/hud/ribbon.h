/* The ribbon that bears a round's outcome, and after a win its stars. */
#pragma once

#include "savethedog/canvas/painter.h"

/* The word and the stars never part, since stars alone pass for prizes. */
enum ribbon_form {
    RIBBON_WHOLE,
    RIBBON_WITHOUT_TAILS,
    RIBBON_WITH_TYPED_STARS,
    RIBBON_TYPED,
    RIBBON_FORM_COUNT
};

struct ribbon {
    const char *word;
    bool is_win;
    enum ribbon_form form;
    struct area band;
    struct area pendant; /* under the band, with the stars; may be empty */
};

/* With the sizes of its parts, which are not yet placed. */
struct ribbon ribbon_measure(const struct painter *painter, const char *word, bool is_win,
                             enum ribbon_form form);

void ribbon_place(struct ribbon *ribbon, struct area band);

/* The stars light up one after another, as the seconds pass. */
void ribbon_draw(const struct painter *painter, const struct ribbon *ribbon, int stars,
                 double seconds);
