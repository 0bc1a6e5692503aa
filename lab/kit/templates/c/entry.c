const PathlabPlugin *pathlab_plugin_v1(void) {
    static const PathlabPlugin plugin = {
        .abi_version = PATHLAB_ABI_VERSION,
        .algorithms = algorithms,
        .algorithm_count = sizeof algorithms / sizeof *algorithms,
    };
    return &plugin;
}
