#include "register.h"

#include <limits.h>
#include <wchar.h>

#include "savethedog/base/text.h"

struct key {
    char text[24];
};

static struct key key_of(size_t number)
{
    struct key key;
    snprintf(key.text, sizeof key.text, "%zu", number);
    return key;
}

static const json_t *entry_of(struct store *store, size_t number)
{
    return json_object_get(json_object_get(store_document(store, "tank"), "fish"),
                           key_of(number).text);
}

void name_append(char name[FISH_NAME_SIZE], wchar_t character)
{
    char bytes[MB_LEN_MAX];
    size_t size = wcrtomb(bytes, character, &(mbstate_t){0});
    size_t length = strlen(name);
    int width = wcwidth(character);
    if (size > sizeof bytes || width < 0 || length + size >= FISH_NAME_SIZE ||
        text_width(name) + width > FISH_NAME_COLUMNS ||
        (length == 0 && (character == L' ' || width == 0)))
        return;
    memcpy(name + length, bytes, size);
    name[length + size] = '\0';
}

/* The file may have been edited: what makes no sense is passed over, and left as it is. */
static void take_entry(struct fish_character *character, const json_t *entry)
{
    char name[FISH_NAME_SIZE] = "";
    for (const char *text = json_string_value(json_object_get(entry, "name"));
         text != NULL && *text != '\0';)
        name_append(name, text_next(&text));
    if (name[0] != '\0')
        memcpy(character->name, name, sizeof name);
    for (size_t i = 0; i < FISH_TRAIT_COUNT; i++) {
        const json_t *value = json_object_get(entry, fish_traits[i].key);
        if (json_is_number(value))
            character->traits[i] =
                real_clamp(json_number_value(value) / 100, FISH_LEAST_TRAIT, FISH_MOST_TRAIT);
    }
}

/* Two tanks may be opened for the first time at once. The first one's fish stay. */
static bool keep_named(const json_t *stored, const json_t *offered)
{
    (void)offered;
    return json_object_get(stored, "name") != NULL;
}

void register_load(struct store *store, struct tank *tank)
{
    json_t *newcomers = json_object();
    for (size_t i = 0; i < tank->fish_count; i++) {
        if (entry_of(store, i) != NULL)
            continue;
        const struct fish_character *character = &tank->fish[i].character;
        json_t *entry = json_pack("{ss}", "name", character->name);
        for (size_t k = 0; k < FISH_TRAIT_COUNT; k++)
            json_object_set_new(entry, fish_traits[k].key,
                                json_integer(lround(100 * character->traits[k])));
        json_object_set_new(newcomers, key_of(i).text, entry);
    }
    if (json_object_size(newcomers) > 0)
        store_update_if_better(store, "tank", json_pack("{sO}", "fish", newcomers), keep_named);
    json_decref(newcomers);
    for (size_t i = 0; i < tank->fish_count; i++)
        take_entry(&tank->fish[i].character, entry_of(store, i));
}

void register_save_name(struct store *store, const struct tank *tank, size_t number)
{
    store_update(store, "tank",
                 json_pack("{s{s{ss}}}", "fish", key_of(number).text, "name",
                           tank->fish[number].character.name));
}
