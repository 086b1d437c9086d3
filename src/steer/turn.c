#include "savethedog/steer/turn.h"

double steer_turn(vec2 heading, vec2 desired, double share, double most)
{
    desired = vec_unit(desired);
    double sine = vec_cross(heading, desired);
    /* Past a right angle the sine shrinks again, although the error grows. */
    double error = vec_dot(heading, desired) >= 0 ? sine : copysign(2 - fabs(sine), sine);
    return real_clamp(error * share, -most, most);
}

double steer_clearance(struct bounds box, vec2 point)
{
    return real_min(real_min(point.x - box.low.x, box.high.x - point.x),
                    real_min(point.y - box.low.y, box.high.y - point.y));
}

static double nearness(double distance, double near, double far)
{
    return real_clamp((far - distance) / (far - near), 0, 1);
}

vec2 steer_inward(struct bounds box, vec2 point, double near, double far)
{
    return (vec2){
        nearness(point.x - box.low.x, near, far) - nearness(box.high.x - point.x, near, far),
        nearness(point.y - box.low.y, near, far) - nearness(box.high.y - point.y, near, far)};
}
