/* Opening a trace, and indexing it as it comes. */
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "savethedog/base/clock.h"
#include "savethedog/base/file_name.h"
#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"
#include "savethedog/os/os.h"
#include "trace_state.h"

struct trace *trace_open(const char *path, struct error *error)
{
    struct source source;
    if (!source_open(&source, path, error))
        return NULL;
    struct trace *trace = memory_new(1, sizeof *trace);
    trace->source = source;
    trace->parser = parser_create();
    trace->status.is_waiting = source.pipe >= 0;
    return trace;
}

static void forget_contents(struct trace *trace)
{
    index_free(&trace->index);
    roster_free(&trace->roster);
    lines_free(&trace->indexing);
    lines_free(&trace->reading);
    *trace = (struct trace){
        .source = trace->source,
        .parser = trace->parser,
        .status.rewrites = trace->status.rewrites + 1,
    };
}

void trace_close(struct trace *trace)
{
    if (trace == NULL)
        return;
    forget_contents(trace);
    parser_destroy(trace->parser);
    source_close(&trace->source);
    free(trace);
}

static bool starts_with(struct line line, const char *start)
{
    return line.length >= strlen(start) && memcmp(line.text, start, strlen(start)) == 0;
}

static const char *other_format(struct line line)
{
    if (starts_with(line, "\xff\xfe") || starts_with(line, "\xfe\xff"))
        return "it is in UTF-16; save it as UTF-8";
    if (starts_with(line, "\x1f\x8b"))
        return "it is compressed; pipe it through zcat, and name - instead";
    if (starts_with(line, "[{") || (line.length == 1 && line.text[0] == '['))
        return "it starts a list; write one object a line, as jq -c '.[]' does";
    return NULL;
}

struct trace_frame *trace_parse(struct trace *trace, struct line line, int64_t number,
                                const char **reason)
{
    struct trace_frame *frame = NULL;
    if (line.kind == LINE_TOO_LONG || line.kind == LINE_PASSED)
        *reason = "it is longer than 8 MiB";
    else if (!starts_with(line, "{"))
        *reason = other_format(line) != NULL ? other_format(line) : "it is not a JSON object";
    else if (line.kind == LINE_UNENDED && line.text[line.length - 1] != '}')
        *reason = "it is cut short";
    else
        frame = parser_read(trace->parser, line.text, line.length, number, reason);
    if (frame == NULL && starts_with(line, "{") && memchr(line.text, '\r', line.length) != NULL)
        *reason = "it holds a CR alone; end lines with LF or CRLF";
    trace->frame_read = NULL;
    return frame;
}

static void widen_bounds(struct trace *trace, vec2 point, double margin)
{
    struct bounds around = bounds_around(point, point, margin);
    if (!isfinite(around.high.x - around.low.x) || !isfinite(around.high.y - around.low.y))
        return;
    trace->status.bounds = trace->has_bounds ? bounds_union(trace->status.bounds, around) : around;
    trace->has_bounds = true;
}

static void add_frame(struct trace *trace, struct trace_frame *frame, int64_t offset)
{
    struct trace_status *status = &trace->status;
    index_add(&trace->index, status->frames++,
              (struct index_entry){offset, frame->tick, marks_of_frame(frame)});
    roster_record(&trace->roster, frame);
    status->agents = trace->roster.count;
    status->too_many_ids = trace->roster.overflowed;
    status->not_finite_frames += frame->not_finite;
    status->left_out += (int64_t)frame->left_out;
    for (size_t i = 0; i < frame->agent_count; i++)
        widen_bounds(trace, frame->agents[i].position, 0);
    for (size_t i = 0; i < frame->shape_count; i++) {
        const struct trace_shape *shape = &frame->shapes[i];
        for (size_t k = 0; k < shape->point_count && shape->agent_id == NULL; k++)
            widen_bounds(trace, shape->points[k], shape->radius);
    }
}

static void skip_line(struct trace *trace, struct line line, const char *reason)
{
    struct trace_status *status = &trace->status;
    bool is_object = starts_with(line, "{") && line.kind != LINE_UNENDED;
    bool is_another_format = trace->lines_ended == 0 && other_format(line) != NULL;
    if (status->skipped_lines++ == 0 || (is_object && !trace->knows_why_skipped)) {
        int number = trace->lines_ended < INT_MAX ? (int)trace->lines_ended + 1 : INT_MAX;
        error_at(&status->first_skip, (struct place){number, 1}, "%s", reason);
    }
    trace->knows_why_skipped |= is_object || is_another_format;
}

/* False once there is no more to index for now. */
static bool index_line(struct trace *trace)
{
    if (trace->last_line_is_cut && --trace->status.skipped_lines == 0)
        trace->status.first_skip = (struct error){0};
    trace->last_line_is_cut = false;
    struct line line = lines_next(&trace->indexing, trace->source.file);
    if (line.length > 0 && line.kind != LINE_PASSED) {
        const char *reason = NULL;
        struct trace_frame *frame = trace_parse(trace, line, trace->status.frames, &reason);
        if (frame != NULL) {
            add_frame(trace, frame, line.start);
            lines_seek(&trace->indexing, line.end);
        } else if (line.kind != LINE_UNENDED || trace->source.pipe < 0) {
            skip_line(trace, line, reason);
            trace->last_line_is_cut = line.kind == LINE_UNENDED;
        }
    }
    bool goes_on = line.kind != LINE_UNENDED && line.kind != LINE_NONE;
    trace->lines_ended += goes_on && !trace->indexing.in_long_line;
    return goes_on;
}

bool trace_work(struct trace *trace, double seconds)
{
    double deadline = clock_seconds() + seconds;
    if (source_was_rewritten(&trace->source))
        forget_contents(trace);
    struct trace_status *status = &trace->status;
    bool more = true;
    do
        more = index_line(trace) || source_take_more(&trace->source, &status->failure);
    while (more && clock_seconds() < deadline);
    status->is_waiting = trace->source.pipe >= 0;
    double indexed = (double)trace->indexing.offset;
    status->share_indexed =
        more ? indexed / (real_max((double)trace->source.size, indexed) + 1) : 1;
    return more;
}

int trace_descriptor(const struct trace *trace)
{
    return trace->source.is_copy ? trace->source.pipe : os_watch_descriptor(trace->source.watch);
}

void trace_finish(struct trace *trace)
{
    while (trace_work(trace, INFINITY) || trace->status.is_waiting)
        poll(&(struct pollfd){trace->source.pipe, POLLIN, 0}, 1, -1);
}

const struct trace_status *trace_status(const struct trace *trace)
{
    return &trace->status;
}

bool trace_has_frames(const struct trace *trace, struct error *error)
{
    const struct trace_status *status = &trace->status;
    if (status->frames > 0)
        return true;
    if (status->failure.message[0] != '\0')
        return error_set(error, "%s", status->failure.message);
    if (status->skipped_lines == 0)
        return error_set(error, "the trace is empty");
    return error_at(error, status->first_skip.place,
                    "no line is a tick of a trace, such as {\"agents\": [{\"x\": 1, \"y\": 2}]}; "
                    "this one is not because %.200s",
                    status->first_skip.message);
}

int trace_agent_index(const struct trace *trace, const char *id)
{
    return roster_find(&trace->roster, id);
}

const struct trace_agent_record *trace_agent_record(const struct trace *trace, int index)
{
    return &trace->roster.entries[index].record;
}

/* A level may be written as JSON too, but has no list of agents. */
static bool starts_with_frames(const char *path)
{
    enum { MOST_LINES = 200 };
    struct stat status;
    struct error error;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    struct trace *trace = trace_open(path, &error);
    bool found = false;
    for (int i = 0; trace != NULL && i < MOST_LINES && !found; i++) {
        index_line(trace);
        found = trace->status.frames > 0;
    }
    trace_close(trace);
    return found;
}

bool trace_is_named_by(const char *path)
{
    return file_name_ends_in(path, ".jsonl") || file_name_ends_in(path, ".ndjson") ||
           strcmp(path, "-") == 0 || starts_with_frames(path);
}
