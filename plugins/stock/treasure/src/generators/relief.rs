//! A landscape's heights: layers of gradient noise, each with half the wavelength and about half the height of the
//! last (Perlin, 1985). It only adds, multiplies and divides, so every machine gets the same bits.

use pathlab_sdk::Rng;

/// A height for each tile. `span` is the longest wavelength, in tiles.
pub fn heights(width: usize, height: usize, span: f64, rng: &mut Rng) -> Vec<f32> {
    /// The distance between columns of hexagons, for a distance of 1 between rows.
    const COLUMN: f64 = 0.866;
    let mut heights = vec![0.0; width * height];
    let (mut wavelength, mut amplitude) = (span, 1.0);
    for _ in 0..6 {
        // The shift keeps the lattices of the layers from lining up.
        let (seed, shift) = (rng.bits(), [rng.fraction(), rng.fraction()]);
        for (row, heights) in heights.chunks_mut(width).enumerate() {
            let mut squares = [Square::new(seed, [0, 0]); 2];
            for (x, height) in heights.iter_mut().enumerate() {
                let across = x as f64 * COLUMN / wavelength + shift[0];
                let down = (2 * row + x % 2) as f64 * 0.5 / wavelength + shift[1];
                let (corner, square) = ([across as u32, down as u32], &mut squares[x % 2]);
                if square.corner != corner {
                    *square = Square::new(seed, corner);
                }
                let within = [across - f64::from(corner[0]), down - f64::from(corner[1])];
                *height += amplitude * square.height(within.map(|part| part as f32));
            }
        }
        (wavelength, amplitude) = (wavelength / 2.0, amplitude * 0.55);
        if wavelength < 2.0 {
            break;
        }
    }
    heights
}

/// One square of a layer's lattice, with a random slope at each corner.
#[derive(Clone, Copy)]
struct Square {
    corner: [u32; 2],
    slopes: [[f32; 2]; 4],
}

impl Square {
    fn new(seed: u64, corner: [u32; 2]) -> Self {
        let slopes = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[x, y]| {
            let bits = Rng::new(seed ^ u64::from(corner[0] + x) << 32 ^ u64::from(corner[1] + y)).bits();
            [bits as i16, (bits >> 16) as i16].map(|part| f32::from(part) / 32768.0)
        });
        Self { corner, slopes }
    }

    fn height(&self, [x, y]: [f32; 2]) -> f32 {
        let along = |corner: usize, x: f32, y: f32| self.slopes[corner][0] * x + self.slopes[corner][1] * y;
        let blend = |from: f32, to: f32, at: f32| from + (to - from) * at * at * (3.0 - 2.0 * at);
        let north = blend(along(0, x, y), along(1, x - 1.0, y), x);
        let south = blend(along(2, x, y - 1.0), along(3, x - 1.0, y - 1.0), x);
        blend(north, south, y)
    }
}
