/* Written straight to the file: a tree of JSON values for each tick would double the time. */
#include "round_trace.h"

#include <inttypes.h>
#include <stdlib.h>

#include "round_shapes.h"
#include "savethedog/level/ties.h"
#include "savethedog/sim/terms.h"

#define NUMBER "%.15g"

/* Every name that goes in is a word of our own, so none needs escaping. */
static void print_term(FILE *file, const char *name, vec2 term)
{
    if (vec_equal(term, (vec2){0, 0}))
        fprintf(file, ",\"%s\":[0,0]", name);
    else
        fprintf(file, ",\"%s\":[" NUMBER "," NUMBER "]", name, term.x, term.y);
}

/* Starts the next object of a list. */
static void open_at(FILE *file, size_t index, vec2 at)
{
    fprintf(file, "%s{\"x\":" NUMBER ",\"y\":" NUMBER, index > 0 ? "," : "", at.x, at.y);
}

static void print_terms(FILE *file, const struct sim_bee *bee)
{
    vec2 of_its_kind = {0, 0};
    for (size_t i = 0; i < sim_term_count(); i++) {
        if (!sim_term_applies(i, bee->tuning))
            continue;
        print_term(file, sim_term(i).name, bee->steering.terms[i]);
        fprintf(file, ",\"%s_weight\":" NUMBER, sim_term(i).name, sim_term_weight(i, bee->tuning));
        if (sim_term_role(i) == TERM_TACTIC)
            of_its_kind = vec_add_scaled(of_its_kind, bee->steering.terms[i],
                                         sim_term_weight(i, bee->tuning));
    }
    print_term(file, "tactic", of_its_kind);
}

static const char *flag(bool value)
{
    return value ? "true" : "false";
}

/* The target is two numbers, since a pair would be drawn as an arrow. */
static void print_workings(FILE *file, const struct sim_bee *bee)
{
    const struct sim_steering *steering = &bee->steering;
    print_term(file, "line_force", steering->line_force);
    print_term(file, "push", bee->push);
    fprintf(file, ",\"target_x\":" NUMBER ",\"target_y\":" NUMBER ",\"pace\":" NUMBER,
            steering->target.x, steering->target.y, steering->pace);
    fprintf(file, ",\"top_speed\":" NUMBER ",\"radius\":" NUMBER ",\"neighbours\":%d",
            bee->tuning->value[TUNE_BEE_SPEED], bee->radius, steering->neighbours);
    fprintf(file, ",\"state_ticks\":%d,\"stuck_ticks\":%d,\"harmless_ticks\":%d", bee->state_ticks,
            bee->stuck_ticks, bee->harmless_ticks);
    fprintf(file, ",\"acceleration_clamped\":%s,\"speed_clamped\":%s,\"mask\":\"",
            flag(steering->acceleration_clamped), flag(steering->speed_clamped));
    const char *gap = "";
    for (enum sim_category category = 0; category < SIM_CATEGORY_COUNT; category++)
        if (bee->mask >> category & 1U) {
            fprintf(file, "%s%s", gap, sim_category_name(category));
            gap = " ";
        }
    fputc('"', file);
}

static void print_bees(FILE *file, const struct sim_view *view)
{
    size_t printed = 0;
    for (size_t i = 0; i < view->bee_count; i++) {
        const struct sim_bee *bee = &view->bees[i];
        if (!bee->alive)
            continue;
        open_at(file, printed++, bee->position);
        fprintf(file, ",\"vx\":" NUMBER ",\"vy\":" NUMBER ",\"id\":%d,\"state\":\"%s\"",
                bee->velocity.x, bee->velocity.y, bee->id, sim_bee_state_name(bee->state));
        print_terms(file, bee);
        print_term(file, "desired", bee->steering.desired);
        print_workings(file, bee);
        fprintf(file, ",\"kind\":\"%s\",\"hive\":%d,\"dog\":%d,\"harmless\":%s}",
                level_kinds[view->hives[bee->hive].kind].name, bee->hive, bee->dog,
                flag((bee->mask >> SIM_DOG & 1U) == 0));
    }
}

static void print_events(FILE *file, const struct sim_view *view)
{
    for (size_t i = 0; i < view->event_count; i++) {
        const struct sim_event *event = &view->events[i];
        open_at(file, i, event->position);
        fprintf(file, ",\"type\":\"%s\"", sim_event_name(event->kind));
        if (event->bee != SIM_NOBODY)
            fprintf(file, ",\"bee\":%d", event->bee);
        if (event->dog != SIM_NOBODY)
            fprintf(file, ",\"dog\":%d", event->dog);
        if (event->source != NULL)
            fprintf(file, ",\"source\":\"%s\",\"piece\":%d", level_kinds[event->source->kind].name,
                    event->source->id);
        fputc('}', file);
    }
}

/* What only some kinds have. */
static void print_state(FILE *file, const struct sim_thing *thing)
{
    enum level_kind kind = thing->piece->kind;
    const double *numbers = thing->piece->numbers;
    if (kind == KIND_BEAR)
        fprintf(file, ",\"stings\":%.0f", thing->strain * numbers[BEAR_STINGS]);
    if (kind == KIND_FLOWER)
        fprintf(file, ",\"nectar\":" NUMBER, (1 - thing->strain) * numbers[FLOWER_SECONDS]);
    if (level_kind_has_ring(kind)) {
        print_term(file, "knot", thing->knot);
        print_term(file, "ring", thing->ring);
    }
    if (level_kind_has_ring(kind) || kind == KIND_NAIL)
        fprintf(file, ",\"holds\":%s", flag(thing->holds));
}

static void print_things(FILE *file, const struct sim_view *view)
{
    size_t printed = 0;
    for (size_t i = 0; i < view->thing_count; i++) {
        const struct sim_thing *thing = &view->things[i];
        if (thing->gone)
            continue;
        open_at(file, printed++, thing->pose.position);
        print_term(file, "turn", thing->pose.turn);
        print_state(file, thing);
        fprintf(file, ",\"kind\":\"%s\",\"piece\":%d}", level_kinds[thing->piece->kind].name,
                thing->piece->id);
    }
}

struct round_trace round_trace_start(FILE *file, const struct level *level)
{
    return (struct round_trace){file, round_shapes_fixed(level)};
}

void round_trace_end(struct round_trace *trace)
{
    free(trace->fixed_shapes);
}

void round_trace_tick(const struct round_trace *trace, struct sim_round *round)
{
    const struct sim_view *view = sim_round_view(round);
    FILE *file = trace->file;
    fprintf(file, "{\"tick\":%d,\"seed\":%" PRIu64 ",\"line\":[", view->tick, view->seed);
    for (size_t i = 0; i < view->line.points.count; i++) {
        vec2 point = pose_to_world(view->line.pose, view->line.points.points[i]);
        fprintf(file, "%s[" NUMBER "," NUMBER "]", i > 0 ? "," : "", point.x, point.y);
    }
    fputs("],\"dogs\":[", file);
    for (size_t i = 0; i < view->dog_count; i++) {
        open_at(file, i, view->dogs[i].position);
        if (view->level->sections[LEVEL_DOGS].items[i].kind == KIND_WALKER)
            fprintf(file, ",\"faces\":\"%s\",\"trots\":%s",
                    view->dogs[i].faces_left ? "left" : "right", flag(view->dogs[i].trots));
        fputc('}', file);
    }
    fputs("],\"events\":[", file);
    print_events(file, view);
    fputs("],\"bees\":[", file);
    print_bees(file, view);
    fputs("],\"things\":[", file);
    print_things(file, view);
    fprintf(file, "],\"shapes\":[%s", trace->fixed_shapes);
    round_shapes_print_moving(file, round);
    fputc(']', file);
    if (sim_outcome_is_final(&view->outcome))
        fprintf(file, ",\"reason\":\"%s\"", view->outcome.reason);
    fputs("}\n", file);
}

bool round_trace_is_start(const char *text, size_t size)
{
    (void)size;
    int matched = 0;
    sscanf(text, "{\"tick\":%*[0-9],\"seed\":%*[0-9],\"line\":[%n", &matched);
    return matched > 0;
}
