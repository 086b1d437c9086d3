#include "savethedog/level/pack.h"

#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "pack_list.h"
#include "savethedog/base/file_name.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/level/campaign.h"
#include "savethedog/level/read.h"
#include "savethedog/os/os.h"

static void add(struct pack *pack, struct pack_entry entry)
{
    text_clean(entry.group);
    pack->entries = memory_reserve(pack->entries, &pack->capacity, pack->count + 1, sizeof entry);
    pack->entries[pack->count++] = entry;
}

void pack_add_campaign(struct pack *pack)
{
    for (int number = 1; number <= campaign_level_count(); number++) {
        const struct campaign_entry *entry = campaign_entry(number);
        add(pack, (struct pack_entry){memory_printf("%s", entry->id), NULL, number,
                                      memory_printf("%s", campaign_chapter_name(entry->chapter))});
    }
}

void pack_add_file(struct pack *pack, const char *path, const char *group)
{
    add(pack, (struct pack_entry){NULL, memory_printf("%s", path), 0, memory_printf("%s", group)});
}

static int is_level_file(const struct dirent *entry)
{
    const char *name = entry->d_name;
    return name[0] != '.' && (file_name_ends_in(name, ".yaml") || file_name_ends_in(name, ".yml"));
}

/* Adds a file, and takes it from among those that are left. */
static void add_from(struct pack *pack, const char *folder, struct dirent **file, const char *group)
{
    char *path = memory_printf("%s/%s", folder, (*file)->d_name);
    pack_add_file(pack, path, group);
    free(path);
    free(*file);
    *file = NULL;
}

/* By its name, with or without the ending. NULL if it is not among those that are left. */
static struct dirent **find_file(struct dirent **files, int count, const char *name)
{
    struct dirent **found = NULL;
    for (int i = 0; i < count && found == NULL; i++) {
        if (files[i] == NULL)
            continue;
        char *id = level_id_of_path(files[i]->d_name);
        if (strcmp(files[i]->d_name, name) == 0 || strcmp(id, name) == 0)
            found = &files[i];
        free(id);
    }
    return found;
}

static struct pack_list read_list(struct pack *pack, const char *folder)
{
    struct pack_list list = {0};
    char *path = memory_printf("%s/" PACK_LIST_NAME, folder);
    struct error error;
    if (!pack_list_read(path, &list, &error))
        pack->list_problem = error;
    free(path);
    return list;
}

bool pack_add_folder(struct pack *pack, const char *folder, const char *group, struct error *error)
{
    struct dirent **files = NULL;
    int count = scandir(folder, &files, is_level_file, os_compare_names);
    if (count < 0)
        return error_set(error, "cannot read it: %s", strerror(errno));
    struct pack_list list = read_list(pack, folder);
    struct dirent **list_file = find_file(files, count, PACK_LIST_NAME);
    if (list.found && list_file != NULL) {
        free(*list_file);
        *list_file = NULL;
    }
    if (list.title[0] != '\0')
        group = list.title;
    for (size_t i = 0; i < list.count; i++) {
        struct dirent **file = find_file(files, count, list.levels[i].name);
        if (file != NULL)
            add_from(pack, folder, file, group);
        else if (pack->list_problem.message[0] == '\0')
            error_at(&pack->list_problem, list.levels[i].place,
                     "'%s' is no level file of this folder, or is listed twice",
                     list.levels[i].name);
    }
    for (int i = 0; i < count; i++)
        if (files[i] != NULL)
            add_from(pack, folder, &files[i], group);
    free(list.levels);
    free(files);
    return true;
}

void pack_remove(struct pack *pack, size_t index)
{
    assert(index < pack->count);
    struct pack_entry *entry = &pack->entries[index];
    free(entry->key);
    free(entry->path);
    free(entry->group);
    memmove(entry, entry + 1, (--pack->count - index) * sizeof *entry);
}

void pack_free(struct pack *pack)
{
    while (pack->count > 0)
        pack_remove(pack, pack->count - 1);
    free(pack->entries);
    *pack = (struct pack){0};
}

struct level *pack_load(const struct pack_entry *entry, struct error *error)
{
    return entry->path != NULL ? level_read_file(entry->path, error) : campaign_load(entry->number);
}
