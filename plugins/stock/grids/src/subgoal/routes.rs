//! The turning points that each edge stands for.

use pathlab_sdk::Place;

/// A route, and in its lowest bit whether it is walked backwards.
#[derive(Clone, Copy, Default)]
pub struct Route(u32);

impl Route {
    #[inline]
    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
enum Shape {
    /// A stretch of `places`, with both ends.
    Listed {
        first: u32,
        count: u32,
    },
    Joined(Route, Route),
}

#[derive(Default)]
pub struct Routes {
    shapes: Vec<Shape>,
    places: Vec<Place>,
}

impl Routes {
    pub fn list(&mut self, places: impl IntoIterator<Item = Place>) -> Route {
        let shape = self.store(places);
        self.add(shape)
    }

    pub fn join(&mut self, first: Route, second: Route) -> Route {
        self.add(Shape::Joined(first, second))
    }

    /// Spends memory on a route, so that appending it is one copy.
    pub fn flatten(&mut self, route: Route) {
        let index = route.0 as usize / 2;
        if let Shape::Joined(..) = self.shapes[index] {
            let forwards = Route(route.0 & !1);
            // Each walk leaves out its own start, so the start is the end of the walk back.
            let mut places = Vec::new();
            self.append(forwards.reversed(), &mut places);
            places.drain(..places.len() - 1);
            self.append(forwards, &mut places);
            self.shapes[index] = self.store(places);
        }
    }

    /// Adds the places of a route to a path that ends at its start.
    #[inline]
    pub fn append(&self, route: Route, path: &mut Vec<Place>) {
        match (self.shapes[route.0 as usize / 2], route.0 & 1 != 0) {
            (Shape::Listed { first, count }, backwards) => {
                let places = &self.places[first as usize..][..count as usize];
                if backwards {
                    path.extend(places[..places.len() - 1].iter().rev());
                } else {
                    path.extend_from_slice(&places[1..]);
                }
            }
            (Shape::Joined(first, second), false) => self.append_both(first, second, path),
            (Shape::Joined(first, second), true) => {
                self.append_both(second.reversed(), first.reversed(), path)
            }
        }
    }

    fn append_both(&self, first: Route, second: Route, path: &mut Vec<Place>) {
        self.append(first, path);
        self.append(second, path);
    }

    fn store(&mut self, places: impl IntoIterator<Item = Place>) -> Shape {
        let first = self.places.len() as u32;
        self.places.extend(places);
        Shape::Listed { first, count: self.places.len() as u32 - first }
    }

    fn add(&mut self, shape: Shape) -> Route {
        self.shapes.push(shape);
        Route(2 * (self.shapes.len() as u32 - 1))
    }
}
