//! Where the view is in the whole maze: a small map of the level, and a gauge of the levels.

use super::{
    canvas::{Area, Canvas, OPAQUE},
    colours, figures,
    letters::Family,
    pen::Pen,
};
use crate::{
    app::{Mark, Overview, Pose, Scene},
    faces::view::View,
    rules::Direction,
};

/// The most levels that the gauge lists.
const LEVELS: u32 = 9;

/// Gives the area that it covers.
pub fn draw(canvas: &mut Canvas, pen: &Pen, scene: &Scene, overview: &Overview, view: &View) -> Area {
    let (extent, room, gap) = (scene.maze.extent(), canvas.size(), pen.px(16));
    let longest = f64::from(pen.px(170).min(room[0].min(room[1]) / 3));
    let size = extent.map(|side| ((side / extent[0].max(extent[1]) * longest) as i32).max(pen.px(16)));
    let mut area = Area { at: [0, 1].map(|axis| room[axis] - size[axis] - gap), size };
    let mouse = scene.mouse_in_view();
    // It steps aside for the mouse.
    if mouse.is_some_and(|pose| area.grown(3 * view.pitch[1]).has(view.dot(pose.at))) {
        area.at[0] = gap;
    }
    canvas.fill_rounded(area.grown(pen.px(8)), pen.px(8), colours::NIGHT);
    canvas.fill(area, colours::hedge(view.level), 110);

    let dot = |point: [f64; 2]| {
        [0, 1].map(|axis| {
            area.at[axis] + ((point[axis] / extent[axis]).clamp(0.0, 1.0) * f64::from(size[axis])) as i32
        })
    };
    let between = |corners: [[f64; 2]; 2]| {
        let [at, end] = corners.map(dot);
        Area { at, size: [0, 1].map(|axis| (end[axis] - at[axis]).max(2)) }
    };
    canvas.fill(between(view.corners()), colours::SAND, 70);
    let blocks = |mark| overview.blocks(view.level, mark).map(between);
    let inks = [
        (Mark::Searched, colours::SEARCH[0]),
        (Mark::Walked, colours::THREAD),
        (Mark::Route, colours::GUIDE),
    ];
    for (mark, colour) in inks {
        blocks(mark).for_each(|block| canvas.fill(block, colour, OPAQUE));
    }
    blocks(Mark::Exit).for_each(|block| figures::cheese(canvas, block.middle(), pen.px(20) as f32));
    if let Some(pose) = mouse {
        for (radius, colour) in [(pen.px(5), colours::NIGHT), (pen.px(3), colours::TEXT)] {
            canvas.fill_rounded(Area { at: dot(pose.at), size: [0, 0] }.grown(radius), radius, colour);
        }
    }
    area.grown(pen.px(8))
}

/// The levels near the one in view, the highest on top, with the mouse and the cheese beside theirs.
pub fn draw_levels(canvas: &mut Canvas, pen: &mut Pen, scene: &Scene) {
    let (depth, shown) = (scene.maze.size.depth, scene.camera.level());
    let lowest = shown.saturating_sub(LEVELS / 2).min(depth.saturating_sub(LEVELS));
    let (step, figure) = (pen.px(34), pen.px(28) as f32);
    let top = (canvas.size()[1] - step * depth.min(LEVELS) as i32) / 2;
    for (row, level) in (0..).zip((lowest..depth.min(lowest + LEVELS)).rev()) {
        let area = Area { at: [pen.px(10), top + row * step], size: [pen.px(76), pen.px(28)] };
        if level == shown {
            canvas.fill_rounded(area.grown(pen.px(2)), pen.px(8), colours::TEXT);
        }
        canvas.fill_rounded(area, pen.px(6), colours::hedge(level));
        let ([x, y], font) = (area.middle(), pen.font(Family::Bold, 14));
        pen.letters.write_centred(canvas, [x - pen.px(25), y], font, colours::TEXT, &(level + 1).to_string());
        if level == scene.exit_level() {
            figures::cheese(canvas, [x + pen.px(24), y], figure);
        }
        if let Some(pose) = scene.mouse.filter(|pose| scene.maze.level(pose.place) == level) {
            let pose = Pose { heading: Direction::East, stride: 0.0, ..pose };
            figures::mouse(canvas, [x, y], figure, &pose, OPAQUE);
        }
    }
}
