//! Pixels, and the two ways to change them: fill a rectangle, or press a stamp. A stamp is a shape that has been
//! rasterised once, so that a frame is little more than copying.

use tiny_skia::{FillRule, IntRect, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, Transform};

use crate::faces::{rgb::Rgb, view::Dots};

pub const OPAQUE: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, Default)]
pub struct Area {
    pub at: Dots,
    pub size: Dots,
}

impl Area {
    pub fn has(&self, dot: Dots) -> bool {
        (0..2).all(|axis| (self.at[axis]..self.at[axis] + self.size[axis]).contains(&dot[axis]))
    }

    pub fn grown(self, by: i32) -> Self {
        Self { at: self.at.map(|along| along - by), size: self.size.map(|side| side + 2 * by) }
    }

    pub fn middle(&self) -> Dots {
        [0, 1].map(|axis| self.at[axis] + self.size[axis] / 2)
    }
}

/// A stretch of one row that is evenly covered.
struct Run {
    x: i32,
    y: i32,
    length: i32,
    cover: u8,
}

#[derive(Default)]
pub struct Stamp(Vec<Run>);

impl Stamp {
    pub fn of(path: Option<Path>) -> Self {
        Self::cut(path, None)
    }

    /// What is left of a shape when another is taken away.
    pub fn cut(path: Option<Path>, hole: Option<Path>) -> Self {
        let Some((bounds, path)) = path.and_then(|path| Some((pixels_touched(&path)?, path))) else {
            return Self::default();
        };
        let rasterise = |path: &Path| {
            let mut mask = Mask::new(bounds.width(), bounds.height())?;
            let shift = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
            mask.fill_path(path, FillRule::Winding, true, shift);
            Some(mask.data().to_vec())
        };
        let mut covers = rasterise(&path).unwrap_or_default();
        for (cover, hole) in covers.iter_mut().zip(hole.as_ref().and_then(rasterise).unwrap_or_default()) {
            *cover = cover.saturating_sub(hole);
        }
        let mut runs = Vec::new();
        for (y, row) in (bounds.y()..).zip(covers.chunks(bounds.width() as usize)) {
            let mut x = bounds.x();
            for run in row.chunk_by(u8::eq) {
                runs.extend((run[0] != 0).then_some(Run { x, y, length: run.len() as i32, cover: run[0] }));
                x += run.len() as i32;
            }
        }
        Self(runs)
    }
}

/// tiny-skia's `round_out` rounds the width and not the far edge, and so can lose all of a thin letter.
fn pixels_touched(path: &Path) -> Option<IntRect> {
    let bounds = path.bounds();
    let [left, top] = [bounds.left(), bounds.top()].map(|edge| edge.floor() as i32);
    IntRect::from_ltrb(left, top, bounds.right().ceil() as i32, bounds.bottom().ceil() as i32)
}

/// The outline of a line of this width, with round ends.
pub fn stroked(line: PathBuilder, width: f32) -> Option<Path> {
    let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    line.finish()?.stroke(&stroke, 1.0)
}

pub fn push_polygon(path: &mut PathBuilder, corners: impl IntoIterator<Item = [f32; 2]>) {
    for (index, [x, y]) in corners.into_iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.close();
}

/// A part of the window. Positions count from its corner, and what falls outside it is cut off.
pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    stride: i32,
    origin: Dots,
    size: Dots,
}

impl<'a> Canvas<'a> {
    pub fn new(pixels: &'a mut [u32], size: Dots) -> Self {
        Self { pixels, stride: size[0], origin: [0, 0], size }
    }

    pub fn size(&self) -> Dots {
        self.size
    }

    pub fn whole(&self) -> Area {
        Area { at: [0, 0], size: self.size }
    }

    pub fn part(&mut self, area: Area) -> Canvas<'_> {
        let at = [0, 1].map(|axis| area.at[axis].clamp(0, self.size[axis]));
        let size = [0, 1].map(|axis| area.size[axis].clamp(0, self.size[axis] - at[axis]));
        let origin = [0, 1].map(|axis| self.origin[axis] + at[axis]);
        Canvas { pixels: self.pixels, stride: self.stride, origin, size }
    }

    pub fn fill(&mut self, Area { at: [x, y], size: [length, height] }: Area, colour: Rgb, cover: u8) {
        for y in y.max(0)..(y + height).min(self.size[1]) {
            self.paint(Run { x, y, length, cover }, colour);
        }
    }

    pub fn fill_rounded(&mut self, area: Area, radius: i32, colour: Rgb) {
        let Area { at: [x, y], size: [width, height] } = area;
        let radius = radius.min(width / 2).min(height / 2).max(0);
        self.fill(Area { at: [x + radius, y], size: [width - 2 * radius, height] }, colour, OPAQUE);
        self.fill(Area { at: [x, y + radius], size: [width, height - 2 * radius] }, colour, OPAQUE);
        let disc = Stamp::of(PathBuilder::from_circle(0.0, 0.0, radius as f32));
        for x in [x + radius, x + width - radius] {
            for y in [y + radius, y + height - radius] {
                self.press(&disc, [x, y], colour, OPAQUE);
            }
        }
    }

    pub fn press(&mut self, stamp: &Stamp, [x, y]: Dots, colour: Rgb, cover: u8) {
        // Far away, a position may be too large to add to.
        if x.unsigned_abs().max(y.unsigned_abs()) > 1 << 20 {
            return;
        }
        for run in &stamp.0 {
            let cover = (run.cover as u32 * cover as u32 / 255) as u8;
            self.paint(Run { x: x + run.x, y: y + run.y, length: run.length, cover }, colour);
        }
    }

    #[inline]
    fn paint(&mut self, run: Run, colour: Rgb) {
        let (from, to) = (run.x.max(0), (run.x + run.length).min(self.size[0]));
        if from >= to || run.y < 0 || run.y >= self.size[1] {
            return;
        }
        let row = (self.origin[1] + run.y) * self.stride + self.origin[0];
        let pixels = &mut self.pixels[(row + from) as usize..(row + to) as usize];
        if run.cover == OPAQUE {
            return pixels.fill(colour.0);
        }
        for pixel in pixels {
            *pixel = Rgb(*pixel).under(colour, run.cover).0;
        }
    }
}
