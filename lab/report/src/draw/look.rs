//! An algorithm's colour and marker, the same in every chart and table of a report.

use std::{
    collections::{HashMap, HashSet},
    f64::consts::TAU,
};

use plotters::style::RGBColor;

use super::canvas::{Canvas, PAPER, Point};

/// Six of Okabe and Ito's colours for the colour-blind, and Paul Tol's indigo.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0x33, 0x22, 0x88),
    RGBColor(0x56, 0xb4, 0xe9),
];

#[derive(Clone, Copy)]
enum Shape {
    Disc,
    /// Its corners, and the turn from upright as a share of a whole one.
    Regular(u32, f64),
    Star(u32, f64),
}

const SHAPES: [Shape; 10] = [
    Shape::Disc,
    Shape::Regular(4, 0.125),
    Shape::Regular(3, 0.0),
    Shape::Regular(4, 0.0),
    Shape::Regular(3, 0.5),
    Shape::Regular(3, 0.25),
    Shape::Regular(3, 0.75),
    Shape::Star(5, 0.0),
    Shape::Star(4, 0.0),
    Shape::Star(4, 0.125),
];
/// Every shape filled, and then all but the stars hollow.
const MARKERS: usize = 17;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    colour: usize,
    marker: usize,
}

impl Look {
    fn all() -> impl Iterator<Item = Self> {
        (0..MARKERS).flat_map(|marker| (0..COLOURS.len()).map(move |colour| Self { colour, marker }))
    }

    pub fn colour(self) -> RGBColor {
        COLOURS[self.colour]
    }

    /// Unique to this look.
    pub fn number(self) -> usize {
        self.marker * COLOURS.len() + self.colour
    }

    pub fn mark(self, canvas: &mut Canvas, at: Point, radius: f64) {
        let shape = SHAPES[self.marker % SHAPES.len()];
        shape.fill(canvas, at, radius, self.colour());
        if self.marker >= SHAPES.len() {
            shape.fill(canvas, at, 0.52 * radius, PAPER);
        }
    }
}

impl Shape {
    fn fill(self, canvas: &mut Canvas, (x, y): Point, radius: f64, colour: RGBColor) {
        // Shapes with few corners are drawn larger, so that all look as heavy.
        let (corners, turn, reaches) = match self {
            Self::Disc => return canvas.disc((x, y), radius, colour),
            Self::Regular(corners, turn) => (corners, turn, [if corners == 3 { 1.35 } else { 1.25 }; 2]),
            Self::Star(points, turn) => (2 * points, turn, [1.5, 0.6]),
        };
        let corner = |index: u32| {
            let (sine, cosine) = (TAU * (turn + f64::from(index) / f64::from(corners))).sin_cos();
            let reach = radius * reaches[index as usize % 2];
            (x + reach * sine, y - reach * cosine)
        };
        canvas.polygon((0..corners).map(corner), colour);
    }
}

#[derive(Clone)]
pub struct Looks(HashMap<String, Look>);

impl Looks {
    /// Each field lists, best first, algorithms that are drawn together. Leaders choose first, and each takes the
    /// look least like those of its neighbours.
    pub fn assign(fields: &[Vec<&str>]) -> Self {
        let mut places: Vec<(usize, usize)> = (fields.iter().enumerate())
            .flat_map(|(field, names)| (0..names.len()).map(move |place| (place, field)))
            .collect();
        places.sort_unstable();
        let mut homes: HashMap<&str, Vec<(usize, usize)>> = HashMap::new();
        places
            .iter()
            .for_each(|&(place, field)| homes.entry(fields[field][place]).or_default().push((place, field)));

        let (mut looks, mut taken) = (HashMap::<String, Look>::new(), HashSet::new());
        for name in places.into_iter().map(|(place, field)| fields[field][place]) {
            if looks.contains_key(name) {
                continue;
            }
            let (mut colours, mut markers) = ([0.0; COLOURS.len()], [0.0; MARKERS]);
            for &(place, field) in &homes[name] {
                let from = place.saturating_sub(2 * MARKERS);
                for (other_place, other) in fields[field].iter().enumerate().skip(from).take(4 * MARKERS) {
                    if let Some(other) = looks.get(*other) {
                        let nearness = 1.0 / (1 + place.abs_diff(other_place)) as f64;
                        colours[other.colour] += nearness;
                        markers[other.marker] += 1.0 + nearness;
                    }
                }
            }
            let likeness = |look: &Look| {
                (if taken.contains(look) { 1e6 } else { 0.0 }) + colours[look.colour] + markers[look.marker]
            };
            let look = Look::all().min_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
            taken.insert(look);
            looks.insert(name.to_owned(), look);
        }
        Self(looks)
    }

    pub fn of(&self, algorithm: &str) -> Look {
        self.find(algorithm).unwrap_or_default()
    }

    pub fn find(&self, algorithm: &str) -> Option<Look> {
        self.0.get(algorithm).copied()
    }

    /// The looks in use, each once.
    pub fn used(&self) -> Vec<Look> {
        let used: HashSet<&Look> = self.0.values().collect();
        Look::all().filter(|look| used.contains(look)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twenty_five_algorithms_look_different_and_the_leaders_differ_in_grey() {
        let names: Vec<String> = (0..25).map(|number| number.to_string()).collect();
        let looks = Looks::assign(&[names.iter().map(String::as_str).collect()]);
        assert_eq!(looks.used().len(), 25);
        let markers: HashSet<usize> = names[..MARKERS].iter().map(|name| looks.of(name).marker).collect();
        assert_eq!(markers.len(), MARKERS);
    }
}
