//! The history and a half-typed expression, between visits and between tabs.

use nimtower_model::calc::{Action, Calculator, History, Line};
use nimtower_model::saving::Storage;
use nimtower_model::stored::{decode, encode};

use crate::tab::{Device, Tab};
use crate::{calculate, calculated, history};

#[test]
fn every_saved_format_stays_readable() {
    let mut noted = History::default();
    for (expression, value, now) in
        [("[w^2] * ω", "2", 10), ("5*7", "13", 20), (" [w^2] * ω ", "2", 30)]
    {
        noted.note(expression, value, now);
    }
    let second = include_str!("../fixtures/calc-history-v2.json");
    assert_eq!(encode(&noted), second.trim());
    for fixture in [include_str!("../fixtures/calc-history-v1.json"), second] {
        assert!(decode::<History>(fixture).unwrap().entries().eq(noted.entries()));
    }

    let device = Device::default();
    device.storage.set("calc//draft", include_str!("../fixtures/calc-draft-v1.json")).unwrap();
    assert_eq!(device.open::<Calculator>("").model().line().text(), "5*7 + (");
}

#[test]
fn the_history_forgets_its_oldest_entries() {
    let mut history = History::default();
    for number in 0..51 {
        history.note(&number.to_string(), &"9".repeat(1000), 0);
    }
    let entries: Vec<_> = history.entries().collect();
    assert_eq!((entries.len(), &*entries[49].expr), (50, "1"));
    assert_eq!(entries[0].value, "9".repeat(80) + "…");

    for sign in ["⊕", "⊗"] {
        history.note(&sign.repeat(50_000), "0", 0);
    }
    let entries: Vec<_> = history.entries().collect();
    assert!(entries.len() == 1 && entries[0].expr.starts_with('⊗'));
}

/// Calculates without having heard of what other tabs wrote.
fn calculate_unaware(tab: &mut Tab<Calculator>, expression: &str) {
    tab.wait(10);
    let (now, result) =
        (tab.now(), nimtower_core::nimber::expression::evaluate(expression).finish());
    for action in [Action::Enter(expression.into()), Action::Finish(result)] {
        tab.widget.apply(action, now);
    }
    tab.sync();
}

#[test]
fn two_tabs_join_their_histories() {
    let device = Device::default();
    let [mut first, mut second] = [(); 2].map(|()| device.open::<Calculator>(""));
    calculate_unaware(&mut first, "1");
    calculate_unaware(&mut second, "2");
    calculate_unaware(&mut first, "3");
    [first, second].into_iter().for_each(Tab::close);
    assert_eq!(history(&device.open("")), ["3", "2", "1"]);
}

#[test]
fn a_stale_tab_does_not_undo_clearing() {
    let mut first = calculated("1");
    let mut stale = first.device.open::<Calculator>("");
    first.act(Action::ClearHistory);
    calculate_unaware(&mut stale, "2");
    assert_eq!(history(&first.reload()), ["2"]);
}

#[test]
fn clearing_can_be_taken_back_and_outlasts_a_clock_that_is_set_back() {
    let mut tab = calculated("1");
    calculate(&mut tab, "2");
    tab.act(Action::ClearHistory);
    tab.act(Action::RestoreHistory);
    assert_eq!(history(&tab), ["2", "1"]);
    tab.act(Action::ClearHistory);
    tab.device.clock.update(|now| now - 3_600_000);
    calculate(&mut tab, "3");
    assert_eq!(history(&tab.reload()), ["3"]);
}

#[test]
fn a_half_typed_expression_is_kept_but_never_replaces_a_promised_one() {
    let mut tab = calculated("5*7");
    tab.act(Action::Edit(Line::new("5*7 + (")));
    let mut tab = tab.reload();
    assert_eq!(tab.model().line().text(), "5*7 + (");
    assert_eq!(tab.model().evaluation().unwrap().text, "13");
    let line =
        |device: &Device, query| device.open::<Calculator>(query).model().line().text().to_owned();
    assert_eq!(line(&tab.device, "expr=2*2"), "2*2");
    assert_eq!(line(&tab.device, ""), "5*7 + (");
    calculate(&mut tab, "1+1");
    assert_eq!(line(&tab.device, ""), "");
}
