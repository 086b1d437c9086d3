/* The order of modules in docs/architecture.md is the order that the code keeps. */
#include <criterion/criterion.h>

#include "support/shell.h"

#define FILES_OF_MODULE "-rs " SOURCE_ROOT "/src/$module " SOURCE_ROOT "/include/savethedog/$module"

Test(layers, dependencies_point_down)
{
    struct outcome upward =
        shell("above=cli; sed -n '/^## Modules/,/^## A/p' " SOURCE_ROOT "/docs/architecture.md |"
              "grep '^| `' | cut -d '|' -f 2 | tr -d '`,' | tr -s ' ' '\n' | grep . | tee listed |"
              "while read -r module; do"
              "  grep -E \"#include .savethedog/($above)/\" " FILES_OF_MODULE
              "; above=\"$above|$module\";"
              "done");
    cr_assert_str_empty(upward.out);
    cr_assert_str_eq(shell("sort listed").out, shell("ls " SOURCE_ROOT "/src").out);
}

Test(layers, chipmunk_and_ncurses_have_one_user_each)
{
    const char *users =
        "cd " SOURCE_ROOT
        "; grep -rlE '#include <(chipmunk|n?curses)' src include | cut -d / -f 2 | sort -u";
    cr_assert_str_eq(shell("%s", users).out, "sim\nterm\n");
}
