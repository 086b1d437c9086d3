/* Bytes to a YAML tree: limits first, and libyaml's errors put in an author's terms. */
#include <stdlib.h>
#include <string.h>

#include "document.h"
#include "savethedog/base/memory.h"

enum { MOST_DEPTH = 16, MOST_ANCHORS = 1000, MOST_ALIASES = 1000, MOST_NODES = 150000 };

struct source {
    char *text;
    size_t size;
};

static struct place place_of_mark(yaml_mark_t mark)
{
    return (struct place){(int)mark.line + 1, (int)mark.column + 1};
}

struct place document_place(const yaml_node_t *node)
{
    return place_of_mark(node->start_mark);
}

/* libyaml refuses a tab even on a line that holds nothing, or only a comment. */
static void blank_idle_tabs(char *text)
{
    for (char *line = text; *line != '\0'; line += strspn(line, "\r\n")) {
        size_t indent = strspn(line, " \t");
        if (strchr("#\r\n", line[indent]) != NULL)
            memset(line, ' ', indent);
        line += strcspn(line, "\r\n");
    }
}

static struct place place_of_offset(struct source source, size_t offset)
{
    struct place place = {1, 1};
    for (size_t i = 0; i < offset && i < source.size; i++) {
        if (source.text[i] == '\n')
            place = (struct place){place.line + 1, 1};
        else if (((unsigned char)source.text[i] & 0xc0U) != 0x80)
            place.column++;
    }
    return place;
}

static const char *start_of_line(const char *text, size_t line)
{
    for (; line > 0 && strchr(text, '\n') != NULL; line--)
        text = strchr(text, '\n') + 1;
    return text;
}

static bool explain(const yaml_parser_t *parser, struct source source, struct error *error)
{
    const char *problem = parser->problem != NULL ? parser->problem : "out of memory";
    if (parser->error == YAML_READER_ERROR)
        return error_at(error, place_of_offset(source, parser->problem_offset),
                        "%s; save the file as plain UTF-8 text", problem);
    struct place place = place_of_mark(parser->problem_mark);
    const char *line = start_of_line(source.text, parser->problem_mark.line);
    if (line[strspn(line, " ")] == '\t' && parser->problem_mark.column <= strspn(line, " \t"))
        return error_at(error, place, "a tab is used as indentation; indent with spaces");
    if (strstr(problem, "mapping values are not allowed") != NULL)
        return error_at(error, place,
                        "unexpected ':'; put text that holds a colon in quotes, and line each key "
                        "up with its neighbours, with a space after its colon");
    if (parser->context != NULL)
        return error_at(error, place,
                        "%s %s that starts on line %zu; check its brackets, quotes and indentation",
                        problem, parser->context, parser->context_mark.line + 1);
    return error_at(error, place, "%s; check brackets, quotes and indentation", problem);
}

struct tally {
    int depth, documents, anchors, aliases, nodes;
};

static bool count_event(struct tally *tally, const yaml_event_t *event, struct error *error)
{
    struct place place = place_of_mark(event->start_mark);
    switch (event->type) {
    case YAML_SEQUENCE_START_EVENT:
        tally->depth++;
        tally->anchors += event->data.sequence_start.anchor != NULL;
        break;
    case YAML_MAPPING_START_EVENT:
        tally->depth++;
        tally->anchors += event->data.mapping_start.anchor != NULL;
        break;
    case YAML_SCALAR_EVENT:
        tally->anchors += event->data.scalar.anchor != NULL;
        break;
    case YAML_ALIAS_EVENT:
        tally->aliases++;
        break;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        tally->depth--;
        return true;
    case YAML_DOCUMENT_START_EVENT:
        tally->documents++;
        return true;
    default:
        return true;
    }
    /* A stray "---" at the end starts a document that holds one empty scalar. */
    if (tally->documents > 1 && (event->type != YAML_SCALAR_EVENT || event->data.scalar.length > 0))
        return error_at(error, place, "a second document starts here; keep one level to a file");
    if (tally->depth > MOST_DEPTH)
        return error_at(error, place, "nesting is too deep; the limit is %d levels", MOST_DEPTH);
    if (tally->anchors > MOST_ANCHORS || tally->aliases > MOST_ALIASES)
        return error_at(error, place, "too many anchors or aliases; the limit is %d of each",
                        MOST_ALIASES);
    if (++tally->nodes > MOST_NODES)
        return error_at(error, place, "too many values; the limit is %d", MOST_NODES);
    return true;
}

static void start_parser(yaml_parser_t *parser, struct source source)
{
    yaml_parser_initialize(parser);
    yaml_parser_set_input_string(parser, (const unsigned char *)source.text, source.size);
}

/* A pass that builds nothing, since libyaml's loader has no limits of its own. */
static bool within_limits(struct source source, struct error *error)
{
    yaml_parser_t parser;
    start_parser(&parser, source);
    struct tally tally = {0};
    bool fine = true;
    for (bool ended = false; fine && !ended;) {
        yaml_event_t event;
        fine = yaml_parser_parse(&parser, &event) ? count_event(&tally, &event, error)
                                                  : explain(&parser, source, error);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return fine;
}

bool document_load(struct document *document, const char *text, size_t size, struct error *error)
{
    *document = (struct document){.error = error};
    struct source source = {memory_new(size + 1, 1), size};
    memcpy(source.text, text, size);
    if (strlen(source.text) == size) /* UTF-16 has NULs, and bytes that only look like tabs */
        blank_idle_tabs(source.text);
    bool loaded = within_limits(source, error);
    if (loaded) {
        yaml_parser_t parser;
        start_parser(&parser, source);
        loaded = yaml_parser_load(&parser, &document->yaml) || explain(&parser, source, error);
        yaml_parser_delete(&parser);
    }
    free(source.text);
    return loaded;
}

void document_free(struct document *document)
{
    yaml_document_delete(&document->yaml);
}
