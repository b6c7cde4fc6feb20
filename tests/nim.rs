//! The games widget, mounted in a browser.

#![cfg(all(target_arch = "wasm32", feature = "nim"))]

mod support;

use nimtower_model::nim::Game;
use nimtower_model::state::{Model, Scored};
use support::mount;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
async fn two_picks_select_move_and_complete() {
    let game = mount("#/nim?game=kayles&heaps=2").await;
    game.click("[data-spot='0,0']").await;
    game.click("[data-spot='0,1']").await;
    let names: Vec<_> = game.events.borrow().iter().map(|event| event.0).collect();
    assert_eq!(names, ["select", "move", "complete"]);
    let options = game.instance.link();
    let reading = Game::read(&options.merged(&game.instance.work()));
    assert!(Game::outcome(&reading.setup, &reading.work).finish().complete);
}

#[wasm_bindgen_test]
async fn escape_lets_go_of_a_first_pick() {
    let game = mount("#/nim?game=corners").await;
    game.click("[data-spot='1,1']").await;
    // With (0, 0), (2, 2), (3, 0) and (3, 3), the lower right corner shows heads.
    assert_eq!(game.count(".target"), 4);
    game.press("[data-spot='1,1']", &["Escape"]).await;
    assert_eq!(game.count(".target, [aria-pressed]"), 0);
}

#[wasm_bindgen_test]
async fn a_look_at_the_analysis_counts_as_assistance() {
    let game = mount("#/nim").await;
    assert_eq!(game.instance.work().get("assisted"), None);
    game.click("[data-action=explain]").await;
    game.click("[data-action=explain]").await;
    assert_eq!(game.instance.work().get("assisted"), Some("1"));
}

#[wasm_bindgen_test]
async fn the_coins_of_turning_corners_show_the_multiplication_table() {
    let game = mount("#/nim?game=corners&analysis=1").await;
    assert_eq!(game.text(".nim-row:last-child .nim-pieces"), "0312");
}
