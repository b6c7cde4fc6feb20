//! The wasm module. It does nothing until the page calls one of the library's exports.

use nimtower as _;

fn main() {
    // A release has no use for the message, and is smaller without the code that formats it.
    #[cfg(all(debug_assertions, target_arch = "wasm32"))]
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}
