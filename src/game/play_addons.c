#include "awards.h"
#include "board_screen.h"
#include "guide/guide.h"
#include "play_addon.h"
#include "sharing.h"

const struct play_addon *const play_addons[] = {
    &awards_addon, &board_addon, &sharing_addon, &guide_addon, NULL,
};
