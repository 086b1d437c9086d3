/* Files made to exhaust time or memory are refused, by a program that is allowed little of either.
 */
#include <stdio.h>

#include "reading.h"

/* AddressSanitizer reserves terabytes of addresses, so only the plain build can be capped. */
#ifdef __SANITIZE_ADDRESS__
#define CAPPED "ulimit -t 20; "
#else
#define CAPPED "ulimit -t 5; ulimit -v 262144; "
#endif

/* The part may hold one %d, which counts up. */
static const char *repeated(const char *head, const char *part, int times, const char *tail)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    fputs(head, stream);
    for (int i = 0; i < times; i++)
        fprintf(stream, part, i);
    fputs(tail, stream);
    fclose(stream);
    return keep_until_exit(text);
}

static struct outcome show(const char *text)
{
    scratch_write("l.yaml", text);
    return shell(CAPPED "savethedog show l.yaml");
}

Test(limits, size)
{
    const char *largest = repeated(LEAST, "#", LEVEL_MOST_BYTES - (int)strlen(LEAST), "");
    cr_expect_eq(show(largest).status, 0);
    expect_refused(show(repeated(largest, "#", 1, "")), "1:1", "the limit is 1024 KiB");
    expect_refused(shell(CAPPED "ln -sf /dev/zero l.yaml; savethedog show l.yaml"), "1:1",
                   "too large");
}

Test(limits, nesting)
{
    static const char *const openers[] = {"[", "{", "- ", "? ", "{a: "};
    for (size_t i = 0; i < COUNT_OF(openers); i++)
        expect_refused(show(repeated("", openers[i], 250000, "")), NULL, "nesting is too deep");
}

Test(limits, aliases)
{
    expect_refused(show(repeated("- &a [1]\n", "- *a\n", 100000, "")), "1002:3", "aliases");
    expect_refused(show(repeated("", "- &a%d 1\n", 80000, "")), "1001:3", "anchors");

    const char *laughs = LEAST "solution:\n- &l0 [1, 1]\n";
    for (int i = 1; i < 100; i++)
        laughs = keep_until_exit(memory_printf("%s- &l%d [*l%d, *l%d]\n", laughs, i, i - 1, i - 1));
    expect_refused(show(laughs), "7:3", "a single number");

    const char *polygon = repeated(LEAST "terrain:\n- &t {polygon: [[0, 99], [99, 0], &p [0, 0]",
                                   ", *p", 490, "]}\n");
    expect_refused(show(repeated(polygon, "- *t\n", 490, "")), "7:3", "too many corners");

    const char *number = repeated(LEAST "solution:\n- &p [&n ", "0", 900000, ", *n]\n");
    expect_refused(show(repeated(number, "- *p\n", 990, "")), "7:7", "too long");
}

Test(limits, tags)
{
    expect_refused(show(repeated("", "%%TAG !%d! a\n", 60000, "---\n" LEAST)), "1:1", "%TAG");
    const char *prefix = repeated("%TAG ! tag:", "a", 400000, "\n---\n");
    expect_refused(show(repeated(prefix, "- !a 1\n", 80000, "")), "3:3", "no tags");
}

Test(limits, counts)
{
    expect_refused(show(repeated("[", "1,", 500000, "]")), NULL, "too many values");
    expect_refused(show(repeated(LEAST "name: ", "a", 241, "")), "6:7", "name is too long");
    expect_refused(show(repeated(LEAST "terrain: [polygon: [", "[%d, 0],", 501, "]]")), "6:20",
                   "the limit is 500");
    for (int extra = 0; extra < 2; extra++) {
        const char *files[] = {
            repeated(LEAST "terrain:\n", "- box: [%d, 0, 16, 16]\n", 4000 + extra, ""),
            repeated(LEAST "solution:\n", "- [%d, 0]\n", LEVEL_MOST_STROKE_POINTS + extra, "")};
        for (size_t i = 0; i < COUNT_OF(files); i++)
            if (extra == 0)
                cr_expect_eq(show(files[i]).status, 0);
            else
                expect_refused(show(files[i]), "7:1", "too many entries");
    }
}
