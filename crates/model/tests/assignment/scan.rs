//! QR codes in a camera's picture.

use nimtower_core::random::Random;
use nimtower_model::teaching::scan::read_codes;

use crate::qr_modules::modules;
use crate::sample;

const WIDTH: usize = 560;
/// Of the code with its border, in pixels.
const SIDE: f32 = 380.0;

/// A noisy picture of a code that is turned by `angle`, and whose right side is nearer by `slant`.
fn photograph(link: &str, angle: f32, slant: f32) -> Vec<u8> {
    let (size, modules) = modules(link);
    let ((sin, cos), mut random) = (angle.sin_cos(), Random::new(1));
    let pixel = |at: usize| {
        let [right, down] = [at % WIDTH, at / WIDTH].map(|it| it as f32 - WIDTH as f32 / 2.0);
        let turned = [right * cos + down * sin, down * cos - right * sin];
        let [x, y] = turned.map(|it| (it / (SIDE + slant * right) + 0.5) * size as f32);
        let is_inside = [x, y].iter().all(|it| (0.0..size as f32).contains(it));
        let shade = if is_inside { modules[y as usize * size + x as usize] } else { 110 };
        [shade + random.below(30) as u8; 4]
    };
    (0..WIDTH * WIDTH).flat_map(pixel).collect()
}

#[test]
fn a_scanner_reads_a_link_that_is_held_askew() {
    let link = format!("https://example.org/#/assignment?tasks={}", sample());
    for link in [link.repeat(4), link] {
        for (angle, slant) in [(0.0, 0.0), (0.08, 0.1), (0.7, 0.0), (3.0, 0.05)] {
            assert_eq!(
                read_codes(WIDTH, &photograph(&link, angle, slant)),
                [link.as_str()],
                "{angle} {slant}"
            );
        }
    }
}

#[test]
fn a_picture_without_a_code_gives_nothing() {
    let mut random = Random::new(2);
    for (width, grain) in [(0, 1), (1, 1), (17, 1), (200, 2), (200, 3), (200, 5)] {
        let shades = Vec::from_iter((0..=width * width).map(|_| 255 * random.below(2) as u8));
        let pixel = |at: usize| [shades[at / width / grain * width + at % width / grain]; 4];
        assert!(read_codes(width, &Vec::from_iter((0..width * width).flat_map(pixel))).is_empty());
    }
}
