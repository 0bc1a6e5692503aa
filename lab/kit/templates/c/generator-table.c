static const PathlabGenerator generator = {.generate = generate};

// One library may list any number of algorithms.
static const PathlabAlgorithm algorithms[] = {{
    .name = "@NAME@",
    .about = ABOUT,
    .problem = PROBLEM,
    .variants = VARIANTS,
    .claims = CLAIMS,
    .params = params,
    .param_count = sizeof params / sizeof *params,
    .generator = &generator,
}};

@ENTRY@
