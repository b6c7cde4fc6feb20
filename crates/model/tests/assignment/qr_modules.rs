//! A QR code as shades of grey. The fuzz target `qr_codes` uses this too.

use nimtower_model::qr::Qr;

/// The code's side, and the shade of each module.
pub fn modules(text: &str) -> (usize, Vec<u8>) {
    let code = Qr::new(text).unwrap();
    let size = code.size as usize;
    let mut modules = vec![200; size * size];
    for run in code.path.split('M').skip(1) {
        let numbers: Vec<usize> =
            run.split([' ', 'h', 'v']).map_while(|it| it.parse().ok()).collect();
        modules[numbers[1] * size + numbers[0]..][..numbers[2]].fill(50);
    }
    (size, modules)
}
