#include "actors.h"

void actors_draw(const struct scene *scene)
{
    hives_draw(scene);
    bears_draw(scene);
    dogs_draw(scene);
    sentries_draw(scene);
    line_draw(scene);
    swarm_draw(scene);
    if (scene->view->outcome.phase == SIM_LOST)
        loss_draw(scene);
}
