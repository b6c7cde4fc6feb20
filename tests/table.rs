//! The table widget in a browser.

#![cfg(all(target_arch = "wasm32", feature = "table"))]

mod support;

use support::mount;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
async fn a_click_selects_explains_and_reports_a_cell() {
    let table = mount("#/table?op=mul").await;
    assert_eq!(table.count("[data-cell]"), 256);
    table.click("[data-cell='5,7']").await;
    assert!(table.text("[data-explanation]").contains("5 ⊗ 7 = 13"));
    assert_eq!(table.count("[data-marks~=row], [data-marks~=column]"), 31);
    let detail = r#"{"op":"mul","size":16,"row":5,"column":7,"value":13}"#;
    assert_eq!(*table.events.borrow(), [("select", detail.into())]);
}

#[wasm_bindgen_test]
async fn keys_pressed_between_drawings_all_count() {
    let table = mount("#/table?base=2").await;
    let keys = ["ArrowDown", "ArrowDown", "End", "ArrowRight", "ArrowLeft"];
    table.press("[data-cell='0,0']", &keys).await;
    assert_eq!(table.text("[aria-selected]"), "1100");
    assert_eq!(table.instance.work().to_query(), "cell=2,14");
}

#[wasm_bindgen_test]
async fn a_bad_option_leaves_a_working_table() {
    let table = mount("#/table?size=12&lang=de").await;
    assert!(table.text("[role=alert]").contains("Zweierpotenz von 2 bis 256"));
    assert_eq!(table.text("[data-cell='15,1']"), "14");
}

#[wasm_bindgen_test]
async fn an_open_blank_gives_nothing_away() {
    let table = mount("#/table?mode=quiz&seed=7&overlay=equal&explain=mex").await;
    assert_eq!(table.text(".table-equation"), "6 ⊕ 15 = ?");
    assert_eq!(table.text("[data-cell='15,6']"), "?");
    assert_eq!(table.count("[data-marks~=blank][data-shade], [data-marks~=lit]"), 0);
    assert!(table.instance.state().ends_with(r#""value":null}"#));
}
