//! A finished chart, as part of a page or as a document of its own.

use pathlab_core::text;

use crate::draw::{Canvas, FONT_FAMILY, SCALE, WIDTH, escape};

pub struct Chart {
    /// Its files' name, without an ending.
    pub name: String,
    pub title: &'static str,
    /// Which results it shows.
    pub subject: String,
    /// How to read it.
    pub caption: String,
    canvas: Canvas,
}

impl Chart {
    pub fn new(name: &str, title: &'static str, caption: impl Into<String>, canvas: Canvas) -> Self {
        Self { name: name.into(), title, subject: String::new(), caption: caption.into(), canvas }
    }

    pub fn about(self, subject: &str) -> Self {
        Self { subject: subject.into(), ..self }
    }

    /// For a page, which gives it its heading and its font.
    pub fn inline_svg(&self) -> String {
        let Canvas { body, height } = &self.canvas;
        let label = escape(&format!("{}, {}", self.title, text::printable(&self.subject)));
        let view = format!("0 0 {} {}", WIDTH * SCALE, (height * SCALE).ceil());
        format!("<svg class=\"chart\" role=\"img\" aria-label=\"{label}\" viewBox=\"{view}\">{body}</svg>")
    }

    /// A document of its own, with a heading.
    pub fn svg(&self, millimetres: f64) -> String {
        const MARGIN: f64 = 4.0 * SCALE;
        let mut heading = Canvas::default();
        heading.heading(self.title, true);
        heading.heading(&self.subject, false);
        let drop = (heading.height + 4.0) * SCALE;
        let (width, height) =
            (WIDTH * SCALE + 2.0 * MARGIN, (drop + self.canvas.height * SCALE).ceil() + 2.0 * MARGIN);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{millimetres}mm\" height=\"{:.2}mm\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{FONT_FAMILY}\" stroke-linejoin=\"round\">\n\
             <desc>{}</desc>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#FFFFFF\"/>\n\
             <g transform=\"translate({MARGIN} {MARGIN})\">{}\n<g transform=\"translate(0 {drop})\">{}</g></g>\n</svg>\n",
            millimetres * height / width,
            escape(&text::printable(&self.caption)),
            heading.body,
            self.canvas.body,
        )
    }
}
