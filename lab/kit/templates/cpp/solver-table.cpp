static PathlabAlgorithm describe() {
    PathlabAlgorithm algorithm{};
    algorithm.name = "@NAME@";
    algorithm.about = Search::about;
    algorithm.problem = GRAPH_PROBLEM;
    algorithm.variants = GRAPH_VARIANTS;
    // The lab checks every claim. Claim PATHLAB_CLAIM_COMPLETE if your paths need not be the best, and 0 if the
    // search may give up.
    algorithm.claims = PATHLAB_CLAIM_OPTIMAL;
    algorithm.solver = pathlab::solver<Search>();
    return algorithm;
}

@ENTRY@
