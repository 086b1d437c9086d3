#include "savethedog/ui/key_list.h"

#include <stdlib.h>

#include "savethedog/base/memory.h"

static void add_command(struct key_list *list, struct ui_command command)
{
    list->commands = memory_reserve(list->commands, &list->command_capacity,
                                    list->command_count + 2, sizeof command);
    list->commands[list->command_count++] = command;
    list->commands[list->command_count] = (struct ui_command){0};
}

static void add_hint(struct key_list *list, struct key_hint hint)
{
    list->hints =
        memory_reserve(list->hints, &list->hint_capacity, list->hint_count + 2, sizeof hint);
    list->hints[list->hint_count++] = hint;
    list->hints[list->hint_count] = (struct key_hint){0};
}

static void add_hints(struct key_list *list, const struct key_table *table, bool as_help)
{
    for (size_t i = 0; table->hints != NULL && table->hints[i].shown != NULL; i++) {
        struct key_hint hint = table->hints[i];
        if (as_help)
            hint.label = NULL;
        else
            hint.help = NULL;
        add_hint(list, hint);
    }
    list->table = (struct key_table){list->commands, list->hints};
}

void key_list_add_without_help(struct key_list *list, const struct key_table *table)
{
    if (table == NULL)
        return;
    for (size_t i = 0; table->commands != NULL && table->commands[i].name != NULL; i++)
        add_command(list, table->commands[i]);
    add_hints(list, table, false);
}

void key_list_add_help(struct key_list *list, const struct key_table *table)
{
    if (table != NULL)
        add_hints(list, table, true);
}

void key_list_add(struct key_list *list, const struct key_table *table)
{
    key_list_add_without_help(list, table);
    key_list_add_help(list, table);
}

void key_list_free(struct key_list *list)
{
    free(list->commands);
    free(list->hints);
}
