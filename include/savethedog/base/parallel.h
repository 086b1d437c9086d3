/* Independent jobs spread over threads. */
#pragma once

#include <stddef.h>

/* The cores that this process may use. */
int parallel_cores(void);

/* Calls `job` once for each index below `count`, in no fixed order, and waits for them all. */
void parallel_for(size_t count, int threads, void (*job)(void *context, size_t index),
                  void *context);
