//! Text, in fonts that the program carries.

use std::collections::HashMap;

use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::canvas::{Canvas, OPAQUE, Stamp};
use crate::faces::{rgb::Rgb, view::Dots};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Family {
    Plain,
    Bold,
    Mono,
}

/// A family, and a size in pixels.
pub type Font = (Family, i32);

struct Glyph {
    stamp: Stamp,
    advance: f32,
}

pub struct Letters {
    faces: [Face<'static>; 3],
    glyphs: HashMap<(Font, char), Glyph>,
}

impl Default for Letters {
    fn default() -> Self {
        let files = [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()];
        Self {
            faces: files.map(|file| Face::parse(file, 0).expect("the carried fonts are sound")),
            glyphs: HashMap::new(),
        }
    }
}

impl Letters {
    pub fn width(&mut self, font: Font, text: &str) -> i32 {
        text.chars().map(|letter| self.glyph(font, letter).advance).sum::<f32>().ceil() as i32
    }

    /// Writes from `x`, centred on `y`, and gives the `x` at which the text ends.
    pub fn write(&mut self, canvas: &mut Canvas, [x, y]: Dots, font: Font, colour: Rgb, text: &str) -> i32 {
        let (mut x, baseline) = (x as f32, y + font.1 * 36 / 100);
        for letter in text.chars() {
            let glyph = self.glyph(font, letter);
            canvas.press(&glyph.stamp, [x.round() as i32, baseline], colour, OPAQUE);
            x += glyph.advance;
        }
        x.ceil() as i32
    }

    pub fn write_centred(&mut self, canvas: &mut Canvas, [x, y]: Dots, font: Font, colour: Rgb, text: &str) {
        let left = x - self.width(font, text) / 2;
        self.write(canvas, [left, y], font, colour, text);
    }

    fn glyph(&mut self, font @ (family, size): Font, letter: char) -> &Glyph {
        self.glyphs.entry((font, letter)).or_insert_with(|| {
            let face = &self.faces[family as usize];
            let (id, scale) =
                (face.glyph_index(letter).unwrap_or_default(), size as f32 / f32::from(face.units_per_em()));
            let mut outline = Outline(PathBuilder::new());
            face.outline_glyph(id, &mut outline);
            let path =
                outline.0.finish().and_then(|path| path.transform(Transform::from_scale(scale, -scale)));
            Glyph {
                stamp: Stamp::of(path),
                advance: f32::from(face.glyph_hor_advance(id).unwrap_or(0)) * scale,
            }
        })
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
