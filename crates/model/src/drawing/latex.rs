//! Text that pdfLaTeX sets without any package.

/// Signs that only mathematics has.
const SIGNS: [(char, &str); 20] = [
    ('⊕', "\\oplus"),
    ('⊗', "\\otimes"),
    ('ω', "\\omega"),
    ('×', "\\times"),
    ('·', "\\cdot"),
    ('−', "-"),
    ('→', "\\to"),
    ('←', "\\leftarrow"),
    ('≠', "\\neq"),
    ('≤', "\\leq"),
    ('≥', "\\geq"),
    ('∗', "\\ast"),
    ('∅', "\\emptyset"),
    ('✓', "\\surd"),
    ('<', "<"),
    ('>', ">"),
    ('|', "|"),
    ('\\', "\\backslash"),
    ('^', "\\wedge"),
    ('~', "\\sim"),
];

/// The command for a sign of mathematics.
pub fn sign(character: char) -> Option<&'static str> {
    let known = SIGNS.iter().find(|(sign, _)| *sign == character);
    known.map(|(_, command)| *command)
}

/// Keeps any text text. A letter that the standard fonts lack becomes a question mark.
pub fn text(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if let Some(command) = sign(character) {
            escaped.extend(["$", command, "$"]);
            continue;
        }
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', character]),
            // German documents give the straight quotation mark a meaning of its own.
            '"' | '„' => escaped += "''",
            'Ð' | 'Þ' | 'ð' | 'þ' => escaped.push('?'),
            ' '..='~' | 'À'..='ÿ' | '–' | '…' | '‘' | '’' | '“' | '”' => {
                escaped.push(character)
            }
            _ if character.is_whitespace() => escaped.push(' '),
            _ => escaped.push('?'),
        }
    }
    escaped
}
