//! A deck as a picture: the sooner a section floods, the darker its blue.

use std::collections::HashSet;

use anyhow::Result;
use pathlab_core::{Overlay, Place, Query, Size, text};
use pathlab_draw::{Draw, Picture, colour};

use super::{
    model::{BULKHEAD, Deck, FLOODED},
    reference::flood_times,
    sketch,
};
use crate::shared::canvas::{self, CRISP, Canvas, MARGIN, append};

const MOST_CELLS: usize = 1 << 22;
/// On a deck with more sections, a picture of a route numbers only the route, which keeps its file small.
const MOST_NUMBERS: usize = 1600;
/// The shades of sections that flood, from the soonest to the latest. Three fixed colours follow them.
const SHADES: usize = 16;
const WATER: &str = "#17548c";
const STEEL: &str = "#3a3f4b";
const DRY: &str = "#f4efe2";

fn pitch(size: Size) -> f32 {
    canvas::pitch(size, 40.0)
}

impl Draw for Deck {
    fn draw(&self, overlay: &Overlay) -> Result<Picture> {
        let (size, pitch) = (self.size, pitch(self.size));
        let mut canvas = Canvas::new(self, pitch, MOST_CELLS)?;
        let times: Vec<Option<u64>> = flood_times(self).collect();
        let latest = times.iter().flatten().copied().max().unwrap_or(0);
        let mut fills = canvas::shades([112, 174, 222], [236, 245, 252], SHADES);
        fills.extend([WATER, STEEL, DRY].map(String::from));
        let shade = |(&kind, time): (&u8, &Option<u64>)| match (kind, time) {
            (FLOODED, _) => SHADES,
            (BULKHEAD, _) => SHADES + 1,
            (_, None) => SHADES + 2,
            (_, Some(time)) => ((time - 1) * SHADES as u64 / latest) as usize,
        };
        let shades: Vec<usize> = self.sections.iter().zip(&times).map(shade).collect();
        paint(&mut canvas, size, &shades, &fills);

        let has_room = pitch >= 20.0;
        if has_room {
            rule(&mut canvas, size);
        }
        canvas.route(overlay.path, |_, _| false);
        canvas.marks(overlay);
        if has_room {
            number(&mut canvas, self, &times, overlay.path);
        }

        let mut key =
            vec![(WATER, "flooded"), (&fills[0], "floods soon"), (&fills[SHADES - 1], "floods late")];
        key.retain(|_| latest > 0 || shades.contains(&SHADES));
        key.extend(
            [(SHADES + 2, (DRY, "stays dry")), (SHADES + 1, (STEEL, "bulkhead"))]
                .into_iter()
                .filter_map(|(shade, entry)| shades.contains(&shade).then_some(entry)),
        );
        if has_room && latest > 0 {
            key.push((colour::PAPER, "n: floods just after move n"));
        }
        key.extend(canvas::overlay_key(overlay, "lifeboats"));
        Ok(canvas.finish(
            [size.width, size.height].map(|side| side as f32 * pitch),
            &caption(self, overlay),
            &key,
        ))
    }

    fn centre(&self, place: Place) -> Option<[f32; 2]> {
        canvas::square_centre(self.size, pitch(self.size), place)
    }

    fn sketch(&self, query: &Query, path: &[Place]) -> String {
        sketch::text(self, query, path)
    }
}

/// Writes each section's flood time, on a disc where the route would cross it.
fn number(canvas: &mut Canvas, deck: &Deck, times: &[Option<u64>], path: &[Place]) {
    let (pitch, route) = (pitch(deck.size), path.iter().collect::<HashSet<_>>());
    for (place, time) in (0..).zip(times) {
        let (Some([x, y]), Some(time @ 1..)) = (deck.centre(place), time) else { continue };
        if route.contains(&place) {
            canvas.disc([x, y], colour::PAPER);
        } else if !route.is_empty() && times.len() > MOST_NUMBERS {
            continue;
        }
        let font = pitch * (0.85 / (time.ilog10() + 1) as f32).min(0.3);
        canvas.label([x, y], font, colour::INK, time);
    }
}

fn caption(deck: &Deck, overlay: &Overlay) -> String {
    let (boats, period) = (text::count(deck.boats as usize, "boat"), deck.period);
    let route =
        overlay.path.len().checked_sub(1).map(|moves| format!(", route of {}", text::count(moves, "move")));
    format!("{boats}, flood period {period}{}", route.unwrap_or_default())
}

/// One path for each shade, made of the runs of that shade along the rows.
fn paint(canvas: &mut Canvas, size: Size, shades: &[usize], fills: &[String]) {
    let mut outlines = vec![String::new(); fills.len()];
    for (y, row) in shades.chunks(size.width as usize).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            append(&mut outlines[run[0]], format_args!("M{x} {y}h{0}v1h-{0}z", run.len()));
            x += run.len();
        }
    }
    canvas.ground([pitch(size); 2], CRISP, &outlines, fills);
}

/// The lines between sections.
fn rule(canvas: &mut Canvas, size: Size) {
    let pitch = pitch(size);
    let mut lines = String::new();
    for x in 0..=size.width {
        append(
            &mut lines,
            format_args!("M{} {MARGIN}v{}", MARGIN + x as f32 * pitch, size.height as f32 * pitch),
        );
    }
    for y in 0..=size.height {
        append(
            &mut lines,
            format_args!("M{MARGIN} {}h{}", MARGIN + y as f32 * pitch, size.width as f32 * pitch),
        );
    }
    canvas.add(format_args!(r#"<path d="{lines}" stroke="{}" stroke-opacity="0.18"/>"#, colour::INK));
}
