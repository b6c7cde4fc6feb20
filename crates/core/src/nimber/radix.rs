//! Digits of large numbers. Conversion takes quadratic time, so it is paced.

use num_bigint::BigUint;
use num_integer::Integer;

use super::effort::Effort;

/// The 64-bit words that `number` fills, and at least one.
pub(super) fn words(number: &BigUint) -> usize {
    number.iter_u64_digits().len().max(1)
}

/// How many digits always fit in 32 bits, and so are converted together.
fn group_length(radix: u32) -> u32 {
    u32::MAX.ilog(radix)
}

/// The digits of `number`, lowest first. Zero has none.
pub(super) async fn to_digits(number: &BigUint, radix: u32, effort: Effort<'_>) -> Vec<u16> {
    let length = group_length(radix);
    let group_radix = BigUint::from(radix.pow(length));
    let (mut rest, mut digits) = (number.clone(), Vec::new());
    while rest != BigUint::ZERO {
        let (quotient, remainder) = rest.div_rem(&group_radix);
        rest = quotient;
        let mut group = remainder.iter_u32_digits().next().unwrap_or(0);
        for _ in 0..length {
            digits.push((group % radix) as u16);
            group /= radix;
        }
        effort.spend(10 + 2 * words(&rest)).await;
    }
    while digits.pop_if(|digit| *digit == 0).is_some() {}
    digits
}

/// The number with the given digits, lowest first.
pub(super) async fn from_digits(digits: &[u16], radix: u32, effort: Effort<'_>) -> BigUint {
    let length = group_length(radix);
    let mut number = BigUint::ZERO;
    for group in digits.chunks(length as usize).rev() {
        let append = |value: u32, &digit: &u16| value * radix + u32::from(digit);
        number *= radix.pow(length);
        number += group.iter().rev().fold(0, append);
        effort.spend(10 + words(&number) / 2).await;
    }
    number
}

/// The number that `text` spells, if it is nothing but digits.
pub(super) async fn read(text: &str, radix: u32, effort: Effort<'_>) -> Option<BigUint> {
    let value = |digit: char| digit.to_digit(radix).map(|value| value as u16);
    let digits: Vec<u16> = text.chars().rev().map(value).collect::<Option<_>>()?;
    effort.spend(digits.len()).await;
    (!digits.is_empty()).then_some(from_digits(&digits, radix, effort).await)
}

/// Appends `number` to `text` in decimal.
pub(super) async fn write(number: &BigUint, text: &mut String, effort: Effort<'_>) {
    let digits = to_digits(number, 10, effort).await;
    if digits.is_empty() {
        text.push('0');
    }
    let character = |&digit: &u16| char::from(b'0' + digit as u8);
    text.extend(digits.iter().rev().map(character));
}
