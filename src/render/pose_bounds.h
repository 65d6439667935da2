// Snug bounds for a skinned item as it is posed now. A mesh's own bounds leave room for every pose.
#ifndef TUSI_RENDER_POSE_BOUNDS_H
#define TUSI_RENDER_POSE_BOUNDS_H

#include "render/frame.h"

/// A mesh that uses a later joint keeps its own bounds.
#define POSE_BOUNDS_JOINTS 128

/// Remembers a box for each joint of each mesh that it meets. Starts zeroed but for `memory`.
typedef struct pose_bounds {
    arena *memory;
    struct joint_boxes *known;
} pose_bounds;

/// A box around any item of `picture`, skinned or not, after `space` has transformed the world.
tusi_box pose_bounds_in(pose_bounds *cache, const frame *picture, const draw_item *item,
                        const mat4 space);

#endif
