/* CPU time of each headless command through the real program, as the level grows tenfold twice. */
#include <stdio.h>
#include <stdlib.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/random.h"
#include "savethedog/base/vec.h"
#include "support/command_time.h"
#include "support/shell.h"

enum { USUAL_SHAPES = 39, USUAL_STROKE_POINTS = 40 };

/* A dog under a roof that holds, with pegs overhead, and a stroke of many points for that roof. */
static void write_level(int scale)
{
    static const vec2 roof[] = {{520, 656}, {520, 500}, {640, 440}, {760, 500}, {760, 656}};
    FILE *file = fopen("l.yaml", "we");
    if (file == NULL)
        exit(1);
    fputs("format: 1\ndogs: [{at: [640, 596]}]\nhives: [{at: [240, 440], bees: 10}]\n"
          "terrain:\n- box: [0, 640, 1280, 64]\n",
          file);
    for (int i = 0; i < USUAL_SHAPES * scale; i++) {
        uint64_t hash = hash_word(1, (uint64_t)i);
        fprintf(file, "- box: [%d, %d, 16, 16]\n", (int)(hash % 1264), (int)((hash >> 32) % 300));
    }
    fputs("solution:\n", file);
    int per_side = USUAL_STROKE_POINTS * scale / 4;
    for (int i = 0; i < 4 * per_side; i++) {
        vec2 at =
            vec_lerp(roof[i / per_side], roof[i / per_side + 1], (i % per_side + 1.0) / per_side);
        fprintf(file, "- [%g, %g]\n", at.x, at.y);
    }
    fclose(file);
}

int main(void)
{
    static const int scales[] = {1, 10, 100};
    static const char *const on_a_level[] = {
        "show l.yaml",
        "show l.yaml --json",
        "sim l.yaml --solution",
        "sim l.yaml --solution --rounds 100",
        "sim l.yaml --solution --trace /dev/null",
        "sim l.yaml --solution --record r.yaml",
        "replay r.yaml --verify",
        "export r.yaml -o r.png",
        "solve l.yaml --ticks 30000",
    };
    static const char *const others[] = {"--version", "levels", "check 1", "generate --seed 1"};
    double times[COUNT_OF(on_a_level)][COUNT_OF(scales)];
    scratch_folder();
    for (size_t size = 0; size < COUNT_OF(scales); size++) {
        write_level(scales[size]);
        for (size_t i = 0; i < COUNT_OF(on_a_level); i++)
            times[i][size] = command_milliseconds(on_a_level[i]);
    }
    puts("| CPU ms, with about this many shapes and stroke points | 40 | 400 | 4000 "
         "|\n|---|--:|--:|--:|");
    for (size_t i = 0; i < COUNT_OF(on_a_level); i++)
        printf("| `%s` | %.0f | %.0f | %.0f |\n", on_a_level[i], times[i][0], times[i][1],
               times[i][2]);
    puts("\n| Command | CPU ms |\n|---|--:|");
    for (size_t i = 0; i < COUNT_OF(others); i++)
        printf("| `%s` | %.0f |\n", others[i], command_milliseconds(others[i]));
    return 0;
}
