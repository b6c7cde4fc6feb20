//! Component tests of the teacher's page and the assignment player.

#![cfg(all(target_arch = "wasm32", feature = "teach"))]

mod support;

use nimtower_model::assignment::{Assignment, Subject, Task};
use nimtower_model::options::Options;
use support::mount;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn code_of(tasks: Vec<Task>) -> String {
    let title = String::new();
    Assignment { title, tasks }.code()
}

#[wasm_bindgen_test]
async fn the_pages_link_holds_the_chosen_quiz_with_its_seed() {
    let page = mount("#/teach").await;
    page.click("[data-tile=table]").await;
    let options = page.instance.wire().options();
    let tasks = Assignment::from_code(options.get("tasks").unwrap())
        .unwrap()
        .tasks;
    assert_eq!(tasks[0].subject, Subject::Table);
    assert!(tasks[0].options.get("seed").is_some());
    assert_eq!(
        page.count("[data-copy=iframe]"),
        0,
        "this host has no address"
    );
}

#[wasm_bindgen_test]
async fn a_game_that_pupils_cannot_win_is_pointed_out() {
    let tasks = vec![Task::new(Subject::Nim, Options::from_query("heaps=2,2"))];
    let code = code_of(tasks);
    let page = mount(&format!("#/teach?tasks={code}")).await;
    assert!(page.text("[role=alert]").starts_with("Pupils can’t win"));
}

#[wasm_bindgen_test]
async fn an_assignment_reopens_from_its_work() {
    let task = |subject| Task::new(subject, Options::default());
    let tasks = vec![task(Subject::Calc), task(Subject::Nim)];
    let code = code_of(tasks);
    let player = mount(&format!("#/assignment?tasks={code}")).await;
    player.click("[data-action=next-task]").await;
    let state = r#"{"current":1,"tasks":2,"done":1}"#;
    assert_eq!(player.instance.state(), state);

    let work = player.instance.work().to_query();
    let reopened = mount(&format!("#/assignment?tasks={code}&{work}")).await;
    assert_eq!(reopened.instance.state(), state);
    assert_eq!(reopened.text(".assignment-bar h2"), "Nim game");
}
