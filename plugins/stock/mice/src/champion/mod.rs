//! The champion explores only while that pays, and then makes one fast run with diagonals.
//!
//! The score is the best run plus a tenth of all travel, so ten points of travel are worth one point saved on the run.
//! After it has found the centre, the champion compares the best run that it knows with the best that it can hope
//! for. It visits the unknown edges of the hoped-for run as long as the likely saving is worth the detour. At each
//! stop it looks along all eight headings, so it never moves blind. Each stop costs a few searches of O(cells) time.

mod map;
mod routes;

use pathlab_sdk::{
    Info, Setup,
    mouse::{MouseSolver, Robot, Stopped},
};

use self::{
    map::{Known, Map, Position},
    routes::{POINT, Route, cheapest},
};

/// What an unknown edge adds to a route that the mouse is about to take, since it may turn out to be a wall.
const TRAVEL_DOUBT: u32 = POINT / 4;
/// What an unknown edge adds to the run that the mouse hopes for.
const RUN_DOUBT: u32 = POINT;
/// The detour that one point of hoped-for saving is worth. It is less than ten, because most hopes fail.
const DETOUR_PER_SAVING: u32 = 4;

pub struct Champion;

impl MouseSolver for Champion {
    fn info() -> Info {
        Info::new("champion", "Explores while that may improve its score, then runs with diagonals")
            .complete()
    }

    fn run(robot: &mut Robot, _: &Setup) -> Result<(), Stopped> {
        let map = Map::new(robot.size());
        let goals = (0..map.positions.len()).map(|position| robot.is_goal(map.cell(position))).collect();
        let mut mouse = Explorer { start: map.position(robot.position()), map, goals };
        mouse.map.sense(robot)?;

        mouse.travel(robot, |mouse, robot| mouse.route(robot, |position| mouse.goals[position]))?;
        let first_run = robot.stat("best-run-turns")?.zip(robot.stat("best-run-effective-distance")?);
        let Some((turns, distance)) = first_run else { return Ok(()) };
        let first_run = ((turns + distance) * f64::from(POINT)) as u32;

        mouse.travel(robot, |mouse, robot| mouse.next_trip(robot, first_run))?;
        if mouse.map.position(robot.position()) == mouse.start {
            robot.clear_drawing();
            let run = mouse.best_run(None).filter(|run| 11 * run.cost < 10 * first_run);
            run.iter()
                .flat_map(|run| &run.positions)
                .for_each(|&at| robot.draw_colour(mouse.map.cell(at), Some('g')));
            for leg in run.iter().flat_map(|run| run.legs.iter().rev()) {
                robot.face(leg.heading)?;
                robot.forward_half(leg.half_steps)?;
            }
        }
        Ok(())
    }
}

struct Explorer {
    map: Map,
    start: Position,
    /// For each position, whether it is in a central cell.
    goals: Vec<bool>,
}

impl Explorer {
    /// Follows a plan, and plans again whenever it learns something. It ends at a plan with no move in it.
    fn travel(
        &mut self,
        robot: &mut Robot,
        plan: impl Fn(&Self, &mut Robot) -> Option<Route>,
    ) -> Result<(), Stopped> {
        while let Some(route) = plan(self, robot).filter(|route| !route.legs.is_empty()) {
            for leg in route.legs.iter().rev() {
                robot.face(leg.heading)?;
                robot.forward_half(leg.half_steps)?;
                if self.map.sense(robot)? {
                    break;
                }
            }
        }
        Ok(())
    }

    fn route(&self, robot: &Robot, is_target: impl Fn(Position) -> bool) -> Option<Route> {
        cheapest(
            &self.map,
            (self.map.position(robot.position()), Some(robot.heading())),
            Some(TRAVEL_DOUBT),
            is_target,
        )
    }

    /// Turns in the start cell come before the run, so it may set out in any heading.
    fn best_run(&self, doubt: Option<u32>) -> Option<Route> {
        cheapest(&self.map, (self.start, None), doubt, |position| self.goals[position])
    }

    /// The way to an edge that is worth seeing, or else the way home. `None` if no second run would pay.
    fn next_trip(&self, robot: &mut Robot, first_run: u32) -> Option<Route> {
        let (known, hoped) = (self.best_run(None)?, self.best_run(Some(RUN_DOUBT))?);
        let home = self.route(robot, |position| position == self.start)?;
        // What the score would come to with a second run, less the travel so far.
        let with_run = |run: &Route| run.cost + (run.cost + home.cost) / 10;
        let saving = first_run.min(with_run(&known)).saturating_sub(with_run(&hoped));

        let unseen: Vec<Position> =
            hoped.positions.iter().copied().filter(|&at| self.map.positions[at] == Known::Unknown).collect();
        if saving > 0 && !unseen.is_empty() {
            let visit = self.route(robot, |position| unseen.contains(&position))?;
            let back =
                cheapest(&self.map, (visit.positions[0], None), Some(TRAVEL_DOUBT), |at| at == self.start)?;
            if visit.cost + back.cost <= home.cost + DETOUR_PER_SAVING * saving {
                robot.clear_drawing();
                unseen.iter().for_each(|&edge| robot.draw_colour(self.map.cell(edge), Some('y')));
                return Some(visit);
            }
        }
        (with_run(&known) < first_run).then_some(home)
    }
}
