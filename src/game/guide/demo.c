#include "demo.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/level/read.h"
#include "savethedog/render/effects.h"
#include "topics.h"

#define PEN_STEP 12.0      /* units a tick */
enum { STILL_TICKS = 30 }; /* before anything moves, for the eye to find its way */

struct level *demo_level(int topic)
{
    char *text = memory_printf("format: 1\n%s", topics[topic].scene);
    struct error error;
    struct level *level = level_parse(text, strlen(text), topic_name(topic), &error);
    assert(level != NULL);
    free(text);
    return level;
}

void demo_free(struct demo *demo)
{
    fx_effects_destroy(demo->effects);
    sim_round_destroy(demo->round);
    level_destroy(demo->level);
    backdrop_free(&demo->backdrop);
}

void demo_start(struct demo *demo, struct level *level)
{
    demo_free(demo);
    *demo = (struct demo){.level = level, .round = sim_round_create(level, level_seed(level))};
    demo->effects = fx_effects_create(sim_round_view(demo->round));
}

/* False once the pointer has passed the end of the line. */
static bool find_pointer(const struct demo *demo, vec2 *pointer)
{
    const struct path *stroke = &demo->level->solution;
    int steps = int_max(demo->ticks - STILL_TICKS, 0);
    for (size_t i = 1; i < stroke->count; i++) {
        vec2 from = stroke->points[i - 1];
        int side_steps = (int)ceil(vec_distance(from, stroke->points[i]) / PEN_STEP);
        if (steps <= side_steps) {
            *pointer = vec_round(vec_lerp(from, stroke->points[i], (double)steps / side_steps));
            return true;
        }
        steps -= side_steps;
    }
    return false;
}

bool demo_tick(struct demo *demo)
{
    if (demo->ticks_after_outcome >= sim_ticks(SCENE_AFTERMATH_SECONDS))
        return false;
    if (++demo->ticks < STILL_TICKS)
        return true;
    enum sim_phase phase = sim_round_view(demo->round)->outcome.phase;
    vec2 pointer;
    if (phase > SIM_RUNNING)
        demo->ticks_after_outcome++;
    else if (phase == SIM_RUNNING)
        sim_round_tick(demo->round);
    else if (find_pointer(demo, &pointer))
        sim_round_draw(demo->round, pointer);
    else
        sim_round_launch(demo->round);
    /* A scene that merely runs out has earned no fireworks. */
    if (sim_round_view(demo->round)->outcome.phase == SIM_WON) {
        fx_effects_destroy(demo->effects);
        demo->effects = NULL;
    } else {
        fx_effects_tick(demo->effects, sim_round_view(demo->round));
    }
    return true;
}

void demo_draw(struct demo *demo, const struct painter *painter, bool with_effects)
{
    const struct theme *theme = theme_of_level(demo->level);
    const struct sim_view *view = sim_round_view(demo->round);
    struct area clip = canvas_clip(painter->canvas, painter->viewport.area);
    backdrop_draw_in(&demo->backdrop, painter, theme, demo->level);
    if (with_effects && demo->effects != NULL && fx_effects_moving(demo->effects, view))
        effects_draw(painter, demo->effects, view, theme->net);
    struct moment moment = {.between = 1,
                            .after_outcome = demo->ticks_after_outcome * SIM_TICK_SECONDS,
                            .plain = !with_effects,
                            .keeps_no_draw = true};
    scene_draw_in(painter, theme, view, moment, &demo->memory);
    vec2 pointer;
    if (view->outcome.phase < SIM_RUNNING && find_pointer(demo, &pointer))
        draw_glyph(painter, pointer, L'+', (struct brush){theme->ink, LAYER_MARK});
    canvas_clip(painter->canvas, clip);
}
