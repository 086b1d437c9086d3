#include "savethedog/steer/steer.h"

struct steer_wander steer_wander_start(struct random *stream, double interval)
{
    double angle = random_between(stream, -PI, PI);
    return (struct steer_wander){angle, random_between(stream, 0, interval), vec_from_angle(angle)};
}

void steer_wander_advance(struct steer_wander *wander, struct random *stream, double seconds,
                          double interval, double most_radians)
{
    wander->seconds_left -= seconds;
    if (wander->seconds_left > 0)
        return;
    wander->seconds_left += interval;
    wander->angle += random_between(stream, -most_radians, most_radians);
    wander->direction = vec_from_angle(wander->angle);
}

struct steer_step steer_towards(vec2 velocity, vec2 desired, double most_change, double most_speed)
{
    vec2 wanted = vec_sub(desired, velocity);
    vec2 changed = vec_add(velocity, vec_limit(wanted, most_change));
    /* At exactly top speed, rounding alone must not read as the clamp biting. */
    double top_squared = most_speed * most_speed * (1 + 1e-9);
    return (struct steer_step){
        .velocity = vec_limit(changed, most_speed),
        .acceleration_clamped = vec_dot(wanted, wanted) > most_change * most_change,
        .speed_clamped = vec_dot(changed, changed) > top_squared,
    };
}
