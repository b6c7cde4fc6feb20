//! The calculator in a browser.

#![cfg(all(target_arch = "wasm32", feature = "calc"))]

mod support;

use support::mount;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const VALUE: &str = "[data-result=value]";

#[wasm_bindgen_test]
async fn the_option_is_calculated_but_is_no_work() {
    let calc = mount("#/calc?expr=*5+*3").await;
    assert_eq!(calc.text("[data-result=reading]"), "5 ⊕ 3");
    assert_eq!(calc.text(VALUE), "6");
    assert!(calc.instance.work().is_empty());
    assert!(calc.events.borrow().is_empty());
}

#[wasm_bindgen_test]
async fn keys_calculate_and_complete() {
    let calc = mount("#/calc").await;
    for key in ["ω", "^", "3", "="] {
        calc.click(&format!("[data-key='{key}']")).await;
    }
    assert_eq!(calc.text(VALUE), "2");
    assert_eq!(calc.instance.work().get("expr"), Some("ω^3"));
    let events = calc.events.borrow();
    assert_eq!(events.len(), 1);
    assert!(events[0].1.starts_with(r#"{"score":100,"expr":"ω^3""#));
}

#[wasm_bindgen_test]
async fn an_error_marks_its_place_in_the_users_language() {
    let calc = mount("#/calc?expr=1+5/0&lang=de").await;
    assert_eq!(calc.text("[role=alert] mark"), "5/0");
    assert!(calc.text("[role=alert]").contains("Division durch null"));
}

#[wasm_bindgen_test]
async fn hide_leaves_the_bare_calculator() {
    let calc = mount("#/calc?expr=5*7&hide=explain,views,setup").await;
    calc.press("input", &["Enter"]).await;
    assert_eq!(calc.text(VALUE), "13");
    assert_eq!(calc.count(".calc-notes > *"), 0);
}
