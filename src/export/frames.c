#include "frames.h"

#include <stdio.h>

#include "savethedog/base/text.h"
#include "savethedog/render/frame.h"
#include "savethedog/render/hud.h"
#include "savethedog/sim/replay.h"

#define OPENING_SECONDS 0.6
#define DRAWING_SECONDS 1.3
#define BEFORE_RELEASE_SECONDS 0.25
#define CLOSING_SECONDS 1.6
#define PEN_RADIUS 14.0

struct playback {
    const struct export_def *def;
    struct canvas *canvas;
    struct backdrop backdrop;
    struct scene_memory memory;
    struct sim_round *round;
    struct trails trails;
    struct fx_effects *effects; /* NULL if they are off */
    double effects_lag;         /* seconds that the effects lag behind, outside the round */
    vec2 centre;                /* x is NAN until the camera has been aimed */
    frame_handler *handle;
    void *context;
};

static struct viewport aim_camera(struct playback *playback, const struct sim_view *view)
{
    struct viewport whole = scene_viewport(hud_world_area(canvas_area(playback->canvas)));
    struct agent_flock flock = flock_of_round(view);
    struct agent bee;
    vec2 wanted =
        flock_agent(&flock, playback->def->bee, &bee) ? bee.position : view->dogs[0].position;
    playback->centre = isnan(playback->centre.x) ? wanted : playback->centre;
    return overlay_camera(whole, (vec2){WORLD_WIDTH, WORLD_HEIGHT}, playback->def->zoom, &wanted,
                          &playback->centre);
}

/* Where the game has its keys: the overlays' legend, or else the level's tip. */
static void draw_caption(const struct playback *playback)
{
    struct canvas *canvas = playback->canvas;
    struct area row = {0, canvas->rows - 1, canvas->columns, 1};
    canvas_fill(canvas, row, COLOUR_PANEL);
    if (playback->def->overlays == 0) {
        canvas_paragraph(canvas, row, (struct text_style){COLOUR_QUIET, COLOUR_NONE, 0}, true,
                         playback->def->replay->level->tip);
        return;
    }
    int column = 1;
    for (enum overlay i = 0; i < OVERLAY_COUNT; i++)
        if (overlay_is_in(playback->def->overlays, i))
            column = overlay_legend_entry(canvas, column, row.row, i, true);
    char tick[32];
    snprintf(tick, sizeof tick, " tick %d ", sim_round_view(playback->round)->tick);
    canvas_text(canvas, row.columns - text_width(tick), row.row,
                (struct text_style){COLOUR_QUIET, COLOUR_NONE, 0}, tick);
}

/* `pen` may be NULL. */
static void emit_frame(struct playback *playback, struct moment moment, const vec2 *pen,
                       double seconds)
{
    const struct export_def *def = playback->def;
    const struct sim_view *view = sim_round_view(playback->round);
    struct painter painter = {playback->canvas, aim_camera(playback, view)};
    struct agent_flock flock = flock_of_round(view);
    canvas_clear(playback->canvas);
    draw_caption(playback);
    frame_draw(&painter, &playback->backdrop,
               (struct frame){playback->round, moment, playback->effects, def->overlays, "",
                              .memory = &playback->memory});
    if (overlay_is_in(def->overlays, OVERLAY_TARGET))
        overlay_aids(&painter, playback->round, def->bee, NULL);
    overlay_flock(&painter, &flock, &playback->trails, def->bee, def->overlays);
    if (pen != NULL)
        draw_disc(&painter, *pen, PEN_RADIUS, (struct brush){COLOUR_ACCENT, LAYER_MARK});
    canvas_finish(playback->canvas);
    playback->handle(playback->context, playback->canvas, seconds);
}

static void tick_effects(struct playback *playback)
{
    if (playback->effects != NULL)
        fx_effects_tick(playback->effects, sim_round_view(playback->round));
}

/* One frame before or after the round, when only the effects have ticks. */
static void emit_outside_round(struct playback *playback, struct moment moment, const vec2 *pen)
{
    double seconds = 1.0 / playback->def->frames_per_second;
    playback->effects_lag += seconds;
    while (playback->effects_lag >= SIM_TICK_SECONDS) {
        playback->effects_lag -= SIM_TICK_SECONDS;
        tick_effects(playback);
    }
    emit_frame(playback, moment, pen, seconds);
}

/* Moves the pen some way along the stroke. Returns where the pointer is. */
static vec2 draw_part(struct sim_round *round, const struct path *stroke, double length)
{
    vec2 pointer = stroke->points[0];
    sim_round_erase(round);
    sim_round_draw(round, pointer);
    for (size_t i = 1; i < stroke->count && length > 0; i++) {
        double step = vec_distance(pointer, stroke->points[i]);
        pointer =
            step > length ? vec_lerp(pointer, stroke->points[i], length / step) : stroke->points[i];
        length -= step;
        sim_round_draw(round, pointer);
    }
    return pointer;
}

/* On a round of its own: the real one must get the stroke's very points and no others. */
static void show_drawing(struct playback *playback)
{
    const struct path *stroke = &playback->def->replay->attempt.stroke;
    int frames = stroke->count > 0 ? (int)(DRAWING_SECONDS * playback->def->frames_per_second) : 0;
    emit_frame(playback, MOMENT_AT_REST, NULL, OPENING_SECONDS);
    for (int frame = 1; frame <= frames * (1 + BEFORE_RELEASE_SECONDS / DRAWING_SECONDS); frame++) {
        double time = real_min((double)frame / frames, 1);
        double share = time * time * (3 - 2 * time); /* a hand starts and stops gently */
        vec2 pen = draw_part(playback->round, stroke, share * path_length(stroke));
        const struct path *line = &sim_round_view(playback->round)->line.points;
        emit_outside_round(playback, MOMENT_AT_REST,
                           line->count > 0 ? &line->points[line->count - 1] : &pen);
    }
}

static void run_to(struct playback *playback, int tick)
{
    const struct sim_view *view = sim_round_view(playback->round);
    while (view->tick < tick && sim_round_tick(playback->round)) {
        if (playback->def->report != NULL)
            playback->def->report(playback->def->context, view->tick);
        tick_effects(playback);
        struct agent_flock flock = flock_of_round(view);
        if (overlay_is_in(playback->def->overlays, OVERLAY_TRAILS))
            trails_record(&playback->trails, &flock);
    }
}

static void show_round(struct playback *playback)
{
    const struct export_def *def = playback->def;
    double rate = def->frames_per_second;
    /* Overlays are of whole ticks, so their sprites must be too. */
    bool annotated = def->overlays != 0 || def->bee != NO_AGENT;
    for (int frame = 0;; frame++) {
        double tick = def->first_tick + frame * SIM_TICKS_PER_SECOND / rate;
        if (ceil(tick) >= def->last_tick)
            break;
        run_to(playback, (int)ceil(tick));
        emit_frame(
            playback,
            (struct moment){.between = annotated ? 1 : 1 + tick - ceil(tick), .after_outcome = 0},
            NULL, 1 / rate);
    }
    run_to(playback, def->last_tick);
    if (annotated || !sim_outcome_is_final(&sim_round_view(playback->round)->outcome)) {
        emit_frame(playback, MOMENT_AT_REST, NULL, CLOSING_SECONDS);
        return;
    }
    for (int frame = 0; frame < (SCENE_AFTERMATH_SECONDS + CLOSING_SECONDS) * rate; frame++)
        emit_outside_round(playback, (struct moment){.between = 1, .after_outcome = frame / rate},
                           NULL);
}

void export_play(const struct export_job *job, frame_handler *handle, void *context)
{
    const struct export_def *def = job->def;
    if (def->trace != NULL) {
        export_play_trace(job, handle, context);
        return;
    }
    struct playback playback = {.def = def,
                                .canvas = canvas_create(def->columns, def->rows, job->look),
                                .centre = {NAN, 0},
                                .handle = handle,
                                .context = context};
    playback.round = sim_round_create(def->replay->level, def->replay->attempt.seed);
    if (def->effects && def->overlays == 0)
        playback.effects = fx_effects_create(sim_round_view(playback.round));
    if (!job->still && def->first_tick == 0)
        show_drawing(&playback);
    sim_round_destroy(playback.round);
    playback.round = sim_replay_start(def->replay);
    if (job->still) {
        run_to(&playback, def->last_tick);
        emit_frame(&playback, MOMENT_AT_REST, NULL, 0);
    } else {
        show_round(&playback);
    }
    sim_round_destroy(playback.round);
    fx_effects_destroy(playback.effects);
    trails_free(&playback.trails);
    backdrop_free(&playback.backdrop);
    canvas_destroy(playback.canvas);
}
