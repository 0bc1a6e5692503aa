//! Pictures of mazes, fit to print.

mod marks;
mod page;
mod svg_path;
mod walls;

use anyhow::{Result, ensure};
use pathlab_core::{Board, Overlay, Place, Query};
use pathlab_draw::{Draw, Picture};

use self::page::Page;
use super::{model::Maze, sketch};

/// Beyond this, no viewer opens the SVG.
const MOST_CELLS: usize = 1 << 22;

impl Draw for Maze {
    fn draw(&self, overlay: &Overlay) -> Result<Picture> {
        let size = self.size();
        ensure!(
            size.cells() <= MOST_CELLS,
            "a maze of {size} is past the limit of {MOST_CELLS} cells for a drawing"
        );
        let page = Page::of(self.lattice());
        let body = walls::draw(self, &page, overlay.query) + &marks::draw(self, &page, overlay);
        let [width, height] = page.extent();
        Ok(Picture { width, height, pitch: page.pitch(), body })
    }

    fn centre(&self, place: Place) -> Option<[f32; 2]> {
        self.is_place(place).then(|| Page::of(self.lattice()).centre(self.at(place)))
    }

    fn sketch(&self, query: &Query, path: &[Place]) -> String {
        sketch::text(self, Some(query), path)
    }
}
