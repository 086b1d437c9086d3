#include "savethedog/stage/stage.h"

#include "savethedog/base/clock.h"
#include "savethedog/render/frame.h"
#include "savethedog/stage/chosen_outfit.h"

#define FAST_FORWARD 4.0 /* times the usual speed */
#define HALF_SPEED 0.5
#define AMBIENT_SECONDS 4.0    /* after the last input, so that an idle game sleeps */
#define MOST_WORK_SECONDS 0.08 /* before keys and signals are heard again */

void stage_set_round(struct stage *stage, struct sim_round *round)
{
    sim_round_destroy(stage->round);
    fx_effects_destroy(stage->effects);
    *stage = (struct stage){.round = round,
                            .backdrop = stage->backdrop,
                            .slow = stage->slow,
                            .targets = stage->targets};
    stage_wake(stage);
}

void stage_wake(struct stage *stage)
{
    stage->ambient_left = AMBIENT_SECONDS;
}

void stage_free(struct stage *stage)
{
    sim_round_destroy(stage->round);
    fx_effects_destroy(stage->effects);
    backdrop_free(&stage->backdrop);
}

double stage_next_change(const struct stage *stage)
{
    enum sim_phase phase = stage_phase(stage);
    if (phase == SIM_RUNNING)
        return stage->paused ? INFINITY : 0;
    bool aftermath = phase > SIM_RUNNING && stage->after_outcome < SCENE_AFTERMATH_SECONDS;
    bool effects =
        stage->effects != NULL && fx_effects_moving(stage->effects, sim_round_view(stage->round));
    if (aftermath || effects)
        return 0;
    bool ambient = phase < SIM_RUNNING && stage->ambient_left > 0 &&
                   scene_has_ambient_motion(sim_round_view(stage->round)->level);
    return ambient ? SCENE_AMBIENT_STEP_SECONDS : INFINITY;
}

static void follow_effects_setting(struct stage *stage, const struct app *app)
{
    if (!app_shows_effects(app)) {
        fx_effects_destroy(stage->effects);
        stage->effects = NULL;
    } else if (stage->effects == NULL) {
        stage->effects = fx_effects_create(sim_round_view(stage->round));
    }
}

static void advance_ambient(struct stage *stage, const struct app *app, double seconds)
{
    if (!app_shows_effects(app) || stage_phase(stage) >= SIM_RUNNING)
        stage->ambient_left = 0;
    double moved = real_min(seconds, stage->ambient_left);
    stage->ambient += moved;
    stage->ambient_left -= moved;
}

static double speed_of(const struct stage *stage)
{
    if (stage->fast)
        return FAST_FORWARD;
    return stage->slow ? HALF_SPEED : 1;
}

static const char *speed_note(const struct stage *stage)
{
    if (stage->paused)
        return "PAUSED";
    if (stage->fast)
        return "FAST";
    return stage->slow ? "HALF" : "";
}

bool stage_advance(struct stage *stage, const struct app *app, double seconds)
{
    follow_effects_setting(stage, app);
    advance_ambient(stage, app, seconds);
    bool running = stage_phase(stage) == SIM_RUNNING;
    if (stage_phase(stage) > SIM_RUNNING)
        stage->after_outcome += seconds;
    if (running && stage->paused)
        return false;
    stage->owed += seconds * (running ? speed_of(stage) : 1);
    double deadline = app_work_deadline(app, MOST_WORK_SECONDS);
    while (stage->owed >= SIM_TICK_SECONDS) {
        stage->owed -= SIM_TICK_SECONDS;
        if (sim_round_tick(stage->round))
            app_report_tick(app, stage->round);
        if (stage->effects != NULL)
            fx_effects_tick(stage->effects, sim_round_view(stage->round));
        if (clock_seconds() > deadline)
            stage->owed = 0; /* a swarm too big for this machine plays slowly */
    }
    return running && stage_phase(stage) != SIM_RUNNING;
}

struct viewport stage_viewport(const struct app *app)
{
    return scene_viewport(hud_world_area(app_area(app)));
}

struct painter stage_draw(struct stage *stage, const struct app *app, struct canvas *canvas)
{
    struct painter painter = {canvas, stage_viewport(app)};
    struct moment moment = {.between = real_min(stage->owed / SIM_TICK_SECONDS, 1),
                            .after_outcome = stage->after_outcome,
                            .ambient = stage->ambient,
                            .plain = !app_shows_effects(app),
                            .outfit = outfit_chosen(app)};
    follow_effects_setting(stage, app);
    frame_draw_with_targets(&painter, &stage->backdrop,
                            (struct frame){.round = stage->round,
                                           .moment = moment,
                                           .effects = stage->effects,
                                           .note = speed_note(stage),
                                           .remark = stage->remark,
                                           .memory = &stage->memory},
                            stage->targets);
    return painter;
}
