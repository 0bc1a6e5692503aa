//! The whole window: the maze between a bar of facts and a bar of keys, and any open page over it.

use super::{
    canvas::{Area, Canvas, OPAQUE},
    colours,
    garden::Garden,
    letters::Family,
    minimap,
    page::{self, Target},
    pen::Pen,
    tiles::{self, Tiles},
};
use crate::{
    app::{App, Key, Scene, Status},
    faces::view::{Dots, View},
    rules::{Maze, Place, Topology},
};

/// The heights of a cell, in pixels at a scale of 1.
const ZOOMS: [i32; 16] = [4, 6, 8, 10, 14, 18, 22, 26, 30, 34, 38, 44, 52, 62, 74, 90];
const USUAL_ZOOMS: std::ops::RangeInclusive<usize> = 8..=14;

/// Draws frames, and keeps what it can from one to the next.
#[derive(Default)]
pub struct Painter {
    pen: Pen,
    tiles: Option<Tiles>,
    pub(super) layout: Layout,
}

/// Where things were in the last frame, for the pointer.
#[derive(Default)]
pub struct Layout {
    /// The maze, and the part of the window that it is in.
    pub view: Option<(View, Area)>,
    map: Area,
    pub rows: Vec<Target>,
    pub keys: Vec<(Area, Key)>,
}

impl Layout {
    pub fn row_at(&self, dot: Dots) -> Option<&Target> {
        self.rows.iter().find(|row| row.area.has(dot))
    }

    pub fn cell_at(&self, maze: &Maze, dot: Dots) -> Option<Place> {
        let (view, area) = self.view.filter(|(_, area)| area.has(dot))?;
        let dot = [0, 1].map(|axis| dot[axis] - area.at[axis]);
        view.cell_at(maze, dot).filter(|_| !self.map.has(dot))
    }
}

impl Painter {
    /// `pixels` are 0xRRGGBB, row by row.
    pub fn draw(&mut self, app: &App, pixels: &mut [u32], size @ [width, height]: Dots, scale: f32) {
        // Everything shrinks a little in a small window.
        self.pen.scale = scale.min(width as f32 / 620.0).min(height as f32 / 560.0).max(0.6);
        self.layout = Layout::default();
        let (mut canvas, bar) = (Canvas::new(pixels, size), self.pen.px(38));
        canvas.fill(canvas.whole(), colours::NIGHT, OPAQUE);
        let (status, panel) = (app.status(), app.panel());
        if let Some(scene) = app.scene() {
            let left = if scene.maze.size.depth > 1 { self.pen.px(96) } else { 0 };
            let area = Area { at: [left, bar], size: [(width - left).max(1), (height - 2 * bar).max(1)] };
            self.layout.view = Some((self.draw_scene(&mut canvas.part(area), &scene), area));
            if left > 0 {
                minimap::draw_levels(&mut canvas, &mut self.pen, &scene);
            }
        } else if let Some(scene) = app.backdrop() {
            self.draw_scene(&mut canvas, &scene);
        }
        if panel.is_some() {
            canvas.fill(canvas.whole(), colours::NIGHT, 140);
        }
        if app.game().is_some() {
            self.draw_facts(&mut canvas.part(Area { at: [0, 0], size: [width, bar] }), &status);
        }
        self.draw_keys(&mut canvas, Area { at: [0, height - bar], size: [width, bar] }, &status);
        if let Some(panel) = panel {
            self.layout.rows = page::draw(&mut canvas, &mut self.pen, panel, bar);
        }
        if let Some(notice) = &status.notice {
            self.draw_notice(&mut canvas, height - bar, notice);
        }
    }

    fn draw_scene(&mut self, canvas: &mut Canvas, scene: &Scene) -> View {
        let (topology, room) = (scene.maze.topology, canvas.size());
        let pitches = ZOOMS.map(|height| tiles::pitch(topology, 2 * self.pen.px(height / 2).max(2)));
        let least = USUAL_ZOOMS.start() + usize::from(topology != Topology::Square);
        let pitch = pitches[View::zoom(scene, room, &pitches, least..=*USUAL_ZOOMS.end())];
        let view = View::new(scene, room, pitch);
        self.tiles.take_if(|tiles| (tiles.topology, tiles.pitch) != (topology, pitch));
        let tiles = self.tiles.get_or_insert_with(|| Tiles::new(topology, pitch));
        Garden { canvas, scene, view: &view, tiles }.draw();
        if let Some(overview) = view.minimap(scene) {
            self.layout.map = minimap::draw(canvas, &self.pen, scene, overview, &view);
        }
        view
    }

    fn draw_facts(&mut self, canvas: &mut Canvas, status: &Status) {
        let (pen, [width, height]) = (&mut self.pen, canvas.size());
        let (plain, bold, gap) = (pen.font(Family::Plain, 14), pen.font(Family::Bold, 16), pen.px(20));
        canvas.fill(canvas.whole(), colours::BAR, OPAQUE);
        let mut x = gap / 2;
        for (name, value) in &status.facts {
            x = pen.letters.write(canvas, [x, height / 2], plain, colours::FAINT, &format!("{name} "));
            x = pen.letters.write(canvas, [x, height / 2], bold, colours::TEXT, value) + gap;
        }
        let left = x.max(width - gap - pen.letters.width(plain, &status.title));
        pen.letters.write(canvas, [left, height / 2], plain, colours::FAINT, &status.title);
    }

    /// Those that name a single key are buttons too.
    fn draw_keys(&mut self, canvas: &mut Canvas, bar: Area, status: &Status) {
        let (pen, y) = (&mut self.pen, bar.middle()[1]);
        let (plain, bold, pad) = (pen.font(Family::Plain, 14), pen.font(Family::Bold, 13), pen.px(7));
        canvas.fill(bar, colours::BAR, OPAQUE);
        let mut x = 2 * pad;
        for &(keys, what) in &status.keys {
            let cap =
                Area { at: [x, y - pen.px(12)], size: [pen.letters.width(bold, keys) + 2 * pad, pen.px(24)] };
            let whole =
                Area { size: [cap.size[0] + pad + pen.letters.width(plain, what), cap.size[1]], ..cap };
            if x + whole.size[0] > bar.size[0] {
                break;
            }
            canvas.fill_rounded(cap, pen.px(5), colours::WELL);
            pen.letters.write(canvas, [x + pad, y], bold, colours::GOLD, keys);
            x = pen.letters.write(canvas, [x + cap.size[0] + pad, y], plain, colours::TEXT, what) + 2 * pad;
            self.layout.keys.extend(Key::named(keys).map(|key| (whole, key)));
        }
    }

    fn draw_notice(&mut self, canvas: &mut Canvas, bottom: i32, notice: &str) {
        let (pen, room) = (&mut self.pen, canvas.size()[0]);
        let (font, height) = (pen.font(Family::Plain, 15), pen.px(30));
        let width = pen.letters.width(font, notice) + height;
        let area =
            Area { at: [((room - width) / 2).max(0), bottom - height - pen.px(4)], size: [width, height] };
        canvas.fill_rounded(area, height / 2, colours::WELL);
        pen.letters.write_centred(canvas, area.middle(), font, colours::GOLD, notice);
    }
}
