//! A changing grid as a picture, and as text. Both show the map at the query's version, and mark how it differs from
//! the first map.

use anyhow::Result;
use pathlab_core::{Overlay, Place, Query, text::count};
use pathlab_draw::{Draw, Picture};

use super::model::ChangingGrid;
use crate::{
    grid::{Layer, picture_with},
    shared::canvas::append,
};

const CLOSED: &str = "#7b3294";
const OPENED: &str = "#a6dba0";
const WILL_CHANGE: &str = "#e6ab02";

impl Draw for ChangingGrid {
    fn draw(&self, overlay: &Overlay) -> Result<Picture> {
        let version = overlay.query.map_or(0, |query| query.version);
        let map = self.at(version);
        let layer = |colour, meaning, places: Vec<Place>| {
            let mut data = String::new();
            for run in places.chunk_by(|&a, &b| a + 1 == b && map.xy(b)[0] > 0) {
                let [x, y] = map.xy(run[0]);
                append(&mut data, format_args!("M{x} {y}.5h{}", run.len()));
            }
            Layer { colour, meaning, data }
        };
        let layers = if version == 0 {
            let mut places: Vec<Place> = self.flips.iter().map(|flip| flip.place).collect();
            places.sort_unstable();
            places.dedup();
            let (open, blocked) = places.into_iter().partition(|&place| map.is_open(map.xy(place)));
            [layer(WILL_CHANGE, "will close", open), layer(CLOSED, "will open", blocked)]
        } else {
            let (open, blocked) =
                self.differences(0, version).into_iter().partition(|&place| map.is_open(map.xy(place)));
            [layer(OPENED, "has opened", open), layer(CLOSED, "has closed", blocked)]
        };
        let changes = count(self.last_version as usize, "change");
        let when =
            if version == 0 { format!("before {changes}") } else { format!("after {version} of {changes}") };
        picture_with(&map, overlay, &format!("{} cells, {when}", map.size()), &layers)
    }

    fn centre(&self, place: Place) -> Option<[f32; 2]> {
        self.first.centre(place)
    }

    /// As a grid's sketch, with `#` for a cell that has closed and `o` for one that has opened.
    fn sketch(&self, query: &Query, path: &[Place]) -> String {
        let map = self.at(query.version);
        let mut letters = map.sketch(query, path).into_bytes();
        let (mut closed, mut opened) = (Vec::new(), Vec::new());
        for place in self.differences(0, query.version) {
            // Each cell's letter is followed by one space or line end.
            let letter = &mut letters[2 * place as usize];
            *letter = match *letter {
                b'.' => b'o',
                b'@' => b'#',
                other => other,
            };
            let list = if map.is_open(map.xy(place)) { &mut opened } else { &mut closed };
            list.push(map.point_of(place).to_string());
        }
        let mut text = String::from_utf8_lossy(&letters).into_owned();
        for (heading, mut points) in [("#: closed", closed), ("o: opened", opened)] {
            if points.len() > 8 {
                points.splice(8.., ["and more".to_owned()]);
            }
            if !points.is_empty() {
                append(
                    &mut text,
                    format_args!("{heading} since the solver prepared, at {}\n", points.join(" ")),
                );
            }
        }
        text
    }
}
