//! A table of shaded numbers. The shade is one colour's strength, so it reads the same in grey.

use plotters::style::{Color, RGBColor, text_anchor::HPos};

use super::{
    Canvas, Look, WIDTH,
    canvas::{INK, LINE, QUIET},
    typeset,
};

/// The most columns that have room.
pub const HEAT_COLUMNS: usize = 8;
const PITCH: f64 = 20.0;
const NARROWEST: f64 = 29.0;
const HEADING_ROOM: f64 = 150.0;
const SHADE: RGBColor = RGBColor(0x1f, 0x8f, 0xd6);

pub struct Patch {
    /// Three letters at most.
    pub text: String,
    /// From 0 to 1; `None` for what is not a number.
    pub strength: Option<f64>,
}

pub fn heat(
    rows: &[(&str, Look)],
    columns: &[String],
    unit: &str,
    patch: impl Fn(&str, usize) -> Option<Patch>,
) -> Canvas {
    let room = WIDTH - 26.0 - NARROWEST * columns.len() as f64;
    let left = typeset::widest(rows.iter().map(|(name, _)| name)).min(room).min(200.0) + 26.0;
    let step = (WIDTH - left) / columns.len().max(1) as f64;
    let is_level = typeset::widest(columns) + 6.0 <= step;
    let top = if is_level { PITCH } else { typeset::widest(columns).min(HEADING_ROOM) + 8.0 };

    let mut canvas = Canvas { height: top + PITCH * rows.len() as f64 + 2.0, ..Canvas::default() };
    for (column, heading) in columns.iter().enumerate() {
        let (heading, x) = (typeset::fitted(heading, HEADING_ROOM), left + step * (column as f64 + 0.5));
        match is_level {
            true => canvas.text(&heading, (x, top / 2.0), HPos::Center, INK),
            false => canvas.upright_text(&heading, (x, top - 6.0)),
        }
    }
    for (row, &(name, look)) in rows.iter().enumerate() {
        let y = top + PITCH * (row as f64 + 0.5);
        canvas.group(name, |canvas| {
            look.mark(canvas, (8.0, y), 4.2);
            canvas.text(&typeset::fitted(name, left - 26.0), (18.0, y), HPos::Left, INK);
            for (column, patch) in
                (0..columns.len()).filter_map(|column| Some((column, patch(name, column)?)))
            {
                let x = left + step * column as f64;
                if let Some(strength) = patch.strength {
                    let shade = SHADE.mix((4.0 + 66.0 * strength.clamp(0.0, 1.0)).round() / 100.0);
                    canvas.rectangle(
                        (x + 0.5, y - PITCH / 2.0 + 0.5),
                        (x + step - 0.5, y + PITCH / 2.0 - 0.5),
                        shade,
                    );
                }
                canvas.text(
                    &patch.text,
                    (x + step / 2.0, y),
                    HPos::Center,
                    patch.strength.map_or(QUIET, |_| INK),
                );
            }
        });
    }
    canvas.text(unit, (WIDTH - 2.0, canvas.height + LINE / 2.0), HPos::Right, QUIET);
    canvas.height += LINE;
    canvas
}
