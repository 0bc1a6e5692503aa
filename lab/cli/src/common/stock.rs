//! What the program carries within itself, so that it works with no other file.

use pathlab_core::Problem;
use pathlab_host::BuiltIn;
use pathlab_sdk::{Plugin, Table};
use serde_json::Value;

pub const BUILT_IN: BuiltIn = BuiltIn { problems: pathlab_problems::ALL, table: || TABLE.root() };

static TABLE: Table = Table::new(register);

fn register(plugin: &mut Plugin) {
    stock_dynamic::register(plugin);
    stock_grids::register(plugin);
    stock_maze_generators::register(plugin);
    stock_maze_solvers::register(plugin);
    stock_mice::register(plugin);
    stock_peers::register(plugin);
    stock_search::register(plugin);
    stock_ships::register(plugin);
    stock_terrain::register(plugin);
    stock_treasure::register(plugin);
}

macro_rules! scenarios {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../../scenarios/", $name, ".json")))),*]
    };
}

/// The scenarios that run by name.
pub const SCENARIOS: &[(&str, &str)] = scenarios![
    "tour",
    "ships",
    "treasure",
    "mazes",
    "grids",
    "terrain",
    "dynamic",
    "generators",
    "classic",
    "mice",
    "ship-assignment",
    "treasure-assignment",
    "maze-assignment"
];

/// The first scenario that has a case of this problem, or else the first of all.
pub fn scenario_with(problem: &dyn Problem) -> &'static str {
    let has_case = |text: &str| {
        let scenario: Value = serde_json::from_str(text).unwrap_or_default();
        scenario["cases"].as_array().into_iter().flatten().any(|case| case["problem"] == problem.name())
    };
    SCENARIOS.iter().find(|(_, text)| has_case(text)).unwrap_or(&SCENARIOS[0]).0
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_problem_is_ranked_by_a_scenario_that_has_it() {
        let chosen = Vec::from_iter(pathlab_problems::ALL.iter().map(super::scenario_with));
        assert_eq!(chosen, ["tour", "tour", "tour", "tour", "tour", "mice", "tour"]);
    }
}
