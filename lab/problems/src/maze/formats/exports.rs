//! Files for other programs. Each writer says what its format cannot hold.

use std::io::Write;

use anyhow::{Result, ensure};
use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
use pathlab_core::{Board, Instance, Overlay, Place, Query, Size, Written, limits, picture::Picture};

use super::blocks::Blocks;
use crate::maze::{lattice::Topology, model::Maze, sketch};

/// Each keeps its file to a few hundred megabytes.
const MOST_TEXT_CELLS: usize = 1 << 25;
const MOST_GRAPH_CELLS: usize = 1 << 22;

/// Beyond this, a drawing's walls would blur, so a PNG of a square maze has a pixel for each block.
const MOST_DRAWN_CELLS: usize = 500 * 500;

const ONLY_A_DRAWING: &str = "this is a drawing, which cannot be read back; a .maze file can";

pub struct Export<'a> {
    pub maze: &'a Maze,
    pub instance: &'a Instance,
    pub overlay: &'a Overlay<'a>,
}

impl Export<'_> {
    fn query(&self) -> Option<&Query> {
        self.overlay.query.or(self.instance.queries.first())
    }

    fn path(&self) -> impl Iterator<Item = Place> + '_ {
        self.overlay.path.iter().copied().filter(|&place| self.maze.is_place(place))
    }

    fn refuse_past(&self, most: usize, format: &str) -> Result<()> {
        let size = self.maze.size();
        ensure!(size.cells() <= most, "a maze of {size} is past the limit of {most} cells for {format}");
        Ok(())
    }

    /// Adds the losses that all these formats share.
    fn written(&self, bytes: Vec<u8>, losses: impl IntoIterator<Item = (bool, &'static str)>) -> Written {
        let shared = [
            (self.instance.queries.len() > 1, "only one query is kept"),
            (
                self.instance.origin.is_some(),
                "the generator, seed and parameters are not kept; a .maze file keeps them",
            ),
        ];
        let warnings =
            losses.into_iter().chain(shared).filter(|(lost, _)| *lost).map(|(_, loss)| loss.to_owned());
        Written { bytes, warnings: warnings.collect() }
    }

    pub fn text(&self) -> Result<Written> {
        self.refuse_past(MOST_TEXT_CELLS, "text")?;
        let text = sketch::text(self.maze, self.query(), &Vec::from_iter(self.path()));
        let losses = [
            (self.maze.topology() != Topology::Square, ONLY_A_DRAWING),
            (
                self.query().is_some_and(|query| query.goals.contains(&query.start)),
                "the start's mark hides a goal's",
            ),
        ];
        Ok(self.written(text.into_bytes(), losses))
    }

    /// The node-link form that NetworkX reads.
    pub fn graph(&self) -> Result<Written> {
        self.refuse_past(MOST_GRAPH_CELLS, "a graph")?;
        let (maze, Size { width, height, depth }) = (self.maze, self.maze.size());
        let mut graph = serde_json::json!({
            "format": 1,
            "topology": maze.topology().name(),
            "size": [width, height, depth],
            "start": self.query().map(|query| query.start),
            "goals": self.query().map_or(&[][..], |query| &query.goals),
        });
        if !self.overlay.path.is_empty() {
            graph["solution"] = self.path().collect();
        }
        let mut out = Vec::new();
        write!(out, "{{\"directed\":false,\"multigraph\":false,\n\"graph\":{graph},\n\"nodes\":[")?;
        let comma = |index| if index == 0 { "" } else { "," };
        for (index, place) in maze.places().enumerate() {
            let point = maze.point_of(place);
            write!(
                out,
                "{}\n{{\"id\":{place},\"pos\":[{},{},{}]}}",
                comma(index),
                point.x,
                point.y,
                point.z.unwrap_or(0)
            )?;
        }
        write!(out, "],\n\"edges\":[")?;
        let edges = maze.places().flat_map(|from| maze.moves(from).map(move |(_, to)| (from, to)));
        for (index, (from, to)) in edges.filter(|(from, to)| from < to).enumerate() {
            write!(out, "{}\n{{\"source\":{from},\"target\":{to}}}", comma(index))?;
        }
        writeln!(out, "]}}")?;
        Ok(self.written(out, []))
    }

    /// The maze as blocks, and how many blocks one move spans.
    fn blocks(&self) -> (Blocks, u32) {
        if !self.maze.is_made_of_blocks() {
            return (Blocks::with_thick_walls(self.maze), 2);
        }
        let floor = self.maze.lattice().cells().map(|at| self.maze.has(at)).collect();
        (Blocks { size: self.maze.size(), floor }, 1)
    }

    /// A Moving AI map.
    pub fn map(&self) -> Result<Written> {
        let topology = self.maze.topology();
        ensure!(
            topology == Topology::Square,
            "a .map holds square cells only, and this maze is {}",
            topology.name()
        );
        self.refuse_past(MOST_TEXT_CELLS, "a .map")?;
        let (blocks, span) = self.blocks();
        let Size { width, height, .. } = blocks.size;
        let mut out = format!("type octile\nheight {height}\nwidth {width}\nmap\n").into_bytes();
        for row in blocks.rows() {
            out.extend(row.iter().map(|&floor| if floor { b'.' } else { b'@' }).chain([b'\n']));
        }
        let losses = [
            (true, "a .map is a grid: it holds no start, goal or solution, and allows diagonal moves"),
            (span == 2, "each wall becomes a block, so cell x,y is now at 2x+1,2y+1"),
        ];
        Ok(self.written(out, losses))
    }

    pub fn svg(&self) -> Result<Written> {
        Ok(self.written(self.drawing()?.svg().into_bytes(), [(true, ONLY_A_DRAWING)]))
    }

    pub fn png(&self) -> Result<Written> {
        let is_square = self.maze.topology() == Topology::Square;
        let is_large = self.maze.size().cells() > MOST_DRAWN_CELLS;
        let bytes =
            if is_square && is_large { self.pixel_for_each_block()? } else { self.drawing()?.png()? };
        let losses = [
            (!is_square, ONLY_A_DRAWING),
            (!is_square && is_large, "at this size the walls blur; an .svg keeps them sharp"),
            (
                is_square,
                "a picture reads back as blocks, from one gap in its border to the other; a .maze file is exact",
            ),
        ];
        Ok(self.written(bytes, losses))
    }

    fn drawing(&self) -> Result<Picture> {
        self.maze.draw(&Overlay { query: self.query(), ..*self.overlay })
    }

    fn pixel_for_each_block(&self) -> Result<Vec<u8>> {
        self.refuse_past(limits::DRAWN_PIXELS as usize / 4, "a PNG")?;
        // Lighter than the colours of a drawing, so that they read back as floor.
        const ROUTE: [u8; 3] = [0xf0, 0x78, 0x18];
        const START: [u8; 3] = [0x30, 0xc0, 0x90];
        const GOAL: [u8; 3] = [0x48, 0x9c, 0xd8];
        let (blocks, span) = self.blocks();
        let Size { width, height, .. } = blocks.size;
        let mut pixels: Vec<[u8; 3]> =
            blocks.floor.iter().map(|&floor| [if floor { 255 } else { 0 }; 3]).collect();
        let mut paint = |[x, y]: [u32; 2], colour| pixels[(x + y * width) as usize] = colour;
        let middle = |place| [0, 1].map(|axis| self.maze.at(place)[axis] * span + span - 1);
        for (from, to) in self.path().map(middle).zip(self.path().map(middle).skip(1)) {
            paint(from, ROUTE);
            if span == 2 {
                paint([0, 1].map(|axis| (from[axis] + to[axis]) / 2), ROUTE);
            }
        }
        let goals = self.query().into_iter().flat_map(|query| query.goals.iter().map(|&goal| (goal, GOAL)));
        for (place, colour) in goals.chain(self.query().map(|query| (query.start, START))) {
            let [x, y] = middle(place);
            paint([x, y], colour);
            let doors = [
                (y == 1, [x, 0]),
                (y + 2 == height, [x, y + 1]),
                (x == 1, [0, y]),
                (x + 2 == width, [x + 1, y]),
            ];
            if let Some((_, door)) = doors.into_iter().find(|(is_outer, _)| *is_outer && span == 2) {
                paint(door, colour);
            }
        }
        let mut out = Vec::new();
        PngEncoder::new(&mut out).write_image(
            pixels.as_flattened(),
            width,
            height,
            ExtendedColorType::Rgb8,
        )?;
        Ok(out)
    }
}
