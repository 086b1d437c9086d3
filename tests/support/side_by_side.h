/* Tests that drive a terminal mostly sleep. Include this to run more of them than there are cores.
 */
#pragma once

#include <criterion/options.h>

__attribute__((constructor)) static void run_side_by_side(void)
{
    criterion_options.jobs = 8;
}
