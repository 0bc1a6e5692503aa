//! The maze as it should look now. Every question about a cell is answered at once, whatever the maze's size.

use super::{
    App, Camera, Overview, Page, Pose,
    show::{Search, Show, Subject},
    stage::Stage,
};
use crate::rules::{Direction, Game, Light, Maze, Place};

pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub camera: &'a Camera,
    pub mouse: Option<Pose>,
    game: &'a Game,
    overview: &'a Overview,
    show: Option<&'a Show>,
    has_trail: bool,
    has_minimap: bool,
}

/// What covers a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    /// Absent, or not carved yet.
    Solid,
    Bare,
    Walked,
    /// Visited by a solver: early at 0, late at 1.
    Searched(f32),
    Discarded,
    /// An algorithm is at work here.
    Head,
}

impl App {
    /// `None` while the maze is hidden. It is whenever the clock is stopped, unless the clock no longer matters.
    pub fn scene(&self) -> Option<Scene<'_>> {
        let stage = self.stage.as_ref()?;
        let is_covered = self.pages.iter().any(|open| !matches!(open.page, Page::Escaped));
        if is_covered && stage.game().tally().counts() {
            return None;
        }
        let scene = Scene::of_stage(stage, self.has_trail, self.has_minimap && self.pages.is_empty());
        let Some(show) = &self.show else { return Some(scene) };
        let (maze, mouse) = match &show.subject {
            Subject::Carving(maze) => (maze, None),
            Subject::Search(search) => (scene.maze, Some(Pose::resting(scene.maze, search.from))),
        };
        Some(Scene { maze, camera: &show.camera, mouse, show: Some(show), has_trail: false, ..scene })
    }
}

impl<'a> Scene<'a> {
    pub(super) fn of_stage(stage: &'a Stage, has_trail: bool, has_minimap: bool) -> Self {
        let (game, mouse) = (stage.game(), Some(stage.glide.pose(stage.game())));
        Self {
            maze: game.maze(),
            camera: &stage.camera,
            mouse,
            game,
            overview: &stage.overview,
            show: None,
            has_trail,
            has_minimap,
        }
    }

    /// Whether the whole maze matters more than the mouse, so that a face should zoom further out.
    pub fn is_show(&self) -> bool {
        self.show.is_some()
    }

    pub fn light(&self, cell: Place) -> Light {
        if self.is_show() || self.has_goal(cell) { Light::Lit } else { self.game.light(cell) }
    }

    pub fn ground(&self, place: Place) -> Ground {
        if self.show.is_some_and(|show| show.heads.contains(&place)) {
            return Ground::Head;
        }
        if self.maze.is_absent(self.maze.cell_of(place))
            || (self.is_carving() && self.maze.open_sides(place) == 0)
        {
            return Ground::Solid;
        }
        match self.search() {
            Some(search) if search.is_discarded(place) => Ground::Discarded,
            Some(search) => search.lateness(place).map_or(Ground::Bare, Ground::Searched),
            None if self.has_trail && self.game.has_walked(place) => Ground::Walked,
            None => Ground::Bare,
        }
    }

    /// The sides of a cell's lower passage, if it has a bridge over it.
    pub fn bridged(&self, cell: Place) -> u8 {
        let lower = self.maze.lower_sides(cell);
        if lower != 0 && self.maze.open_sides(cell) != 0 { lower } else { 0 }
    }

    /// The place at the bottom of a cell: beneath its bridge, if it has one or is still waiting for it.
    pub fn lowest(&self, cell: Place) -> Place {
        self.maze.beneath(cell).unwrap_or(cell)
    }

    /// The mouse, unless it is on another level than the one shown.
    pub fn mouse_in_view(&self) -> Option<Pose> {
        self.mouse.filter(|pose| self.maze.level(pose.place) == self.camera.level())
    }

    /// The sides of a cell that have no wall, at any height.
    pub fn gaps(&self, cell: Place) -> u8 {
        let beneath = self.maze.beneath(cell).map_or(0, |place| self.maze.open_sides(place));
        self.maze.open_sides(cell) | beneath | self.door(cell).map_or(0, |door| self.maze.topology.bit(door))
    }

    /// Whether there is a goal in a cell, at any height.
    pub fn has_goal(&self, cell: Place) -> bool {
        !self.is_carving() && [cell, self.lowest(cell)].iter().any(|&place| self.game.puzzle().is_goal(place))
    }

    /// Each flight of stairs in a cell, and whether a hint, the route or a solver's answer takes it.
    pub fn stairs(&self, cell: Place) -> impl Iterator<Item = (Direction, bool)> {
        let flights =
            [Direction::Up, Direction::Down].into_iter().filter(move |&way| self.maze.is_open(cell, way));
        flights.map(move |way| (way, self.guide(cell) & self.maze.topology.bit(way) != 0))
    }

    /// The level of the first goal.
    pub fn exit_level(&self) -> u32 {
        self.game.puzzle().exit_level()
    }

    pub fn door(&self, cell: Place) -> Option<Direction> {
        self.game.puzzle().door(cell).filter(|_| !self.is_carving())
    }

    /// The sides by which the mouse's thread leaves a place.
    pub fn thread(&self, place: Place) -> u8 {
        if self.has_trail { self.game.thread().sides(place) } else { 0 }
    }

    /// The sides by which a hint, the route or a solver's answer leaves a place.
    pub fn guide(&self, place: Place) -> u8 {
        self.search().map_or(self.game.guide(), |search| &search.route).sides(place)
    }

    /// The sides that a solver has walled off.
    pub fn sealed(&self, place: Place) -> u8 {
        self.search().map_or(0, |search| search.sealed.sides(place))
    }

    /// What a minimap shows, unless the player has put it away.
    pub fn minimap(&self) -> Option<&Overview> {
        let overview = self.search().map_or(self.overview, |search| &search.overview);
        (self.has_minimap && !self.is_carving()).then_some(overview)
    }

    fn search(&self) -> Option<&Search> {
        match &self.show?.subject {
            Subject::Search(search) => Some(search),
            Subject::Carving(_) => None,
        }
    }

    fn is_carving(&self) -> bool {
        self.show.is_some_and(|show| matches!(show.subject, Subject::Carving(_)))
    }
}
