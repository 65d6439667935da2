// Runs in the page: counts the vertices that a draw shades, and those that outlive culling.
const GL = WebGL2RenderingContext;
const INDEX_ARRAYS = { [GL.UNSIGNED_BYTE]: Uint8Array, [GL.UNSIGNED_SHORT]: Uint16Array, [GL.UNSIGNED_INT]: Uint32Array };

/** Any of the draw calls, as a list of indices. */
function indicesOf(gl, call, [mode, ...values]) {
  if (call.startsWith("drawArrays")) {
    const [first, count, instances = 1] = values;
    return { mode, instances, indices: Uint32Array.from({ length: count }, (_, i) => first + i) };
  }
  const [count, type, offset, instances = 1] = call === "drawRangeElements" ? values.slice(2) : values;
  const indices = new INDEX_ARRAYS[type](count);
  gl.getBufferSubData(gl.ELEMENT_ARRAY_BUFFER, offset, indices);
  return { mode, instances, indices };
}

/** Runs the vertex shader by itself, and returns what transform feedback recorded. */
function record(gl, first, count, instances, floats) {
  const values = new Float32Array(count * instances * floats);
  const buffer = gl.createBuffer();
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
  gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, values.byteLength, gl.STREAM_COPY);
  gl.enable(gl.RASTERIZER_DISCARD);
  gl.beginTransformFeedback(gl.POINTS);
  gl.drawArraysInstanced(gl.POINTS, first, count, instances);
  gl.endTransformFeedback();
  gl.disable(gl.RASTERIZER_DISCARD);
  gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, values);
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
  gl.deleteBuffer(buffer);
  return values;
}

/** A bit for each plane of the frustum that a clip position lies outside. */
const outcode = ([x, y, z, w]) => (x < -w) | ((x > w) << 1) | ((y < -w) << 2) | ((y > w) << 3) | ((z < -w) << 4) | ((z > w) << 5);

/** Positive if the triangle is counterclockwise on screen, even with a corner behind the eye. */
const winding = ([ax, ay, , aw], [bx, by, , bw], [cx, cy, , cw]) => ax * (by * cw - cy * bw) - ay * (bx * cw - cx * bw) + aw * (bx * cy - cx * by);

/** With the program's twin in use. Each vertex is shaded once for each instance, however many triangles share it. */
export function countVertices(gl, twin, call, values) {
  const { mode, indices, instances } = indicesOf(gl, call, values);
  const used = new Set(indices);
  const counts = { vertices: used.size * instances, visible: 0, vertexRounds: twin.recorded.slice(1).map(() => 0) };
  if (!counts.vertices) return counts;
  const first = indices.reduce((a, b) => Math.min(a, b));
  const span = indices.reduce((a, b) => Math.max(a, b)) - first + 1;
  const floats = 4 + counts.vertexRounds.length;
  const recorded = record(gl, first, span, instances, floats);
  const culls = gl.isEnabled(gl.CULL_FACE);
  const keptSign = (gl.getParameter(gl.FRONT_FACE) === gl.CCW) === (gl.getParameter(gl.CULL_FACE_MODE) === gl.BACK) ? 1 : -1;
  for (let instance = 0; instance < instances; instance++) {
    const of = (index) => recorded.subarray((instance * span + index - first) * floats).subarray(0, floats);
    for (const index of used) of(index).subarray(4).forEach((rounds, loop) => (counts.vertexRounds[loop] += rounds));
    // Strips and lines are few, and are all taken to be visible.
    const visible = new Set(mode === gl.TRIANGLES ? [] : used);
    for (let i = 0; mode === gl.TRIANGLES && i + 2 < indices.length; i += 3) {
      const triangle = [indices[i], indices[i + 1], indices[i + 2]];
      const corners = triangle.map(of);
      const outside = corners.map(outcode).reduce((a, b) => a & b);
      if (!outside && !(culls && winding(...corners) * keptSign <= 0)) triangle.forEach((index) => visible.add(index));
    }
    counts.visible += visible.size;
  }
  return counts;
}
