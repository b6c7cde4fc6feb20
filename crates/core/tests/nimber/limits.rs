//! Each limit, just below and just above.

use nimtower_core::nimber::BigUint;

use crate::{refusal, value};

#[track_caller]
fn check(within: &str, past: &str, code: &str) {
    value(within);
    assert_eq!(refusal(past).kind.code(), code);
}

#[test]
fn an_expression_has_50000_characters() {
    let within = format!("{}11", "ω⊕".repeat(24_999));
    assert_eq!(within.chars().count(), 50_000);
    check(&within, &format!("{within}1"), "expression-too-long");
}

#[test]
fn the_longest_chains_need_no_deep_stack() {
    assert_eq!(value(&format!("{}5", "-".repeat(49_999))), "5");
    assert_eq!(value(&format!("{}1", "2*".repeat(24_999))), "1");
    assert_eq!(value(&format!("[{}1]", "1+".repeat(24_998))), "24999");
    assert_eq!(value(&format!("mex({}1)", "0,".repeat(24_997))), "2");
}

#[test]
fn nesting_goes_100_deep() {
    for (open, close) in [("(", ")"), ("[", "]"), ("inv(", ")")] {
        let nested = |depth| format!("{}2{}", open.repeat(depth), close.repeat(depth));
        check(&nested(100), &nested(101), "nesting-too-deep");
    }
}

#[test]
fn a_finite_nimber_has_65536_bits() {
    let past = BigUint::ONE << 65_536u32;
    let largest = &past - 1u32;
    assert_eq!(value(&format!("{largest:#x}")), largest.to_string());
    for (within, past) in [
        (format!("{largest}"), format!("{past}")),
        (format!("inv({largest:#x})"), format!("{past:#x}")),
        ("[2^65535]".into(), "[2^65536]".into()),
        ("[w^(2^65535)]".into(), "[w^(2^65535*2)]".into()),
        ("[w*2^65535]".into(), "[9^(9^99)]".into()),
    ] {
        check(&within, &past, "number-too-large");
    }
}

#[test]
fn orders_reach_128_bits() {
    let within = format!("order({})", u128::MAX);
    check(&within, "order([2^128])", "order-too-large");
}

#[test]
fn ordinals_end_below_omega_to_the_omega_to_the_105() {
    let largest = "[w^(w^104*576)] * [w^(w^104*576)]";
    check(largest, "[w^(w^105)]", "ordinal-too-large");
    check("[2^(w^105)]", "[2^(w^106)]", "ordinal-too-large");
    check("[(w^w)^(w^103)]", "[(w^w)^(w^104)]", "ordinal-too-large");
    check("[1^(w^w)]", "[w^(w^w)]", "ordinal-too-large");
}

#[test]
fn an_ordinal_has_10000_terms() {
    let (full, code) = ("[(w+1)^9999]", "too-many-terms");
    check(full, "[(w+1)^10000]", code);
    check(&format!("{full} + w"), &format!("{full} + [w^w]"), code);
    let grid = |rows: u8| format!("[(w+1)^99] * [(w^w+1)^{}]", rows - 1);
    check(&grid(100), &grid(101), code);
}

#[test]
fn the_numbers_in_an_ordinal_take_8_mib() {
    // Each term holds 1,024 words of coefficient, and one of exponent.
    let wide = |terms: u32| format!("mex([(w+2^65535)^{terms}])");
    check(&wide(1022), &wide(1024), "too-much-memory");
}

#[test]
fn the_operands_that_wait_take_32_mib() {
    // Four ordinals of nearly 8 MiB each leave room for four numbers of 8 KiB.
    let wide = ["[(w+2^65535)^1022]"; 4].join(",");
    let with = |numbers| format!("mex({wide}{})", ",[2^65535]".repeat(numbers));
    check(&with(4), &with(5), "too-much-memory");
}
