/* Reads pictures back. The GIF reader shares no code with the encoder. */
#pragma once

#include <stdint.h>

struct picture {
    int width, height;
    uint8_t *rgb; /* kept until exit; of a GIF, as it looks after its last frame */
    int frames, hundredths;
    long bytes;
};

struct picture read_png(const char *path);
struct picture read_gif(const char *path);
