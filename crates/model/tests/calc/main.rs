//! The calculator's state and keypad.

mod saving;
#[path = "../support/tab.rs"]
mod tab;
mod typesetting;

use nimtower_core::nimber::expression::{Function, evaluate};
use nimtower_model::calc::{Action, Calculator, Key, Line, Status, Work, corrections};
use nimtower_model::state::{Model, Scored};
use proptest::prelude::*;
use proptest::sample::select;
use tab::Tab;

fn calculate(tab: &mut Tab<Calculator>, expression: &str) {
    tab.act(Action::Edit(Line::new(expression)));
    tab.act(Action::Calculate);
}

fn calculated(expression: &str) -> Tab<Calculator> {
    let mut tab = Tab::open("");
    calculate(&mut tab, expression);
    tab
}

fn pressed(mut tab: Tab<Calculator>, keys: &[Key]) -> String {
    keys.iter().for_each(|&key| tab.act(Action::Press(key)));
    tab.model().line().text().into()
}

fn state(tab: &Tab<Calculator>) -> String {
    miniserde::json::to_string(&tab.model().snapshot())
}

fn history(tab: &Tab<Calculator>) -> Vec<String> {
    tab.model().history().entries().map(|it| it.expr.clone()).collect()
}

fn replayed_score(tab: &Tab<Calculator>) -> u8 {
    let reading = Calculator::read(&tab.widget.link_with_work());
    Calculator::outcome(&reading.setup, &reading.work).finish().score
}

#[test]
fn only_the_users_calculations_are_work_and_history() {
    let given = Tab::<Calculator>::open("expr=5*7");
    assert_eq!(given.model().evaluation().unwrap().text, "13");
    assert_eq!((given.model().work(), given.score()), (Work::default(), None));
    assert!(history(&given).is_empty());

    let mut own = calculated("5*7");
    calculate(&mut own, "1/0");
    assert_eq!(own.widget.link().to_query(), "expr=5*7");
    assert_eq!(history(&own), ["5*7"]);
    assert_eq!(own.model().line().text(), "1/0");
}

#[test]
fn the_snapshot_holds_the_value_or_the_error() {
    assert_eq!(
        state(&calculated("w*w")),
        r#"{"expr":"w*w","busy":false,"reading":"w ⊗ w","value":"[w^2]","error":null,"history":[{"expr":"w*w","value":"[w^2]"}]}"#
    );
    let refused = state(&calculated("ω ⊕ 💥"));
    assert!(refused.contains(r#""error":{"code":"unknown-character","start":4,"end":6}"#));
}

#[test]
fn a_cancelled_calculation_takes_no_late_result() {
    let mut tab = Tab::<Calculator>::open("expr=1");
    tab.begin(Action::Calculate);
    tab.act(Action::Cancel);
    tab.act(Action::Finish(evaluate("1").finish()));
    assert_eq!(*tab.model().status(), Status::Cancelled);
    assert_eq!(tab.model().work(), Work::default());
}

#[test]
fn a_result_is_outdated_while_the_line_differs() {
    let mut tab = calculated("5*7");
    assert!(!tab.model().is_outdated());
    tab.act(Action::Edit(Line::new("5*8")));
    assert!(tab.model().is_outdated());
}

#[test]
fn a_correction_replaces_the_place_of_the_error_or_all() {
    let text = "ω ⊕ 2^3^2 ⊕ 1";
    let offers = corrections(text, &evaluate(text).finish().unwrap_err());
    assert_eq!((&*offers[1].spelling, &*offers[1].expression), ("2^[3^2]", "ω ⊕ 2^[3^2] ⊕ 1"));
    assert_eq!(corrections("2w", &evaluate("2w").finish().unwrap_err())[0].expression, "2 * w");
}

#[test]
fn a_second_meaning_is_offered_with_its_value_where_that_differs() {
    let tab = calculated("2^32 * 2^32");
    assert_eq!(tab.model().evaluation().unwrap().text, "2");
    assert_eq!(tab.model().other_meanings()[0].value, (3u64 << 31).to_string());
    assert_eq!(calculated("w^2").model().other_meanings(), []);
}

#[test]
fn a_replay_is_refused_at_a_limit() {
    for (expression, score) in [("w^3", 100), ("", 0), ("1/0", 0), ("[3^40000]^[3^40000]", 0)] {
        let work = Work { expression: Some(expression.into()) };
        assert_eq!(Calculator::outcome(&Default::default(), &work).finish().score, score);
    }
}

#[test]
fn keys_write_and_erase_at_the_caret() {
    use Key::{Call, Erase, Left, Product, Right, Sign, Sum};
    let typed = |keys: &[Key]| pressed(Tab::open(""), keys);
    assert_eq!(typed(&[Sum, Sign('['), Sum, Product, Sign(']'), Product]), "⊕[+·]⊗");
    assert_eq!(typed(&[Sign('ω'), Sum, Left, Erase, Erase, Right, Right, Sign('1')]), "⊕1");
    assert_eq!(typed(&[Sign('('), Call(Function::Order), Erase]), "(");

    let mut selected = Tab::<Calculator>::open("");
    selected.act(Action::Edit(Line::with_selection("💥ω23".into(), 2..4)));
    assert_eq!(selected.model().line().selection(), 2..4);
    assert_eq!(pressed(selected, &[Sign('7')]), "💥73");
}

#[test]
fn after_a_result_an_operator_goes_on_and_a_digit_starts_anew() {
    let after = |keys: &[Key]| pressed(calculated("5*7"), keys);
    assert_eq!(after(&[Key::Sum, Key::Sign('1')]), "13⊕1");
    assert_eq!(after(&[Key::Sign('2'), Key::Sign('1')]), "21");
    assert_eq!(after(&[Key::Erase, Key::Sign('6')]), "5*6");
    assert_eq!(pressed(calculated("5*"), &[Key::Sign('2')]), "5*2");
}

proptest! {
    #[test]
    fn the_live_score_is_the_replayed_one(
        keys in prop::collection::vec(select(&['0', '7', 'ω', '/', '+', '(', ')', 'C', '=', '='][..]), 0..20),
    ) {
        let mut tab = Tab::<Calculator>::open("");
        for key in keys {
            tab.act(match key {
                '=' => Action::Calculate,
                'C' => Action::Press(Key::Clear),
                sign => Action::Press(Key::Sign(sign)),
            });
            prop_assert_eq!(tab.score().unwrap_or(0), replayed_score(&tab));
        }
    }

    #[test]
    fn any_selection_takes_any_key(
        text in prop::collection::vec(any::<char>(), 0..6),
        (start, end) in (0..14u32, 0..14u32),
        key in select(&[Key::Left, Key::Right, Key::Erase, Key::Clear, Key::Sum][..]),
    ) {
        let mut calculator = Tab::<Calculator>::open("");
        calculator.act(Action::Edit(Line::with_selection(String::from_iter(text), start..end)));
        calculator.act(Action::Press(key));
        prop_assert!(calculator.model().line().selection().is_empty());
    }
}
