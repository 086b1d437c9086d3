/* The symbols beyond ASCII that the game draws, as outlines in a cell that is 1 wide and 2 high. */
#include "font.h"
#include "savethedog/base/geometry.h"
#include "savethedog/base/memory.h"

enum { MOST_POINTS = 10, MOST_STROKES = 2 };

/* Points are in tenths, from the cell's centre. */
struct stroke {
    size_t count;
    vec2 points[MOST_POINTS];
};

/* `symbols` are the same drawing, each a quarter turn clockwise from the one before. */
// clang-format off
static const struct drawing {
    const wchar_t *symbols;
    bool filled;
    struct stroke strokes[MOST_STROKES];
} drawings[] = {
    {L"→↓←↑", false, {{2, {{-4, 0}, {4, 0}}}, {3, {{1, -3}, {4, 0}, {1, 3}}}}},
    {L"▲▶▼◀", true,  {{3, {{0, -5}, {5, 5}, {-5, 5}}}}},
    {L"─│",   false, {{2, {{-10, 0}, {10, 0}}}}},
    {L"╱",    false, {{2, {{-5, 10}, {5, -10}}}}},
    {L"▪",    true,  {{4, {{-2, -2}, {2, -2}, {2, 2}, {-2, 2}}}}},
    {L"×",    false, {{2, {{-3, -3}, {3, 3}}}, {2, {{-3, 3}, {3, -3}}}}},
    {L"≈",    false, {{4, {{-4, -1}, {-2, -3}, {2, -1}, {4, -3}}},
                      {4, {{-4, 3}, {-2, 1}, {2, 3}, {4, 1}}}}},
    {L"↻",    false, {{7, {{4, -1}, {4, 2}, {2, 4}, {-2, 4}, {-4, 2}, {-4, -1}, {0, -4}}},
                      {3, {{-3, -5}, {0, -4}, {0, -1}}}}},
    {L"↺",    false, {{7, {{-4, -1}, {-4, 2}, {-2, 4}, {2, 4}, {4, 2}, {4, -1}, {0, -4}}},
                      {3, {{3, -5}, {0, -4}, {0, -1}}}}},
};
static const struct drawing box =
    {L"", false, {{5, {{-3.5, -5.5}, {3.5, -5.5}, {3.5, 5.5}, {-3.5, 5.5}, {-3.5, -5.5}}}}};
// clang-format on

static bool drawing_covers(const struct drawing *drawing, vec2 tenths, double pen_radius)
{
    for (size_t i = 0; i < MOST_STROKES; i++) {
        struct stroke stroke = drawing->strokes[i];
        if (drawing->filled)
            return polygon_contains(&(struct path){stroke.points, stroke.count, 0}, tenths);
        for (size_t k = 1; k < stroke.count; k++)
            if (segment_distance(stroke.points[k - 1], stroke.points[k], tenths) < 10 * pen_radius)
                return true;
    }
    return false;
}

static bool star_covers(vec2 tenths, double radius)
{
    vec2 corners[10];
    for (int i = 0; i < 10; i++)
        corners[i] = vec_add_scaled((vec2){0, 0.4}, vec_from_angle(PI * (i - 2.5) / 5),
                                    i % 2 == 0 ? radius : radius * 0.46);
    return polygon_contains(&(struct path){corners, 10, 10}, tenths);
}

bool symbol_covers(wchar_t symbol, vec2 at, double pen_radius)
{
    vec2 tenths = vec_scale(vec_sub(at, (vec2){0.5, 1}), 10);
    if (symbol == L'★' || symbol == L'☆')
        return star_covers(tenths, 5.5) && (symbol == L'★' || !star_covers(tenths, 3));
    if (symbol == L'·')
        return vec_length(tenths) < 1.3;
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        vec2 unturned = tenths;
        for (const wchar_t *known = drawings[i].symbols; *known != 0; known++) {
            if (*known == symbol)
                return drawing_covers(&drawings[i], unturned, pen_radius);
            unturned = vec_unrotate(unturned, (vec2){0, 1});
        }
    }
    return drawing_covers(&box, tenths, pen_radius);
}
