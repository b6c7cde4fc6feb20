//! Expressions as people type or paste them.

use nimtower_core::nimber::expression::{Meaning, mended, other_meanings};

use crate::{check_values, refusal, value};

#[test]
fn every_reference_expression_has_its_value() {
    assert_eq!(check_values(include_str!("../fixtures/typed-expressions.tsv")), 16);
}

#[test]
fn each_spelling_means_its_plain_form() {
    let cases: &[(&str, &[&str])] = &[
        ("5+3", &["5 XOR 3", "5xor3", "5 ⨁ 3", "5 ⊻ 3", "5 – 3", "5 plus 3", "= 5+3", "5+3 = ?"]),
        ("5+3", &["𝟓＋𝟑＝", "\u{feff}5\u{200b}+\u{a0}3", "∗5 + ⋆3", "0b101xor0b11", "*{5}+*3"]),
        ("5+3", &[r"\(5\,\oplus\;3\)", r"$$5 \text{ xor } 3 =$$", r"\[ \ast5 + \mathbf{3} \]"]),
        ("5+3", &["101_2 + 11_{2}", "(101)₂ ⊕ (11)_2", "5₁₀+3₁₆", r"5 \mathbin{\oplus} 3"]),
        ("6*13", &["6X13", "(6)x(13)", "6 ∙ 13", "6 ✕ 13", "6 mal 13", r"6\cdot13", "6＊13"]),
        ("255*2", &["FF₁₆ × 2", "ff_{16} x 2", "0xffx2"]),
        ("11/2", &["11:2", "11 ÷ 2", "11：2", r"\frac{11}{2}", r"\dfrac{8+3}{2}", r"11 \div 2"]),
        ("4^-1", &["4^{-1}", "4^{−1}", "4 hoch -1", r"\frac{1}{4}", "inverse(4)", "{4}^{14}"]),
        ("sqrt(6)", &["√6", "√(4+2)", r"\sqrt{6}", r"\sqrt6", "Wurzel(6)", "√√(6^2)"]),
        ("sqrt(2)+1", &["√2+1"]),
        (
            "(1+2)*7",
            &[r"\left(1 \oplus 2\right) \otimes 7", r"\Bigl(1+2\Bigr)\times 7", "（1+2）·7"],
        ),
        ("mex(0,1)", &[r"\operatorname{mex}\{0, 1\}", r"\mathrm{mex}(\{0,1\})", "MEX {0, *}"]),
        ("mex()", &["mex{}", "mex({})"]),
        ("[w^(w+1)*2]", &[r"[\omega^{\omega+1} \cdot 2]", "[OMEGA^(𝜔+1)x2]"]),
        ("order(4)", &["ord(4)", "Ordnung(4)"]),
        ("1", &["*", "* ⊗ *", "(*)", "*+*+*"]),
    ];
    for (plain, spellings) in cases {
        for spelling in *spellings {
            assert_eq!(value(spelling), value(plain), "{spelling}");
        }
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    for text in
        [r"\sqrt[3]{2}", "1_200", "12₂", "17₈", "x + 1", "5 *", "5 = 3", "*(1+2)", "2^{1+2}", "="]
    {
        refusal(text);
    }
    assert_eq!(refusal(&format!("{}2", "√".repeat(101))).kind.code(), "nesting-too-deep");
}

#[test]
fn a_refusal_offers_its_likely_meanings() {
    let cases: &[(&str, &[&str])] = &[
        ("5*7 = 13", &["5*7"]),
        ("2w", &["2 * w"]),
        ("(1+2)(3+4)", &["(1+2) * (3+4)"]),
        ("3 4 5", &["3 + 4 + 5", "3 * 4 * 5"]),
        ("0, 1, 3", &["0 + 1 + 3", "mex(0, 1, 3)"]),
        ("65.536 * 2", &["65536 * 2", "65 * 536 * 2"]),
        ("1_000_000", &["1000000"]),
        ("5.0", &["5"]),
        ("5 +", &["5"]),
        ("+5 ++ 3", &["5 + 3"]),
        ("((1+2", &["((1+2))"]),
        ("(1+2]", &["(1+2)"]),
        ("sqrt 4 + 1", &["sqrt(4) + 1"]),
        ("mex 0 1 3", &["mex(0, 1, 3)"]),
        ("mex[0,1]", &["mex(0, 1)"]),
        ("mex(0; 1; 3)", &["mex(0, 1, 3)"]),
        ("sqr(2) + invert(3)", &["sqrt(2) + inv(3)"]),
        ("1F + 101b", &["0x1F + 0b101"]),
        ("[1 ⊕ 2] ⊗ 3", &["(1 ⊕ 2) ⊗ 3"]),
        ("3 ^ 4 ^ 5", &["3 ⊕ 4 ⊕ 5"]),
        ("2^[w]", &["[2^(w)]"]),
        ("5 (+) 3", &["5 ⊕ 3"]),
        ("5 (+) 3 (x) 2", &["5 ⊕ 3 ⊗ 2"]),
        ("2 * (x) + 1", &[]),
        ("5 ⊞ 3", &["5 ⊕ 3"]),
        ("x = 5*7", &["5*7"]),
        ("mex ∅", &["mex {}"]),
        (r"mex(\emptyset)", &["mex({})"]),
        ("nimsum(3, 4, 5)", &["(3 + 4 + 5)"]),
        ("4 * x = 7", &[]),
        ("log(2)", &[]),
        ("max(1, 2)", &[]),
        ("a + b", &[]),
        ("5!", &[]),
        ("1/0", &[]),
    ];
    for (text, expected) in cases {
        let offers = mended(text, &refusal(text));
        assert_eq!(offers.iter().map(|it| &it.text).collect::<Vec<_>>(), *expected, "{text}");
    }
}

#[test]
fn a_tower_of_twos_is_offered_the_fermat_power() {
    for (text, fermat) in [("2^2^2", "16"), ("2^(2^3)", "256"), ("2^{2^{4}}", "65536")] {
        assert_eq!(value(&refusal(text).spellings[0]), fermat, "{text}");
    }
}

#[test]
fn a_second_common_meaning_is_offered() {
    use Meaning::{Binary, OrdinaryPower, Xor};
    let cases: &[(&str, &[(Meaning, &str)])] = &[
        ("2^32 * 2^{32}", &[(OrdinaryPower, "[2^32] * [2^32]")]),
        ("w^2 + 1", &[(OrdinaryPower, "[w^2] + 1")]),
        ("5^3", &[(Xor, "5 ⊕ 3")]),
        ("2 ^ 3", &[(OrdinaryPower, "[2^3]"), (Xor, "2 ⊕ 3")]),
        ("011 ⊕ 100", &[(Binary, "0b011 ⊕ 0b100")]),
        ("101^2 * 1", &[(Binary, "0b101^2 * 0b1")]),
        ("10 + 11", &[]),
        ("100 + 2", &[]),
        ("5^3 + 1", &[]),
        ("[2^32]", &[]),
    ];
    for (text, expected) in cases {
        let offers = other_meanings(text);
        assert_eq!(offers.iter().map(|it| (it.meaning, &*it.text)).collect::<Vec<_>>(), *expected);
    }
}
