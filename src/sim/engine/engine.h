/*
 * Chipmunk as a solver of contacts and joints, and nothing more. Its user moves the bodies, finds
 * the pairs that touch and applies the forces. An engine owns all that is added to it.
 */
#pragma once

#include "savethedog/base/geometry.h"

struct engine;
struct engine_body;
struct engine_shape;

/* A step is: `move`, new contacts reported, `accelerate`, then contacts and joints solved. */
struct engine_hooks {
    void *context;
    /* Places every body, then calls engine_collide for each pair of shapes that overlap. */
    void (*move)(void *context, double seconds);
    void (*accelerate)(void *context, double seconds);
};

struct engine *engine_create(struct engine_hooks hooks);
void engine_destroy(struct engine *engine); /* NULL is allowed */
void engine_step(struct engine *engine, double seconds, int iterations);
double engine_latest_step(const struct engine *engine); /* seconds */

struct motion {
    vec2 velocity;
    double spin; /* radians/s */
};

struct engine_body_def {
    double mass;   /* 0 for a fixed body */
    double moment; /* INFINITY keeps it upright */
    vec2 position;
    /* One of many upright discs with no friction, whose pushes count as coming from outside. */
    bool is_particle;
    bool only_turns; /* about its position; its user discards what little velocity it gets */
};

struct engine_body *engine_add_body(struct engine *engine, struct engine_body_def def);
void engine_body_place(struct engine_body *body, struct pose pose);
void engine_body_set_mass(struct engine_body *body, double mass);
struct motion engine_body_motion(const struct engine_body *body);
void engine_body_set_motion(struct engine_body *body, struct motion motion);
/* Its motion plus, once, what the solver has added to ease it out of an overlap. */
struct motion engine_body_take_move(struct engine_body *body);

struct engine_shape_def {
    struct capsule capsule;  /* about its body */
    unsigned category;       /* a small number */
    unsigned mask;           /* a bit for each category that it collides with */
    double friction, bounce; /* a pair's are the products of its two */
    void *owner;
};

struct engine_shape *engine_add_shape(struct engine *engine, struct engine_body *body,
                                      struct engine_shape_def def);
void engine_shape_set_disc(struct engine_shape *disc, double radius, double bounce);
void engine_shape_set_mask(struct engine_shape *shape, unsigned mask);
void engine_shape_set_friction(struct engine_shape *shape, double friction);
/* How its surface moves beside its body, as a belt does; friction goes by that. */
void engine_shape_set_surface_velocity(struct engine_shape *shape, vec2 velocity);
unsigned engine_shape_category(const struct engine_shape *shape);
void *engine_shape_owner(const struct engine_shape *shape);
/* A shape stays where it was until this is called. Returns the shape. */
struct engine_shape *engine_shape_follow_body(struct engine_shape *shape);
/* Moves a particle, and with it the disc that is centred on it. */
void engine_particle_place(struct engine_shape *disc, vec2 position);
/* A disc as the engine has it now. */
struct capsule engine_shape_disc(const struct engine_shape *disc);

/* Only from the `move` hook, and always in the same order: the result depends on it. */
void engine_collide(struct engine *engine, struct engine_shape *first, struct engine_shape *second);

/* Holds a point of a body to the fixed world. */
void engine_add_pivot(struct engine *engine, struct engine_body *body, vec2 at);
/* Turns a body at `spin` for as long as that takes no more than `most_torque`. */
void engine_add_motor(struct engine *engine, struct engine_body *body, double spin,
                      double most_torque);

/* A point of a body, about its centre. With no body, a point of the fixed world. */
struct engine_anchor {
    struct engine_body *body;
    vec2 at;
};
/* Keeps two points no more than `length` apart. It never pushes, and adds no energy. */
struct engine_rope;
struct engine_rope *engine_add_rope(struct engine *engine, struct engine_anchor first,
                                    struct engine_anchor second, double length);
void engine_rope_cut(struct engine_rope *rope);
/* The most by which any of a body's ropes would be stretched, if it were at `pose`. */
double engine_body_rope_stretch(const struct engine_body *body, struct pose pose);

/* Two shapes that overlap, in the order of the categories that were asked for. */
struct engine_meeting {
    const struct engine_shape *first, *second;
    vec2 point;
    double closing_speed; /* units/s; known only for a strike */
};
typedef void engine_listener(void *context, const struct engine_meeting *meeting);

enum engine_when { ENGINE_ON_STRIKE, ENGINE_WHILE_TOUCHING };
/* One listener for a pair of categories. It gets the hooks' context, and must not change the
 * engine. */
void engine_listen(struct engine *engine, unsigned first, unsigned second, enum engine_when when,
                   engine_listener *listener);

/* All that one shape took from another in the latest step. A particle is told of none. */
struct engine_touch {
    const struct engine_shape *own, *other;
    vec2 impulse, normal;
};
typedef void engine_touch_visitor(void *context, const struct engine_touch *touch);
void engine_body_each_touch(struct engine_body *body, engine_touch_visitor *visit, void *context);

/* One point of contact in the latest step. */
struct engine_contact {
    const struct engine_shape *first, *second;
    vec2 position, normal;
    double impulse;
};
typedef void engine_contact_visitor(void *context, const struct engine_contact *contact);
void engine_each_contact(const struct engine *engine, engine_contact_visitor *visit, void *context);

/* Moments of inertia. A rod's is about the origin, and the others' about their centres. */
double engine_moment_of_rod(double mass, vec2 from, vec2 to);
double engine_moment_of_disc(double mass, double radius);
double engine_moment_of_box(double mass, vec2 size);

/* An engine as it is between two steps. Only that engine can be put back, and nothing may be added.
 */
struct engine_state;
struct engine_state *engine_save(const struct engine *engine);
void engine_restore(struct engine *engine, const struct engine_state *state);
size_t engine_state_bytes(const struct engine_state *state);
void engine_state_destroy(struct engine_state *state);
