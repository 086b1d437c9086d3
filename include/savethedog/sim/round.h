/*
 * One round: ready, drawing, running, then won or lost. Level, seed and stroke decide it bit for
 * bit. Rounds share nothing, so each thread may run its own.
 */
#pragma once

#include "savethedog/level/replay.h"
#include "savethedog/sim/view.h"

struct sim_round;

/* The level must be valid, and must not change or go while the round lives. */
struct sim_round *sim_round_create(const struct level *level, uint64_t seed);
void sim_round_destroy(struct sim_round *round);

/* These three do nothing once the round runs. */
void sim_round_draw(struct sim_round *round, vec2 pointer);
void sim_round_erase(struct sim_round *round);
void sim_round_launch(struct sim_round *round); /* with the line so far, or with none */

/* Creates a round, draws a whole stroke and launches it. */
struct sim_round *sim_round_start(const struct level *level, uint64_t seed,
                                  const struct path *stroke);

/* Does nothing, and returns false, unless the round is running. */
bool sim_round_tick(struct sim_round *round);
void sim_round_finish(struct sim_round *round);

/* The address lasts as long as the round; what it points to is current until the next call. */
const struct sim_view *sim_round_view(struct sim_round *round);

/* The pointer's path, for drawing the same line again. */
const struct path *sim_round_stroke(const struct sim_round *round);

/* A finished round's result, in the form that replays store. */
struct level_result sim_round_result(struct sim_round *round);

/* For debuggers: what the physics engine holds after the latest tick, in world units. */
struct sim_contact {
    vec2 position, normal;
    double impulse; /* mass times units/s, in the tick's last substep */
    enum sim_category first, second;
};
typedef void sim_contact_visitor(void *context, const struct sim_contact *contact);
typedef void sim_shape_visitor(void *context, struct capsule shape, enum sim_category category);
void sim_round_each_contact(const struct sim_round *round, sim_contact_visitor *visit,
                            void *context);
void sim_round_each_shape(const struct sim_round *round, sim_shape_visitor *visit, void *context);

/* A rigid body other than a bee. */
struct sim_solid {
    int id; /* the same throughout the round */
    enum sim_category category;
    struct pose pose;            /* of its centre of mass, or of where it is nailed */
    vec2 centre;                 /* of mass, in the world */
    const struct capsule *parts; /* about that */
    size_t part_count;
    double mass, moment; /* a fixed solid has no mass; an upright one's moment is infinite */
    vec2 velocity;
    double spin; /* radians/s */
};
typedef void sim_solid_visitor(void *context, const struct sim_solid *solid);
void sim_round_each_solid(const struct sim_round *round, sim_solid_visitor *visit, void *context);

/* How often, so far, the guards against passing through things had to take their last resort. */
struct sim_rescues {
    int bees_crushed;
    int moves_taken_back;
};
struct sim_rescues sim_round_rescues(const struct sim_round *round);

/*
 * Call once before the first round, while no other thread prints. Debian's Chipmunk writes a
 * banner to standard output on first use; this uses it once with the output closed off.
 */
void sim_silence_engine(void);
