/* One piece of long work on a thread of its own, so that a screen need not freeze. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

struct task;

/* The work should return soon after `cancel` is set. */
typedef void task_work(void *context, const atomic_bool *cancel);

struct task *task_start(task_work *work, void *context);
void task_cancel(struct task *task);
bool task_is_done(const struct task *task);

/* Cancels the work if it still runs, waits for it, and frees the task. NULL is allowed. */
void task_end(struct task *task);
