/* requests.h: what a room's members may ask for. A request that is refused is answered in chat. */
#pragma once

#include "server/core/state.h"

void request_handle(Member *member, const Message *message);
