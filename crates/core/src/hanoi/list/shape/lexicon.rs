//! The different words of a text, each looked up once.

use std::collections::BTreeMap;

use crate::hanoi::list::peg_words::{self, small};
use crate::hanoi::list::words::{End, Spelling, Token, Vocabulary};

/// Words beyond the German and English of typed lists. A template needs none of them, but they
/// settle its direction, and tell a title from a move.
const WORDS: [(Token, &str); 7] = [
    (Token::Marker(End::From), "leftarrow gets depuis desde dal dalla van fra från dari из 从 從"),
    (
        Token::Marker(End::To),
        "rightarrow longrightarrow mapsto vers hacia hasta para naar til till ke на 到 至",
    ),
    (Token::Via, "through avec usando tramite через"),
    (Token::Disk, "disque disco schijf skiva krążek диск"),
    (Token::Disks, "disques discos dischi schijven диска дисков"),
    (Token::Noun, "tour torre toren pfahl башню"),
    (
        Token::Filler,
        "first next now last finally lastly one small smallest big biggest large largest back \
         goes zuerst zunächst jetzt nun danach zuletzt schließlich kleine kleinste große größte \
         zurück geht",
    ),
];

pub struct Word {
    pub text: String,
    pub token: Token,
    /// The word, if it is one Latin letter.
    pub letter: Option<char>,
    /// A word such as "left" or "source".
    pub is_peg_name: bool,
}

pub struct Lexicon {
    words: Vec<Word>,
    /// For whole words, and for letters before a digit.
    indices: [BTreeMap<String, u16>; 2],
    vocabulary: Vocabulary,
}

impl Lexicon {
    pub fn new() -> Self {
        Self { words: Vec::new(), indices: Default::default(), vocabulary: Vocabulary::new() }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn get(&self, index: u16) -> &Word {
        &self.words[usize::from(index)]
    }

    /// `is_prefix` marks a single letter before a digit, such as the `d` of `d1`.
    /// When the lexicon is full, new words count as its last.
    pub fn index(&mut self, text: &str, is_prefix: bool) -> u16 {
        let indices = &mut self.indices[usize::from(is_prefix)];
        if let Some(&index) = indices.get(text) {
            return index;
        }
        let Ok(index) = u16::try_from(self.words.len()) else {
            return u16::MAX;
        };
        indices.insert(text.into(), index);
        let lower: String = text.chars().map(small).collect();
        let known = WORDS.iter().find(|(_, words)| words.split(' ').any(|word| word == lower));
        let spelling = text.chars().fold(Spelling::default(), Spelling::with);
        let token = known.map_or_else(|| self.vocabulary.token(spelling, is_prefix), |it| it.0);
        let is_short_form = matches!(token, Token::Disk | Token::Noun);
        self.words.push(Word {
            text: text.into(),
            token,
            letter: text.parse().ok().filter(|it: &char| it.is_ascii() && !is_short_form),
            is_peg_name: peg_words::meaning(text).is_some(),
        });
        index
    }
}
