/* The three ways to draw a dog, and what they share. */
#pragma once

#include "actors.h"

#define DOG_EYE COLOUR_RGB(0x1c1014, 16, BLACK)
#define DOG_TONGUE COLOUR_RGB(0xff7c9c, 211, RED + BRIGHT)
#define DOG_SORE COLOUR_RGB(0xff6860, 203, RED + BRIGHT)

enum dog_eyes { EYES_OPEN, EYES_ANXIOUS, EYES_WIDE, EYES_SMILING, EYES_SHUT, EYES_CROSSED };

struct dog_expression {
    enum dog_eyes eyes;
    char ascii_eye;
    bool ears_up, tail_up, tongue_out, trembles;
};

struct dog_picture {
    vec2 centre;
    struct dog_coat coat;
    struct dog_pose pose;
    struct dog_expression expression;
    enum layer layer;
};

/* dog.c. Two eyes as characters, for a head that is too small for painted ones. */
void dog_draw_small_eyes(const struct painter *painter, const struct dog_picture *dog, vec2 first,
                         vec2 second);

/* dog_pixels.c. False if it has no picture of the size. */
bool dog_paint_pixels(const struct painter *painter, const struct dog_picture *dog);
bool dog_paint_swollen_pixels(const struct painter *painter, const struct dog_picture *dog);

/* dog_figures.c */
void dog_paint_figures(const struct painter *painter, const struct dog_picture *dog);
void dog_paint_swollen(const struct painter *painter, const struct dog_picture *dog);
