//! One passage through a flat sheet of square cells.

use pathlab_sdk::{
    Silent, Unsupported,
    maze::{MazeDraft, cell::*},
};

use crate::{Backtracker, cells::Cells, sets::Sets};

/// Carves the passage from the sheet's first cell. In a shape, the cells that it cannot take in become absent.
pub fn carve(sheet: &mut Cells, seed: u64, crossings: f64) -> Result<(), Unsupported> {
    let [width, height, _] = sheet.size;
    let shaped = sheet.bytes.contains(&ABSENT);
    if width.min(height) == 1 && !shaped {
        for cell in 1..width * height {
            sheet.flip(cell, if width == 1 { NORTH } else { WEST }, &mut Silent);
        }
        return Ok(());
    }
    // The blocks of 2×2 cells leave out the first column or row of an odd size.
    let (half, margin) = ([width / 2, height / 2, 1], [width % 2, height % 2]);
    let corner = |x, y| 2 * x + margin[0] + (2 * y + margin[1]) * width;
    let corners = || (0..half[1]).flat_map(move |y| (0..half[0]).map(move |x| corner(x, y)));
    let quarters =
        |corner: u32| [corner, corner + 1, corner + width, corner + width + 1].map(|cell| cell as usize);
    let mut blocks = vec![0; (half[0] * half[1]) as usize];
    if shaped {
        for (block, corner) in blocks.iter_mut().zip(corners()) {
            *block = quarters(corner).iter().fold(0, |absent, &cell| absent | sheet.bytes[cell]);
        }
        keep_largest_piece(&mut blocks, half[0] as usize)?;
    }
    let params = [("crossings", &*crossings.to_string())];
    MazeDraft::fill::<Backtracker>(sheet.topology, half, &mut blocks, seed, &params, &mut Silent)?;

    for (&block, corner) in blocks.iter().zip(corners()).filter(|&(&block, _)| block != ABSENT) {
        for (cell, byte) in quarters(corner).into_iter().zip(LANES[usize::from(block)]) {
            sheet.bytes[cell] = byte;
        }
    }
    for y in 0..half[1] * margin[0] {
        detour(sheet, corner(0, y), SOUTH, WEST);
    }
    for x in 0..half[0] * margin[1] {
        detour(sheet, corner(x, 0), EAST, NORTH);
    }
    cut_loop(sheet);
    sheet.bytes.iter_mut().for_each(|byte| *byte = if *byte == 0 { ABSENT } else { *byte });
    Ok(())
}

/// The four cells of each kind of block. A lane runs out through an open side, and along a closed one.
static LANES: [[u8; 4]; 64] = {
    const fn lane(block: u8, side: u8, along: u8) -> u8 {
        if block & side == 0 { along } else { side }
    }
    let mut lanes = [[0; 4]; 64];
    let mut block = 0;
    while block < 64 {
        lanes[block as usize] = if block >= UNDER_NORTH_SOUTH {
            [block; 4]
        } else {
            [
                lane(block, NORTH, EAST) | lane(block, WEST, SOUTH),
                lane(block, NORTH, WEST) | lane(block, EAST, SOUTH),
                lane(block, SOUTH, EAST) | lane(block, WEST, NORTH),
                lane(block, SOUTH, WEST) | lane(block, EAST, NORTH),
            ]
        };
        block += 1;
    }
    lanes
};

fn keep_largest_piece(blocks: &mut [u8], width: usize) -> Result<(), Unsupported> {
    let mut pieces = Sets::new(blocks.len());
    let present = || (0..blocks.len()).filter(|&block| blocks[block] != ABSENT);
    for block in present() {
        let earlier = [(block % width > 0).then(|| block - 1), block.checked_sub(width)];
        for other in earlier.into_iter().flatten().filter(|&other| blocks[other] != ABSENT) {
            pieces.join(block, other);
        }
    }
    let roots = present().map(|block| {
        let root = pieces.find(block);
        (pieces.size(root), root)
    });
    let Some((_, largest)) = roots.max() else {
        return Err(Unsupported::because(
            "the passage needs blocks of 2x2 cells, and the mask is too thin for any",
        ));
    };
    for (block, byte) in blocks.iter_mut().enumerate() {
        *byte = if pieces.find(block) == largest { 0 } else { ABSENT };
    }
    Ok(())
}

/// Bends the step from a cell outwards, through the two cells of the margin beside it.
fn detour(sheet: &mut Cells, cell: u32, along: u8, out: u8) {
    let other = sheet.beyond(cell, along);
    let free = |cell| sheet.bytes[sheet.beyond(cell, out) as usize] == 0;
    if sheet.bytes[cell as usize] & along != 0 && free(cell) && free(other) {
        for (cell, side) in [(cell, along), (cell, out), (other, out), (sheet.beyond(cell, out), along)] {
            sheet.flip(cell, side, &mut Silent);
        }
    }
}

/// Opens the loop at its first cell, and leads it into the corner that two odd sides leave over.
fn cut_loop(sheet: &mut Cells) {
    let first = sheet.bytes.iter().position(|&byte| byte & !ABSENT != 0).unwrap_or_default() as u32;
    sheet.flip(first, SOUTH, &mut Silent);
    if first == 1 && sheet.bytes[0] == 0 {
        sheet.flip(first, WEST, &mut Silent);
    }
}
