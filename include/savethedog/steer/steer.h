/* Pure steering functions. Speeds are units/s and accelerations units/s². */
#pragma once

#include "savethedog/base/random.h"
#include "savethedog/base/vec.h"

/* Where a target will be if it keeps going. */
static inline vec2 steer_predict(vec2 position, vec2 velocity, double seconds)
{
    return vec_add_scaled(position, velocity, seconds);
}

static inline vec2 steer_seek(vec2 from, vec2 target)
{
    return vec_unit(vec_sub(target, from));
}

/* One neighbour's push: `away` points from it and is `distance` long. Fades to zero at `radius`. */
static inline vec2 steer_separation(vec2 away, double distance, double radius)
{
    if (distance <= 0 || distance >= radius)
        return (vec2){0, 0};
    return vec_scale(away, (radius - distance) / (radius * distance));
}

/* A direction that takes a random step at a fixed interval. */
struct steer_wander {
    double angle;
    double seconds_left;
    vec2 direction;
};

struct steer_wander steer_wander_start(struct random *stream, double interval);
void steer_wander_advance(struct steer_wander *wander, struct random *stream, double seconds,
                          double interval, double most_radians);

struct steer_step {
    vec2 velocity;
    bool acceleration_clamped, speed_clamped;
};

/* Moves a velocity towards the desired one, within both limits. */
struct steer_step steer_towards(vec2 velocity, vec2 desired, double most_change, double most_speed);
