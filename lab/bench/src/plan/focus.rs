//! `--focus`: narrows a plan to the problems and variants on which some algorithms compete.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use pathlab_host::Catalog;

use super::{
    Entrant, Group, Plan,
    wishes::{answers_to, check_name},
};

impl Plan {
    /// A generator's rivals are in other groups than its own, so whole variants are kept.
    pub(super) fn focus(&mut self, catalog: &Catalog) -> Result<()> {
        let mut kept = HashSet::new();
        for name in &self.request.focus {
            check_name(catalog, None, name).context("--focus")?;
            let is_named = |entrant: &Entrant| entrant.call.is_ok() && answers_to(&entrant.name, name);
            let own = self.groups.iter().filter(|group| group.entrants().into_iter().any(is_named));
            let contests: Vec<_> = own.flat_map(Group::contests).collect();
            ensure!(
                !contests.is_empty(),
                "--focus: {name} has no part in this run; --dry-run, without --focus, says why"
            );
            kept.extend(contests);
        }
        if !kept.is_empty() {
            self.groups.retain(|group| group.contests().iter().any(|contest| kept.contains(contest)));
        }
        Ok(())
    }
}
