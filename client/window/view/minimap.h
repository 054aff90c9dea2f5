/* minimap.h: what has been seen, in small: the whole maze, or the part around the camera where that is too large. */
#pragma once

#include "client/window/view/props.h"
#include "client/window/view/terrain.h"

/* Draws nothing while a camera that follows nobody has the whole maze on screen. */
void minimap_draw(Terrain *terrain, const Props *props, const Stage *stage);
