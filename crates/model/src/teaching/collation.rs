//! The order of a class register, and the spellings of one name.

use crate::file::is_mark;

/// Runs of Latin letters with marks: the first of each, and the plain letter of every one.
const PLAIN: [(char, &str); 4] = [
    (
        'À',
        "aaaaaaaceeeeiiiidnooooo-ouuuuytsaaaaaaaceeeeiiiidnooooo-ouuuuyty\
        aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll\
        lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs",
    ),
    ('Ơ', "oo"),
    ('Ș', "sstt"),
    (
        'Ạ',
        "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooo\
        oooouuuuuuuuuuuuuuyyyyyyyy",
    ),
];

/// What a name is sorted by: its letters without case and marks.
pub fn sort_key(name: &str) -> String {
    let name = name.to_lowercase().replace('ß', "ss");
    name.chars().filter(|it| !is_mark(*it)).map(plain).collect()
}

/// Whether two names differ at most in what happens to a result on its way: a mail program breaks a
/// line, or an editor takes `ö` apart into `o` and a mark. Unicode's tables would weigh too much,
/// so it counts which letters have marks, and not which marks they have.
pub fn is_same_name(own: &str, other: &str) -> bool {
    let letters = |name: &str| {
        let mut letters: Vec<(char, bool)> = Vec::new();
        for letter in name.to_lowercase().chars().filter(|it| *it != ' ') {
            match letters.last_mut() {
                Some((_, is_marked)) if is_mark(letter) => *is_marked = true,
                _ => letters.push((plain(letter), plain(letter) != letter)),
            }
        }
        letters
    };
    letters(own) == letters(other)
}

fn plain(letter: char) -> char {
    let look_up = |(first, plain): &(char, &str)| {
        let index = u32::from(letter).checked_sub(u32::from(*first))?;
        plain.as_bytes().get(index as usize).copied().map(char::from)
    };
    match letter {
        'ư' => 'u',
        _ => PLAIN.iter().find_map(look_up).unwrap_or(letter),
    }
}
