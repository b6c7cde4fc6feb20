//! Component tests of the teacher's page and the assignment player.

#![cfg(all(target_arch = "wasm32", feature = "teach"))]

mod support;

use nimtower_model::assignment::{Code, Entry};
use nimtower_model::options::Options;
use nimtower_model::widget_id::WidgetId;
use support::mount;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn code_of(tasks: &[(WidgetId, &str)]) -> Code {
    let entry = |&(widget, query)| Entry { widget, options: Options::from_query(query) };
    Code { title: String::new(), entries: tasks.iter().map(entry).collect() }
}

#[wasm_bindgen_test]
async fn the_pages_link_holds_the_chosen_quiz_with_its_seed() {
    let page = mount("#/teach").await;
    page.click("[data-tile=table]").await;
    let options = page.instance.link();
    let tasks = options.get("tasks").unwrap().parse::<Code>().unwrap().entries;
    assert_eq!(tasks[0].widget, WidgetId::Table);
    assert!(tasks[0].options.get("seed").is_some());
    assert_eq!(page.count("[data-copy=link]"), 0, "this host has no address");
}

#[wasm_bindgen_test]
async fn a_game_that_pupils_cannot_win_is_pointed_out() {
    let code = code_of(&[(WidgetId::Nim, "heaps=2,2")]);
    let page = mount(&format!("#/teach?tasks={code}")).await;
    assert!(page.text("[role=alert]").starts_with("Pupils can’t win"));
}

#[wasm_bindgen_test]
async fn an_assignment_reopens_from_its_work() {
    let code = code_of(&[(WidgetId::Calc, ""), (WidgetId::Nim, "")]);
    let player = mount(&format!("#/assignment?tasks={code}")).await;
    player.click("[data-action=next-task]").await;
    let state = r#"{"current":1,"tasks":2,"done":1}"#;
    assert_eq!(player.instance.state(), state);

    let work = player.instance.work().to_query();
    let reopened = mount(&format!("#/assignment?tasks={code}&{work}")).await;
    assert_eq!(reopened.instance.state(), state);
    assert_eq!(reopened.text(".assignment-bar h2"), "Nim game");
}
