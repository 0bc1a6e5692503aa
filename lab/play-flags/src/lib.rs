//! Internal to pathlab: the game's flags. They stand apart from the game so that `pathlab play` has them for its help
//! and its completions, and still needs no window library.

use std::path::PathBuf;

use pathlab_core::{Point, Size};
use pathlab_read_flags::ReadFlags;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("of_file").args(ReadFlags::ids()).multiple(true).requires("load"))]
pub struct Flags {
    /// Play in the terminal, even where there is a display
    #[arg(long)]
    pub terminal: bool,

    /// The kind of maze
    #[arg(long, value_name = "T", ignore_case = true, value_parser = ["square", "hex", "weave", "3d"])]
    pub topology: Option<String>,

    /// The difficulty, which sets the size and the generator
    #[arg(long, ignore_case = true, value_parser = ["easy", "normal", "hard", "huge"])]
    pub preset: Option<String>,

    /// The size in cells
    #[arg(long, value_name = "WxH[xD]")]
    pub size: Option<Size>,

    /// The generator that carves the maze
    #[arg(long, value_name = "NAME")]
    pub generator: Option<String>,

    /// The same topology, size, generator and seed give the same maze
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// See only what the mouse sees
    #[arg(long)]
    pub fog: bool,

    /// Watch the generator carve the maze first
    #[arg(long)]
    pub watch: bool,

    /// Play a saved game, given by its name or its path, or any maze file that the lab reads
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["topology", "preset", "size", "generator", "seed", "watch"])]
    pub load: Option<PathBuf>,

    /// Start here, and not at the file's own start
    #[arg(long, value_name = "POINT", requires_all = ["load", "to"])]
    pub from: Option<Point>,

    /// The goal that goes with --from
    #[arg(long, value_name = "POINT", requires = "from")]
    pub to: Option<Point>,

    /// A plugin, or a folder of them, to add to the installed ones
    #[arg(long, value_name = "PATH")]
    pub plugins: Vec<PathBuf>,

    /// Stop a plugin after this many seconds [default: 5, and more on large mazes]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub seconds: Option<f64>,

    #[command(flatten)]
    pub reading: ReadFlags,
}

impl Flags {
    /// Whether a new game is to begin at once, with no menu.
    pub fn describe_a_maze(&self) -> bool {
        let Self { topology, preset, size, generator, seed, watch, .. } = self;
        topology.is_some()
            || preset.is_some()
            || size.is_some()
            || generator.is_some()
            || seed.is_some()
            || *watch
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.001..=1e6).contains(seconds))
        .ok_or("write a number from 0.001 to 1000000")
}
