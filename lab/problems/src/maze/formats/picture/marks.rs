//! The start and the goals of a picture: small patches of strong colour.

use pathlab_core::{Meaning, Place, Size, Symbol, text};

use super::{
    colours::{Rgb, by_brightness},
    reduce::Reduced,
};
use crate::{
    maze::formats::outline::Rectangle,
    shared::table::{Marks, Table},
};

/// A colour with more patches than this draws something else, such as scattered obstacles.
const MOST_MARKS: usize = 24;

/// What a strong colour may stand for. `Start` and `Goal` are those that the legend names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start,
    Goal,
    Red,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Role {
    pub const HUES: [Self; 5] = [Self::Red, Self::Yellow, Self::Green, Self::Blue, Self::Purple];

    /// `None` for a colour that is near grey.
    pub fn of_colour(colour: Rgb) -> Option<Self> {
        let [red, green, blue] = colour.map(i32::from);
        let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
        let chroma = Some(high - low).filter(|&chroma| chroma >= 80)?;
        let degrees = match high {
            _ if high == red => 60 * (green - blue) / chroma,
            _ if high == green => 120 + 60 * (blue - red) / chroma,
            _ => 240 + 60 * (red - green) / chroma,
        };
        Some(match degrees.rem_euclid(360) {
            20..75 => Self::Yellow,
            75..170 => Self::Green,
            170..265 => Self::Blue,
            265..335 => Self::Purple,
            _ => Self::Red,
        })
    }
}

/// Pixels of one role that touch.
pub struct Patch {
    role: Role,
    /// That of its middle.
    colour: Rgb,
    extent: Rectangle,
    pixels: usize,
}

impl Patch {
    fn middle(&self) -> [u32; 2] {
        [self.extent.left.midpoint(self.extent.right), self.extent.top.midpoint(self.extent.bottom)]
    }
}

/// The patches that are marks, and their roles. `roles` and `colours` have an entry for each of the table's symbols.
pub fn find(table: &Table, roles: &[Option<Role>], colours: &[Rgb]) -> (Vec<Patch>, Vec<Role>) {
    if roles.iter().all(Option::is_none) {
        return (Vec::new(), Vec::new());
    }
    let Size { width, height, .. } = table.size;
    let mut patches = patches(table, roles, colours);
    let is_small = |patch: &Patch| {
        let Rectangle { left, top, right, bottom } = patch.extent;
        3 * (right - left).max(bottom - top) < width.max(height)
    };
    let is_dark = |code: usize| by_brightness(colours[code]) == Meaning::Wall;
    let marks_floor = |&role: &Role| {
        let own = || patches.iter().filter(|patch| patch.role == role);
        // Compression leaves specks of colour round a mark.
        let largest = own().map(|patch| patch.pixels).max().unwrap_or(0);
        let is_only_ink = (0..roles.len()).any(is_dark)
            && (0..roles.len()).all(|code| !is_dark(code) || roles[code] == Some(role));
        own().all(is_small)
            && own().filter(|patch| 8 * patch.pixels > largest).count() <= MOST_MARKS
            && !is_only_ink
    };
    let marked: Vec<Role> =
        Role::HUES.into_iter().filter(marks_floor).chain([Role::Start, Role::Goal]).collect();
    patches.retain(|patch| marked.contains(&patch.role));
    (patches, marked)
}

fn patches(table: &Table, roles: &[Option<Role>], colours: &[Rgb]) -> Vec<Patch> {
    let Size { width, height, .. } = table.size;
    let index = |[x, y]: [u32; 2]| x as usize + y as usize * width as usize;
    let mut unseen: Vec<Option<Role>> = table.codes().map(|code| roles[code]).collect();
    let (mut patches, mut counts) = (Vec::new(), [0; 7]);
    for first @ [x, y] in (0..height).flat_map(|y| (0..width).map(move |x| [x, y])) {
        let Some(role) = unseen[index(first)].take() else { continue };
        let (mut extent, mut pixels) = (Rectangle { left: x, top: y, right: x, bottom: y }, 0);
        let mut queue = std::collections::VecDeque::from([first]);
        while let Some([x, y]) = queue.pop_front() {
            pixels += 1;
            extent = Rectangle {
                left: extent.left.min(x),
                right: extent.right.max(x),
                bottom: extent.bottom.max(y),
                ..extent
            };
            let rows = y.saturating_sub(1)..height.min(y + 2);
            let near = rows.flat_map(|y| (x.saturating_sub(1)..width.min(x + 2)).map(move |x| [x, y]));
            queue.extend(near.filter(|&at| unseen[index(at)].take_if(|other| *other == role).is_some()));
        }
        let mut patch = Patch { role, colour: colours[table.code(index(first))], extent, pixels };
        let middle = table.code(index(patch.middle()));
        if roles[middle] == Some(role) {
            patch.colour = colours[middle];
        }
        // A photograph has millions, and far fewer show that the colour is no mark.
        counts[role as usize] += 1;
        if counts[role as usize] <= 100_000 {
            patches.push(patch);
        }
    }
    patches
}

/// The marks inside the outer wall, as blocks, and the colours that were taken for them. Green is the start and red a
/// goal, and another colour stands in for one that is missing.
pub fn place(
    patches: &[Patch],
    wall: Rectangle,
    reduced: &Reduced,
    warnings: &mut Vec<String>,
) -> (Marks, Vec<(Rgb, Meaning)>) {
    let is_said = |patch: &Patch| matches!(patch.role, Role::Start | Role::Goal);
    let (inside, outside): (Vec<&Patch>, Vec<&Patch>) =
        patches.iter().partition(|patch| wall.contains(patch.middle()));
    if let Some(patch) = outside.iter().max_by_key(|patch| patch.pixels) {
        warnings
            .push(format!("the patch of {} outside the outer wall is ignored", Symbol::Colour(patch.colour)));
    }
    let largest = inside.iter().map(|patch| patch.pixels).max().unwrap_or(0);
    let block =
        |patch: &Patch| reduced.floor_near([patch.middle()[0] - wall.left, patch.middle()[1] - wall.top]);
    let whole = inside.into_iter().filter(|patch| is_said(patch) || 8 * patch.pixels > largest);
    let found: Vec<(&Patch, Place)> = whole.filter_map(|patch| Some((patch, block(patch)?))).collect();
    let with = |role| found.iter().copied().filter(move |(patch, _)| patch.role == role).collect::<Vec<_>>();
    let either =
        |said, usual| Some(with(said)).filter(|found| !found.is_empty()).unwrap_or_else(|| with(usual));
    let mut ends =
        [(Meaning::Start, either(Role::Start, Role::Green)), (Meaning::Goal, either(Role::Goal, Role::Red))];

    let taken: Vec<Role> = ends.iter().filter_map(|(_, found)| Some(found.first()?.0.role)).collect();
    let mut others = found.iter().copied().filter(|(patch, _)| !taken.contains(&patch.role));
    let stand_in = others.clone().count() == 2 - taken.len();
    for (meaning, found) in ends.iter_mut().filter(|(_, found)| stand_in && found.is_empty()) {
        found.extend(others.next());
        let colour = Symbol::Colour(found[0].0.colour);
        warnings.push(format!(
            "the patch of {colour} is taken for the {meaning}; if it is not, add --legend '{colour}=floor'"
        ));
    }
    if let Some((patch, _)) = others.next() {
        let colour = Symbol::Colour(patch.colour);
        warnings.push(format!(
            "the patch of {colour} is read as floor; --legend '{colour}=start' or goal or wall says otherwise"
        ));
    }
    let [(_, mut starts), (_, goals)] = ends;
    starts.dedup_by_key(|&mut (_, place)| place);
    if starts.len() > 1 {
        let (patches, colour) = (text::count(starts.len(), "mark"), Symbol::Colour(starts[0].0.colour));
        warnings.push(format!("{patches} have the start's colour {colour}, so they are read as floor; --from and --to give the start and the goal"));
        starts.clear();
    }
    let colours = [(starts.first(), Meaning::Start), (goals.first(), Meaning::Goal)];
    let colours =
        colours.into_iter().filter_map(|(found, meaning)| Some((found?.0.colour, meaning))).collect();
    let mut marks = Marks {
        start: starts.first().map(|&(_, place)| place),
        goals: goals.iter().map(|&(_, place)| place).collect(),
    };
    marks.goals.sort_unstable();
    marks.goals.dedup();
    (marks, colours)
}
