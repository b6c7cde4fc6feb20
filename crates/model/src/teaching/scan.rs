//! Reading QR codes from a camera's picture.

use rqrr::PreparedImage;

/// The text of every code in a picture of four bytes a pixel: red, green, blue and alpha.
pub fn read_codes(width: usize, pixels: &[u8]) -> Vec<String> {
    let height = (pixels.len() / 4).checked_div(width).unwrap_or(0);
    if height == 0 {
        return Vec::new();
    }
    // Green has most of a picture's detail.
    let brightness = |x, y| pixels[(y * width + x) * 4 + 1];
    let mut picture = PreparedImage::prepare_from_greyscale(width, height, brightness);
    let grids = picture.detect_grids();
    grids
        .iter()
        .filter_map(|grid| Some(grid.decode().ok()?.1))
        .collect()
}
