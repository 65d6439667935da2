// Turns a glTF 2.0 file into a packed model, or refuses it and says why. It reads no file and
// decodes no image: the caller supplies both.
//
//     reader = gltf_open(bytes, size);
//     for each i with a gltf_buffer_uri(reader, i): gltf_supply(reader, i, ...);
//     while (gltf_step(reader) < 1) show progress;
//     block = gltf_finish(reader, the clip that it stands in);
//
// After a refusal every call does nothing, so the caller may check gltf_refusal() once, at the end.
// URIs and names are as the file spells them: JSON escapes and percent signs are not decoded.
#ifndef TUSI_MODEL_GLTF_GLTF_H
#define TUSI_MODEL_GLTF_GLTF_H

#include "model/packed.h"

#define GLTF_MAX_TRIANGLES 2000000
#define GLTF_MAX_JOINTS 2000
#define GLTF_MAX_NODES 50000
#define GLTF_MAX_PARTS 256

typedef struct gltf_reader gltf_reader;

/// `bytes` must outlive the reader. NULL only if memory ran out.
gltf_reader *gltf_open(const void *bytes, size_t size);
void gltf_close(gltf_reader *reader);

/// NULL, or the name of a message in web/load/words.en.js, such as "draco" or "truncated".
const char *gltf_refusal(const gltf_reader *reader);

/// What the message refers to: a limit, an extension, a file, or the faulty part in English.
const char *gltf_detail(const gltf_reader *reader);

int gltf_buffer_count(const gltf_reader *reader);

/// The side file that holds this buffer, or NULL if none is needed.
const char *gltf_buffer_uri(const gltf_reader *reader, int buffer);

/// `bytes` must outlive the reader.
void gltf_supply(gltf_reader *reader, int buffer, const void *bytes, size_t size);

/// Does a few milliseconds of the work. Returns the share done, which is 1 after a refusal.
float gltf_step(gltf_reader *reader);

/// Images and clips are known once the steps are done. Only base colour images count.
int gltf_image_count(const gltf_reader *reader);

/// An image's side file, or else NULL, and gltf_image_bytes() has it.
const char *gltf_image_uri(const gltf_reader *reader, int index);
const void *gltf_image_bytes(const gltf_reader *reader, int index);
size_t gltf_image_size(const gltf_reader *reader, int index);

int gltf_clip_count(const gltf_reader *reader);

/// Empty if it has no name.
const char *gltf_clip_name(const gltf_reader *reader, int clip);

/// Stands the model on the floor at the knight's height, as the first pose of `clip` has it, which
/// may be PACKED_NONE. The block belongs to the reader. NULL after a refusal.
packed *gltf_finish(gltf_reader *reader, int clip);

#endif
