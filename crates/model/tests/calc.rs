//! The calculator's state, keypad, history and typesetting.

use nimtower_core::nimber::expression::{Function, evaluate};
use nimtower_model::calc::typeset::{Piece, abridge, pieces};
use nimtower_model::calc::{
    Action, Calculator, Excerpt, History, Key, Line, Origin, Snapshot, Status, evaluated, outcome,
    position,
};
use nimtower_model::options::Options;
use nimtower_model::stored::{decode, encode};
use proptest::prelude::*;
use proptest::sample::select;

fn run(calculator: &mut Calculator, origin: Origin) {
    calculator.apply(Action::Start(origin));
    let result = evaluate(calculator.expression()).finish();
    calculator.apply(Action::Finish(result));
}

fn calculated(expression: &str, origin: Origin) -> Calculator {
    let mut calculator = Calculator::default();
    calculator.apply(Action::Edit(Line::new(expression)));
    run(&mut calculator, origin);
    calculator
}

fn pressed(mut calculator: Calculator, keys: &[Key]) -> String {
    for &key in keys {
        calculator.apply(Action::Press(key));
    }
    calculator.line().text().into()
}

fn state(calculator: &Calculator) -> String {
    miniserde::json::to_string(&Snapshot::new(calculator))
}

/// Typeset text on one line, with `open` and `close` around each exponent.
fn flatten(pieces: &[Piece], around: fn(bool) -> [&'static str; 2]) -> String {
    let flat = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Bracket(bracket) => bracket.to_string(),
        Piece::Exponent { pieces, is_grouped } => {
            around(*is_grouped).join(&flatten(pieces, around))
        }
    };
    pieces.iter().map(flat).collect()
}

#[test]
fn only_the_users_calculations_are_work_and_history() {
    let given = calculated("5*7", Origin::Option);
    assert!(given.work().is_empty() && given.history.entries().is_empty());

    let mut own = calculated("5*7", Origin::User);
    own.apply(Action::Edit(Line::new("1/0")));
    run(&mut own, Origin::User);
    assert_eq!(own.work().to_query(), "expr=5*7");
    assert_eq!(own.history.entries().len(), 1);
    assert_eq!(own.line().text(), "1/0");
}

#[test]
fn the_snapshot_holds_the_value_or_the_error() {
    assert_eq!(
        state(&calculated("w*w", Origin::User)),
        r#"{"expr":"w*w","busy":false,"reading":"w ⊗ w","value":"[w^2]","error":null,"history":[{"expr":"w*w","value":"[w^2]"}]}"#
    );
    let refused = state(&calculated("ω ⊕ 💥", Origin::User));
    assert!(refused.contains(r#""error":{"code":"unknown-character","start":4,"end":6}"#));
}

#[test]
fn a_cancelled_calculation_takes_no_late_result() {
    let mut calculator = calculated("1", Origin::Option);
    calculator.apply(Action::Start(Origin::User));
    calculator.apply(Action::Cancel);
    calculator.apply(Action::Finish(evaluate("1").finish()));
    assert_eq!(*calculator.status(), Status::Cancelled);
    assert!(calculator.work().is_empty());
}

#[test]
fn a_spelling_replaces_the_place_of_the_error() {
    let mut calculator = calculated("ω ⊕ 2^3^2 ⊕ 1", Origin::User);
    calculator.apply(Action::Respell(1));
    assert_eq!(calculator.line().text(), "ω ⊕ 2^[3^2] ⊕ 1");
}

#[test]
fn the_outcome_replays_the_expression_in_bounded_time() {
    let options = |expression: &str| Options::default().with("expr", expression);
    assert_eq!(evaluated(&options("w^3")).unwrap().text, "2");
    assert_eq!(outcome(&options("w^3")).score, 100);
    for expression in ["", "1/0", "[3^40000]^[3^40000]"] {
        assert!(!outcome(&options(expression)).complete);
    }
}

#[test]
fn keys_write_and_erase_at_the_caret() {
    use Key::{Call, Erase, Left, Product, Right, Sign, Sum};
    let typed = |keys: &[Key]| pressed(Calculator::default(), keys);
    assert_eq!(
        typed(&[Sum, Sign('['), Sum, Product, Sign(']'), Product]),
        "⊕[+·]⊗"
    );
    assert_eq!(
        typed(&[Sign('ω'), Sum, Left, Erase, Erase, Right, Right, Sign('1')]),
        "⊕1"
    );
    assert_eq!(typed(&[Sign('('), Call(Function::Order), Erase]), "(");

    let mut selected = Calculator::default();
    selected.apply(Action::Edit(Line::with_selection("💥ω23".into(), 2..4)));
    assert_eq!(selected.line().selection(), 2..4);
    assert_eq!(pressed(selected, &[Sign('7')]), "💥73");
}

#[test]
fn after_a_result_an_operator_goes_on_and_a_digit_starts_anew() {
    let after = |keys: &[Key]| pressed(calculated("5*7", Origin::User), keys);
    assert_eq!(after(&[Key::Sum, Key::Sign('1')]), "13⊕1");
    assert_eq!(after(&[Key::Sign('2'), Key::Sign('1')]), "21");
    assert_eq!(after(&[Key::Erase, Key::Sign('6')]), "5*6");
    assert_eq!(
        pressed(calculated("5*", Origin::User), &[Key::Sign('2')]),
        "5*2"
    );
}

#[test]
fn the_history_keeps_its_stored_format() {
    let mut history = History::default();
    for (expression, value) in [("[w^2] * ω", "2"), ("5*7", "13"), (" [w^2] * ω ", "2")] {
        history.record(expression, value);
    }
    let fixture = include_str!("fixtures/calc-history-v1.json");
    assert_eq!(encode(&history), fixture);
    assert_eq!(decode(fixture), Ok(history));
}

#[test]
fn the_history_forgets_its_oldest_entries() {
    let mut history = History::default();
    for number in 0..51 {
        history.record(&number.to_string(), &"9".repeat(1000));
    }
    assert_eq!(history.entries().len(), 50);
    assert_eq!(history.entries()[49].expr, "1");
    assert_eq!(history.entries()[0].value, "9".repeat(80) + "…");

    for sign in ["⊕", "⊗"] {
        history.record(&sign.repeat(50_000), "0");
    }
    assert_eq!(history.entries().len(), 1);
    assert!(history.entries()[0].expr.starts_with('⊗'));
}

#[test]
fn an_excerpt_shows_the_neighbourhood_of_an_error() {
    let text = format!("{0}?{0}", "ω".repeat(31));
    let span = 62..63;
    let excerpt = Excerpt::new(&text, &span);
    assert_eq!(excerpt.before, format!("…{}", "ω".repeat(30)));
    assert_eq!(excerpt.marked, "?");
    assert_eq!(excerpt.after, format!("{}…", "ω".repeat(30)));
    assert_eq!(position(&text, &span), 32);
}

#[test]
fn a_long_ordinal_is_cut_between_its_terms() {
    assert_eq!(abridge("[w^999+w^998+w^997]", 16), "[w^999+w^998+…");
    assert_eq!(abridge("[w+123456789]", 8), "[w+12345…");
}

#[test]
fn exponents_are_raised_and_can_be_copied_back() {
    for (text, expected) in [
        ("[w^(w^2*3+1)*4+w^w+12]", "[ω{ω{2}·3+1}·4 + ω{ω} + 12]"),
        ("(2^10)^-[2^(1+2)] ⊕ 3", "(2{10}){−[2{1+2}]} ⊕ 3"),
        ("[w^((w+1)^2)]", "[ω{(ω+1){2}}]"),
        ("[1^(1^(1^(1^(1^2))))]", "[1{1{1{1^(1^2)}}}]"),
    ] {
        assert_eq!(flatten(&pieces(text), |_| ["{", "}"]), expected);
        let around = |is_grouped| if is_grouped { ["^(", ")"] } else { ["^", ""] };
        let copied = flatten(&pieces(text), around);
        assert_eq!(evaluate(&copied).finish(), evaluate(text).finish());
    }
}

proptest! {
    #[test]
    fn typesetting_any_text_keeps_its_digits(
        text in prop::collection::vec(select(&['^', '(', ')', '[', ']', '-', 'w', '1', '2', '💥'][..]), 0..60),
        length in 0..60usize,
    ) {
        let text = abridge(&String::from_iter(text), length);
        let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
        prop_assert_eq!(digits(&flatten(&pieces(&text), |_| ["", ""])), digits(&text));
    }

    #[test]
    fn any_selection_takes_any_key(
        text in prop::collection::vec(any::<char>(), 0..6),
        (start, end) in (0..14u32, 0..14u32),
        key in select(&[Key::Left, Key::Right, Key::Erase, Key::Clear, Key::Sum][..]),
    ) {
        let mut calculator = Calculator::default();
        calculator.apply(Action::Edit(Line::with_selection(String::from_iter(text), start..end)));
        calculator.apply(Action::Press(key));
        prop_assert!(calculator.line().selection().is_empty());
    }
}
