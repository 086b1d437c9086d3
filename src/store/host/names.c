/* What guests are called. */
#include <stdio.h>
#include <wctype.h>

#include "host_state.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/base/text.h"

enum { LEAST_NUMBER = 10, NUMBER_COUNT = 990 };

void name_generate(uint64_t seed, char name[GUEST_NAME_SIZE])
{
    static const char *const moods[] = {
        "Bold",  "Bouncy", "Brave",  "Bright", "Brisk",  "Calm",  "Cheery", "Clever",
        "Cosy",  "Daring", "Dozy",   "Eager",  "Fluffy", "Fuzzy", "Gentle", "Glad",
        "Hardy", "Jolly",  "Keen",   "Lively", "Loyal",  "Lucky", "Merry",  "Muddy",
        "Nosy",  "Plucky", "Shaggy", "Sleepy", "Snowy",  "Spry",  "Sunny",  "Swift",
    };
    static const char *const dogs[] = {
        "Akita",   "Basenji", "Basset",  "Beagle",  "Borzoi",  "Boxer", "Briard",  "Bulldog",
        "Cairn",   "Chow",    "Collie",  "Corgi",   "Dingo",   "Hound", "Husky",   "Kelpie",
        "Lurcher", "Maltese", "Mastiff", "Pointer", "Poodle",  "Pug",   "Puli",    "Puppy",
        "Saluki",  "Samoyed", "Setter",  "Shiba",   "Spaniel", "Spitz", "Terrier", "Whippet",
    };
    struct random stream = {seed};
    const char *mood = moods[random_below(&stream, COUNT_OF(moods))];
    const char *dog = dogs[random_below(&stream, COUNT_OF(dogs))];
    int number = LEAST_NUMBER + random_below(&stream, NUMBER_COUNT);
    snprintf(name, GUEST_NAME_SIZE, "%s %s %d", mood, dog, number);
}

bool name_is_fit(const char *name, struct error *error)
{
    if (strlen(name) >= GUEST_NAME_SIZE || text_width(name) > GUEST_NAME_MOST_COLUMNS)
        return error_set(error, "That is too long; there is room for %d letters.",
                         GUEST_NAME_MOST_COLUMNS);
    char cleaned[GUEST_NAME_SIZE];
    snprintf(cleaned, sizeof cleaned, "%s", name);
    text_clean(cleaned);
    if (strcmp(cleaned, name) != 0)
        return error_set(error, "A name is plain text, with no control characters.");
    const char *rest = name;
    wchar_t first = text_next(&rest);
    if (wcwidth(first) <= 0 || iswspace((wint_t)first))
        return error_set(error, "A name starts with something that can be seen.");
    return true;
}

void name_from_column(sqlite3_stmt *query, int column, char name[GUEST_NAME_SIZE])
{
    snprintf(name, GUEST_NAME_SIZE, "%s", sqlite3_column_text(query, column));
    text_clean(name); /* the database may have been edited by hand */
}
