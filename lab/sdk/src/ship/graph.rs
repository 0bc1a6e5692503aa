//! A ship as a graph whose places close as the water rises and the boats fill.

use super::{LIFEBOATS, Ship, section};
use crate::{Cost, Graph, GraphKind, GraphTask, Place, Searchable};

/// When each section of a ship closes. [`Searchable::tables`] works it out.
pub struct ShipTables {
    closing: Vec<u32>,
}

impl ShipTables {
    /// The first move that comes too late to enter the place, for the water or for the boats. It is 0 for a section
    /// that is never open, and for all of them if there are no boats.
    #[inline]
    pub fn closing(&self, place: Place) -> u32 {
        self.closing[place as usize]
    }
}

impl Searchable for Ship {
    const KIND: GraphKind = GraphKind { unit_costs: true, deadlines: true };
    type Tables = ShipTables;

    fn tables(&self) -> ShipTables {
        let sections = self.sections();
        let boats_gone = if self.boats() == 0 { 0 } else { self.boats().saturating_mul(2).saturating_add(1) };
        let mut closing: Vec<u32> =
            sections.iter().map(|&kind| if kind == section::OPEN { boats_gone } else { 0 }).collect();
        let mut water: Vec<Place> = (0..)
            .zip(sections)
            .filter(|&(_, &kind)| kind == section::FLOODED)
            .map(|(place, _)| place)
            .collect();
        let mut spread = 0;
        while let Some(&place) = water.get(spread) {
            spread += 1;
            let time = closing[place as usize].saturating_add(self.period());
            for next in self.beside(place) {
                if time < closing[next as usize] {
                    closing[next as usize] = time;
                    water.push(next);
                }
            }
        }
        let corner = &mut closing[LIFEBOATS as usize];
        if (1..boats_gone).contains(corner) {
            *corner += 1;
        }
        ShipTables { closing }
    }

    #[inline]
    fn with_graph<T: GraphTask>(&self, tables: &ShipTables, task: T) -> T::Output {
        task.run(&View { ship: self, tables })
    }
}

struct View<'a> {
    ship: &'a Ship,
    tables: &'a ShipTables,
}

impl Graph for View<'_> {
    const KIND: GraphKind = <Ship as Searchable>::KIND;

    #[inline]
    fn places(&self) -> usize {
        self.ship.sections().len()
    }

    #[inline]
    fn neighbours(&self, place: Place) -> impl Iterator<Item = (Place, Cost)> {
        self.ship.beside(place).map(|next| (next, 1))
    }

    #[inline]
    fn estimate(&self, from: Place, to: Place) -> Cost {
        let width = self.ship.width();
        Cost::from((from % width).abs_diff(to % width) + (from / width).abs_diff(to / width))
    }

    #[inline]
    fn in_time(&self, place: Place, spent: Cost) -> bool {
        spent < Cost::from(self.tables.closing(place))
    }

    #[inline]
    fn length(&self, path: &[Place]) -> f64 {
        path.len().saturating_sub(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::{section::*, *};

    fn closing(sections: &[u8], boats: u32, period: u32) -> Vec<u32> {
        Ship::borrow([sections.len() as u32, 1], sections, boats, period).tables().closing
    }

    #[test]
    fn sections_close_with_the_water_and_the_corner_a_move_later() {
        assert_eq!(closing(&[OPEN, OPEN, FLOODED, BULKHEAD, OPEN], 9, 3), [7, 3, 0, 0, 19]);
    }

    #[test]
    fn the_boats_close_everything() {
        assert_eq!(closing(&[OPEN, OPEN, FLOODED], 2, 3), [5, 3, 0]);
        assert_eq!(closing(&[OPEN, OPEN], 0, 3), [0, 0]);
    }
}
