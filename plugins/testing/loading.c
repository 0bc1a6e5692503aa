// A plugin that goes wrong as it is loaded: build it with -DCRASH, -DHANG or -DVERSION.

#include <signal.h>
#include <unistd.h>

#include "pathlab.h"

__attribute__((constructor)) static void on_load(void) {
#if defined CRASH
    raise(SIGSEGV);
    raise(SIGSEGV);
#elif defined HANG
    for (;;) pause();
#endif
}

const PathlabPlugin *pathlab_plugin_v1(void) {
    static const PathlabPlugin plugin = {.abi_version = 99};
    return &plugin;
}
