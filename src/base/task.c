#include "savethedog/base/task.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

#include "savethedog/base/memory.h"

struct task {
    task_work *work;
    void *context;
    pthread_t thread;
    bool has_thread;
    atomic_bool cancel, done;
};

static void *run(void *shared)
{
    struct task *task = shared;
    task->work(task->context, &task->cancel);
    task->done = true;
    return NULL;
}

struct task *task_start(task_work *work, void *context)
{
    struct task *task = memory_new(1, sizeof *task);
    task->work = work;
    task->context = context;
    /* A signal taken by the new thread would not wake the one that sleeps for it. */
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    sigset_t held;
    sigset_t usual;
    sigfillset(&held);
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        sigdelset(&held, faults[i]);
    pthread_sigmask(SIG_SETMASK, &held, &usual);
    task->has_thread = pthread_create(&task->thread, NULL, run, task) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    if (!task->has_thread)
        run(task);
    return task;
}

void task_cancel(struct task *task)
{
    task->cancel = true;
}

bool task_is_done(const struct task *task)
{
    return task->done;
}

void task_end(struct task *task)
{
    if (task == NULL)
        return;
    task_cancel(task);
    if (task->has_thread)
        pthread_join(task->thread, NULL);
    free(task);
}
