/* An engine's life. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "private.h"
#include "savethedog/sim/round.h"

struct engine *engine_create(struct engine_hooks hooks)
{
    struct engine *engine = memory_new(1, sizeof *engine);
    engine->hooks = hooks;
    engine->space = cpSpaceNew();
    return engine;
}

void engine_destroy(struct engine *engine)
{
    if (engine == NULL)
        return;
    cpSpaceFree(engine->space);
    for (size_t i = 0; i < engine->joints.count; i++)
        cpConstraintFree(engine->joints.items[i]);
    for (size_t i = 0; i < engine->shapes.count; i++)
        cpShapeFree(engine->shapes.items[i]);
    for (size_t i = 0; i < engine->bodies.count; i++)
        free(engine->bodies.items[i]);
    for (size_t i = 0; i < engine->listeners.count; i++)
        free(engine->listeners.items[i]);
    free(engine->joints.items);
    free(engine->shapes.items);
    free(engine->bodies.items);
    free(engine->listeners.items);
    free(engine->moving_solids.items);
    free(engine->restored_contacts);
    free(engine);
}

void sim_silence_engine(void)
{
    fflush(stdout);
    int output = dup(STDOUT_FILENO);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (output >= 0 && nowhere >= 0) {
        dup2(nowhere, STDOUT_FILENO);
        cpSpaceFree(cpSpaceNew());
        fflush(stdout);
        dup2(output, STDOUT_FILENO);
    }
    if (nowhere >= 0)
        close(nowhere);
    if (output >= 0)
        close(output);
}
