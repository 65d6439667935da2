// Snug bounds for a skinned mesh as it is posed now. A skinned vertex is a weighted mean of points
// in its joints' boxes, so the union of those boxes holds it.
#ifndef TUSI_RENDER_JOINT_BOUNDS_H
#define TUSI_RENDER_JOINT_BOUNDS_H

#include "render/frame.h"

/// Grows each joint's box, in the mesh's space, around the vertices that the joint moves. The boxes
/// start as BOX_EMPTY.
void joint_bounds_include(tusi_box *boxes, const mesh *shape);

/// A box around a skinned mesh in the pose `joints`, and then moved by `transform`.
tusi_box joint_bounds_posed(const mesh *shape, const mat4 *joints, const mat4 transform);

/// A box around any item of `frame`, skinned or not, after `space` has transformed the world.
tusi_box joint_bounds_of_item(const render_frame *frame, const draw_item *item, const mat4 space);

#endif
