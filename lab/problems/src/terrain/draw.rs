//! A terrain as a picture: the more a cell costs, the darker it is, with a legend of the costs.

use anyhow::Result;
use pathlab_core::{Overlay, Place, Query};
use pathlab_draw::{Draw, Picture, colour};
use pathlab_sdk::terrain::BLOCKED;

use super::{model::Terrain, sketch};
use crate::shared::canvas::{self, CRISP, Canvas, MARGIN, append};

const MOST_CELLS: usize = 1 << 24;
/// The eye can match no more shades than this to a legend.
const MOST_SHADES: usize = 7;
/// A terrain with no more cells than this has each cost written in its cell.
const MOST_LABELLED: usize = 400;

fn pitch(terrain: &Terrain) -> f32 {
    // In a wider picture, the legend would be too small to read once the picture is fitted to a page.
    let fitted = (800.0 / terrain.size.width.max(terrain.size.height) as f32).round();
    fitted.clamp(1.0, if terrain.costs().len() <= MOST_LABELLED { 32.0 } else { 16.0 })
}

impl Draw for Terrain {
    fn draw(&self, overlay: &Overlay) -> Result<Picture> {
        let (size, pitch) = (self.size, pitch(self));
        let mut canvas = Canvas::new(self, pitch, MOST_CELLS)?;
        let ranges = ranges(self);
        let mut fills = canvas::shades([0xf8, 0xf5, 0xe3], [0x66, 0x7a, 0x48], ranges.len().max(2));
        fills.truncate(ranges.len());
        fills.push(colour::INK.into());
        let shade = |cost: f64| match cost {
            BLOCKED => ranges.len(),
            _ => ranges.partition_point(|&[_, most]| most < cost),
        };
        canvas.add(format_args!(
            r#"<g transform="translate({MARGIN} {MARGIN}) scale({pitch})" fill="none" {CRISP}>"#
        ));
        for (runs, fill) in runs(self, fills.len(), shade).iter().zip(&fills) {
            canvas.add(format_args!(r#"<path d="{runs}" stroke="{fill}"/>"#));
        }
        let (width, height, ink, thin) = (size.width, size.height, colour::INK, 1.0 / pitch);
        canvas.add(format_args!(
            r#"<rect width="{width}" height="{height}" stroke="{ink}" stroke-width="{thin}"/></g>"#
        ));
        canvas.route(overlay.path, |_, _| false);
        canvas.marks(overlay);
        if self.costs().len() <= MOST_LABELLED && ranges.len() > 1 && pitch >= 24.0 {
            for (place, &cost) in (0..).zip(self.costs()).filter(|&(_, &cost)| cost != BLOCKED) {
                canvas.label(self.centre(place).unwrap_or_default(), 10.0, ink, short(cost));
            }
        }

        let meaning = |&[least, most]: &[f64; 2]| match least == most {
            true => format!("cost {}", short(least)),
            false => format!("{} to {}", short(least), short(most)),
        };
        let meanings: Vec<String> = ranges.iter().map(meaning).chain(["blocked".into()]).collect();
        let ground = fills.iter().zip(&meanings).map(|(fill, meaning)| (fill.as_str(), meaning.as_str()));
        let key: Vec<_> = ground.chain(canvas::overlay_key(overlay, "goal")).collect();
        let [(_, diagonals), (_, step_cost)] = self.rules.flags();
        let caption = format!("{size} cells; diagonals: {diagonals}; step cost: {step_cost}");
        Ok(canvas.finish([width, height].map(|side| side as f32 * pitch), &caption, &key))
    }

    fn centre(&self, place: Place) -> Option<[f32; 2]> {
        canvas::square_centre(self.size, pitch(self), place)
    }

    fn sketch(&self, query: &Query, path: &[Place]) -> String {
        sketch::text(self, query, path)
    }
}

/// The least and the greatest cost of each shade. If there are too many costs for a shade each, every shade gets about
/// as many of the different costs.
fn ranges(terrain: &Terrain) -> Vec<[f64; 2]> {
    let mut costs: Vec<f64> = terrain.open_costs().collect();
    costs.dedup();
    costs.sort_unstable_by(f64::total_cmp);
    costs.dedup();
    let count = costs.len().min(MOST_SHADES);
    let first = |shade: usize| shade * costs.len() / count;
    (0..count).map(|shade| [costs[first(shade)], costs[first(shade + 1) - 1]]).collect()
}

/// For each shade, path data with a stroke along each run of its cells, which is far shorter than their outlines.
fn runs(terrain: &Terrain, shades: usize, shade: impl Fn(f64) -> usize) -> Vec<String> {
    let mut data = vec![String::from("M0 .5"); shades];
    let mut pens = vec![[0, 0]; shades];
    for (y, row) in (0..).zip(terrain.rows()) {
        let mut x = 0;
        for run in row.chunk_by(|&a, &b| a == b || shade(a) == shade(b)) {
            let (shade, length) = (shade(run[0]), run.len() as i64);
            let [pen_x, pen_y]: [i64; 2] = std::mem::replace(&mut pens[shade], [x + length, y]);
            append(&mut data[shade], format_args!("m{} {}h{length}", x - pen_x, y - pen_y));
            x += length;
        }
    }
    data
}

/// A cost to three significant digits.
fn short(cost: f64) -> String {
    let rounded: f64 = format!("{cost:.2e}").parse().unwrap_or(cost);
    match cost {
        0.001..100.0 => rounded.to_string(),
        100.0..100_000.0 => format!("{cost:.0}"),
        _ => format!("{rounded:e}"),
    }
}
