//! LZW compression into letters and digits, which every learning platform stores unharmed.
//! Each code has 12 bits and is written as two base64 digits.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The first codes stand for single bytes.
const BYTES: usize = 256;
/// The longest packed text. It needs fewer codes than there are, so the dictionary never fills up.
pub const LONGEST: usize = 4096;

/// The packed text, unless it would be longer than [`LONGEST`].
pub fn pack(text: &str) -> Option<String> {
    // For each phrase, the bytes that extend it, and the codes of those longer phrases.
    let mut longer: Vec<Vec<(u8, usize)>> = vec![Vec::new(); BYTES];
    let (mut bytes, mut packed) = (text.bytes().peekable(), String::new());
    while let Some(first) = bytes.next() {
        let mut code = usize::from(first);
        while let Some(&byte) = bytes.peek() {
            let Some(&(_, known)) = longer[code].iter().find(|(last, _)| *last == byte) else {
                let fresh = longer.len();
                longer[code].push((byte, fresh));
                longer.push(Vec::new());
                break;
            };
            code = known;
            bytes.next();
        }
        if packed.len() == LONGEST {
            return None;
        }
        packed.extend([code / 64, code % 64].map(|digit| char::from(DIGITS[digit])));
    }
    Some(packed)
}

/// The text, unless it is damaged or has more than `most_bytes`.
pub fn unpack(packed: &str, most_bytes: usize) -> Option<String> {
    if packed.len() > LONGEST {
        return None;
    }
    let digit = |symbol: Option<&u8>| DIGITS.iter().position(|digit| Some(digit) == symbol);
    // Code `BYTES + n` is the n-th phrase of the text, with the byte that follows it.
    let (mut text, mut starts) = (Vec::new(), Vec::new());
    for pair in packed.as_bytes().chunks(2) {
        let code = digit(pair.first())? * 64 + digit(pair.get(1))?;
        starts.push(text.len());
        match code.checked_sub(BYTES) {
            None => text.push(code as u8),
            Some(phrase) => {
                for index in *starts.get(phrase)?..=*starts.get(phrase + 1)? {
                    text.push(*text.get(index)?);
                }
            }
        }
        if text.len() > most_bytes {
            return None;
        }
    }
    String::from_utf8(text).ok()
}
