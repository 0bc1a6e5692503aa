//! The checker: walks every cell of a path, also those that it leaves out between its turning points.

use pathlab_core::{Cost, Place, Query, Violation};

use super::model::{Grid, Spot, run_between};

pub fn check(grid: &Grid, query: &Query, path: &[Place]) -> Result<Cost, Violation> {
    let [start, goal] = grid.ends(query);
    let spot = |index: usize| match path[index] {
        place if grid.has(place) => Ok(grid.spot(place)),
        place => {
            let cells = grid.cells().len();
            Err(Violation::at(index, format!("place {place} is off the map, which has {cells} cells")))
        }
    };
    if path.is_empty() {
        return Err(Violation::new("the path is empty"));
    }
    let mut here = spot(0)?;
    if here != start {
        return Err(Violation::at(0, format!("the path begins at {}, not at {}", name(here), name(start))));
    }
    if !grid.is_open(here) {
        return Err(Violation::at(0, format!("the path begins at {}, which is blocked", name(here))));
    }
    let mut moves = [0, 0];
    for index in 1..path.len() {
        let next = spot(index)?;
        walk(grid, here, next, &mut moves).map_err(|cause| Violation::at(index, cause))?;
        here = next;
    }
    if here != goal {
        let cause = format!("the path ends at {}, not at {}", name(here), name(goal));
        return Err(Violation::at(path.len() - 1, cause));
    }
    Ok(Cost::Surd { ones: moves[0], roots: moves[1] })
}

/// Adds one run to the counts of straight and of diagonal moves.
fn walk(grid: &Grid, from: Spot, to: Spot, moves: &mut [u64; 2]) -> Result<(), String> {
    if from == to {
        return Err(format!("the path lists {} twice in a row", name(to)));
    }
    let run = || format!("the move from {} to {}", name(from), name(to));
    let mut here = from;
    for next in run_between(from, to).ok_or_else(|| format!("{} is neither straight nor diagonal", run()))? {
        if !grid.is_open(next) {
            return Err(format!("{} enters {}, which is blocked", run(), name(next)));
        }
        // For a straight move these two are the move's own cells.
        let beside = [[here[0], next[1]], [next[0], here[1]]];
        if let Some(&corner) = beside.iter().find(|&&spot| !grid.is_open(spot)) {
            return Err(format!("{} cuts the corner of {}, which is blocked", run(), name(corner)));
        }
        moves[usize::from(here[0] != next[0] && here[1] != next[1])] += 1;
        here = next;
    }
    Ok(())
}

fn name([x, y]: Spot) -> String {
    format!("{x},{y}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(start: Place, goal: Place, path: &[Place]) -> Result<Cost, Violation> {
        check(&Grid::from_rows(&["..@.", "....", "...."]), &Query::between(start, goal), path)
    }

    #[test]
    fn turning_points_cost_the_same_as_every_cell() {
        for path in [&[0, 5, 10, 11, 7, 3][..], &[0, 10, 11, 3]] {
            assert_eq!(judge(0, 3, path), Ok(Cost::Surd { ones: 3, roots: 2 }));
        }
    }

    #[test]
    fn each_broken_rule_is_named_with_its_place() {
        let wrong: [(&[Place], _, _); 10] = [
            (&[], None, "is empty"),
            (&[1, 5, 7, 3], Some(0), "begins at 1,0, not at 0,0"),
            (&[0, 5, 7], Some(2), "ends at 3,1, not at 3,0"),
            (&[0, 3], Some(1), "enters 2,0"),
            (&[0, 5, 6, 3], Some(3), "cuts the corner of 2,0"),
            (&[0, 1, 11, 3], Some(2), "cuts the corner of 2,0"),
            (&[0, 4, 3], Some(2), "neither straight nor diagonal"),
            (&[0, 0, 5, 7, 3], Some(1), "twice in a row"),
            (&[0, 12, 3], Some(1), "off the map"),
            (&[Place::MAX], Some(0), "off the map"),
        ];
        for (path, at, cause) in wrong {
            let violation = judge(0, 3, path).unwrap_err();
            assert!(violation.at == at && violation.cause.contains(cause), "{path:?}: {violation:?}");
        }
        assert!(judge(2, 2, &[2]).unwrap_err().cause.contains("blocked"));
    }
}
