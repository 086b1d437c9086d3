#include "trace.h"

#include "json.h"

static json_t *json_of_bee(const struct sim_bee *bee)
{
    const struct sim_steering *terms = &bee->steering;
    return json_pack("{si ss sf sf sf sf so so so so so so si si sb}", "id", bee->id, "state",
                     sim_bee_state_name(bee->state), "x", bee->position.x, "y", bee->position.y,
                     "vx", bee->velocity.x, "vy", bee->velocity.y, "seek",
                     json_of_point(terms->seek), "separation", json_of_point(terms->separation),
                     "wander", json_of_point(terms->wander), "recovery",
                     json_of_point(terms->recovery), "tactic", json_of_point(terms->tactic),
                     "desired", json_of_point(terms->desired), "hive", bee->hive, "dog", bee->dog,
                     "harmless", !(bee->mask >> SIM_DOG & 1U));
}

static json_t *json_of_event(const struct sim_view *view, const struct sim_event *event)
{
    json_t *object = json_pack("{ss sf sf}", "type", sim_event_name(event->kind), "x",
                               event->position.x, "y", event->position.y);
    if (event->bee >= 0)
        json_object_set_new(object, "bee", json_integer(view->bees[event->bee].id));
    if (event->dog >= 0)
        json_object_set_new(object, "dog", json_integer(event->dog));
    return object;
}

static json_t *json_of_tick(const struct sim_view *view)
{
    json_t *line = json_array();
    for (size_t i = 0; i < view->line.points.count; i++)
        json_array_append_new(
            line, json_of_point(pose_to_world(view->line.pose, view->line.points.points[i])));
    json_t *dogs = json_array();
    for (size_t i = 0; i < view->dog_count; i++)
        json_array_append_new(dogs, json_pack("{sf sf}", "x", view->dogs[i].position.x, "y",
                                              view->dogs[i].position.y));
    json_t *events = json_array();
    for (size_t i = 0; i < view->event_count; i++)
        json_array_append_new(events, json_of_event(view, &view->events[i]));
    json_t *bees = json_array();
    for (size_t i = 0; i < view->bee_count; i++)
        if (view->bees[i].alive)
            json_array_append_new(bees, json_of_bee(&view->bees[i]));
    json_t *things = json_array();
    for (const struct sim_thing *thing = view->things; thing < view->things + view->thing_count;
         thing++)
        if (!thing->gone)
            json_array_append_new(
                things, json_pack("{ss sf sf so}", "kind", level_kinds[thing->piece->kind].name,
                                  "x", thing->pose.position.x, "y", thing->pose.position.y, "turn",
                                  json_of_point(thing->pose.turn)));
    return json_pack("{si sI so so so so so}", "tick", view->tick, "seed", (json_int_t)view->seed,
                     "line", line, "dogs", dogs, "events", events, "bees", bees, "things", things);
}

void trace_round(struct sim_round *round, FILE *file)
{
    while (sim_round_tick(round))
        json_print_line(file, json_of_tick(sim_round_view(round)));
}
