//! The canonical ordering: of equally short paths, follow only those that take diagonal moves as early as they can.

use crate::octile::{Way, sides};

/// Stands for the way by which the start was reached.
pub const START: Way = 8;

/// The moves that are worth trying from a cell, by the way it was reached and its legal moves.
pub static ONWARD: [[u8; 256]; 9] = {
    let mut table = [[0; 256]; 9];
    let mut entry = 0;
    while entry < 9 * 256 {
        let (arrival, legal) = (entry / 256, entry as u8);
        table[arrival][legal as usize] = legal & (natural(arrival) | forced(arrival, legal));
        entry += 1;
    }
    table
};

const fn natural(arrival: Way) -> u8 {
    match arrival {
        0..4 => 1 << arrival,
        START => u8::MAX,
        _ => 1 << arrival | 1 << sides(arrival)[0] | 1 << sides(arrival)[1],
    }
}

/// The turns that become necessary where a straight run passes the end of a wall.
pub const fn forced(arrival: Way, legal: u8) -> u8 {
    if arrival >= 4 {
        return 0;
    }
    let (right, back, left) = ((arrival + 1) % 4, (arrival + 2) % 4, (arrival + 3) % 4);
    let corners = corners(legal);
    ((corners >> right & 1) * (1 << right | 16 << arrival))
        | ((corners >> back & 1) * (1 << left | 16 << left))
}

/// Bit `i` is set if the cell in the diagonal way `4 + i` is blocked, and the two beside it are open.
pub const fn corners(legal: u8) -> u8 {
    let straight = legal & 15;
    straight & (straight >> 1 | straight << 3) & !(legal >> 4)
}
