/* A file is refused with a place and a cause, or else it is written back unchanged and plays. */
#include "../support/same_level.h"
#include "fuzz.h"
#include "savethedog/level/read.h"
#include "savethedog/level/write.h"
#include "savethedog/sim/round.h"

enum { TICKS = 6 };

static void write_and_read(const struct level *level, enum level_detail detail)
{
    struct error error;
    char *text = level_to_yaml(level, detail);
    struct level *again = level_parse(text, strlen(text), level->id, &error);
    assert(again != NULL && same_level(level, again));
    level_destroy(again);
    free(text);
}

static void play(const struct level *level)
{
    const struct path *stroke = level->stroke.count > 0 ? &level->stroke : &level->solution;
    struct sim_round *round = sim_round_start(level, (uint64_t)level->settings[LEVEL_SEED], stroke);
    for (int tick = 0; tick < TICKS; tick++)
        sim_round_tick(round);
    const struct sim_view *view = sim_round_view(round);
    for (size_t i = 0; i < view->dog_count; i++)
        assert(isfinite(vec_length(view->dogs[i].position)));
    for (size_t i = 0; i < view->bee_count; i++)
        assert(isfinite(vec_length(view->bees[i].position)));
    sim_round_destroy(round);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    text_use_utf8();
    struct error error = {0};
    struct level *level = level_parse((const char *)data, size, "fuzz", &error);
    if (level == NULL) {
        assert(error.place.line > 0 && error.place.column > 0);
        assert(error.message[0] != '\0' && is_safe_to_print(error.message));
        return 0;
    }
    assert(is_safe_to_print(level->name) && is_safe_to_print(level->tip));
    write_and_read(level, size % 2 == 0 ? LEVEL_BRIEF : LEVEL_IN_FULL);
    play(level);
    level_destroy(level);
    return 0;
}
