//! The window's palette: hedges and sandy paths, at dusk.

use crate::{app::Ground, faces::rgb::Rgb, rules::Light};

pub const NIGHT: Rgb = Rgb(0x111a1c);
pub const BAR: Rgb = Rgb(0x1c2a2d);
pub const WELL: Rgb = Rgb(0x2d4145);
pub const TEXT: Rgb = Rgb(0xf1ecdd);
pub const FAINT: Rgb = Rgb(0x9db0ac);
pub const GOLD: Rgb = Rgb(0xffc93c);
pub const SHADOW: Rgb = Rgb(0x1a1408);
pub const SAND: Rgb = Rgb(0xf0e3c0);
pub const THREAD: Rgb = Rgb(0xd9534a);
pub const GUIDE: Rgb = Rgb(0x1673e6);
pub const DECK: Rgb = Rgb(0xd9a866);
pub const RAIL: Rgb = Rgb(0x6b4120);
pub const UP: Rgb = Rgb(0x2a6fd6);
pub const DOWN: Rgb = Rgb(0xd2601a);
pub const SEARCH: [Rgb; 3] = [Rgb(0x8fd8e8), Rgb(0xb7b0f2), Rgb(0xf5a9c8)];

/// Each level has hedges of its own colour, so that taking the stairs is felt.
pub fn hedge(level: u32) -> Rgb {
    Rgb([0x2f6b47, 0x2f5f7a, 0x6a4679, 0x85492f, 0x6b6b2a][level as usize % 5])
}

pub fn of_ground(ground: Ground) -> Rgb {
    match ground {
        Ground::Solid | Ground::Bare => SAND,
        Ground::Walked => Rgb(0xe3cb9c),
        Ground::Searched(lateness) => Rgb::along(SEARCH, lateness),
        Ground::Discarded => Rgb(0x8d9488),
        Ground::Head => Rgb(0xff8a2b),
    }
}

pub fn in_light(colour: Rgb, light: Light) -> Rgb {
    if light == Light::Lit { colour } else { colour.under(NIGHT, 135) }
}
