//! Prints one tab-separated line per benchmark: name, figure, baseline, ratio and target.

mod grundy;
mod hanoi;
mod measure;
mod nimbers;
#[cfg(not(target_arch = "wasm32"))]
mod octal;

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = log)]
    fn print(line: &str);
}

#[cfg(not(target_arch = "wasm32"))]
fn print(line: &str) {
    println!("{line}");
}

type Suite = fn() -> Vec<measure::Row>;

fn main() {
    let only = std::env::args().nth(1).unwrap_or_default();
    let suites: &[(&str, Suite)] = &[
        ("hanoi", hanoi::rows),
        ("nimbers", nimbers::rows),
        ("grundy", grundy::rows),
        #[cfg(not(target_arch = "wasm32"))]
        ("octal", octal::rows),
    ];
    for (_, rows) in suites.iter().filter(|(name, _)| name.contains(&only)) {
        rows().iter().for_each(|row| print(&row.to_string()));
    }
}
