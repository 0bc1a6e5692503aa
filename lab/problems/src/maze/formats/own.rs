//! Our own `.maze` format: a header, then the cells drawn with two letters each.

use std::io::Write;

use anyhow::{Context, Result, anyhow, bail, ensure};
use pathlab_core::{Board, Fit, Instance, Loaded, Origin, Place, Point, Query, Size, Source, limits, text};

use crate::maze::{
    lattice::{EAST, Lattice, SOUTH, Topology, UP, Xyz, hex},
    model::{ABSENT, Maze, UNDER_EAST_WEST, UNDER_NORTH_SOUTH},
    validate,
};

const SIGNATURE: &str = "pathlab maze";
const VERSION: &str = "1";
const KEYS: [&str; 7] = ["topology", "size", "start", "goals", "generator", "seed", "param"];

/// Letters, each with the bits that it gives a cell. A cell tells only of its forward sides.
type Alphabet = &'static [(u8, u8)];

/// The alphabets of a cell's first and second letter.
fn alphabets(topology: Topology) -> [Alphabet; 2] {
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

pub fn write(maze: &Maze, instance: &Instance) -> Result<Vec<u8>> {
    let size = maze.size();
    let mut out =
        format!("{SIGNATURE} {VERSION}\ntopology {}\nsize {size}\n", maze.topology().name()).into_bytes();
    for query in &instance.queries {
        let goals: Vec<String> = query.goals.iter().map(|&goal| maze.point_of(goal).to_string()).collect();
        writeln!(out, "start {}\ngoals {}", maze.point_of(query.start), goals.join(" "))?;
    }
    if let Some(Origin { generator, seed, params }) = &instance.origin {
        writeln!(out, "generator {}\nseed {seed}", quoted(generator))?;
        for (name, value) in params {
            writeln!(out, "param {}", quoted(&format!("{name}={value}")))?;
        }
    }
    let length = (2 * size.width as usize + 2) * (size.height as usize + 1) * size.depth as usize;
    let limit = limits::FILE_BYTES;
    ensure!((out.len() + length) as u64 <= limit, "the file would be past the limit of {} MiB", limit >> 20);
    out.reserve_exact(length);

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
    Ok(out)
}

/// Plain words stand as they are; anything else is a JSON string.
fn quoted(text: &str) -> String {
    let plain = !text.is_empty() && text.chars().all(|letter| letter.is_ascii_graphic() && letter != '"');
    // Reading a text file turns a no-break space into a plain one.
    if plain {
        text.to_owned()
    } else {
        serde_json::Value::from(text).to_string().replace('\u{a0}', "\\u00a0")
    }
}

fn unquoted(text: &str) -> Result<String> {
    if text.starts_with('"') {
        serde_json::from_str(text).context("bad quoting")
    } else {
        Ok(text.to_owned())
    }
}

/// The lines that are neither blank, nor a comment, nor the roof of a level.
fn lines(source: &Source) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_roof = |line: &str| line.bytes().all(|letter| matches!(letter, b'_' | b' '));
    source.filled_lines().filter(move |(_, line)| !line.starts_with('#') && !is_roof(line))
}

fn version(line: &str) -> Option<&str> {
    let (signature, version) = line.split_at_checked(SIGNATURE.len())?;
    signature.eq_ignore_ascii_case(SIGNATURE).then(|| version.trim())
}

pub fn fit(source: &Source) -> Fit {
    if lines(source).next().is_some_and(|(_, line)| version(line).is_some()) { Fit::Exact } else { Fit::No }
}

#[derive(Default)]
struct Header {
    topology: Option<Topology>,
    size: Option<Size>,
    /// For each query, its start and then its goals, with their lines.
    queries: Vec<Vec<(usize, Point)>>,
    origin: Option<Origin>,
}

impl Header {
    fn read_line(&mut self, number: usize, line: &str) -> Result<()> {
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (key, value) = (key.to_lowercase(), value.trim());
        let repeated = match key.as_str() {
            "topology" => {
                let known = Topology::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(value));
                let topology = known.with_context(|| text::unknown("topology", value, Topology::NAMES))?;
                self.topology.replace(topology).is_some()
            }
            "size" => self.size.replace(value.parse()?).is_some(),
            "generator" => {
                let origin = Origin { generator: unquoted(value)?, seed: 0, params: Default::default() };
                self.origin.replace(origin).is_some()
            }
            _ => return self.read_detail(number, &key, value),
        };
        ensure!(!repeated, "the {key} is given twice");
        Ok(())
    }

    fn read_detail(&mut self, number: usize, key: &str, value: &str) -> Result<()> {
        let origin = self.origin.as_mut().with_context(|| format!("a {key} must follow the generator"));
        match key {
            "start" => {
                ensure!(
                    self.queries.len() < limits::QUERIES,
                    "this is past the limit of {} queries",
                    limits::QUERIES
                );
                self.queries.push(vec![(number, value.parse()?)]);
            }
            "goals" | "goal" => {
                let query = self.queries.last_mut().context("goals must follow their start")?;
                for point in value.replace(", ", ",").split_whitespace() {
                    ensure!(
                        query.len() <= limits::QUERIES,
                        "this is past the limit of {} goals",
                        limits::QUERIES
                    );
                    query.push((number, point.parse()?));
                }
            }
            "seed" => origin?.seed = value.parse().map_err(|_| anyhow!("{value:?} is not a seed"))?,
            "param" => {
                let param = unquoted(value)?;
                let (name, value) = param.split_once('=').context("write a param as NAME=VALUE")?;
                origin?.params.insert(name.to_owned(), value.to_owned());
            }
            _ => bail!(text::unknown("key", &text::shortened(key, 40), KEYS)),
        }
        Ok(())
    }
}

pub fn read(source: &Source) -> Result<Loaded> {
    let mut lines = lines(source).peekable();
    let (mut number, first) = lines.next().unwrap_or((1, ""));
    match version(first) {
        Some(VERSION) => {}
        Some(other) => {
            let other = text::shortened(other, 20);
            return Err(source
                .error(number, format!("the version is {other:?}, but this pathlab reads only {VERSION}")));
        }
        None => {
            return Err(source.error(number, format!("a .maze file begins with \"{SIGNATURE} {VERSION}\"")));
        }
    }
    let mut header = Header::default();
    while let Some((at, line)) = lines.next_if(|(_, line)| !line.starts_with('|')) {
        number = at;
        header.read_line(number, line).map_err(|cause| source.error(number, cause))?;
    }
    let missing = |key| source.error(number, format!("the header gives no {key}"));
    let topology = header.topology.ok_or_else(|| missing("topology"))?;
    let lattice = Lattice { topology, size: header.size.ok_or_else(|| missing("size"))? };
    validate::levels(lattice).map_err(|cause| source.error(number, cause))?;
    let maze = read_cells(source, lattice, number, lines)?;

    let query = |points: &Vec<(usize, Point)>| {
        let place = |&(line, point)| maze.place(point).map_err(|cause| source.error(line, cause));
        match &points.iter().map(place).collect::<Result<Vec<Place>>>()?[..] {
            [start, goals @ ..] if !goals.is_empty() => Ok(Query { start: *start, goals: goals.to_vec() }),
            _ => Err(source.error(points[0].0, "this start has no goals")),
        }
    };
    let queries = header.queries.iter().map(query).collect::<Result<Vec<Query>>>()?;
    let no_query_cause =
        queries.is_empty().then(|| "it names no start and goal; give --from and --to".to_owned());
    Ok(Instance { origin: header.origin, no_query_cause, ..Instance::new(maze, queries) }.into())
}

fn read_cells<'a>(
    source: &Source,
    lattice: Lattice,
    mut last_line: usize,
    rows: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<Maze> {
    const UNKNOWN: u8 = u8::MAX;
    let Size { width, height, depth } = lattice.size;
    let (letters, wanted) = (2 * width as usize + 1, (height * depth) as usize);
    let tables = alphabets(lattice.topology).map(|alphabet| {
        let bits = |letter| {
            alphabet.iter().find(|pair| usize::from(pair.0) == letter).map_or(UNKNOWN, |pair| pair.1)
        };
        std::array::from_fn::<u8, 256, _>(bits)
    });
    let mut cells = Vec::with_capacity(lattice.size.cells().min(source.text().len() / 2));
    for (index, (number, row)) in rows.clone().enumerate() {
        last_line = number;
        let fault = if index == wanted {
            format!("the size is {}, but there are more than {}", lattice.size, text::count(wanted, "row"))
        } else if !row.starts_with('|') {
            "a row of cells begins with '|'".to_owned()
        } else if row.len() != letters && row.is_ascii() {
            format!("this row has {} letters, but a width of {width} needs {letters}", row.len())
        } else {
            let pairs = row.as_bytes()[1..].chunks_exact(2);
            cells.extend(pairs.map(|pair| tables[0][usize::from(pair[0])] | tables[1][usize::from(pair[1])]));
            if row.is_ascii() && !cells[index * width as usize..].contains(&UNKNOWN) {
                continue;
            }
            let is_unknown = |&(at, letter): &(usize, char)| {
                !letter.is_ascii() || tables[at % 2][letter as usize] == UNKNOWN
            };
            let (at, letter) = row.chars().skip(1).enumerate().find(is_unknown).unwrap_or_default();
            format!("{letter:?} means nothing in column {} of a {} maze", at + 2, lattice.topology.name())
        };
        return Err(source.error(number, fault));
    }
    if cells.len() < lattice.size.cells() {
        let found = text::count(cells.len() / width as usize, "row");
        return Err(source.error(last_line, format!("the file ends after {found} of {wanted}")));
    }
    // A row tells only of the sides ahead.
    lattice.update_sides(
        &mut cells,
        |byte, _, open_beyond| if byte == ABSENT { byte } else { byte | open_beyond },
    );
    Maze::new(lattice, cells).map_err(|fault| {
        let [_, y, z]: Xyz = fault.downcast_ref::<validate::BadCell>().map_or([0; 3], |fault| fault.at);
        source
            .error(rows.clone().nth((y + z * height) as usize).map_or(last_line, |(number, _)| number), fault)
    })
}
