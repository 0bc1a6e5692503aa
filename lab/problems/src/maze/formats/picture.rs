//! Pictures: dark pixels are walls.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, Rgba};
use pathlab_core::{Fit, Loaded, Size, Source, limits};

use super::{blocks::Blocks, gaps::Marks};

fn format(bytes: &[u8]) -> Option<ImageFormat> {
    match image::guess_format(bytes).ok()? {
        format @ (ImageFormat::Png | ImageFormat::Gif) => Some(format),
        // Text too may begin with "BM", but not go on to a header's length.
        ImageFormat::Bmp if bytes.get(15..18) == Some(&[0; 3]) => Some(ImageFormat::Bmp),
        _ => None,
    }
}

pub fn fit(source: &Source) -> Fit {
    if format(source.bytes()).is_some() { Fit::Exact } else { Fit::No }
}

pub fn read(source: &Source) -> Result<Loaded> {
    let pixels =
        cropped(pixels(source)?).ok_or_else(|| source.whole_error("no pixel is dark enough to be a wall"))?;
    Ok(reduced(pixels).instance(&Marks::default()).into())
}

/// A block for each pixel.
pub fn pixels(source: &Source) -> Result<Blocks> {
    let picture = decode(source.bytes()).map_err(|cause| source.whole_error(cause))?;
    let floor = picture.pixels().map(|(_, _, colour)| is_light(colour)).collect();
    Ok(Blocks { size: Size::flat(picture.width(), picture.height()), floor })
}

fn decode(bytes: &[u8]) -> Result<DynamicImage> {
    let format = format(bytes).context("this is not a PNG, BMP or GIF picture")?;
    let damaged = |cause| anyhow::anyhow!("the picture cannot be read: {cause}");
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Size::new(width.into(), height.into(), 1)?;
    let limit = limits::FILE_BYTES;
    ensure!(decoder.total_bytes() <= limit, "unpacked, the picture is past the limit of {} MiB", limit >> 20);
    DynamicImage::from_decoder(decoder).map_err(damaged)
}

/// Whether a colour, laid over white, is at least half bright by the weights of ITU-R BT.601.
fn is_light(Rgba([red, green, blue, alpha]): Rgba<u8>) -> bool {
    const WHITE: u32 = 255_000;
    let luma = 299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue);
    2 * (WHITE - luma) * u32::from(alpha) <= WHITE * 255
}

/// The least rectangle that holds every wall, if there is one.
fn cropped(pixels: Blocks) -> Option<Blocks> {
    let walled = || (0..).zip(pixels.rows()).filter(|(_, row)| row.contains(&false));
    let (top, bottom) = (walled().next()?.0, walled().last()?.0);
    let left = walled().filter_map(|(_, row)| row.iter().position(|floor| !floor)).min()? as u32;
    let right = walled().filter_map(|(_, row)| row.iter().rposition(|floor| !floor)).max()? as u32;
    Some(pixels.select(&Vec::from_iter(left..=right), &Vec::from_iter(top..=bottom)))
}

/// The thinnest wall and the narrowest passage that lines in one direction cross.
struct Gauge {
    wall: usize,
    passage: usize,
}

impl Gauge {
    fn of(lines: impl Iterator<Item = impl AsRef<[bool]>>) -> Self {
        let mut gauge = Self { wall: usize::MAX, passage: usize::MAX };
        for line in lines {
            let mut runs = line.as_ref().chunk_by(|a, b| a == b).enumerate().peekable();
            while let Some((index, run)) = runs.next() {
                if !run[0] {
                    gauge.wall = gauge.wall.min(run.len());
                } else if index > 0 && runs.peek().is_some() {
                    gauge.passage = gauge.passage.min(run.len());
                }
            }
            if gauge.passage == 1 {
                break;
            }
        }
        gauge
    }

    /// One line for each block, given whether each line repeats the one before. Blocks are as thick as a wall and as
    /// a passage by turns, so a band of equal lines that is exactly as thick as several blocks counts as several.
    fn sample(&self, count: u32, repeats: impl Fn(u32) -> bool) -> Vec<u32> {
        let (mut lines, mut first) = (Vec::new(), 0);
        for end in (1..=count).filter(|&line| line == count || !repeats(line)) {
            let (thickness, mut filled, mut blocks) = ((end - first) as usize, 0usize, 0);
            while filled < thickness {
                filled = filled.saturating_add([self.wall, self.passage][(lines.len() + blocks) % 2]);
                blocks += 1;
            }
            lines.extend(std::iter::repeat_n(first, if filled == thickness { blocks } else { 1 }));
            first = end;
        }
        lines
    }
}

/// The picture's blocks, if every passage is at least two pixels wide; otherwise its pixels.
fn reduced(pixels: Blocks) -> Blocks {
    let Size { width, height, .. } = pixels.size;
    let row = |y: u32| &pixels.floor[(y * width) as usize..][..width as usize];
    let distinct_rows: Vec<u32> = (0..height).filter(|&y| y == 0 || row(y) != row(y - 1)).collect();
    let mut across = Gauge::of(distinct_rows.iter().map(|&y| row(y)));
    if across.passage == 1 {
        return pixels;
    }
    let column_repeats =
        |x| distinct_rows.iter().all(|&y| pixels.is_floor(x, y) == pixels.is_floor(x - 1, y));
    let column = |x| (0..height).map(|y| pixels.is_floor(x, y)).collect::<Vec<_>>();
    let mut down = Gauge::of((0..width).filter(|&x| x == 0 || !column_repeats(x)).map(column));
    let (wall, passage) = (across.wall.min(down.wall), across.passage.min(down.passage));
    if passage == 1 || passage == usize::MAX {
        return pixels;
    }
    // Blocks are square, unless the picture was plainly stretched.
    let stretched = across.passage.max(down.passage) < 3 * passage && across.wall.max(down.wall) < 3 * wall;
    if !stretched {
        (across, down) = (Gauge { wall, passage }, Gauge { wall, passage });
    }
    pixels.select(&across.sample(width, column_repeats), &down.sample(height, |y| row(y) == row(y - 1)))
}
