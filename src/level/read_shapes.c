/* Points, paths and shapes, from a file or a command line. */
#include <stdio.h>
#include <string.h>

#include "read_parts.h"
#include "savethedog/level/read.h"

#define FARTHEST 10000.0 /* units from the origin */

static const struct level_number box_numbers[] = {
    {"x", "units", -FARTHEST, FARTHEST, 640, false, NULL},
    {"y", "units", -FARTHEST, FARTHEST, 352, false, NULL},
    {"width", "units", 0, 2 * FARTHEST, 64, false, NULL},
    {"height", "units", 0, 2 * FARTHEST, 64, false, NULL},
};
static const struct level_number *const point_numbers = box_numbers;

static bool read_point(struct level_document *document, const yaml_node_t *node, struct path *path)
{
    double xy[2];
    if (!document_numbers(document, node, "[x, y]", point_numbers, 2, xy))
        return false;
    path_append(path, (vec2){xy[0], xy[1]});
    return true;
}

bool read_path(struct level_document *document, const yaml_node_t *node, const char *what,
               size_t most, struct path *path)
{
    size_t count;
    if (!document_list(document, node, what, most, &count))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!read_point(document, document_item(document, node, i), path))
            return false;
    return true;
}

static bool read_line(struct level_document *document, const yaml_node_t *node, struct path *line)
{
    bool has_two_items = node->type == YAML_SEQUENCE_NODE &&
                         node->data.sequence.items.top - node->data.sequence.items.start == 2;
    if (!has_two_items || document_item(document, node, 0)->type == YAML_SCALAR_NODE)
        return error_at(document->error, document_place(node),
                        "a line is two points, [[x, y], [x, y]]: the knot, then the ring");
    return read_path(document, node, "line", 2, line);
}

bool read_shape(struct level_document *document, const yaml_node_t *node, struct level_piece *piece)
{
    double values[4];
    if (piece->shape == SHAPE_POINT)
        return read_point(document, node, &piece->points);
    if (piece->shape == SHAPE_LINE)
        return read_line(document, node, &piece->points);
    if (piece->shape == SHAPE_BOX) {
        if (!document_numbers(document, node, "[x, y, width, height]", box_numbers, 4, values))
            return false;
        level_piece_set_box(piece, (vec2){values[0], values[1]}, (vec2){values[2], values[3]});
        return true;
    }
    if (piece->shape == SHAPE_CIRCLE) {
        const struct level_number numbers[] = {
            box_numbers[0], box_numbers[1], {"radius", "units", 0, FARTHEST, 24, false, NULL}};
        if (!document_numbers(document, node, "[x, y, radius]", numbers, 3, values))
            return false;
        path_append(&piece->points, (vec2){values[0], values[1]});
        piece->radius = values[2];
        return true;
    }
    return read_path(document, node, "polygon", LEVEL_MOST_CORNERS, &piece->points);
}

bool level_extend_stroke(struct path *stroke, vec2 point, struct error *error)
{
    if (!level_number_check(&point_numbers[0], point.x, error) ||
        !level_number_check(&point_numbers[1], point.y, error))
        return false;
    if (stroke->count == LEVEL_MOST_STROKE_POINTS)
        return error_set(error, "too many points; the limit is %d", LEVEL_MOST_STROKE_POINTS);
    path_append(stroke, point);
    return true;
}

bool level_parse_stroke(const char *text, struct path *stroke, struct error *error)
{
    static const char spaces[] = " \t\r\n";
    for (text += strspn(text, spaces); *text != '\0'; text += strspn(text, spaces)) {
        char x[32];
        char y[32];
        int length = 0;
        vec2 point;
        if (sscanf(text, "%31[^, \t\r\n] , %31[^, \t\r\n]%n", x, y, &length) != 2 ||
            strchr(spaces, text[length]) == NULL)
            return error_set(error,
                             "expected a point such as 520,656 at '%.24s'; put a comma between x "
                             "and y, and spaces between points",
                             text);
        if (!level_number_parse(&point_numbers[0], x, &point.x, error) ||
            !level_number_parse(&point_numbers[1], y, &point.y, error) ||
            !level_extend_stroke(stroke, point, error))
            return false;
        text += length;
    }
    return true;
}
