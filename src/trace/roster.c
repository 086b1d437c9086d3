#include "roster.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"

enum { SLOTS = 1 << 17, MOST_ID_BYTES = 200 };
static_assert(SLOTS >= 2 * TRACE_MOST_IDS, "the table must stay half empty");

/* The slot that has this id, or else the empty one that would. */
static int *slot_of(const struct roster *roster, const char *id)
{
    for (uint64_t hash = hash_text(id);; hash++) {
        int *slot = &roster->slots[hash % SLOTS];
        if (*slot == 0 || strcmp(roster->entries[*slot - 1].id, id) == 0)
            return slot;
    }
}

int roster_find(const struct roster *roster, const char *id)
{
    return id == NULL || roster->count == 0 ? TRACE_NOBODY : *slot_of(roster, id) - 1;
}

static void add_if_new(struct roster *roster, const char *id, int64_t frame)
{
    if (roster->slots == NULL)
        roster->slots = memory_new(SLOTS, sizeof *roster->slots);
    int *slot = slot_of(roster, id);
    if (*slot != 0)
        return;
    if (roster->count == TRACE_MOST_IDS || strlen(id) > MOST_ID_BYTES) {
        roster->overflowed = true;
        return;
    }
    roster->entries = memory_reserve(roster->entries, &roster->capacity, (size_t)roster->count + 1,
                                     sizeof *roster->entries);
    char *kept = memory_copy(id, strlen(id) + 1, 1);
    roster->entries[roster->count++] = (struct roster_entry){
        .record = {.id = kept, .first_frame = frame, .first_not_finite = TRACE_NO_FRAME},
        .id = kept,
    };
    *slot = roster->count;
}

void roster_identify(struct roster *roster, struct trace_frame *frame)
{
    roster->passes++;
    for (size_t i = 0; i < frame->agent_count; i++) {
        int index = roster_find(roster, frame->agents[i].id);
        if (index == TRACE_NOBODY || roster->entries[index].named_in == roster->passes)
            continue;
        roster->entries[index].named_in = roster->passes;
        frame->agents[i].index = index;
    }
    for (size_t i = 0; i < frame->shape_count; i++)
        frame->shapes[i].agent = roster_find(roster, frame->shapes[i].agent_id);
    for (size_t i = 0; i < frame->event_count; i++)
        frame->events[i].agent = roster_find(roster, frame->events[i].agent_id);
}

void roster_record(struct roster *roster, struct trace_frame *frame)
{
    for (size_t i = 0; i < frame->agent_count; i++)
        add_if_new(roster, frame->agents[i].id, frame->number);
    roster_identify(roster, frame);
    roster->sightings = memory_reserve(roster->sightings, &roster->sighting_capacity,
                                       frame->agent_count, sizeof *roster->sightings);
    size_t sighted = 0;
    for (size_t i = 0; i < frame->agent_count; i++) {
        const struct trace_agent *agent = &frame->agents[i];
        if (agent->index == TRACE_NOBODY)
            continue;
        struct trace_agent_record *record = &roster->entries[agent->index].record;
        record->last_frame = frame->number;
        if (agent->not_finite && record->first_not_finite == TRACE_NO_FRAME)
            record->first_not_finite = frame->number;
        steer_meter_move(&record->meter, frame->number, agent->position);
        if (isfinite(agent->position.x) && isfinite(agent->position.y))
            roster->sightings[sighted++] = (struct steer_sighting){agent->position, &record->meter};
    }
    steer_meters_approach_each_other(roster->sightings, sighted, frame->number);
    for (size_t i = 0; i < frame->event_count; i++)
        if (frame->events[i].agent != TRACE_NOBODY)
            roster->entries[frame->events[i].agent].record.events++;
}

void roster_free(struct roster *roster)
{
    for (int i = 0; i < roster->count; i++)
        free(roster->entries[i].id);
    free(roster->entries);
    free(roster->slots);
    free(roster->sightings);
    *roster = (struct roster){0};
}
