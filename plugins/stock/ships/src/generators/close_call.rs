//! Close calls: ships on which one boat, one step of the flood period or one move decides. It draws a deck, finds by
//! bisection where an escape turns into none, and puts the ship on one side of that line or the other. Time is
//! O(sections · log sections).

use pathlab_sdk::{
    Generator, Info, Param, Place, Probe, Rng, Setup, Ship, Silent, Unsupported,
    ship::{ShipDraft, section},
};

use super::scene;
use crate::lockstep;

const DECIDERS: [&str; 4] = ["any", "boat", "flood", "move"];
const ATTEMPTS: usize = 200;

pub struct CloseCall;

impl Generator<Ship> for CloseCall {
    fn info() -> Info {
        Info::new("close-call", "A ship on which one boat, one flood step or one move decides")
            .param(Param::choice("decides", "What there is just enough of, or just too little", &DECIDERS))
            .param(Param::number("escapes", "The chance that there is just enough", 0.7, 0.0..=1.0))
            .param(Param::number("bulkheads", "The chance that a section is a bulkhead", 0.1, 0.0..=0.3))
            .param(scene::leaks_param())
    }

    fn generate(draft: &mut ShipDraft, setup: &Setup, _: &mut impl Probe) -> Result<(), Unsupported> {
        let mut rng = setup.rng();
        let just_enough = rng.chance(setup.number("escapes"));
        for _ in 0..ATTEMPTS {
            let decider = match setup.text("decides") {
                "any" => DECIDERS[1 + rng.below(3)],
                given => given,
            };
            let start = lay_out(draft, setup, &mut rng);
            if let Some(sides) = brink(draft, start, decider) {
                sides[usize::from(just_enough)].apply(draft);
                return Ok(());
            }
        }
        Err(Unsupported::because(format!(
            "none of {ATTEMPTS} decks gave such a close call; try another size, or another number of leaks"
        )))
    }
}

#[derive(Clone, Copy)]
struct Terms {
    start: Place,
    boats: u32,
    period: u32,
}

impl Terms {
    fn apply(self, draft: &mut ShipDraft) {
        draft.set_start(self.start);
        draft.set_boats(self.boats);
        draft.set_period(self.period);
    }

    fn escape(self, draft: &mut ShipDraft) -> Option<Vec<Place>> {
        self.apply(draft);
        lockstep::escape(&draft.ship(), self.start, &mut Silent)
    }
}

fn lay_out(draft: &mut ShipDraft, setup: &Setup, rng: &mut Rng) -> Place {
    let (sections, bulkheads) = (draft.sections_mut(), setup.number("bulkheads"));
    sections[1..].fill_with(|| if rng.chance(bulkheads) { section::BULKHEAD } else { section::OPEN });
    scene::start_and_leaks(sections, setup.integer("leaks") as usize, rng)
}

/// Terms with no escape and terms with one, which differ by one of the decider, if the deck has such.
fn brink(draft: &mut ShipDraft, start: Place, decider: &str) -> Option<[Terms; 2]> {
    let plenty = draft.ship().sections().len() as u32;
    let at_period = |period| Terms { start, boats: plenty, period };
    at_period(plenty).escape(draft)?;
    let mut slow = 1;
    while at_period(slow).escape(draft).is_none() {
        slow *= 2;
    }
    let period = first_true(slow / 2, slow, |period| at_period(period).escape(draft).is_some());
    let path = at_period(period).escape(draft)?;
    let moves = path.len() as u32 - 1;
    match decider {
        "boat" => {
            let fewest = moves.div_ceil(2).max(1);
            Some([fewest - 1, fewest].map(|boats| Terms { start, boats, period }))
        }
        _ if period == 1 => None,
        "flood" => Some([period - 1, period].map(at_period)),
        _ => {
            // With faster water there is no escape from the start, but there is one from further along its path.
            let after = |made: u32| Terms { start: path[made as usize], ..at_period(period - 1) };
            let made = first_true(0, moves, |made| after(made).escape(draft).is_some());
            Some([made - 1, made].map(after))
        }
    }
}

/// A number that passes the test while the one before it fails, given that `fails` fails and `passes` passes.
fn first_true(mut fails: u32, mut passes: u32, mut test: impl FnMut(u32) -> bool) -> u32 {
    while passes - fails > 1 {
        let middle = fails.midpoint(passes);
        *(if test(middle) { &mut passes } else { &mut fails }) = middle;
    }
    passes
}
