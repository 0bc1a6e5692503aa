//! How the algorithms that did not come with pathlab fared, since their author looks for those first.

use pathlab_stats::{Ranking, Standing};
use serde::Serialize;

use super::{title, units};
use crate::study::Study;

const PLACING_LIMIT: usize = 16;

#[derive(Serialize)]
pub struct Placing<'a> {
    pub who: &'a str,
    /// What follows its name.
    pub what: String,
    /// The index of its ranking.
    pub ranking: usize,
}

pub fn placings(study: &Study) -> Vec<Placing<'_>> {
    let mut placings = Vec::new();
    for (index, ranking) in study.rankings.iter().enumerate() {
        // Where all are the user's, the ranking itself says it.
        if ranking.ranked().all(|(standing, _)| standing.is_users) {
            continue;
        }
        let own = ranking.standings.iter().filter(|standing| standing.is_users);
        placings.extend(own.filter_map(|standing| {
            Some(Placing { who: &standing.algorithm, what: placing(ranking, standing)?, ranking: index })
        }));
    }
    placings.sort_by_key(|placing| placing.who);
    placings.truncate(PLACING_LIMIT);
    placings
}

fn placing(ranking: &Ranking, standing: &Standing) -> Option<String> {
    let (rank, field) = (units::ordinal(standing.rank?), ranking.ranked().count());
    let against = match (standing.against_baseline, &ranking.baseline) {
        _ if standing.faulty => ", but faulty elsewhere".into(),
        _ if standing.doubted => ", but its times are in doubt".into(),
        (Some(ratio), Some(baseline)) => {
            format!(", at {} the time of {baseline} ({})", units::factor(ratio.ratio), ratio.words())
        }
        _ => String::new(),
    };
    Some(format!("is {rank} of {field} in {}{against}.", title(&ranking.key, &ranking.label)))
}
