//! Pictures of boards, as SVG and PNG.

use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, ensure};
use pathlab_core::limits;
use resvg::{tiny_skia, usvg};

use crate::colour;

pub struct Picture {
    pub width: f32,
    pub height: f32,
    /// The distance between the middles of two neighbouring cells.
    pub pitch: f32,
    /// SVG elements, in the units of `width` and `height`.
    pub body: String,
}

impl Picture {
    pub fn svg(&self) -> String {
        let (Self { width, height, body, .. }, paper) = (self, colour::PAPER);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"DejaVu Sans, Verdana, sans-serif\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{paper}\"/>\n{body}\n</svg>\n"
        )
    }

    /// At two pixels to the unit, or fewer if the picture would be huge.
    pub fn png(&self) -> Result<Vec<u8>> {
        let scale = (36e6 / (self.width * self.height)).sqrt().min(2.0);
        Ok(render(&self.svg(), (self.width * scale).ceil() as u32)?.encode_png()?)
    }
}

/// Parses our own SVG, with the font that the program carries.
pub fn parse(svg: &str) -> Result<usvg::Tree> {
    static FONTS: LazyLock<Arc<usvg::fontdb::Database>> = LazyLock::new(|| {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts.load_font_data(dejavu::sans::bold().to_vec());
        fonts.set_sans_serif_family("DejaVu Sans");
        Arc::new(fonts)
    });
    let options =
        usvg::Options { font_family: "DejaVu Sans".into(), fontdb: FONTS.clone(), ..Default::default() };
    Ok(usvg::Tree::from_str(svg, &options)?)
}

/// Renders SVG on white, at a width in pixels. The file is small, and may state its resolution.
pub fn compact_png(svg: &str, width: u32, dots_per_inch: Option<f64>) -> Result<Vec<u8>> {
    let (pixels, mut file) = (render(svg, width)?, Vec::new());
    // The colours are premultiplied, so white shows through by what the alpha lacks.
    let on_white = |pixel: &[u8]| [0, 1, 2].map(|part| pixel[part].saturating_add(u8::MAX - pixel[3]));
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Default);
    let dots_per_metre = dots_per_inch.map(|dots| (dots / 0.0254).round() as u32);
    encoder.set_pixel_dims(dots_per_metre.map(|dots| png::PixelDimensions {
        xppu: dots,
        yppu: dots,
        unit: png::Unit::Meter,
    }));
    encoder.write_header()?.write_image_data(&Vec::from_iter(pixels.data().chunks(4).flat_map(on_white)))?;
    Ok(file)
}

fn render(svg: &str, width: u32) -> Result<tiny_skia::Pixmap> {
    let tree = parse(svg)?;
    let scale = width as f32 / tree.size().width();
    let height = (tree.size().height() * scale).ceil() as u32;
    let limit = limits::DRAWN_PIXELS;
    ensure!(
        u64::from(width) * u64::from(height) <= limit,
        "{width}x{height} is past the limit of {limit} pixels"
    );
    let mut pixels = tiny_skia::Pixmap::new(width, height).context("the picture has no area")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}
