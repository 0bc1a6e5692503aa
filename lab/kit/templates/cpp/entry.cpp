const PathlabPlugin *pathlab_plugin_v1() {
    // One library may list any number of algorithms.
    static const PathlabAlgorithm algorithms[] = {describe()};
    static const PathlabPlugin plugin = {PATHLAB_ABI_VERSION, algorithms, sizeof algorithms / sizeof *algorithms, nullptr};
    return &plugin;
}
