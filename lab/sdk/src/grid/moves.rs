//! The eight moves, and which of them each cell allows.

use super::Grid;

/// What each move adds to x and y: north, east, south and west, then north-east, south-east, south-west and
/// north-west. So the diagonal `4 + i` lies between the straight moves `i` and `(i + 1) % 4`.
pub const MOVES: [[i32; 2]; 8] = [[0, -1], [1, 0], [0, 1], [-1, 0], [1, -1], [1, 1], [-1, 1], [-1, -1]];

impl Grid {
    /// A byte for each place, in which bit `i` is set if `MOVES[i]` is legal there. A blocked cell has none.
    pub fn legal_moves(&self) -> Vec<u8> {
        let width = self.width() as usize;
        let mut moves = vec![0; self.cells().len()];
        // Three rows at a time, each with a blocked cell at both ends.
        let [mut above, mut here, mut below] = [(); 3].map(|()| vec![0; width + 2]);
        let mut rows = self.cells().chunks(width.max(1));
        let mut read = |into: &mut [u8]| match rows.next() {
            Some(row) => into[1..=width].copy_from_slice(row),
            None => into.fill(0),
        };
        read(&mut here);
        for row in moves.chunks_mut(width.max(1)) {
            read(&mut below);
            let around = above.windows(3).zip(here.windows(3)).zip(below.windows(3));
            for (moves, ((above, here), below)) in row.iter_mut().zip(around) {
                let [north, east, south, west] =
                    [above[1], here[2], below[1], here[0]].map(|side| side & here[1]);
                let corners = (north & east & above[2])
                    | (south & east & below[2]) << 1
                    | (south & west & below[0]) << 2
                    | (north & west & above[0]) << 3;
                *moves = north | east << 1 | south << 2 | west << 3 | corners << 4;
            }
            (above, here, below) = (here, below, above);
        }
        moves
    }
}
