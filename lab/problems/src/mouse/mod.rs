//! Micromouse: a robot that cannot see the maze senses its way to the centre, by the rules of the simulator mms.

mod board;
mod check;
mod command;
mod draw;
mod from_maze;
mod model;
mod mutate;
mod recorder;
mod reference;
mod score;
mod shrink;
mod simulator;
mod test_instances;
#[cfg(test)]
mod tests;

use std::ffi::CStr;

use anyhow::{Result, bail, ensure};
use pathlab_core::{
    Array, Board, Claims, Fields, Format, Generate, GenerateRequest, Instance, Overlay, Posing, Problem,
    Save, TestInstances, Written, capabilities,
};

use self::model::Maze;
use crate::shared::{self, generate::kept_size};

pub struct MouseProblem;

pub static MOUSE: MouseProblem = MouseProblem;

impl Problem for MouseProblem {
    fn name(&self) -> &'static str {
        "mouse"
    }

    fn abi_id(&self) -> &'static CStr {
        pathlab_abi::MOUSE_ID
    }

    fn default_solver(&self, _: &Instance) -> &'static str {
        "champion"
    }

    /// Its files are mazes, which `--problem mouse` converts.
    fn formats(&self) -> &'static [Format] {
        &[]
    }

    fn posing(&self) -> Option<&'static Posing> {
        Some(&from_maze::POSING)
    }

    fn board(&self, fields: Fields) -> Result<Box<dyn Board>> {
        Ok(Box::new(Maze::from_fields(fields)?))
    }

    capabilities![Generate, Save, TestInstances];
}

impl Generate for MouseProblem {
    fn default_generator(&self) -> &'static str {
        "contest"
    }

    fn draft(&self, request: &GenerateRequest) -> Result<Fields<'static>> {
        let size = request.size;
        model::check_size(size)?;
        let cells = Array::of_bytes("cells", vec![0b1111; size.cells()]);
        Ok(Fields::new([cells], [("width", size.width), ("height", size.height)]))
    }

    fn accept(&self, request: &GenerateRequest, draft: Fields, _: Claims) -> Result<Instance> {
        let maze = Maze::from_fields(draft)?;
        kept_size(request, maze.size.width, maze.size.height)?;
        ensure!(maze.is_solvable(), "no path leads from cell 0,0 to the centre");
        Ok(maze.into_instance())
    }
}

impl Save for MouseProblem {
    fn endings(&self) -> &'static [&'static str] {
        &["txt"]
    }

    fn write(&self, instances: &[Instance], ending: &str, overlay: &Overlay) -> Result<Option<Written>> {
        let [instance] = instances else { bail!("a file holds one maze, not {}", instances.len()) };
        let maze = shared::model::<Maze>(&*instance.board)?;
        Ok((ending == "txt").then(|| Written {
            bytes: draw::posts(maze, overlay.path).into(),
            warnings: Vec::new(),
            companions: Vec::new(),
        }))
    }
}

impl TestInstances for MouseProblem {
    fn instance(&self, _: usize, index: u64) -> Instance {
        test_instances::maze(index).into_instance()
    }
}
