#include "platform/launch.h"
#include "platform/system.h"

int main(int argc, char **argv)
{
    system_start(&argc, &argv);
    Launch launch;
    int status = launch_read(&launch, PROGRAM_SERVER, argc, argv);
    launch_free(&launch);
    return status;
}
