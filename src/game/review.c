#include "review.h"

#include "savethedog/render/frame.h"
#include "savethedog/stage/chosen_outfit.h"
#include "savethedog/stage/guide.h"

#define WAIT_SECONDS 1.2 /* the outcome shows first */
#define SLOW_MOTION 0.4
#define HOLD_SECONDS 0.5 /* on the last tick before the harm */
#define MOST_WORK_SECONDS 0.01
#define SHORTEST_TRAIL 128.0 /* units; less is a few stray specks */
#define RING_RADIUS 40.0     /* units */

void review_begin(struct review *review, struct sim_round *lost)
{
    /* When the time has run out, there is nothing to see in the last second. */
    bool is_time_up = sim_round_view(lost)->outcome.cause.kind == SIM_TIME_UP;
    *review = (struct review){.state = is_time_up ? REVIEW_OVER : REVIEW_WAITING};
    loss_begin(&review->loss, lost);
}

void review_free(struct review *review)
{
    loss_free(&review->loss);
    review->state = REVIEW_OVER;
}

void review_skip(struct review *review)
{
    review->state = REVIEW_OVER;
}

bool review_is_moving(const struct review *review)
{
    return review->state != REVIEW_OVER || loss_is_working(&review->loss);
}

/* With its fraction. It goes on rising while the picture is held. */
static double tick_due(const struct review *review)
{
    return sim_bookmark_tick(review->loss.last_second) +
           review->seconds * SLOW_MOTION * SIM_TICKS_PER_SECOND;
}

void review_advance(struct review *review, const struct app *app, double seconds)
{
    struct loss *loss = &review->loss;
    loss_work(loss, app_work_deadline(app, MOST_WORK_SECONDS));
    review->seconds += seconds;
    if (review->state == REVIEW_WAITING && review->seconds >= WAIT_SECONDS &&
        !loss_is_working(loss)) {
        sim_bookmark_return(loss->last_second);
        review->state = REVIEW_SHOWING;
        review->seconds = 0;
    }
    if (review->state != REVIEW_SHOWING)
        return;
    int end = sim_round_view(loss->lost)->tick;
    while (sim_round_view(loss->again)->tick < real_min(tick_due(review), end - 1))
        sim_round_tick(loss->again);
    if (tick_due(review) > end + HOLD_SECONDS * SLOW_MOTION * SIM_TICKS_PER_SECOND)
        review->state = REVIEW_OVER;
}

/* As far as it had come by a tick. */
static struct path path_until(const struct loss *loss, int tick)
{
    int to_come = sim_round_view(loss->lost)->tick - tick;
    size_t count = (size_t)int_max((int)loss->path.count - to_come, 0);
    return (struct path){loss->path.points, count, count};
}

static struct painter draw_look_back(struct review *review, struct stage *stage,
                                     const struct app *app, struct canvas *canvas)
{
    const struct loss *loss = &review->loss;
    struct painter painter = {canvas, stage_viewport(app)};
    int tick = sim_round_view(loss->again)->tick;
    struct moment moment = {.between = real_clamp(tick_due(review) + 1 - tick, 0, 1),
                            .plain = !app_shows_effects(app),
                            .outfit = outfit_chosen(app)};
    hud_status_line_saying(canvas, sim_round_view(loss->lost), "",
                           "The last second, slowly. Any key skips.");
    frame_draw_world(
        &painter, &stage->backdrop,
        (struct frame){.round = loss->again, .moment = moment, .memory = &review->memory});
    return painter;
}

struct painter review_draw(struct review *review, struct stage *stage, const struct app *app,
                           struct canvas *canvas)
{
    const struct loss *loss = &review->loss;
    const struct sim_view *end = sim_round_view(loss->lost);
    bool showing = review->state == REVIEW_SHOWING;
    struct painter painter =
        showing ? draw_look_back(review, stage, app, canvas) : stage_draw(stage, app, canvas);
    if (loss_is_working(loss))
        return painter;
    struct path path = path_until(loss, showing ? sim_round_view(loss->again)->tick : end->tick);
    colour shade = guide_active_colour(end->level);
    /* A bee's trail shows the way in. Left behind a dog, one is only a stray line. */
    bool has_trail =
        (showing || end->outcome.cause.kind == SIM_STING) && path_length(&path) > SHORTEST_TRAIL;
    for (size_t i = 1; i < path.count && has_trail; i++)
        draw_stroke(&painter, (struct capsule){path.points[i - 1], path.points[i], 0},
                    (struct brush){shade, LAYER_GUIDE});
    if (showing && path.count > 0 && end->outcome.cause.kind == SIM_STING)
        draw_ring(&painter, path.points[path.count - 1], RING_RADIUS,
                  (struct brush){shade, LAYER_BEE});
    /* It would hide what moves in the look back. */
    if (!showing)
        stage->backdrop.words.note =
            hud_note(&painter, end,
                     (struct hud_note){loss->sentence, {&loss->path}, &stage->backdrop.sights});
    return painter;
}
