//! Names for pegs that say which peg they mean.

use crate::hanoi::Peg;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// A place in the row.
    Peg(Peg),
    Start,
    Spare,
    Goal,
}

/// In lower case. A star stands for any ending.
const WORDS: [(Meaning, &str); 8] = [
    (
        Meaning::Peg(Peg::A),
        "left* link* gauche izq* sinistr* esquerd* лев* 左 甲 first one 一 erste* eins",
    ),
    (
        Meaning::Peg(Peg::B),
        "mid middle cent* mitte* mittl* milieu medio meio midden средн* 中 乙 second two 二 \
         zweite* zwei ii",
    ),
    (
        Meaning::Peg(Peg::C),
        "right* recht* droit* derech* destr* direit* прав* 右 丙 third three 三 dritte* drei iii",
    ),
    (Meaning::Peg(Peg::D), "丁 fourth four 四 vierte* vier iv"),
    (Meaning::Peg(Peg::E), "戊 fifth five 五 fünfte* fünf"),
    (
        Meaning::Start,
        "source* src start* orig* init* inici* beg begin* home quell* anfang* ausgang* ursprung* \
         départ depart fuente sorgente partenza bron исходн* 起 源",
    ),
    (
        Meaning::Spare,
        "aux* spare* help* temp* tmp buf* inter* extra other work* storage hilf* ablage* \
         zwischen* lager* puffer* ausili* appoggio hulp* вспомог* 辅",
    ),
    (
        Meaning::Goal,
        "target* tgt dest destin* dst goal* end ende final finish fin ziel* senke arrivée arrivee \
         arrivo cible doel* целев* конечн* 目 终",
    ),
];

/// What `name` says, in any letter case.
pub fn meaning(name: &str) -> Option<Meaning> {
    let name: String = name.chars().map(small).collect();
    let fits = |word: &str| match word.strip_suffix('*') {
        Some(stem) => name.starts_with(stem),
        None => name == word,
    };
    let known = WORDS.iter().find(|(_, words)| words.split(' ').any(fits));
    known.map(|&(meaning, _)| meaning)
}

/// What a single letter may be short for, among letters that are not all `A` to `H`.
pub fn initial(letter: char) -> &'static [Meaning] {
    match letter.to_ascii_uppercase() {
        'S' | 'Q' | 'O' => &[Meaning::Start],
        'F' => &[Meaning::Start, Meaning::Goal],
        'I' => &[Meaning::Start, Meaning::Spare],
        'A' | 'B' | 'H' | 'M' | 'U' | 'V' | 'W' => &[Meaning::Spare],
        'T' => &[Meaning::Spare, Meaning::Goal],
        'D' | 'E' | 'G' | 'Z' => &[Meaning::Goal],
        _ => &[],
    }
}

/// Lower case for Latin and Cyrillic letters, without Unicode's tables.
pub fn small(letter: char) -> char {
    match letter {
        'A'..='Z' | 'À'..='Þ' | 'А'..='Я' => {
            char::from_u32(letter as u32 + 32).unwrap_or(letter)
        }
        _ => letter,
    }
}
