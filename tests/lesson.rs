//! The lesson player, mounted in a browser.

#![cfg(all(target_arch = "wasm32", feature = "lessons"))]

mod support;

use nimtower::lesson::Lessons;
use nimtower_model::state::Model;
use support::mount;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
async fn the_work_in_a_steps_widget_becomes_the_lessons_own() {
    let lesson = mount("#/lessons/nim-addition?step=table").await;
    for (cell, verdict) in [("3,6", "wrong"), ("3,5", "met")] {
        lesson.click(&format!("[data-cell='{cell}']")).await;
        lesson.click("[data-action=check]").await;
        assert_eq!(lesson.count(&format!("[data-verdict={verdict}]")), 1);
    }
    let work = lesson.instance.work();
    assert_eq!(work.to_query(), "step=table&answers=table_1_3,5&wrong=table_3,6");
    let options = lesson.instance.link().merged(&work);
    let reading = Lessons::read(&options);
    assert_eq!(reading.setup.outcome(&reading.work).finish().moves, 2);
    assert!(lesson.events.borrow().is_empty());
}

#[wasm_bindgen_test]
async fn keys_pressed_between_drawings_all_count() {
    let lesson = mount("#/lessons/nim-addition?view=presentation").await;
    let keys = ["PageDown", "ArrowRight", "PageDown", "PageUp"];
    lesson.press(".lesson-root", &keys).await;
    assert_eq!(lesson.text("[data-heading]"), "Three heaps");
    assert_eq!(lesson.count("[data-heap]"), 1 + 2 + 3);
}
