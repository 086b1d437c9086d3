/* A fixed set of capsules, boxed into a tree for finding the ones near a place. */
#pragma once

#include <stdint.h>

#include "savethedog/base/geometry.h"

/* Stored depth first, so a search needs no stack: a miss jumps to `after`. */
struct capsule_node {
    struct bounds box;
    uint32_t after;
    int32_t capsule; /* -1 for a branch */
};

/* Start from all zero, add capsules, then build. */
struct capsule_tree {
    struct capsule *capsules;
    size_t count, capacity;
    struct capsule_node *nodes;
    size_t node_count;
};

void capsule_tree_add(struct capsule_tree *tree, struct capsule capsule);
void capsule_tree_build(struct capsule_tree *tree);
void capsule_tree_free(struct capsule_tree *tree);

/* Start a search with only `box` set. */
struct capsule_search {
    struct bounds box;
    size_t node;
    size_t found; /* index of the latest capsule */
};

/* Moves to the next capsule whose box overlaps the search's, in a fixed order. */
static inline bool capsule_tree_next(const struct capsule_tree *tree, struct capsule_search *search)
{
    while (search->node < tree->node_count) {
        const struct capsule_node *node = &tree->nodes[search->node];
        if (!bounds_overlap(node->box, search->box)) {
            search->node = node->after;
            continue;
        }
        search->node++;
        if (node->capsule >= 0) {
            search->found = (size_t)node->capsule;
            return true;
        }
    }
    return false;
}

/* The least gap between a capsule and any in the tree, or `most` if none is that near. */
double capsule_tree_gap(const struct capsule_tree *tree, struct capsule capsule, double most);
