static const PathlabSolver solver = {.prepare = prepare, .solve = solve, .release = release};

// One library may list any number of algorithms.
static const PathlabAlgorithm algorithms[] = {{
    .name = "@NAME@",
    .about = ABOUT,
    .problem = GRAPH_PROBLEM,
    .variants = GRAPH_VARIANTS,
    // The lab checks every claim. Claim PATHLAB_CLAIM_COMPLETE if your paths need not be the best, and 0 if the
    // search may give up.
    .claims = PATHLAB_CLAIM_OPTIMAL,
    .solver = &solver,
}};

@ENTRY@
