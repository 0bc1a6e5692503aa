static PathlabAlgorithm describe() {
    PathlabAlgorithm algorithm{};
    algorithm.name = "@NAME@";
    algorithm.about = ABOUT;
    algorithm.problem = PROBLEM;
    algorithm.variants = VARIANTS;
    algorithm.claims = CLAIMS;
    algorithm.params = params;
    algorithm.param_count = sizeof params / sizeof *params;
    // `generate` may throw: the lab then shows what the exception says.
    algorithm.generator = pathlab::generator<generate>();
    return algorithm;
}

@ENTRY@
