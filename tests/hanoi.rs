//! The Hanoi widget, mounted in a browser.

#![cfg(all(target_arch = "wasm32", feature = "hanoi"))]

mod support;

use nimtower::frame::Command;
use nimtower::i18n::Lang;
use support::{drawn, mount};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
async fn keys_with_no_drawing_in_between_win_the_game() {
    let widget = mount("#/hanoi?disks=2").await;
    widget.press("[data-peg]", &["a", "b", "1", "3", "B", "C"]).await;
    assert_eq!(widget.count("[data-on='C']"), 2);
    let events = widget.events.borrow();
    let names: Vec<_> = events.iter().map(|(name, _)| *name).collect();
    assert_eq!(names, ["move", "move", "move", "complete"]);
    let state = r#""position":"CC","moveCount":"3","distance":"0","exact":true,"solved":true"#;
    assert_eq!(events[3].1, format!(r#"{{"score":100,{state}}}"#));
}

#[wasm_bindgen_test]
async fn a_refused_move_has_a_code_and_changes_nothing() {
    let widget = mount("#/hanoi?moves=AC&lang=de").await;
    let before = widget.instance.state();
    for (step, code) in [
        ("AC", "larger-on-smaller"),
        ("BC", "empty-peg"),
        ("AD", "no-such-peg"),
        ("A", "not-a-move"),
    ] {
        let reply = widget.instance.command(Command::Play(step.into()), Lang::DE).await;
        assert_eq!(reply.unwrap_err().code, code);
    }
    drawn().await;
    assert_eq!(widget.text("[role='alert']"), "Auf diesem Brett gibt es keinen Stab D.");
    assert_eq!(widget.instance.state(), before);
}

#[wasm_bindgen_test]
async fn the_distance_is_unknown_until_the_search_ends() {
    let widget = mount("#/hanoi?rules=cyclic&pegs=5&disks=9").await;
    assert!(widget.instance.state().contains(r#""distance":null,"exact":false"#));
    let hint = widget.instance.command(Command::Hint, Lang::EN).await.unwrap();
    assert_eq!(hint, "AB");
    assert!(widget.instance.state().contains(r#""exact":true"#));
}

#[wasm_bindgen_test]
async fn each_allowed_direction_has_an_arrow() {
    let widget = mount("#/hanoi?rules=cyclic&pegs=5&disks=2").await;
    assert_eq!(widget.count(".tracks .arrow"), 5);
}

#[wasm_bindgen_test]
async fn a_move_in_the_list_takes_board_and_views_there() {
    let widget = mount("#/hanoi?disks=2&moves=AB,AC,BC&views=moves,recursion").await;
    widget.click("[data-move='1']").await;
    assert_eq!(widget.count("[data-on='A']"), 1);
    assert_eq!(widget.count(".entries .ahead"), 2);
    assert_eq!(widget.text(".call.now"), "1: A → B");
}

#[wasm_bindgen_test]
async fn the_legend_ends_with_its_last_move() {
    let widget = mount("#/hanoi?mode=legend").await;
    widget.click(".milestones :last-child > span").await;
    assert_eq!(widget.count("[data-on='C']"), 64);
    let work = widget.instance.work();
    assert_eq!(work.get("moves"), Some("auto18446744073709551615"));
}
