//! Where each cell lies on the page.

use crate::maze::lattice::{Lattice, Topology, Xyz};

const MARGIN: f32 = 16.0;
/// The room for a level's caption.
const CAPTION: f32 = 12.0;

/// The corners of a hexagon about its middle, clockwise from the west end of its north side. Whole numbers keep the
/// SVG short, and these are within 1% of regular.
pub const HEXAGON: [[f32; 2]; 6] = [[-8., -14.], [8., -14.], [16., 0.], [8., 14.], [-8., 14.], [-16., 0.]];

pub struct Page {
    lattice: Lattice,
    /// How many levels stand in a row.
    across: u32,
}

impl Page {
    pub fn of(lattice: Lattice) -> Self {
        let size = lattice.size;
        // Up to four levels make one row; more wrap, to suit a landscape sheet.
        let fitting =
            (1.5 * f64::from(size.depth) * f64::from(size.height + 2) / f64::from(size.width + 1)).sqrt();
        let rows = size.depth.div_ceil((fitting.ceil() as u32).max(4));
        Self { lattice, across: size.depth.div_ceil(rows) }
    }

    pub fn pitch(&self) -> f32 {
        match self.lattice.topology {
            Topology::Square => 16.0,
            Topology::Weave | Topology::ThreeD => 24.0,
            Topology::Hex => 28.0,
        }
    }

    /// The width and height of one level, with the margin above it and to its left.
    fn level(&self) -> [f32; 2] {
        let (width, height) = (self.lattice.size.width as f32, self.lattice.size.height as f32);
        let [width, height] = match self.lattice.topology {
            Topology::Hex => [24.0 * width + 8.0, 28.0 * height + if width > 1.0 { 14.0 } else { 0.0 }],
            Topology::ThreeD => [self.pitch() * width, self.pitch() * height + CAPTION],
            Topology::Square | Topology::Weave => [self.pitch() * width, self.pitch() * height],
        };
        [width + MARGIN, height + MARGIN]
    }

    pub fn extent(&self) -> [f32; 2] {
        let ([width, height], rows) = (self.level(), self.lattice.size.depth.div_ceil(self.across));
        [width * self.across as f32 + MARGIN, height * rows as f32 + MARGIN]
    }

    pub fn centre(&self, [x, y, z]: Xyz) -> [f32; 2] {
        if self.lattice.topology == Topology::Hex {
            return [MARGIN + 16.0 + 24.0 * x as f32, MARGIN + 14.0 * (2 * y + x % 2 + 1) as f32];
        }
        let [width, height] = self.level();
        let caption = if self.lattice.topology == Topology::ThreeD { CAPTION } else { 0.0 };
        [
            MARGIN + width * (z % self.across) as f32 + self.pitch() * (x as f32 + 0.5),
            MARGIN + height * (z / self.across) as f32 + self.pitch() * (y as f32 + 0.5) + caption,
        ]
    }
}
