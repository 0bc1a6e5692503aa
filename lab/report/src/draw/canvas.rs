//! A chart in the making. It has one width, which suits a phone and a column of a paper, and grows downwards.

use std::fmt::Write;

use pathlab_core::text;
use plotters::{
    coord::{CoordTranslate, Shift},
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use super::{Axis, Look, typeset};

pub const WIDTH: f64 = 400.0;
/// Plotters draws on whole numbers, so the SVG's units are this much finer than the canvas's.
pub const SCALE: f64 = 4.0;
pub const FONT_FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";
/// From one line of text to the next.
pub const LINE: f64 = 18.0;
/// Beneath a plot, for its labels and its title.
const FOOT: f64 = 44.0;

// The page's style sheet finds these by their values, to give them dark twins.
pub const PAPER: RGBColor = RGBColor(0xff, 0xff, 0xff);
pub const INK: RGBColor = RGBColor(0x1d, 0x24, 0x33);
pub const QUIET: RGBColor = RGBColor(0x5b, 0x64, 0x75);
pub const RULE: RGBColor = RGBColor(0xe3, 0xe6, 0xec);

pub type Point = (f64, f64);
type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

#[derive(Default)]
pub struct Canvas {
    /// SVG elements.
    pub body: String,
    /// How far down it has been drawn on.
    pub height: f64,
}

/// Where a pair of axes lies on its canvas.
pub struct Plot {
    coordinates: Cartesian2d<Axis, Axis>,
    pub top_left: Point,
    pub bottom_right: Point,
}

impl Plot {
    pub fn at(&self, values: Point) -> Point {
        let (x, y) = self.coordinates.translate(&values);
        (f64::from(x) / SCALE, f64::from(y) / SCALE)
    }
}

impl Canvas {
    /// Lets plotters draw, and keeps its elements without the document around them.
    fn draw<T, E: std::fmt::Debug>(&mut self, draw: impl FnOnce(&Area) -> Result<T, E>) -> T {
        let mut svg = String::new();
        let drawn =
            draw(&SVGBackend::with_string(&mut svg, (fine(WIDTH) as u32, 1 << 20)).into_drawing_area());
        let elements =
            svg.split_once('\n').map_or("", |(_, rest)| rest).trim_end().trim_end_matches("</svg>");
        // The document sets the font, and full opacity goes without saying.
        self.body += &elements
            .replace(" font-family=\"sans-serif\"", "")
            .replace(" opacity=\"1\"", "")
            .replace('\n', "");
        drawn.expect("drawing into a string cannot fail")
    }

    /// Draws what belongs to one algorithm, so that the page can single it out.
    pub fn group(&mut self, algorithm: &str, draw: impl FnOnce(&mut Self)) {
        let name = escape(&text::shortened(&text::printable(algorithm), 200));
        let _ = write!(self.body, "\n<g data-name=\"{name}\"><title>{name}</title>");
        draw(self);
        self.body += "</g>";
    }

    /// One line of text, with its middle at the height of `at`.
    pub fn text(&mut self, words: &str, at: Point, anchor: HPos, colour: RGBColor) {
        self.styled_text(words, at, font(colour).pos(Pos::new(anchor, VPos::Center)));
    }

    /// Text that rises from `at`.
    pub fn upright_text(&mut self, words: &str, at: Point) {
        let style = font(INK).pos(Pos::new(HPos::Left, VPos::Center));
        self.styled_text(words, at, style.transform(FontTransform::Rotate270));
    }

    fn styled_text(&mut self, words: &str, at: Point, style: TextStyle) {
        let words = words.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        self.draw(|area| area.draw_text(&words, &style, point(at)));
    }

    /// A line of its own, at the left.
    pub fn heading(&mut self, words: &str, is_bold: bool) {
        // Bold letters are up to a fifth wider.
        let words = typeset::fitted(words, WIDTH / if is_bold { 1.2 } else { 1.01 });
        let mut style = font(if is_bold { INK } else { QUIET }).pos(Pos::new(HPos::Left, VPos::Center));
        style.font = style.font.style(if is_bold { FontStyle::Bold } else { FontStyle::Normal });
        self.styled_text(&words, (2.0, self.height + LINE / 2.0), style);
        self.height += LINE;
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, colour: impl Color, width: f64) {
        let mut points: Vec<_> = points.into_iter().map(point).collect();
        points.dedup();
        self.draw(|area| area.draw(&PathElement::new(points, colour.stroke_width(fine(width) as u32))));
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>, colour: impl Color) {
        let corners: Vec<_> = corners.into_iter().map(point).collect();
        self.draw(|area| area.draw(&Polygon::new(corners, colour.filled())));
    }

    pub fn disc(&mut self, middle: Point, radius: f64, colour: impl Color) {
        self.draw(|area| area.draw(&Circle::new(point(middle), fine(radius), colour.filled())));
    }

    pub fn rectangle(&mut self, top_left: Point, bottom_right: Point, colour: impl Color) {
        self.draw(|area| area.draw(&Rectangle::new([point(top_left), point(bottom_right)], colour.filled())));
    }

    /// Two axes and their mesh, across the whole width.
    pub fn plot(&mut self, x: Axis, y: Axis, height: f64) -> Plot {
        self.heading(&y.title, false);
        let y = y.ticked(height, false);
        let left = y.widest_label() + 10.0;
        self.plot_between((left, WIDTH - 14.0), x, y, height)
    }

    pub fn plot_between(&mut self, (left, right): (f64, f64), x: Axis, y: Axis, height: f64) -> Plot {
        let x = x.ticked(right - left, true);
        let right = right.min(WIDTH - 2.0 - x.overhang(right - left));
        let (top, title) = (self.height + 5.0, typeset::fitted(&x.title, WIDTH - 4.0));
        let coordinates = self.draw(|area| {
            let area = area.clone().shrink((0, fine(top)), (fine(right), fine(height + FOOT)));
            let mut chart =
                (ChartBuilder::on(&area).x_label_area_size(fine(FOOT)).y_label_area_size(fine(left)))
                    .build_cartesian_2d(x, y)?;
            (chart.configure_mesh().light_line_style(TRANSPARENT).axis_style(TRANSPARENT))
                .bold_line_style(RULE.stroke_width(fine(1.0) as u32))
                .set_all_tick_mark_size(fine(3.0))
                .label_style(font(QUIET))
                .draw()
                .map(|()| chart.as_coord_spec().clone())
        });
        let reach = typeset::width(&title) / 2.0;
        let middle = ((left + right) / 2.0).min(WIDTH - 2.0 - reach).max(reach);
        self.text(&title, (middle, top + height + FOOT - 12.0), HPos::Center, QUIET);
        self.height = top + height + FOOT;
        Plot { coordinates, top_left: (left, top), bottom_right: (right, top + height) }
    }

    /// Each algorithm's marker, name and note, two to a line where they fit.
    pub fn legend<'a>(&mut self, entries: impl IntoIterator<Item = (&'a str, Look, &'a str)>) {
        let (half, mut is_line_open) = (WIDTH / 2.0, false);
        for (name, look, note) in entries {
            let others = 26.0 + if note.is_empty() { 0.0 } else { typeset::width(note) + 6.0 };
            let label = typeset::fitted(name, WIDTH - others);
            let is_short = typeset::width(&label) + others <= half;
            let left = if is_line_open && is_short { half } else { 0.0 };
            self.height += if left == 0.0 { LINE } else { 0.0 };
            is_line_open = is_short && left == 0.0;
            let y = self.height - LINE / 2.0 + 2.0;
            self.group(name, |canvas| {
                look.mark(canvas, (left + 8.0, y), 4.2);
                canvas.text(&label, (left + 18.0, y), HPos::Left, INK);
                if !note.is_empty() {
                    canvas.text(note, (left + 24.0 + typeset::width(&label), y), HPos::Left, QUIET);
                }
            });
        }
        self.height += 4.0;
    }
}

fn font(colour: RGBColor) -> TextStyle<'static> {
    // Plotters' SVG backend divides sizes by 1.24.
    ("sans-serif", typeset::SIZE * SCALE * 1.24).into_font().color(&colour)
}

fn fine(length: f64) -> i32 {
    (length * SCALE).round() as i32
}

fn point((x, y): Point) -> (i32, i32) {
    (fine(x), fine(y))
}

/// Text for SVG or HTML, in an element or in quotes.
pub fn escape(words: &str) -> String {
    let entities = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
    let words = words.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    entities.iter().fold(words, |words, (letter, entity)| words.replace(letter, entity))
}
