//! How the algorithms that did not come with pathlab rank, since their author looks for those first.

use pathlab_stats::{Metric, RankedAlgorithm, Ranking, Tier};
use serde::Serialize;

use super::{includes_startup, title};
use crate::{ranked_run::RankedRun, units};

const LIMIT: usize = 16;

#[derive(Serialize)]
pub struct UserRank<'a> {
    pub who: &'a str,
    /// What follows its name.
    pub what: String,
    /// The index of its ranking.
    pub ranking: usize,
}

pub fn user_ranks(results: &RankedRun) -> Vec<UserRank<'_>> {
    let mut ranks = Vec::new();
    // Where all the algorithms are the user's, the ranking itself says it.
    let is_mixed = |(_, ranking): &(usize, &Ranking)| ranking.ranked().any(|own| !own.is_users());
    for (index, ranking) in results.rankings.iter().enumerate().filter(is_mixed) {
        let users = ranking.algorithms.iter().filter(|own| own.is_users());
        ranks.extend(
            users.filter_map(|own| {
                Some(UserRank { who: &own.name, what: place(ranking, own)?, ranking: index })
            }),
        );
    }
    ranks.sort_by_key(|rank| rank.who);
    ranks.truncate(LIMIT);
    ranks
}

/// Algorithms with longer answers are not counted against those with best ones.
fn place(ranking: &Ranking, own: &RankedAlgorithm) -> Option<String> {
    let (rank, title) = (own.rank?, title(&ranking.key, &ranking.label));
    let is_longer = |own: &RankedAlgorithm| own.excess().is_some() && ranking.tier(own) != Tier::AsGood;
    let others: Vec<_> = ranking.ranked().filter(|other| !is_longer(other)).collect();
    let place = match own.excess().filter(|_| is_longer(own)) {
        Some(excess) => format!("gives answers {} longer than the best in {title}", units::percent(excess)),
        None => {
            let place = units::ordinal(others.iter().filter(|other| other.rank <= Some(rank)).count());
            let among = if others.len() < ranking.ranked().count() { " with optimal answers" } else { "" };
            format!("is {place} of {}{among} in {title}", others.len())
        }
    };
    let quantity = if ranking.metric == Metric::Score { "score" } else { "time" };
    let against = match (own.against_baseline, &ranking.baseline) {
        _ if own.faulty => ", but faulty elsewhere".into(),
        _ if own.doubted => ", but its times are in doubt".into(),
        (Some(ratio), Some(baseline)) => {
            format!(", at {} the {quantity} of {baseline} ({})", units::factor(ratio.ratio), ratio.words())
        }
        _ => String::new(),
    };
    let startup = if includes_startup(own) { " Its time includes starting a process." } else { "" };
    Some(format!("{place}{against}.{startup}"))
}
