/* One key table made of several, for a screen whose keys depend on how it was opened. */
#pragma once

#include "savethedog/ui/keys.h"

/* All zero is an empty one. */
struct key_list {
    struct key_table table;
    struct ui_command *commands;
    struct key_hint *hints;
    size_t command_count, command_capacity, hint_count, hint_capacity;
};

/* After those that it has. The table may be NULL. */
void key_list_add(struct key_list *list, const struct key_table *table);
/* The same in two parts, for keys that win over later ones but are told of after them. */
void key_list_add_without_help(struct key_list *list, const struct key_table *table);
void key_list_add_help(struct key_list *list, const struct key_table *table);
void key_list_free(struct key_list *list);
