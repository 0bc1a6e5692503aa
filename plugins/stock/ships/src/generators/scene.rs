//! What happens on a deck once it is laid out.

use pathlab_sdk::{
    Info, Param, Place, Rng, Setup,
    ship::{LIFEBOATS, ShipDraft, section},
};

pub fn leaks_param() -> Param {
    Param::integer("leaks", "How many sections are flooded at first, as far as there is room", 3, 0..=1 << 28)
}

/// Adds the parameters that [`set`] reads.
pub fn with_params(info: Info) -> Info {
    let most = u32::MAX.into();
    info.param(leaks_param())
        .param(Param::integer("boats", "The number of lifeboats, or -1 for a random one", -1, -1..=most))
        .param(Param::integer("period", "The flood period, or 0 for a random one from 1 to 8", 0, 0..=most))
}

/// `crossing` is about how many moves it takes from the far corner to the lifeboats.
pub fn set(draft: &mut ShipDraft, setup: &Setup, rng: &mut Rng, crossing: usize) {
    let start = start_and_leaks(draft.sections_mut(), setup.integer("leaks") as usize, rng);
    // From enough boats for half of a crossing, to enough for one and a half.
    let (boats, period) = (crossing / 4 + 1 + rng.below(crossing / 2 + 1), 1 + rng.below(8));
    draft.set_start(start);
    draft.set_boats(u32::try_from(setup.integer("boats")).unwrap_or(boats as u32));
    draft.set_period(match setup.integer("period") {
        0 => period as u32,
        given => given as u32,
    });
}

/// Floods random open sections, and returns another for the start. The lifeboats' corner is the start only if nothing
/// else is open, and never leaks.
pub fn start_and_leaks(sections: &mut [u8], leaks: usize, rng: &mut Rng) -> Place {
    let room = sections[1..].iter().filter(|&&kind| kind == section::OPEN).count();
    if room == 0 {
        return LIFEBOATS;
    }
    let mut flood_one = || loop {
        let place = 1 + rng.below(sections.len() - 1);
        if sections[place] == section::OPEN {
            sections[place] = section::FLOODED;
            break place;
        }
    };
    // The start stays flooded while the leaks are drawn, so that none falls on it.
    let start = flood_one();
    for _ in 0..leaks.min(room - 1) {
        flood_one();
    }
    sections[start] = section::OPEN;
    start as Place
}
