#include "client/core/status.h"

const MemberInfo *status_self(const ClientStatus *status)
{
    for (int i = 0; i < status->room.member_count; i++)
        if (status->room.members[i].who.id == status->id)
            return &status->room.members[i];
    return nullptr;
}
