//! Files for other programs. Each writer says what its format cannot hold.

use anyhow::{Result, ensure};
use pathlab_core::{Board, Instance, Overlay, Place, Query, Written, limits};
use pathlab_draw::{Draw, Picture};

use super::{blocks::Blocks, graph, pixels};
use crate::{
    maze::{lattice::Topology, model::Maze, sketch},
    shared::writing::{octile_map, written},
};

/// Each keeps its file to a few hundred megabytes.
const MOST_TEXT_CELLS: usize = 1 << 25;
const MOST_GRAPH_CELLS: usize = 1 << 22;

/// Beyond this, a drawing's walls would blur, so a PNG of a square maze has a pixel for each block.
const MOST_DRAWN_CELLS: usize = 500 * 500;

/// The losses that the other formats share go without saying for such a file.
const ONLY_A_DRAWING: (bool, &str) = (true, "this is a drawing, which cannot be read back; a .maze file can");

pub struct Export<'a> {
    pub maze: &'a Maze,
    pub instance: &'a Instance,
    pub overlay: &'a Overlay<'a>,
}

impl Export<'_> {
    fn query(&self) -> Option<&Query> {
        self.overlay.query.or(self.instance.queries.first())
    }

    fn path(&self) -> Vec<Place> {
        self.overlay.path.iter().copied().filter(|&place| self.maze.is_place(place)).collect()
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
        written(bytes, losses.into_iter().chain(shared))
    }

    pub fn text(&self) -> Result<Written> {
        self.refuse_past(MOST_TEXT_CELLS, "text")?;
        let text = sketch::text(self.maze, self.query(), &self.path()).into_bytes();
        let hides_goal = self.query().is_some_and(|query| query.goals.contains(&query.start));
        let loss = (hides_goal, "the start's mark hides a goal's");
        Ok(match self.maze.topology() {
            Topology::Square => self.written(text, [loss]),
            _ => written(text, [ONLY_A_DRAWING, loss]),
        })
    }

    pub fn graph(&self) -> Result<Written> {
        self.refuse_past(MOST_GRAPH_CELLS, "a graph")?;
        Ok(self.written(graph::write(self.maze, self.query(), &self.path())?, []))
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
        let (blocks, span) = Blocks::of(self.maze);
        let losses = [
            (true, "a .map is a grid: it holds no start, goal or solution, and allows diagonal moves"),
            (span == 2, "each wall becomes a block, so cell x,y is now at 2x+1,2y+1"),
        ];
        Ok(self.written(octile_map(blocks.size, &blocks.floor, |&is_floor| is_floor), losses))
    }

    pub fn svg(&self) -> Result<Written> {
        Ok(written(self.drawing()?.svg().into_bytes(), [ONLY_A_DRAWING]))
    }

    pub fn png(&self) -> Result<Written> {
        let is_large = self.maze.size().cells() > MOST_DRAWN_CELLS;
        if self.maze.topology() != Topology::Square {
            let blur = (is_large, "at this size the walls blur; an .svg keeps them sharp");
            return Ok(written(self.drawing()?.png()?, [ONLY_A_DRAWING, blur]));
        }
        let bytes = if is_large { self.pixel_for_each_block()? } else { self.drawing()?.png()? };
        let loss =
            "a picture reads back as blocks, from one gap in its border to the other; a .maze file is exact";
        Ok(self.written(bytes, [(true, loss)]))
    }

    fn drawing(&self) -> Result<Picture> {
        self.maze.draw(&Overlay { query: self.query(), ..*self.overlay })
    }

    fn pixel_for_each_block(&self) -> Result<Vec<u8>> {
        self.refuse_past(limits::DRAWN_PIXELS as usize / 4, "a PNG")?;
        pixels::write(self.maze, self.query(), &self.path())
    }
}
