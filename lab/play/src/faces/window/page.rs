//! A menu page, as a card in the middle of the window.

use super::{
    canvas::{Area, Canvas, OPAQUE},
    colours,
    letters::Family,
    pen::Pen,
};
use crate::app::{Panel, Row, RowKind};

const NOTE_LINES: i32 = Panel::NOTE_LINES as i32;

/// A row that can be selected, as it was drawn.
pub struct Target {
    /// Among the rows that can be selected.
    pub index: usize,
    pub kind: RowKind,
    pub area: Area,
    /// The two arrows of a choice.
    pub earlier: Area,
    pub later: Area,
}

/// Draws in the part of the canvas that lies between two bars of this height.
pub fn draw(canvas: &mut Canvas, pen: &mut Pen, panel: Panel, bar: i32) -> Vec<Target> {
    let [room_across, room_down] = canvas.size();
    let (width, margin, line) = (pen.px(600).min(room_across), pen.px(22), pen.px(31));
    let letters = ((width - 3 * margin) / pen.px(9)).max(1) as usize;
    let panel = panel.wrapped(letters);
    let head = pen.px(if panel.is_grand { 78 } else { 60 });
    let foot = if panel.has_notes() { pen.px(20) * NOTE_LINES + margin } else { margin };
    let height_of = |row: &Row| if row.is_gap() { line / 3 } else { line };
    let room = room_down - 2 * bar - head - foot;
    let fits = panel.rows.iter().map(height_of).sum::<i32>() <= room;
    let shown = panel.rows_within(if fits { panel.rows.len() } else { (room / line).max(1) as usize });
    let body = if fits { panel.rows.iter().map(height_of).sum() } else { shown.len() as i32 * line };
    let size = [width, head + body + foot];
    let card = Area { at: [(room_across - width) / 2, (room_down - size[1]) / 2], size };
    canvas.fill_rounded(card.grown(pen.px(2)), pen.px(16), colours::WELL);
    canvas.fill_rounded(card, pen.px(14), colours::BAR);

    let (middle, title) = (card.middle()[0], pen.font(Family::Bold, if panel.is_grand { 34 } else { 22 }));
    pen.letters.write_centred(
        canvas,
        [middle, card.at[1] + head * 53 / 100],
        title,
        colours::GOLD,
        &panel.title,
    );
    let (small, mut y) = (pen.font(Family::Plain, 14), card.at[1] + head);
    if !fits {
        let at = [card.at[0] + width - 3 * margin, y - line / 2];
        pen.letters.write_centred(canvas, at, small, colours::FAINT, Panel::MORE);
    }
    let mut index = panel.selectable().filter(|&row| row < shown.start).count();
    let mut targets = Vec::new();
    for row in &panel.rows[shown] {
        let area = Area { at: [card.at[0] + margin, y], size: [width - 2 * margin, height_of(row)] };
        let [earlier, later] =
            draw_row(canvas, pen, area, row, row.is_selectable() && index == panel.selected);
        if row.is_selectable() {
            targets.push(Target { index, kind: row.kind, area, earlier, later });
            index += 1;
        }
        y += area.size[1];
    }
    for (number, text) in (1..=NOTE_LINES).zip(panel.note(letters * 8 / 7)) {
        let at = [middle, card.at[1] + head + body + pen.px(20) * number];
        pen.letters.write_centred(canvas, at, small, colours::FAINT, &text);
    }
    targets
}

/// Gives the places of a choice's arrows.
fn draw_row(canvas: &mut Canvas, pen: &mut Pen, area: Area, row: &Row, is_selected: bool) -> [Area; 2] {
    let (font, ink) = match row.kind {
        RowKind::Strong => (pen.font(Family::Bold, 22), colours::GOLD),
        RowKind::Table => (pen.font(Family::Mono, 16), colours::TEXT),
        _ => (pen.font(Family::Plain, 16), colours::TEXT),
    };
    let ink = if is_selected { colours::NIGHT } else { ink };
    if is_selected {
        canvas.fill_rounded(area, pen.px(7), colours::GOLD);
    }
    let ([width, height], pad) = (area.size, pen.px(12));
    let label_end = pen.letters.write(&mut canvas.part(area), [pad, height / 2], font, ink, &row.label);
    let wide = pen.letters.width(font, &row.value);
    let slot_width = (wide + 2 * height).max(pen.px(230)).min(width - label_end - pad);
    let slot = Area { at: [area.at[0] + width - slot_width, area.at[1]], size: [slot_width, height] };
    let arrows =
        [0, slot_width - height].map(|x| Area { at: [slot.at[0] + x, slot.at[1]], size: [height; 2] });
    match row.kind {
        RowKind::Choice => {
            pen.letters.write_centred(canvas, slot.middle(), font, ink, &row.value);
            for (arrow, sign) in arrows.iter().zip(["◂", "▸"]) {
                pen.letters.write_centred(canvas, arrow.middle(), pen.font(Family::Plain, 20), ink, sign);
            }
        }
        RowKind::Field => {
            let well = slot.grown(-pen.px(3));
            canvas.fill_rounded(well, pen.px(5), colours::NIGHT);
            // A value that is too long loses its beginning, so that typing stays in sight.
            let at = [((well.size[0] - wide) / 2).min(well.size[0] - pad - wide), well.size[1] / 2];
            let mut well = canvas.part(well);
            let end = pen.letters.write(&mut well, at, font, colours::TEXT, &row.value);
            if is_selected {
                well.fill(
                    Area { at: [end + 1, pen.px(4)], size: [pen.px(2), pen.px(17)] },
                    colours::GOLD,
                    OPAQUE,
                );
            }
        }
        _ => {
            _ = pen.letters.write(
                &mut canvas.part(area),
                [width - pad - wide, height / 2],
                font,
                ink,
                &row.value,
            )
        }
    }
    arrows
}
