#include "savethedog/level/solution_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "copier.h"
#include "document.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/level/read.h"
#include "savethedog/level/write.h"

enum key { KEY_STARS, KEY_SOLUTION, KEY_COUNT };
static const char *const key_names[KEY_COUNT] = {"stars", "solution"};

static void write_pair(struct copier *copier, double first, double second)
{
    char number[TEXT_NUMBER_SIZE];
    copier_write(copier, "[");
    copier_write(copier, text_of_number(first, number));
    copier_write(copier, ", ");
    copier_write(copier, text_of_number(second, number));
    copier_write(copier, "]");
}

static void write_value(struct copier *copier, enum key key, const struct level *solved)
{
    if (key == KEY_STARS) {
        write_pair(copier, solved->star_ink[0], solved->star_ink[1]);
        return;
    }
    copier_write(copier, "[");
    for (size_t i = 0; i < solved->solution.count; i++) {
        copier_write(copier, i > 0 ? ", " : "");
        write_pair(copier, solved->solution.points[i].x, solved->solution.points[i].y);
    }
    copier_write(copier, "]");
}

/* A list of dashes has its end mark at the next key, past the comments that belong to that key. */
static size_t end_of(yaml_document_t *yaml, const yaml_node_t *node)
{
    while (node->type == YAML_SEQUENCE_NODE &&
           node->data.sequence.style == YAML_BLOCK_SEQUENCE_STYLE)
        node = yaml_document_get_node(yaml, node->data.sequence.items.top[-1]);
    return node->end_mark.index;
}

static void write_new_key(struct copier *copier, const yaml_node_t *root,
                          const yaml_node_t *last_key, enum key key, const struct level *solved)
{
    bool in_braces = root->data.mapping.style == YAML_FLOW_MAPPING_STYLE;
    bool quoted = last_key->data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    if (in_braces)
        copier_write(copier, ",");
    if (in_braces && last_key->start_mark.line == root->start_mark.line)
        copier_write(copier, " ");
    else
        copier_indent(copier, last_key->start_mark.column);
    copier_write(copier, quoted ? "\"" : "");
    copier_write(copier, key_names[key]);
    copier_write(copier, quoted ? "\": " : ": ");
    write_value(copier, key, solved);
    if (!in_braces)
        copier_write(copier, copier->newline);
}

static void copy_with_solution(struct copier *copier, yaml_document_t *yaml,
                               const struct level *solved)
{
    const yaml_node_t *root = yaml_document_get_root_node(yaml);
    const yaml_node_pair_t *last = root->data.mapping.pairs.top - 1;
    bool written[KEY_COUNT] = {false};
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start; pair <= last; pair++) {
        const yaml_node_t *name = yaml_document_get_node(yaml, pair->key);
        for (enum key key = 0; key < KEY_COUNT; key++) {
            if (strcasecmp((const char *)name->data.scalar.value, key_names[key]) != 0)
                continue;
            copier_copy_until(copier, name->end_mark.index);
            copier_write(copier, ": ");
            copier_drop_until(copier, end_of(yaml, yaml_document_get_node(yaml, pair->value)),
                              name->start_mark.column + 2);
            write_value(copier, key, solved);
            written[key] = true;
        }
    }
    if (root->data.mapping.style == YAML_FLOW_MAPPING_STYLE)
        copier_copy_until(copier, yaml_document_get_node(yaml, last->value)->end_mark.index);
    else
        copier_copy_until(copier, root->end_mark.index);
    for (enum key key = 0; key < KEY_COUNT; key++)
        if (!written[key])
            write_new_key(copier, root, yaml_document_get_node(yaml, last->key), key, solved);
    copier_copy_until(copier, SIZE_MAX);
}

/* Whether a text reads as the same level and attempt as `meant`. */
static bool reads_as(const char *text, size_t size, const struct replay *meant)
{
    struct error error;
    struct replay *read = replay_parse(text, size, meant->level->id, &error);
    if (read == NULL)
        return false;
    char *meant_text = level_to_yaml(meant->level, &meant->attempt, LEVEL_IN_FULL);
    char *read_text = level_to_yaml(read->level, &read->attempt, LEVEL_IN_FULL);
    bool same = strcmp(meant_text, read_text) == 0;
    free(meant_text);
    free(read_text);
    replay_destroy(read);
    return same;
}

char *level_text_with_solution(const char *text, size_t *size, const struct level *solved,
                               struct error *error)
{
    struct level_document document;
    struct replay *meant = replay_parse(text, *size, solved->id, error);
    if (meant == NULL || !document_load(&document, text, *size, error)) {
        replay_destroy(meant);
        return NULL;
    }
    char *changed = NULL;
    size_t changed_size = 0;
    struct copier copier = copier_start(text, *size, open_memstream(&changed, &changed_size));
    copy_with_solution(&copier, &document.yaml, solved);
    fclose(copier.out);
    document_free(&document);
    path_free(&meant->level->solution);
    meant->level->solution = path_copy(&solved->solution);
    memcpy(meant->level->star_ink, solved->star_ink, sizeof solved->star_ink);
    if (reads_as(changed, changed_size, meant)) {
        *size = changed_size;
    } else {
        error_set(error, "'stars' and 'solution' cannot be replaced without changing more of it");
        free(changed);
        changed = NULL;
    }
    replay_destroy(meant);
    return changed;
}
