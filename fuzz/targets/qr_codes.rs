//! A camera's picture. The input says how long a code's text is, how the code is held, and which
//! patches hide it, since raw pixels would hardly ever show a code.

#![no_main]

#[path = "../../crates/model/tests/assignment/qr_modules.rs"]
mod qr_modules;

use libfuzzer_sys::fuzz_target;
use nimtower_model::teaching::scan::read_codes;

fuzz_target!(|bytes: &[u8]| {
    if let [width, pixels @ ..] = bytes {
        read_codes(usize::from(*width), pixels);
    }
    let [length, turn, slant, zoom, right, down, stretch, patches @ ..] = bytes else { return };
    let text = "x".repeat(usize::from(*length) + 20);
    let (size, mut modules) = qr_modules::modules(&text);
    for &[x, y, extent, shade] in patches.as_chunks().0 {
        let span = |at: u8, extent: u8| (usize::from(at)..size).take(usize::from(extent) + 1);
        for row in span(y, extent >> 4) {
            span(x, extent & 15).for_each(|column| modules[row * size + column] = shade);
        }
    }

    let signed = |byte: &u8| f32::from(byte.cast_signed());
    let ((sin, cos), width) = ((signed(turn) / 40.0).sin_cos(), 4 * size);
    let pixel = |at: usize| {
        let x = (at % width) as f32 - width as f32 / 2.0 + signed(right);
        let y = (at / width) as f32 - width as f32 / 2.0 + signed(down);
        let scale = 3.0 + signed(zoom) / 64.0 + signed(slant) * x / 10_000.0;
        let turned = [x * cos + y * sin, (y * cos - x * sin) * (1.0 + signed(stretch) / 256.0)];
        let [x, y] = turned.map(|it| it / scale + size as f32 / 2.0);
        let is_inside = [x, y].iter().all(|it| (0.0..size as f32).contains(it));
        [if is_inside { modules[y as usize * size + x as usize] } else { 110 }; 4]
    };
    let pixels = Vec::from_iter((0..width * width).flat_map(pixel));
    assert!(read_codes(width, &pixels).iter().all(|it| *it == text), "no code is misread");
});
