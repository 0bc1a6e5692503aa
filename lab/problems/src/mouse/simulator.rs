//! Carries out a mouse's commands by the rules of mms, and stops a mouse that goes on for too long.

use std::fmt::{Display, Write};

use pathlab_core::{Place, Response, Scorecard, Simulation, text};

use super::{
    command::{self, Command},
    model::{CLASSIC, Heading, Maze, Position, START, cell_of, exact_cost, is_edge, step},
    recorder::Recorder,
    score::Scoring,
};

const REPLIES_PER_CELL: usize = 200;
/// The most lines in a row that get no reply, for each cell. To redraw all of a cell takes six.
const SILENT_LINES_PER_CELL: usize = 1000;

pub struct Simulator<'a> {
    maze: &'a Maze,
    position: Position,
    heading: Heading,
    scoring: Scoring,
    /// Where the latest run and the best run have stopped.
    stops: Vec<Place>,
    best_stops: Option<Vec<Place>>,
    crashes: u64,
    first_crash: Option<String>,
    knows_size: bool,
    /// For each cell, whether the mouse has driven in it.
    explored: Vec<bool>,
    replies: usize,
    /// The lines since the last reply.
    silent_lines: usize,
    last_line: String,
    /// The last line that was no command, if no reply has been given since.
    unanswered: Option<String>,
    /// How many lines were no command, and the first of them.
    ignored: Option<(usize, String)>,
    /// Why the mouse was stopped.
    stop: Option<String>,
    reply: String,
    recorder: Option<Recorder<'a>>,
}

impl<'a> Simulator<'a> {
    pub fn new(maze: &'a Maze, is_recorded: bool) -> Self {
        Self {
            maze,
            position: START,
            heading: 0,
            scoring: Scoring::default(),
            stops: Vec::new(),
            best_stops: None,
            crashes: 0,
            first_crash: None,
            knows_size: false,
            explored: maze.all_cells().map(|cell| cell == [0, 0]).collect(),
            replies: 0,
            silent_lines: 0,
            last_line: String::new(),
            unanswered: None,
            ignored: None,
            stop: None,
            reply: String::new(),
            recorder: is_recorded.then(|| Recorder::new(maze)),
        }
    }

    /// Carries out a command, and leaves its reply, if it has one, in `self.reply`.
    fn carry_out(&mut self, command: Command) {
        // Only an SDK asks for the ranges, and it has told its mouse the size.
        self.knows_size |= matches!(command, Command::Width | Command::Height | Command::Ranges);
        match command {
            Command::Width => self.say(self.maze.size.width),
            Command::Height => self.say(self.maze.size.height),
            Command::Wall(side, half_steps) => {
                let wanted = half_steps.max(1) as usize;
                let is_blocked = self.free_half_steps((self.heading + side) % 8, wanted) < wanted;
                self.say(is_blocked);
            }
            Command::Move(half_steps) => {
                let has_crashed = !self.move_forward(half_steps.max(0) as usize);
                if has_crashed {
                    let ([x, y], line) = (cell_of(self.position), quoted(&self.last_line));
                    self.first_crash.get_or_insert_with(|| format!("its {line} crashed in cell {x},{y}"));
                    self.crashes += 1;
                }
                self.acknowledge(if has_crashed { "crash" } else { "ack" });
            }
            Command::Turn(eighths) => {
                self.heading = (self.heading + eighths) % 8;
                self.scoring.add_turn();
                self.come_to_rest();
                self.acknowledge("ack");
            }
            Command::WasReset => self.say(false),
            Command::Reset => {
                (self.position, self.heading) = (START, 0);
                self.scoring.reset();
                self.acknowledge("ack");
            }
            Command::Score => self.say(self.scoring.score()),
            Command::Statistic(scope, statistic) => {
                self.say(self.scoring.statistic(scope, statistic).unwrap_or(-1.0));
            }
            Command::Draw(drawing) => self.recorder.iter_mut().for_each(|recorder| recorder.draw(drawing)),
            Command::Ranges => {
                for heading in 0..8 {
                    self.say(if heading > 0 { " " } else { "" });
                    self.say(self.maze.ray(self.position, heading).count());
                }
            }
        }
    }

    fn say(&mut self, reply: impl Display) {
        // Writing to a string cannot fail.
        let _ = write!(self.reply, "{reply}");
    }

    /// Replies to an action, which is one step of a replay.
    fn acknowledge(&mut self, reply: &str) {
        self.reply.push_str(reply);
        if let Some(recorder) = &mut self.recorder {
            let action =
                text::shortened(&self.last_line, 30) + if reply == "crash" { " (crash)" } else { "" };
            recorder.act(action, self.position, self.heading, self.scoring.total.cost());
        }
    }

    /// How many of the next `wanted` half steps are free. If a wall cuts them short, the mouse has now sensed it.
    fn free_half_steps(&mut self, heading: Heading, wanted: usize) -> usize {
        let ray = self.maze.ray(self.position, heading).take(wanted);
        let (free, last) = ray.fold((0, self.position), |(free, _), position| (free + 1, position));
        let obstacle = step(last, heading);
        if let Some(recorder) = self.recorder.as_mut().filter(|_| free < wanted && is_edge(obstacle)) {
            recorder.sense(obstacle);
        }
        free
    }

    /// False for a crash.
    fn move_forward(&mut self, half_steps: usize) -> bool {
        let free = self.free_half_steps(self.heading, half_steps);
        if free == 0 {
            return false;
        }
        if cell_of(self.position) == [0, 0] {
            self.scoring.start_run();
            self.stops = vec![self.maze.place_of(START)];
        }
        self.scoring.add_move(half_steps as u64);
        for _ in 0..free {
            let (from, to) = (self.position, step(self.position, self.heading));
            let [x, y] = [0, 1].map(|axis| (from[axis] + to[axis]) / 4);
            self.explored[(x + self.maze.size.width * y) as usize] = true;
            self.position = to;
        }
        self.stops.push(self.maze.place_of(self.position));
        self.come_to_rest();
        free == half_steps
    }

    fn come_to_rest(&mut self) {
        if self.maze.is_goal(self.position) {
            if self.scoring.finish_run() {
                self.best_stops = Some(self.stops.clone());
            }
        } else if cell_of(self.position) == [0, 0] {
            self.scoring.drop_run();
        }
    }

    /// Which of the lab's limits the mouse has reached, if any.
    fn limit_reached(&self) -> Option<String> {
        let cells = self.explored.len();
        if self.replies >= REPLIES_PER_CELL * cells {
            return Some(format!(
                "it did not exit, and was stopped after {} replies, {REPLIES_PER_CELL} for each cell",
                self.replies
            ));
        }
        (self.silent_lines >= SILENT_LINES_PER_CELL * cells).then(|| {
            let (count, last) = (self.silent_lines, quoted(&self.last_line));
            format!("it was stopped after {count} lines in a row that neither sense nor move, the last of them {last}")
        })
    }
}

fn quoted(line: &str) -> String {
    format!("`{}`", text::shortened(&line.replace(char::is_control, " "), 60))
}

impl Simulation for Simulator<'_> {
    fn request(&mut self, line: &str) -> Response<'_> {
        self.stop = self.stop.take().or_else(|| self.limit_reached());
        if self.stop.is_some() {
            return Response::Stop;
        }
        let line = line.trim_end_matches('\r');
        line.clone_into(&mut self.last_line);
        self.reply.clear();
        let command = command::parse(line);
        match command {
            Some(command) => self.carry_out(command),
            None if line.trim().is_empty() => {}
            None => {
                self.ignored.get_or_insert_with(|| (0, quoted(line))).0 += 1;
                line.clone_into(self.unanswered.get_or_insert_default());
            }
        }
        // Asking for the ranges is not counted, so that a mouse reaches its limit alike with an SDK and without.
        if self.reply.is_empty() || command == Some(Command::Ranges) {
            self.silent_lines += 1;
        } else {
            (self.replies, self.silent_lines, self.unanswered) = (self.replies + 1, 0, None);
        }
        if self.reply.is_empty() { Response::NoReply } else { Response::Reply(&self.reply) }
    }

    fn progress(&self) -> String {
        let ([x, y], replies) = (cell_of(self.position), text::count(self.replies, "answered command"));
        let centre = if self.scoring.best_run.is_some() { "had reached" } else { "had not reached" };
        match &self.unanswered {
            _ if self.replies + self.silent_lines == 0 => "it had sent no command".to_owned(),
            Some(line) => {
                format!("it seems to be waiting for a reply to {}, which is not a command", quoted(line))
            }
            None => format!(
                "it was in cell {x},{y} after {replies}, and {centre} the centre; its last command was {}",
                quoted(&self.last_line)
            ),
        }
    }

    fn may_end(&self) -> bool {
        self.scoring.best_run.is_some() && self.unanswered.is_none()
    }

    fn finish(self: Box<Self>) -> Scorecard {
        let (total, best_run) = (self.scoring.total, self.scoring.best_run.map(|run| run.cost()));
        let best_possible = self.maze.best_run().map(|(_, cost)| *cost);
        let excess = best_run.zip(best_possible).map(|(run, possible)| (run - possible) / possible.max(1.0));
        let figures = [
            ("turns", Some(total.turns)),
            ("distance", Some(total.distance)),
            ("crashes", Some(self.crashes as f64)),
            ("cells_explored", Some(self.explored.iter().filter(|&&is_explored| is_explored).count() as f64)),
            ("best_run", best_run),
            ("best_possible_run", best_possible),
            ("best_run_excess_percent", excess.map(|share| 100.0 * share)),
        ];
        let ignored = self.ignored.map(|(count, first)| {
            format!("it sent {} with no valid command, the first of them {first}", text::count(count, "line"))
        });
        let mut warnings: Vec<String> = self.stop.into_iter().chain(ignored).collect();
        let failure = best_run.is_none().then(|| {
            let [x, y] = cell_of(self.position);
            let causes: String = warnings.drain(..).map(|cause| format!("; {cause}")).collect();
            format!("it never reached the centre, and ended in cell {x},{y}{causes}")
        });
        Scorecard {
            score: self.scoring.score(),
            path: self.best_stops.unwrap_or(self.stops),
            cost: best_run.map(exact_cost),
            excess,
            failure,
            warnings,
            mistake: self.first_crash,
            is_conclusive: self.knows_size || self.maze.size == CLASSIC,
            figures: figures
                .into_iter()
                .filter_map(|(name, value)| Some((name.to_owned(), value?)))
                .collect(),
            recording: self.recorder.map(Recorder::finish).unwrap_or_default(),
        }
    }
}
