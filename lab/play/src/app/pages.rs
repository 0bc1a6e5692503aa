//! What each menu page holds.

use std::path::PathBuf;

use super::{
    App, Page, Panel, Row, RowKind,
    panel::{Action, Field},
    reports,
};
use crate::workshop::Role;

impl App {
    /// The page on top, if one is open. "Escaped" waits until the mouse has been seen to leave.
    pub fn panel(&self) -> Option<Panel> {
        let is_leaving = self.stage.as_ref().is_some_and(|stage| stage.glide.is_moving(stage.game()));
        let must_wait = is_leaving && matches!(self.pages.last()?.page, Page::Escaped);
        self.top_panel().filter(|_| !must_wait)
    }

    fn top_panel(&self) -> Option<Panel> {
        let open = self.pages.last()?;
        let panel = match &open.page {
            Page::Menu { can_continue } => self.menu(*can_continue),
            Page::Generators => self.algorithms("Generators", Role::Generator, Action::UseGenerator),
            Page::Solvers => self.algorithms("Watch a solver", Role::Solver, Action::WatchSolver),
            Page::Load(paths) => self.load(paths),
            Page::SaveGame => self.save("Save the game", Field::GameToSave),
            Page::SaveMaze => self.save("Save the maze", Field::MazeToSave),
            Page::Scores { scores, table } => reports::high_scores(scores, *table),
            Page::Help => reports::help(),
            Page::Pause => pause(),
            Page::GiveUp => give_up(),
            Page::Escaped => reports::escaped(&self.stage.as_ref()?.record, &self.player),
            Page::Message(text) => {
                let rows = text.lines().take(10).map(Row::text);
                Panel::new("That did not work", rows.chain([Row::gap(), Row::button("Go on", Action::Back)]))
            }
            Page::Waiting { work, since, .. } => {
                let waited = format!("{:.1} s", (self.now - *since).as_secs_f64());
                let rows =
                    [Row::new(RowKind::Plain, work, waited), Row::gap(), Row::button("Cancel", Action::Back)];
                Panel::new("One moment", rows)
            }
        };
        let last = panel.selectable().count().saturating_sub(1);
        Some(Panel { selected: open.selected.min(last), ..panel })
    }

    fn menu(&self, can_continue: bool) -> Panel {
        let choices = &self.choices;
        let choice = |label, value: &str, action| Row::new(RowKind::Choice, label, value).does(action);
        let switch = |label, is_on, action| choice(label, if is_on { "on" } else { "off" }, action);
        let catalogue = self.workshop.catalogue();
        let generator = catalogue.find(Role::Generator, &choices.generator, choices.topology);
        let about_generator = match generator {
            Ok(tool) => format!("{}. Enter lists them all.", tool.about.trim_end_matches('.')),
            Err(error) => error.to_string(),
        };
        let mut rows = vec![Row::button("Play", Action::Play).noted("Steer the mouse out of a new maze.")];
        if can_continue {
            let unfinished = Action::Open(self.store.unfinished());
            rows.push(Row::button("Continue", unfinished).noted("The game that you left unfinished."));
        }
        rows.extend([
            Row::gap(),
            choice("Preset", choices.preset_name(), Action::TurnPreset)
                .noted("Sets the size and the generator."),
            choice("Shape", choices.topology.name(), Action::TurnTopology)
                .noted("Square or hex cells, a weave with bridges, or 3D with stairs."),
            Row::field("Size", &choices.size, Field::Size).noted("Type any size: WxH, or WxHxD for 3D."),
            choice("Generator", &choices.generator, Action::TurnGenerator).noted(about_generator),
            Row::field("Seed", &choices.seed, Field::Seed)
                .noted("Type a friend's seed to get their maze, or leave it empty for a new one."),
            switch("Fog", choices.fog, Action::TurnFog)
                .noted("See only what the mouse sees, for a quarter more points."),
            switch("Watch the carving", choices.watch_carving, Action::TurnCarving)
                .noted("See the generator make the maze before you play it."),
            Row::gap(),
            Row::button("Load", Action::Load).noted("A saved game, or any maze file that the lab reads."),
            Row::button("High scores", Action::Scores),
            Row::button("Keys", Action::Help),
            Row::button("Quit", Action::Quit),
        ]);
        if !catalogue.faults.is_empty() {
            rows[0].note.push_str(" Some plugins would not load; the list of generators says why.");
        }
        Panel { is_grand: true, ..Panel::new("Mouse in a maze", rows) }
    }

    fn algorithms(&self, title: &str, role: Role, action: fn(String) -> Action) -> Panel {
        let topology = match (role, self.game()) {
            (Role::Solver, Some(game)) => game.maze().topology,
            _ => self.choices.topology,
        };
        let catalogue = self.workshop.catalogue();
        let tools = catalogue.of(role).map(|tool| {
            let remark = if tool.supports(topology as usize) {
                String::new()
            } else {
                format!("not for {topology} mazes")
            };
            Row::new(RowKind::Plain, &tool.name, remark).does(action(tool.name.clone())).noted(&tool.about)
        });
        let faults = catalogue.faults.iter().map(Row::text);
        Panel::new(title, tools.chain([Row::gap()]).chain(faults).chain([Row::button("Back", Action::Back)]))
    }

    fn load(&self, paths: &[PathBuf]) -> Panel {
        let files = paths.iter().map(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            Row::button(name, Action::Open(path.clone())).noted(path.to_string_lossy())
        });
        let other = Row::field("Another file", &self.file_name, Field::FileToOpen)
            .noted("Type the path of a saved game or a maze file, then Enter.");
        Panel::new("Load", files.chain([other, Row::gap(), Row::button("Back", Action::Back)]))
    }

    fn save(&self, title: &str, field: Field) -> Panel {
        let name = Row::field("Name", &self.file_name, field)
            .noted("Enter saves it. A name with a slash is a path; any other goes with your saves.");
        Panel::new(title, [name, Row::gap(), Row::button("Back", Action::Back)])
    }
}

fn pause() -> Panel {
    Panel::new(
        "Paused",
        [
            Row::button("Resume", Action::Back).noted("The maze is hidden while the clock is stopped."),
            Row::button("Save the game", Action::SaveGame)
                .noted("Loading it later takes back no moves or hints."),
            Row::button("Save the maze", Action::SaveMaze).noted("As a file that the whole lab reads."),
            Row::button("Load", Action::Load),
            Row::button("Give up", Action::GiveUp).noted("See the route, or watch a solver."),
            Row::button("Keys", Action::Help),
            Row::button("Main menu", Action::Menu).noted("You can continue this game later."),
            Row::button("Quit", Action::Quit).noted("You can continue this game later."),
        ],
    )
}

fn give_up() -> Panel {
    Panel::new(
        "Give up?",
        [
            Row::text("A game that you give up scores nothing."),
            Row::gap(),
            Row::button("Show the route", Action::ShowRoute),
            Row::button("Let the mouse walk out", Action::WalkOut),
            Row::button("Watch a solver", Action::Solvers),
            Row::button("Keep playing", Action::Back),
        ],
    )
}
