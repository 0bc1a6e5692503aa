//! The whole level in a few characters, with the part in view shaded.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Modifier, Style},
    widgets::{Block, BorderType, Widget},
};

use super::{colours, sheet::Sheet};
use crate::{app::Scene, faces::view::View, rules::Overview};

pub fn draw(buffer: &mut Buffer, room: Rect, scene: &Scene, overview: &Overview, view: &View) {
    let extent = scene.maze.extent();
    // A character is about twice as high as it is wide.
    let rows = (f64::from(room.width) / 2.0 * extent[1] / extent[0]).round().clamp(3.0, 12.0) as u16;
    let outer = Rect { height: room.height.min(rows + 2), ..room };
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Style::new().fg(colours::FAINT.into()));
    let area = frame.inner(outer);
    frame.title(" Map ").render(outer, buffer);

    let mut sheet = Sheet { buffer, area };
    let size = sheet.size();
    let dot = |point: [f64; 2]| {
        [0, 1].map(|axis| {
            ((point[axis] / extent[axis] * f64::from(size[axis])) as i32).min(size[axis] - 1).max(0)
        })
    };
    let ([left, top], [right, bottom]) = (dot(view.point([0, 0])), dot(view.point(view.room)));
    sheet.fill(left..right + 1, top..bottom + 1, ' ', colours::BAR);
    let signs = [
        (Overview::SEARCHED, '∘', colours::UP),
        (Overview::WALKED, '·', colours::THREAD),
        (Overview::ROUTE, '•', colours::GUIDE),
        (Overview::EXIT, '★', colours::GOLD),
    ];
    for (mark, letter, colour) in signs {
        for (first, _) in overview.blocks(view.level).filter(|(_, marks)| marks & mark != 0) {
            sheet.put(
                dot(first.map(|along| f64::from(along) + f64::from(overview.block()) / 2.0)),
                letter,
                colour,
            );
        }
    }
    if let Some(pose) = scene.mouse_in_view() {
        sheet.write(dot(pose.at), "o", colours::MOUSE, Modifier::BOLD);
    }
}
