//! Reading pictures.

use std::io::Cursor;

use image::{GrayImage, ImageFormat, Luma};
use png::{BitDepth, ColorType};

use super::*;

/// Its middle rows are alike, so a reader that merges equal rows would shorten the path.
const BLOCKS: &str = "\
# #######
#   #   #
### # # #
# #   # #
# ##### #
# #   # #
# # # # #
# # # # #
# # # # #
#   #   #
####### #";

/// With walls and passages of these thicknesses across and down, and a white margin.
fn drawn(blocks: &str, thickness: [[usize; 2]; 2], margin: usize) -> GrayImage {
    let rows: Vec<&[u8]> = blocks.lines().map(str::as_bytes).collect();
    let lines = |count: usize, thickness: [usize; 2]| -> Vec<Option<usize>> {
        let blocks = (0..count).flat_map(|block| vec![Some(block); thickness[block % 2]]);
        vec![None; margin].into_iter().chain(blocks).chain(vec![None; 2 * margin]).collect()
    };
    let (xs, ys) = (lines(rows[0].len(), thickness[0]), lines(rows.len(), thickness[1]));
    GrayImage::from_fn(xs.len() as u32, ys.len() as u32, |x, y| match xs[x as usize].zip(ys[y as usize]) {
        Some((x, y)) if rows[y][x] == b'#' => Luma([0]),
        _ => Luma([255]),
    })
}

fn encoded(picture: &GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::DynamicImage::from(picture.clone()).to_rgb8().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Where the colour type allows, the floor is transparent black.
fn png(picture: &GrayImage, colour: ColorType, depth: BitDepth) -> Vec<u8> {
    let sample = |is_floor: bool| match colour {
        ColorType::Grayscale | ColorType::Rgb => vec![is_floor; colour.samples()],
        ColorType::Indexed => vec![false],
        ColorType::GrayscaleAlpha | ColorType::Rgba => {
            [vec![false; colour.samples() - 1], vec![!is_floor]].concat()
        }
    };
    let mut data = Vec::new();
    for row in picture.rows() {
        let mut bits = Vec::new();
        for is_floor in row.map(|pixel| pixel[0] > 0) {
            bits.extend(sample(is_floor).into_iter().flat_map(|bit| vec![bit; depth as usize]));
            if colour == ColorType::Indexed {
                *bits.last_mut().unwrap() = !is_floor;
            }
        }
        data.extend(
            bits.chunks(8)
                .map(|byte| (0..).zip(byte).map(|(at, &bit)| u8::from(bit) << (7 - at)).sum::<u8>()),
        );
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(&[0, 0, 0, 20, 30, 160][..]);
        encoder.set_trns(&[0][..]);
    }
    encoder.write_header().unwrap().write_image_data(&data).unwrap();
    bytes
}

#[test]
fn every_colour_type_depth_margin_and_scale_gives_the_same_maze() {
    use BitDepth::{Eight, Four, One, Sixteen, Two};
    let kinds: [(ColorType, &[BitDepth]); 5] = [
        (ColorType::Grayscale, &[One, Two, Four, Eight, Sixteen]),
        (ColorType::Indexed, &[One, Two, Four, Eight]),
        (ColorType::Rgb, &[Eight, Sixteen]),
        (ColorType::GrayscaleAlpha, &[Eight, Sixteen]),
        (ColorType::Rgba, &[Eight, Sixteen]),
    ];
    let expected = read(BLOCKS);
    assert_eq!(cost(&expected), Some(20));
    for thickness in
        [[[1, 1]; 2], [[3, 3]; 2], [[1, 2]; 2], [[1, 9]; 2], [[2, 7]; 2], [[5, 2]; 2], [[2, 8], [1, 5]]]
    {
        for margin in [0, 1, 4] {
            let picture = drawn(BLOCKS, thickness, margin);
            let pngs =
                kinds.iter().flat_map(|&(colour, depths)| depths.iter().map(move |&depth| (colour, depth)));
            let others = [ImageFormat::Bmp, ImageFormat::Gif].map(|format| encoded(&picture, format));
            for file in pngs.map(|(colour, depth)| png(&picture, colour, depth)).chain(others) {
                assert_eq!(read(file).hash(), expected.hash(), "{thickness:?} {margin}");
            }
        }
    }
}

#[test]
fn half_bright_is_floor() {
    let mut picture = drawn(BLOCKS, [[1, 1]; 2], 0);
    picture.pixels_mut().for_each(|pixel| pixel[0] = if pixel[0] == 0 { 127 } else { 128 });
    assert_eq!(read(encoded(&picture, ImageFormat::Png)).hash(), read(BLOCKS).hash());
}

#[test]
fn a_picture_with_no_gap_asks_for_the_ends() {
    let closed = BLOCKS.replacen("# #", "###", 1).replace("####### #", "#########");
    let instance = read(encoded(&drawn(&closed, [[1, 4]; 2], 2), ImageFormat::Png));
    assert!(instance.queries.is_empty());
    assert!(
        instance
            .no_query_cause
            .unwrap()
            .contains("no gap rather than 2; give the start and the goal with --from and --to")
    );
}

#[test]
fn a_blank_cut_or_huge_picture_is_refused() {
    assert_eq!(
        refusal(encoded(&drawn(" ", [[1, 1]; 2], 3), ImageFormat::Png)),
        "file: no pixel is dark enough to be a wall"
    );
    let mut bmp = encoded(&drawn(BLOCKS, [[1, 1]; 2], 0), ImageFormat::Bmp);
    assert!(refusal(&bmp[..100]).starts_with("file: the picture cannot be read"));
    bmp[18..26].copy_from_slice(&[20_000u32.to_le_bytes(); 2].concat());
    assert!(refusal(bmp).starts_with("file: 20000x20000 is past the limit"));
}
