/* Strokes that a player might plausibly try. */
#pragma once

#include "gaps.h"
#include "polyline.h"

/* One at random, on cell centres. */
struct polyline idea_any(const struct features *features, const struct gaps *gaps,
                         struct random *stream);

/* One straight stroke of about `most_ink` or less: anywhere, or across something that matters. */
struct polyline idea_straight(const struct features *features, const struct gaps *gaps,
                              double most_ink, struct random *stream);

/* One line for two jobs: a stroke, which may be empty, joined to a further idea. */
struct polyline idea_added_to(const struct polyline *start, const struct features *features,
                              const struct gaps *gaps, struct random *stream);
