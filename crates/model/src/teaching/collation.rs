//! The order of a class register.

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
    let is_mark = |letter: &char| matches!(letter, '\u{300}'..='\u{36f}');
    let name = name.to_lowercase().replace('ß', "ss");
    name.chars().filter(|it| !is_mark(it)).map(plain).collect()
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
