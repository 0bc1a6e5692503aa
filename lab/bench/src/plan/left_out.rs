//! Says why a user's algorithm gets no rows, and warns if no solver gets any.

use std::{collections::HashSet, sync::Arc};

use pathlab_core::{Role, text};
use pathlab_host::{Algorithm, Catalog};

use super::{Group, Plan, filter};

impl Plan {
    /// A note for each such algorithm.
    pub(super) fn left_out(&self, catalog: &Catalog) -> Vec<String> {
        let entered = self.algorithms();
        let is_entered = |algorithm: &Algorithm| {
            entered
                .iter()
                .any(|own| own.name == algorithm.name && Arc::ptr_eq(&own.plugin, &algorithm.plugin))
        };
        let mut seen = HashSet::new();
        (catalog.algorithms.iter())
            .filter(|algorithm| !algorithm.is_stock() && !is_entered(algorithm))
            .filter(|algorithm| seen.insert(&algorithm.name))
            .map(|algorithm| {
                let (name, origin) = (text::printable(&algorithm.name), algorithm.plugin.origin());
                format!("{name} ({origin}) gets no rows: {}", self.why_left_out(algorithm))
            })
            .collect()
    }

    /// A warning, if solvers were asked for and none will run.
    pub(super) fn lack_of_solvers(&self, catalog: &Catalog) -> Option<String> {
        let is_solver = |algorithm: &&Arc<Algorithm>| algorithm.role == Role::Solver;
        let is_chosen = |solver: &Arc<Algorithm>| filter::is_chosen(&self.request.only, &solver.id);
        let are_wanted = self.asks_for_solvers && catalog.algorithms.iter().filter(is_solver).any(is_chosen);
        (are_wanted && !self.algorithms().iter().any(is_solver)).then(|| {
        "no solver will run, since none of those that were asked for is installed and supports these cases; `pathlab plugin list` shows what there is".into()
    })
    }

    fn why_left_out(&self, algorithm: &Algorithm) -> String {
        let (problem, role) = (algorithm.problem.name(), algorithm.role.name());
        let problem_variants = self.groups.iter().flat_map(Group::problem_variants);
        let variants: Vec<usize> =
            problem_variants.filter(|&(own, _)| own == problem).map(|(_, variant)| variant).collect();
        if !filter::is_chosen(&self.request.only, &algorithm.id) {
            "--only does not name it".into()
        } else if variants.is_empty() {
            format!("it is a {problem} {role}, and the run has no {problem} for it")
        } else if !variants.iter().any(|&variant| algorithm.supports(variant)) {
            algorithm.lack_of_support(variants[0]).unwrap_or_default()
        } else {
            format!("no case of the scenario has its name, \"*\" or \"@user\" under \"{role}s\"")
        }
    }
}
