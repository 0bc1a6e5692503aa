//! The front end for a terminal.

mod blocks;
mod canvas;
mod colours;
mod frame;
mod keys;
mod maze;
mod minimap;
mod page;
mod walls;

use std::{
    io::{self, IsTerminal},
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use crossterm::event;
use ratatui::DefaultTerminal;

pub use self::{colours::Colours, frame::draw};
use crate::app::{App, Input};

const FRAME: Duration = Duration::from_millis(25);
const IDLE_FRAME: Duration = Duration::from_millis(200);

pub fn run(app: &mut App, must_stop: &AtomicBool) -> Result<()> {
    ensure!(io::stdout().is_terminal(), "the game needs a terminal or a display, and has neither");
    // This also has a panic restore the terminal before its message is printed.
    let mut terminal = ratatui::try_init().context("cannot set up the terminal")?;
    let played = play(&mut terminal, app, must_stop);
    if terminal.show_cursor().and(ratatui::try_restore()).is_err() {
        // The terminal has gone. Dropping it would try to say so there, and panic.
        std::mem::forget(terminal);
    }
    played
}

fn play(terminal: &mut DefaultTerminal, app: &mut App, must_stop: &AtomicBool) -> Result<()> {
    // On a thread of its own, since crossterm may never return from reading a terminal that has been closed.
    let (sender, events) = mpsc::channel();
    thread::spawn(move || while sender.send(event::read()).is_ok() {});

    let (colours, mut then) = (Colours::of_terminal(), Instant::now());
    while !app.is_done && !must_stop.load(Relaxed) {
        terminal
            .draw(|frame| draw(app, frame.buffer_mut(), colours))
            .context("cannot write to the terminal")?;
        let first = events.recv_timeout(if app.is_moving() { FRAME } else { IDLE_FRAME }).ok();
        let now = Instant::now();
        app.tick(now - std::mem::replace(&mut then, now));
        for event in first.into_iter().chain(events.try_iter()) {
            for key in keys::of(&event.context("cannot read the terminal")?) {
                app.handle(Input::Key(key));
            }
        }
    }
    Ok(())
}
