#include "property_form.h"

#include "properties.h"
#include "savethedog/ui/form.h"
#include "saving.h"

/* It is made afresh for each use, since a commit may move the level. */
static struct property_list list_of(const struct editor *editor)
{
    const struct workspace *workspace = &editor->workspace;
    return properties_of(workspace->draft.level, workspace_piece(workspace, workspace->chosen));
}

static void write_title(void *owner, char title[FORM_TITLE_SIZE])
{
    const struct level_piece *piece = list_of(owner).piece;
    if (piece != NULL)
        kind_title(piece->kind, title);
    else
        snprintf(title, FORM_TITLE_SIZE, "The level");
}

static int count(void *owner)
{
    return list_of(owner).count;
}

static void describe(void *owner, int index, struct form_row *row)
{
    struct property_list list = list_of(owner);
    const struct property *property = &list.properties[index];
    const struct level_number *number = &property->number;
    row->label = number->key;
    row->unit = number->unit;
    row->inherited = !property_is_stated(&list, property);
    property_show(&list, property, row->value, sizeof row->value);
    snprintf(row->help, sizeof row->help, "%s.", number->help);
    if (property_is_number(property)) {
        row->kind = FORM_NUMBER;
        snprintf(row->help, sizeof row->help, "%s.\nUse %.15g to %.15g.", number->help,
                 number->least, number->most);
    } else if (property->type == PROPERTY_KIND) {
        row->kind = FORM_CHOICE;
        row->instead = "Left and right change the kind.";
    } else if (property->type == PROPERTY_GOAL) {
        row->kind = FORM_CHOICE;
        row->instead = "Left and right change the goal.";
    } else if (property->type == PROPERTY_SOLUTION) {
        row->kind = FORM_FIXED;
        row->instead = "x removes the solution.";
    } else {
        row->kind = FORM_TEXT;
    }
}

static bool commit(struct editor *editor, struct error *error)
{
    bool done = draft_commit(&editor->workspace.draft, error);
    editor_update_spare_copy(editor);
    return done;
}

static bool step(void *owner, int index, int steps, struct error *error)
{
    struct property_list list = list_of(owner);
    property_step(&list, &list.properties[index], steps);
    return commit(owner, error);
}

static bool parse(void *owner, int index, const char *text, struct error *error)
{
    struct property_list list = list_of(owner);
    return property_parse(&list, &list.properties[index], text, error) && commit(owner, error);
}

static bool reset(void *owner, int index, struct error *error)
{
    struct property_list list = list_of(owner);
    property_reset(&list, &list.properties[index]);
    return commit(owner, error);
}

void property_form_open(struct editor *editor)
{
    static const struct form_source source = {write_title, count, describe, step, parse, reset};
    form_open(editor->screen.app, &source, editor);
}
