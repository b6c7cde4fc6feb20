//! What expressions mean, how they are read back, and where their errors point.

use nimtower_core::nimber::Nimber;
use nimtower_core::nimber::expression::{Evaluation, MAX_STEPS, Working, evaluate};

use crate::{check_values, refusal, value};

fn evaluation(expression: &str) -> Evaluation {
    evaluate(expression).finish().unwrap()
}

#[test]
fn every_reference_expression_has_its_value() {
    let table = include_str!("../fixtures/nimber-expressions.tsv");
    assert_eq!(check_values(table), 179);
}

#[test]
fn the_notation_means_what_the_manual_says() {
    for (expression, expected) in [
        ("w^3", "2"),
        ("[w^3]", "[w^3]"),
        ("ω", "[w]"),
        ("0^0", "1"),
        ("0^-0", "1"),
        ("--5", "5"),
        ("5 × 7 ⊕ 5 · 7", "0"),
        ("*5 * *7", "13"),
        ("2^+2", "3"),
        ("4^-[2^4]", "15"),
        ("SQRT(0B110)", "4"),
        ("mex()", "0"),
        ("mex(w, 1, 0, [2^64])", "2"),
        ("[w*2] / 2", "[w]"),
        ("[w^(w*2)+w^w*4+w^1*1+1]", "[w^(w*2)+w^w*4+w+1]"),
        ("[2^53+1] + 0", "9007199254740993"),
    ] {
        assert_eq!(value(expression), expected, "{expression}");
    }
}

#[test]
fn the_reading_shows_what_was_done_first() {
    for (expression, reading) in [
        ("1+2*3^2", "1 ⊕ (2 ⊗ 3^2)"),
        ("1-2-3", "1 ⊕ 2 ⊕ 3"),
        ("8/4*2", "(8 / 4) ⊗ 2"),
        ("8/(4*2)", "8 / (4 ⊗ 2)"),
        ("((*5))+-0xf", "5 ⊕ 15"),
        ("(2^3)^-2", "(2^3)^-2"),
        ("Mex(0,1+2)", "mex(0, 1 ⊕ 2)"),
        ("[ ω^(ω·2) + 1 ]", "[w^(w*2)+1]"),
    ] {
        assert_eq!(evaluation(expression).reading, reading);
    }
}

#[test]
fn an_error_names_its_cause_and_its_place() {
    for (expression, code, place) in [
        (" ", "empty-expression", 0..0),
        ("ω ⊕ 5!", "unknown-character", 8..9),
        ("1 + log(2)", "unknown-name", 4..7),
        ("0b12", "bad-digits", 0..4),
        ("2 * 1.5", "fraction", 4..7),
        ("1 + ", "missing-operand", 3..3),
        ("1 + / 2", "missing-operand", 4..5),
        ("2 w", "missing-operator", 2..3),
        ("2 * (1]", "unclosed-bracket", 4..5),
        ("1)", "unopened-bracket", 1..2),
        ("1,5", "stray-comma", 1..2),
        ("inv(1, 2)", "bad-call", 0..9),
        ("sqrt 4", "bad-call", 0..4),
        ("[w-1]", "not-ordinary", 2..3),
        ("1 + 5 / (3 + 3)", "division-by-zero", 4..15),
        ("inv(0)", "division-by-zero", 0..6),
        ("0^-1", "division-by-zero", 0..4),
        ("order(0)", "order-of-zero", 0..8),
        ("1 + order(w)", "finite-only", 4..12),
        ("2^[w]", "infinite-exponent", 0..5),
        ("1/0 + (", "missing-operand", 7..7),
    ] {
        let error = refusal(expression);
        assert_eq!((error.kind.code(), error.span), (code, place), "{expression}");
    }
}

#[test]
fn a_doubtful_power_is_refused_with_the_spellings_to_use() {
    let cases: [(&str, &str, &[&str]); 8] = [
        ("2^3^2", "chained-power", &["(2^3)^2", "2^[3^2]"]),
        ("[w^w^2]", "chained-power", &["(w^w)^2", "w^(w^2)"]),
        ("4**3", "double-star", &["4^3", "4 * *3"]),
        ("w^w", "bad-exponent", &["[w^w]"]),
        ("w^w^2", "bad-exponent", &["[w^(w^2)]"]),
        ("2^(-3)", "bad-exponent", &["2^-3"]),
        ("2^(1+2)", "bad-exponent", &["2^[1+2]"]),
        ("5⁻¹²", "superscript", &["^-12"]),
    ];
    for (expression, code, spellings) in cases {
        let error = refusal(expression);
        assert_eq!(error.kind.code(), code, "{expression}");
        assert_eq!(error.spellings, spellings);
        for spelling in spellings {
            let mut mended = expression.to_owned();
            mended.replace_range(error.span.clone(), spelling);
            value(&mended);
        }
    }
}

#[test]
fn steps_come_in_the_order_of_evaluation_while_they_are_few_and_small() {
    let steps = evaluation("1 + 5 * 7 + mex(0, 2^-[2^3])").steps;
    let lines: Vec<_> = steps.iter().map(ToString::to_string).collect();
    assert_eq!(lines, ["5 ⊗ 7 = 13", "1 ⊕ 13 = 12", "2^-8 = 2", "mex(0, 2) = 1", "12 ⊕ 1 = 13"]);

    let chain = |operations: usize| evaluation(&format!("1{}", "+1".repeat(operations)));
    assert_eq!(chain(MAX_STEPS).steps.len(), MAX_STEPS);
    assert_eq!(chain(MAX_STEPS + 1).steps, []);
    assert_eq!(evaluation("1 + 2 + [2^4000]").steps, []);
    assert_eq!(evaluation("256 * 2").steps[0].working(), None);
}

#[test]
fn the_working_of_a_step_arrives_at_its_value() {
    for (a, b) in (1..=255u8).map(|a| (a, a.wrapping_mul(37))) {
        for expression in [
            format!("{a} + {b}"),
            format!("{a} * {b}"),
            format!("{b} / {a}"),
            format!("{a}^{b}"),
            format!("{a}^-[2^70+{b}]"),
            format!("inv({a})"),
            format!("sqrt({a})"),
            format!("order({a})"),
        ] {
            let step = evaluation(&expression).steps.remove(0);
            let reached = match step.working().unwrap() {
                Working::Sum(left, right) => left ^ right,
                Working::Product(product) | Working::Quotient(product) => product.main.value,
                Working::Inverse(check) if check.main.value == 1 => check.main.right,
                Working::SquareRoot(check) if check.main.value == a => check.main.right,
                Working::Order(powers) => powers.len() as u8,
                Working::Power { remainder: 0, .. } => 1,
                Working::Power { chain, .. } => chain.last().map_or(a, |last| last.value),
                failed => panic!("{expression}: {failed:?}"),
            };
            assert_eq!(step.value.to_word(), Some(Nimber(reached.into())), "{expression}");
        }
    }
}

#[test]
fn long_work_pauses_and_reports_its_progress() {
    let mut job = evaluate("[3^40000]^[3^40000]");
    for _ in 0..500 {
        assert!(job.step().is_none());
    }
    assert!(0.0 < job.progress() && job.progress() < 0.5);
}
