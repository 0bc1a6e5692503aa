//! The parts that charts are made of, on top of plotters. Nothing here knows what a run is.

mod axis;
mod canvas;
mod forest;
mod heat;
mod lines;
mod look;
mod scatter;
mod typeset;

pub use self::{
    axis::{Axis, Unit},
    canvas::{Canvas, FONT_FAMILY, SCALE, WIDTH, escape},
    forest::{Tree, forest},
    heat::{HEAT_COLUMNS, Patch, heat},
    lines::{Series, lines},
    look::{Look, Looks},
    scatter::{Dot, pareto_front, scatter},
};
