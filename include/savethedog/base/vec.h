/* Plane vectors and small numeric helpers. Results are the same on every CPU. */
#pragma once

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265358979323846

typedef struct {
    double x, y;
} vec2;

/* Unlike fmin and fmax, these compile to one instruction. */
static inline double real_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double real_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double real_clamp(double value, double low, double high)
{
    return real_min(real_max(value, low), high);
}

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

static inline vec2 vec_add(vec2 a, vec2 b)
{
    return (vec2){a.x + b.x, a.y + b.y};
}

static inline vec2 vec_sub(vec2 a, vec2 b)
{
    return (vec2){a.x - b.x, a.y - b.y};
}

static inline vec2 vec_scale(vec2 v, double factor)
{
    return (vec2){v.x * factor, v.y * factor};
}

static inline vec2 vec_add_scaled(vec2 a, vec2 b, double factor)
{
    return (vec2){a.x + b.x * factor, a.y + b.y * factor};
}

static inline vec2 vec_lerp(vec2 from, vec2 to, double share)
{
    return vec_add_scaled(from, vec_sub(to, from), share);
}

static inline double vec_dot(vec2 a, vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(vec2 a, vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(vec2 v)
{
    return sqrt(vec_dot(v, v));
}

static inline double vec_distance_squared(vec2 a, vec2 b)
{
    vec2 between = vec_sub(a, b);
    return vec_dot(between, between);
}

static inline double vec_distance(vec2 a, vec2 b)
{
    return sqrt(vec_distance_squared(a, b));
}

static inline bool vec_equal(vec2 a, vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

/* A quarter turn: clockwise on screen, where y points down. */
static inline vec2 vec_perpendicular(vec2 v)
{
    return (vec2){-v.y, v.x};
}

/* The zero vector stays zero. */
static inline vec2 vec_unit(vec2 v)
{
    double length = vec_length(v);
    return length > 0 ? vec_scale(v, 1 / length) : v;
}

static inline vec2 vec_limit(vec2 v, double most)
{
    double squared = vec_dot(v, v);
    return squared > most * most ? vec_scale(v, most / sqrt(squared)) : v;
}

static inline vec2 vec_round(vec2 v)
{
    return (vec2){floor(v.x + 0.5), floor(v.y + 0.5)};
}

/* `turn` is a unit vector: the cosine and sine of the angle. */
static inline vec2 vec_rotate(vec2 v, vec2 turn)
{
    return (vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

static inline vec2 vec_unrotate(vec2 v, vec2 turn)
{
    return (vec2){v.x * turn.x + v.y * turn.y, v.y * turn.x - v.x * turn.y};
}

/* Cosine and sine. The C library's differ in the last bit between CPUs; these do not. */
vec2 vec_from_angle(double radians);

/* Where a rigid body is and how it is turned. */
struct pose {
    vec2 position;
    vec2 turn;
};

static inline vec2 pose_to_world(struct pose pose, vec2 local)
{
    return vec_add(pose.position, vec_rotate(local, pose.turn));
}

static inline vec2 pose_to_local(struct pose pose, vec2 world)
{
    return vec_unrotate(vec_sub(world, pose.position), pose.turn);
}

/* For poses less than a half turn apart. */
static inline struct pose pose_lerp(struct pose from, struct pose to, double share)
{
    return (struct pose){vec_lerp(from.position, to.position, share),
                         vec_unit(vec_lerp(from.turn, to.turn, share))};
}
