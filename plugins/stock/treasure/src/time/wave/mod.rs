//! Dijkstra's algorithm as a wave. A step costs by the tile that is left, so a tile is queued for the minute at which
//! it can be left, and at that minute each neighbour that is still unmarked gets its final time. No tile is queued
//! twice, and no times are compared. One or two waves can run at once.

mod marks;

use pathlab_sdk::{
    Cost, Place, Probe, Treasure,
    treasure::{AIRPORT, step_cost},
};

use super::{buckets::Buckets, columns::Columns};
use marks::{BY_AIR, Layout, SOURCE, Spot, WAVES, WAY_IN};

pub struct Wave {
    layout: Layout,
    marks: Vec<u8>,
    /// The minute at which each marked tile was entered, unless the wave is untimed.
    entry_times: Vec<u32>,
    columns: Columns,
    /// For each column, the flights of each wave.
    traffic: Vec<[Traffic; 2]>,
    /// Tiles to be left, and landings, whose `place` is a column and whose `mark` is the number of a wave.
    queue: Buckets<Spot>,
    due: Vec<Spot>,
    entering: Vec<Spot>,
    meeting: Meeting,
    tiles_entered: usize,
}

/// The earliest landing in a column with the airport that it comes from, and the first airport entered there.
#[derive(Clone, Copy, Default)]
struct Traffic {
    landing: Option<(Cost, Place)>,
    departure: Option<(Cost, Place)>,
}

/// The best move so far from a tile of the first wave to one of the second.
#[derive(Clone, Copy)]
pub struct Meeting {
    /// The route's minutes, and those of leaving the second wave's source.
    pub minutes: Cost,
    pub places: [Place; 2],
}

impl Meeting {
    const NONE: Self = Self { minutes: Cost::MAX, places: [0; 2] };

    fn offer(&mut self, minutes: Cost, wave: usize, own: Place, other: Place) {
        if minutes < self.minutes {
            *self = Self { minutes, places: if wave == 0 { [own, other] } else { [other, own] } };
        }
    }
}

impl Wave {
    pub fn untimed(map: &Treasure) -> Self {
        Self {
            layout: Layout::of(map),
            marks: Vec::new(),
            entry_times: Vec::new(),
            columns: Columns::of(map),
            traffic: Vec::new(),
            queue: Buckets::new(map.dearest_step()),
            due: Vec::new(),
            entering: Vec::new(),
            meeting: Meeting::NONE,
            tiles_entered: 0,
        }
    }

    /// A wave that keeps its entry times, as two must to meet. It is untimed if they might not fit in 30 bits.
    pub fn timed(map: &Treasure) -> Self {
        let fits = map.dearest_step() * Cost::from(map.width() + map.height()) < 1 << 30;
        Self { entry_times: vec![0; if fits { map.tiles().len() } else { 0 }], ..Self::untimed(map) }
    }

    pub fn entry_times(&self) -> Option<&[u32]> {
        Some(&self.entry_times[..]).filter(|times| !times.is_empty())
    }

    pub fn meeting(&self) -> Meeting {
        self.meeting
    }

    pub fn columns(&self) -> &Columns {
        &self.columns
    }

    /// The work of all its searches so far.
    pub fn tiles_entered(&self) -> usize {
        self.tiles_entered
    }

    /// The quickest route, by one wave.
    pub fn route(&mut self, map: &Treasure, start: Place, goal: Place, probe: &mut impl Probe) -> Vec<Place> {
        let goal_mark = self.layout.spot(goal).mark();
        self.begin(map, &[start], probe);
        while self.marks[goal_mark] == 0 && self.advance(map, probe).is_some() {}
        let mut path = self.trail(goal);
        path.reverse();
        path
    }

    /// Starts afresh, with a wave from each of one or two different places.
    pub fn begin(&mut self, map: &Treasure, sources: &[Place], probe: &mut impl Probe) {
        self.layout.clear(&mut self.marks);
        self.queue.clear();
        self.traffic = vec![Default::default(); self.columns.count()];
        self.meeting = Meeting::NONE;
        for (&source, wave) in sources.iter().zip(WAVES) {
            let spot = self.layout.spot(source);
            self.marks[spot.mark()] = wave | SOURCE;
            self.enter(map.tiles(), spot, 0, probe);
        }
    }

    /// Moves on to the next minute in which anything happens, and returns it.
    pub fn advance(&mut self, map: &Treasure, probe: &mut impl Probe) -> Option<Cost> {
        let now = self.queue.take(&mut self.due)?;
        let mut entering = std::mem::take(&mut self.entering);
        entering.resize(entering.len().max(6 * self.due.len()), Spot::default());
        let (count, unusual) = step(&self.layout, &mut self.marks, &mut self.due, &mut entering);
        for &spot in &entering[..count] {
            self.enter(map.tiles(), spot, now, probe);
        }
        self.entering = entering;
        for index in 0..unusual {
            match self.due[index] {
                landing if landing.mark() < WAVES.len() => self.land(map.tiles(), landing, now, probe),
                spot => self.meet(map.tiles(), spot, now),
            }
        }
        Some(now)
    }

    /// The way from a marked tile back to the source of its wave.
    pub fn trail(&self, place: Place) -> Vec<Place> {
        let back = |&spot: &Spot| match self.marks[spot.mark()] & WAY_IN {
            SOURCE => None,
            BY_AIR => {
                let traffic = self.traffic[self.columns.holding(spot.place())][self.wave_at(spot)];
                traffic.landing.map(|(_, origin)| self.layout.spot(origin))
            }
            way => Some(self.layout.beside(spot)[5 - usize::from(way)]),
        };
        std::iter::successors(Some(self.layout.spot(place)), back).map(Spot::place).collect()
    }

    fn wave_at(&self, spot: Spot) -> usize {
        usize::from(self.marks[spot.mark()] & WAVES[1] != 0)
    }

    #[inline(always)]
    fn enter(&mut self, tiles: &[i32], spot: Spot, now: Cost, probe: &mut impl Probe) {
        probe.visit(spot.place());
        let tile = tiles[spot.place() as usize];
        if let Some(time) = self.entry_times.get_mut(spot.place() as usize) {
            *time = now as u32;
        }
        self.tiles_entered += 1;
        self.queue.push(now + step_cost(tile), spot);
        if tile == AIRPORT {
            self.depart(spot, now);
        }
    }

    #[cold]
    fn depart(&mut self, airport: Spot, now: Cost) {
        let (wave, place) = (self.wave_at(airport), airport.place());
        let column = self.columns.holding(place);
        if self.traffic[column][wave].departure.is_some() {
            return;
        }
        self.traffic[column][wave].departure = Some((now, place));
        for (to, minutes) in self.columns.flights(column) {
            let (traffic, arrival) = (&mut self.traffic[to], now + minutes);
            if traffic[wave].landing.is_none_or(|(earliest, _)| arrival < earliest) {
                traffic[wave].landing = Some((arrival, place));
                self.queue.push(arrival, Spot::new(to as Place, wave));
            }
            if let Some((time, other)) = traffic[1 - wave].departure {
                self.meeting.offer(arrival + time + step_cost(AIRPORT), wave, place, other);
            }
        }
    }

    /// A landing that an earlier one has overtaken finds every airport marked, and does nothing.
    fn land(&mut self, tiles: &[i32], landing: Spot, now: Cost, probe: &mut impl Probe) {
        let column = landing.place() as usize;
        for index in 0..self.columns.airports(column).len() {
            let spot = self.layout.spot(self.columns.airports(column)[index]);
            if self.marks[spot.mark()] == 0 {
                self.marks[spot.mark()] = WAVES[landing.mark()] | BY_AIR;
                self.enter(tiles, spot, now, probe);
            }
        }
    }

    fn meet(&mut self, tiles: &[i32], spot: Spot, now: Cost) {
        let wave = self.wave_at(spot);
        for next in self.layout.beside(spot) {
            if self.marks[next.mark()] & WAVES[1 - wave] != 0 {
                let at = next.place() as usize;
                let rest = Cost::from(self.entry_times[at]) + step_cost(tiles[at]);
                self.meeting.offer(now + rest, wave, spot.place(), next.place());
            }
        }
    }
}

/// Marks the unmarked neighbours of the tiles that are due, and lists them in `entering`. Landings, and tiles that touch
/// the other wave, are moved to the front of `due`. Returns the lengths of both lists.
fn step(layout: &Layout, marks: &mut [u8], due: &mut [Spot], entering: &mut [Spot]) -> (usize, usize) {
    const BOTH: u8 = WAVES[0] | WAVES[1];
    let (mut count, mut unusual) = (0, 0);
    for index in 0..due.len() {
        let spot = due[index];
        if spot.mark() >= WAVES.len() {
            let wave = marks[spot.mark()] & BOTH;
            let mut seen = wave;
            // No branch, since which neighbours are marked cannot be foreseen.
            for (way, next) in (0..).zip(layout.beside(spot)) {
                let mark = marks[next.mark()];
                marks[next.mark()] = std::hint::select_unpredictable(mark == 0, wave | way, mark);
                entering[count] = next;
                count += usize::from(mark == 0);
                seen |= mark;
            }
            if seen & BOTH != BOTH {
                continue;
            }
        }
        due[unusual] = spot;
        unusual += 1;
    }
    (count, unusual)
}
