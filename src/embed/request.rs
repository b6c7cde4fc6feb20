//! A script's request on its way to an answer.

use js_sys::Function;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::browser::running::Running;
use crate::frame::{Refusal, Reply};

/// Freeing it cancels the work.
#[wasm_bindgen(js_name = WasmRequest)]
pub struct Request {
    _running: Running,
}

impl Request {
    /// Ends in `settle(undefined, value)`, or in `settle(code, message)` for a refusal.
    pub fn start(reply: Reply, settle: Function) -> Self {
        let _running = Running::spawn(async move {
            let (code, outcome) = match reply.await {
                Ok(value) => (JsValue::UNDEFINED, value),
                Err(Refusal { code, message }) => (code.into(), message.into()),
            };
            _ = settle.call2(&JsValue::NULL, &code, &outcome);
        });
        Self { _running }
    }
}
