/* replay_chunks.h: the framing of a replay file, which tells a cut from damage. Every length has a check of its own, so
 * a changed byte cannot make a whole chunk look unfinished, and each chunk's CRC-32 continues from the one before. */
#pragma once

#include "protocol/bytes.h"

/* These numbers are in files. */
typedef enum { CHUNK_VERSIONS = 'V', CHUNK_HEADER = 'H', CHUNK_PLAY = 'P', CHUNK_RESULTS = 'R' } ChunkKind;

typedef enum { FRAME_WHOLE, FRAME_CUT, FRAME_DAMAGED } FrameState;

void signature_put(Buffer *out);
FrameState signature_get(Reader *file);

/* Append the contents between these two calls. `crc` starts at 0 and runs through the file. */
size_t chunk_begin(Buffer *out, ChunkKind kind);
void chunk_end(Buffer *out, size_t begun, uint32_t *crc);

typedef struct {
    ChunkKind kind;
    Reader contents;
} ReplayChunk;

FrameState chunk_get(Reader *file, uint32_t *crc, ReplayChunk *chunk);
