//! The cells of a `.maze` file, drawn with two letters each.

use anyhow::Result;
use pathlab_core::{Board, Size, Source, text};

use crate::maze::{
    lattice::{EAST, Lattice, SOUTH, Topology, UP, hex},
    model::{ABSENT, Maze, UNDER_EAST_WEST, UNDER_NORTH_SOUTH},
    validate::BadCell,
};

/// The bits of a letter that is in no alphabet.
const UNKNOWN: u8 = u8::MAX;

/// Letters, each with the bits that it gives a cell. A cell tells only of its forward sides.
type Alphabet = &'static [(u8, u8)];

/// The alphabets of a cell's first and second letter.
pub fn alphabets(topology: Topology) -> [Alphabet; 2] {
    const BOX_EAST: Alphabet = &[(b'|', 0), (b' ', 1 << EAST)];
    const NORTH_EAST: u8 = 1 << hex::NORTH_EAST;
    const SOUTH_EAST: u8 = 1 << hex::SOUTH_EAST;
    const CROSSING: u8 = 1 << SOUTH | !0b1111;
    match topology {
        Topology::Square => [&[(b'_', 0), (b' ', 1 << SOUTH), (b'#', ABSENT)], BOX_EAST],
        Topology::Hex => [
            &[(b'_', 0), (b' ', 1 << hex::SOUTH), (b'#', ABSENT)],
            &[(b'|', 0), (b'/', NORTH_EAST), (b'\\', SOUTH_EAST), (b' ', NORTH_EAST | SOUTH_EAST)],
        ],
        Topology::Weave => [
            &[
                (b'_', 0),
                (b' ', 1 << SOUTH),
                (b'#', ABSENT),
                (b'=', UNDER_NORTH_SOUTH & CROSSING),
                (b'!', UNDER_EAST_WEST & CROSSING),
            ],
            BOX_EAST,
        ],
        Topology::ThreeD => [
            &[(b'_', 0), (b' ', 1 << SOUTH), (b'#', ABSENT), (b'*', 1 << UP), (b'^', 1 << UP | 1 << SOUTH)],
            BOX_EAST,
        ],
    }
}

/// How many bytes [`write`] adds, at most.
pub fn length(size: Size) -> usize {
    (2 * size.width as usize + 2) * (size.height as usize + 1) * size.depth as usize
}

pub fn write(maze: &Maze, out: &mut Vec<u8>) {
    let size = maze.size();
    let [first, second] = alphabets(maze.topology()).map(|alphabet| {
        let told = alphabet.iter().fold(0, |told, (_, bits)| told | bits);
        let letter =
            |byte| alphabet.iter().find(|(_, bits)| *bits == byte as u8 & told).map_or(b'?', |pair| pair.0);
        std::array::from_fn::<u8, 256, _>(letter)
    });
    for level in maze.cells().chunks(size.width as usize * size.height as usize) {
        (0..size.width).for_each(|_| out.extend(b" _"));
        out.push(b'\n');
        for row in level.chunks(size.width as usize) {
            out.push(b'|');
            out.extend(row.iter().flat_map(|&byte| [first[usize::from(byte)], second[usize::from(byte)]]));
            out.push(b'\n');
        }
    }
}

/// `last_line` is the number of the line before the rows.
pub fn read<'a>(
    source: &Source,
    lattice: Lattice,
    mut last_line: usize,
    rows: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<Maze> {
    let size = lattice.size;
    let (wanted, reader) = ((size.height * size.depth) as usize, RowReader::of(lattice));
    let mut cells = Vec::with_capacity(size.cells().min(source.text().len() / 2));
    for (index, (number, row)) in rows.clone().enumerate() {
        last_line = number;
        if index == wanted {
            let cause = format!("the size is {size}, but there are more than {}", text::count(wanted, "row"));
            return Err(source.error(number, cause));
        }
        reader.read(row, &mut cells).map_err(|cause| source.error(number, cause))?;
    }
    if cells.len() < size.cells() {
        let found = text::count(cells.len() / size.width as usize, "row");
        return Err(source.error(last_line, format!("the file ends after {found} of {wanted}")));
    }
    // A row tells only of the sides ahead.
    lattice.update_sides(
        &mut cells,
        |byte, _, open_beyond| if byte == ABSENT { byte } else { byte | open_beyond },
    );
    Maze::new(lattice, cells).map_err(|fault| {
        let [_, y, z] = fault.downcast_ref::<BadCell>().map_or([0; 3], |fault| fault.at);
        let row = rows.clone().nth((y + z * size.height) as usize);
        source.error(row.map_or(last_line, |(number, _)| number), fault)
    })
}

struct RowReader {
    lattice: Lattice,
    /// The bits of each letter, as a cell's first and as its second.
    bits: [[u8; 256]; 2],
}

impl RowReader {
    fn of(lattice: Lattice) -> Self {
        let bits = alphabets(lattice.topology).map(|alphabet| {
            let mut bits = [UNKNOWN; 256];
            alphabet.iter().for_each(|&(letter, own)| bits[usize::from(letter)] = own);
            bits
        });
        Self { lattice, bits }
    }

    /// Adds a row's cells.
    fn read(&self, row: &str, cells: &mut Vec<u8>) -> Result<(), String> {
        let (width, first) = (self.lattice.size.width as usize, cells.len());
        let letters = row.strip_prefix('|').ok_or("a row of cells begins with '|'")?;
        if row.is_ascii() && letters.len() != 2 * width {
            return Err(format!(
                "this row has {} letters, but a width of {width} needs {}",
                row.len(),
                2 * width + 1
            ));
        }
        let pairs = letters.as_bytes().chunks_exact(2);
        cells.extend(
            pairs.map(|pair| self.bits[0][usize::from(pair[0])] | self.bits[1][usize::from(pair[1])]),
        );
        if row.is_ascii() && !cells[first..].contains(&UNKNOWN) {
            return Ok(());
        }
        let is_unknown = |&(at, letter): &(usize, char)| {
            !letter.is_ascii() || self.bits[at % 2][letter as usize] == UNKNOWN
        };
        let (at, letter) = letters.chars().enumerate().find(is_unknown).unwrap_or_default();
        Err(format!(
            "{letter:?} means nothing in column {} of a {} maze",
            at + 2,
            self.lattice.topology.name()
        ))
    }
}
