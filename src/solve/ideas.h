/* Strokes that a player might plausibly try. */
#pragma once

#include "site.h"
#include "sketch.h"

/* One at random, on cell centres. */
struct sketch idea_any(const struct site *site, struct random *stream);
