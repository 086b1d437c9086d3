#include "savethedog/ui/text_entry.h"

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "savethedog/base/text.h"
#include "savethedog/ui/style.h"

static bool is_in_word(char byte)
{
    return (unsigned char)byte > SCHAR_MAX || isalnum((unsigned char)byte);
}

static size_t character_before(const struct text_entry *entry)
{
    size_t at = entry->caret;
    while (at > 0 && text_continues_character(entry->text[--at]))
        continue;
    return at;
}

static size_t character_after(const struct text_entry *entry)
{
    const char *next = entry->text + entry->caret;
    text_next(&next);
    return (size_t)(next - entry->text);
}

static size_t word_before(const struct text_entry *entry)
{
    size_t at = entry->caret;
    while (at > 0 && !is_in_word(entry->text[at - 1]))
        at--;
    while (at > 0 && is_in_word(entry->text[at - 1]))
        at--;
    return at;
}

static void erase(struct text_entry *entry, size_t from, size_t to)
{
    assert(from <= to && to <= strlen(entry->text));
    memmove(entry->text + from, entry->text + to, strlen(entry->text + to) + 1);
    entry->caret = from;
}

static void select_all(struct text_entry *entry)
{
    entry->caret = strlen(entry->text);
    entry->selected = true;
}

void text_entry_set(struct text_entry *entry, const char *text)
{
    snprintf(entry->text, sizeof entry->text, "%s", text);
    text_clean(entry->text);
    select_all(entry);
}

void text_entry_insert(struct text_entry *entry, wchar_t character)
{
    if (entry->selected)
        text_entry_edit(entry, EDIT_ERASE_TO_START);
    char bytes[MB_LEN_MAX + 1] = "";
    wcrtomb(bytes, character, &(mbstate_t){0});
    text_clean(bytes);
    size_t size = strlen(bytes);
    if (strlen(entry->text) + size >= sizeof entry->text)
        return;
    char *at = entry->text + entry->caret;
    memmove(at + size, at, strlen(at) + 1);
    for (size_t i = 0; i < size; i++)
        at[i] = bytes[i];
    entry->caret += size;
}

void text_entry_edit(struct text_entry *entry, enum text_edit edit)
{
    switch (edit) {
    case EDIT_ERASE_BEFORE:
        erase(entry, character_before(entry), entry->caret);
        break;
    case EDIT_ERASE_AFTER:
        erase(entry, entry->selected ? 0 : entry->caret, character_after(entry));
        break;
    case EDIT_ERASE_WORD:
        erase(entry, word_before(entry), entry->caret);
        break;
    case EDIT_ERASE_TO_START:
        erase(entry, 0, entry->caret);
        break;
    case EDIT_LEFT:
        entry->caret = character_before(entry);
        break;
    case EDIT_RIGHT:
        entry->caret = character_after(entry);
        break;
    case EDIT_TO_START:
        entry->caret = 0;
        break;
    case EDIT_TO_END:
        entry->caret = strlen(entry->text);
        break;
    }
    entry->selected = false;
}

void text_entry_trim(struct text_entry *entry)
{
    size_t end = strlen(entry->text);
    while (end > 0 && entry->text[end - 1] == ' ')
        entry->text[--end] = '\0';
    select_all(entry);
}

void text_entry_draw(const struct text_entry *entry, struct canvas *canvas, struct area row)
{
    enum { CARET_COLUMNS = 2 }; /* it may be on a wide character */
    const char *rest = entry->text + entry->caret;
    int before_caret = text_width(entry->text) - text_width(rest);
    int column = row.column - int_max(before_caret + CARET_COLUMNS - row.columns, 0);
    canvas_fill(canvas, row, COLOUR_RAISED);
    struct area clip = canvas_clip(canvas, row);
    canvas_text(canvas, column, row.row, entry->selected ? TEXT_CHOSEN : TEXT_IN(COLOUR_STRONG),
                entry->text);
    if (*rest == '\0')
        canvas_text(canvas, column + before_caret, row.row, TEXT_CHOSEN, " ");
    else
        canvas_printf(canvas, column + before_caret, row.row, TEXT_CHOSEN, "%.*s",
                      (int)(character_after(entry) - entry->caret), rest);
    canvas_clip(canvas, clip);
}
