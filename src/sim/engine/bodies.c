/* Bodies, their shapes and their joints. */
#include <assert.h>

#include "private.h"

#include <chipmunk/chipmunk_unsafe.h>

/* An infinite mass would leave a push that is aimed straight at the centre with no answer. */
#define UNSHIFTABLE_MASS 1e4

struct engine_body *engine_add_body(struct engine *engine, struct engine_body_def def)
{
    struct engine_body *body = memory_new(1, sizeof *body);
    cpBodyInit(&body->body, def.only_turns ? UNSHIFTABLE_MASS : def.mass, def.moment);
    body->only_turns = def.only_turns;
    if (def.mass == 0) {
        body->role = BODY_FIXED;
        cpBodySetType(&body->body, CP_BODY_TYPE_STATIC);
    } else if (def.is_particle) {
        assert(def.moment == INFINITY);
        body->role = BODY_PARTICLE;
    } else {
        body->role = BODY_SOLID;
        pointer_list_add(&engine->moving_solids, body);
    }
    engine_body_place(body, (struct pose){def.position, {1, 0}});
    pointer_list_add(&engine->bodies, body);
    return body;
}

/* Chipmunk's own setters would call the C library's sine, which differs between CPUs. */
void engine_body_place(struct engine_body *body, struct pose pose)
{
    body->body.p = to_engine(pose.position);
    body->body.transform = (cpTransform){pose.turn.x, pose.turn.y,     -pose.turn.y,
                                         pose.turn.x, pose.position.x, pose.position.y};
}

void engine_body_set_mass(struct engine_body *body, double mass)
{
    cpBodySetMass(&body->body, mass);
}

struct motion engine_body_motion(const struct engine_body *body)
{
    return (struct motion){from_engine(body->body.v), body->body.w};
}

void engine_body_set_motion(struct engine_body *body, struct motion motion)
{
    body->body.v = to_engine(motion.velocity);
    body->body.w = motion.spin;
}

struct motion engine_body_take_move(struct engine_body *body)
{
    cpBody *own = &body->body;
    struct motion move = {from_engine(cpvadd(own->v, own->v_bias)), own->w + own->w_bias};
    own->v_bias = cpvzero;
    own->w_bias = 0;
    return move;
}

struct engine_shape *engine_add_shape(struct engine *engine, struct engine_body *body,
                                      struct engine_shape_def def)
{
    struct capsule capsule = def.capsule;
    assert(body->role != BODY_PARTICLE || (vec_equal(capsule.a, capsule.b) && def.friction == 0));
    cpShape *shape;
    if (vec_equal(capsule.a, capsule.b))
        shape = cpCircleShapeNew(&body->body, capsule.radius, to_engine(capsule.a));
    else
        shape = cpSegmentShapeNew(&body->body, to_engine(capsule.a), to_engine(capsule.b),
                                  capsule.radius);
    cpShapeSetFilter(shape, cpShapeFilterNew(CP_NO_GROUP, 1U << def.category, def.mask));
    cpShapeSetCollisionType(shape, def.category);
    cpShapeSetFriction(shape, def.friction);
    cpShapeSetElasticity(shape, def.bounce);
    cpShapeSetUserData(shape, def.owner);
    shape->hashid = engine->shapes.count;
    pointer_list_add(&engine->shapes, shape);
    return shape_from_engine(shape);
}

void engine_shape_set_disc(struct engine_shape *disc, double radius, double bounce)
{
    cpCircleShapeSetRadius(shape_to_engine(disc), radius);
    cpShapeSetElasticity(shape_to_engine(disc), bounce);
}

void engine_shape_set_mask(struct engine_shape *shape, unsigned mask)
{
    shape_to_engine(shape)->filter.mask = mask;
}

void engine_shape_set_friction(struct engine_shape *shape, double friction)
{
    shape_to_engine(shape)->u = friction;
}

void engine_shape_set_surface_velocity(struct engine_shape *shape, vec2 velocity)
{
    shape_to_engine(shape)->surfaceV = to_engine(velocity);
}

unsigned engine_shape_category(const struct engine_shape *shape)
{
    return (unsigned)shape_to_engine(shape)->type;
}

void *engine_shape_owner(const struct engine_shape *shape)
{
    return shape_to_engine(shape)->userData;
}

struct engine_shape *engine_shape_follow_body(struct engine_shape *shape)
{
    cpShapeCacheBB(shape_to_engine(shape));
    return shape;
}

void engine_particle_place(struct engine_shape *disc, vec2 position)
{
    cpCircleShape *circle = (cpCircleShape *)shape_to_engine(disc);
    engine_body_place(body_of(circle->shape.body), (struct pose){position, {1, 0}});
    circle->tc = to_engine(position);
    circle->shape.bb = cpBBNewForCircle(circle->tc, circle->r);
}

struct capsule engine_shape_disc(const struct engine_shape *disc)
{
    vec2 centre = from_engine(shape_to_engine(disc)->body->p);
    return (struct capsule){centre, centre, cpCircleShapeGetRadius(shape_to_engine(disc))};
}

void engine_add_joint(struct engine *engine, cpConstraint *joint)
{
    cpSpaceAddConstraint(engine->space, joint);
    pointer_list_add(&engine->joints, joint);
}

void engine_add_pivot(struct engine *engine, struct engine_body *body, vec2 at)
{
    assert(body->role == BODY_SOLID);
    engine_add_joint(
        engine, cpPivotJointNew(cpSpaceGetStaticBody(engine->space), &body->body, to_engine(at)));
}

void engine_add_motor(struct engine *engine, struct engine_body *body, double spin,
                      double most_torque)
{
    assert(body->role == BODY_SOLID);
    cpConstraint *motor = cpSimpleMotorNew(&body->body, cpSpaceGetStaticBody(engine->space), spin);
    cpConstraintSetMaxForce(motor, most_torque);
    engine_add_joint(engine, motor);
}

double engine_moment_of_rod(double mass, vec2 from, vec2 to)
{
    return cpMomentForSegment(mass, to_engine(from), to_engine(to), 0);
}

double engine_moment_of_disc(double mass, double radius)
{
    return cpMomentForCircle(mass, 0, radius, cpvzero);
}

double engine_moment_of_box(double mass, vec2 size)
{
    return cpMomentForBox(mass, size.x, size.y);
}
