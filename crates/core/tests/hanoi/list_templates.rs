//! Random games, legal or not, printed through random templates in made-up languages.

use nimtower_core::hanoi::*;
use nimtower_core::random::Random;

use crate::list_programs::{moves_of, print};
use crate::oracle::*;

fn pick<'a>(random: &mut Random, choices: &'a str) -> &'a str {
    random.pick(&choices.split('¦').collect::<Vec<_>>()).unwrap()
}

/// At least so many words that no vocabulary has, and up to two more.
fn words(random: &mut Random, least: u32) -> String {
    let word =
        |random: &mut Random| [(); 3].map(|()| pick(random, "ku¦zol¦wix¦pry¦juv¦жу¦ξο")).concat();
    let words: Vec<_> = (0..least + random.below(3)).map(|_| word(random)).collect();
    words.join(" ")
}

fn template(random: &mut Random, has_numbered_pegs: bool) -> String {
    let counter = pick(random, "¦¦{i}. ¦[{i}] ¦#{i}: ");
    let disk = pick(random, "¦{d} ¦({d}) ¦{d0}: ");
    let quote = pick(random, "¦¦'¦*");
    let link = match pick(random, "words¦words¦->¦→¦,¦-¦") {
        "words" => words(random, 1),
        sign => sign.into(),
    };
    let (before, between, after) =
        (words(random, 0), words(random, has_numbered_pegs.into()), words(random, 0));
    let end = pick(random, "\n¦.\n¦\r\n¦;\n\n");
    format!(
        "{counter}{before} {disk}{between} {quote}{{f}}{quote} {link} {quote}{{t}}{quote} {after}{end}"
    )
}

/// A walk that uses every peg, in which some moves may be any two different pegs.
fn game(random: &mut Random, puzzle: Puzzle, is_legal: bool) -> Vec<Move> {
    let (variant, mut position) = (puzzle.variant(), puzzle.start());
    let mut moves = steps("AC,AB,CB");
    for &step in &moves {
        position = variant.apply(position, step).unwrap();
    }
    for _ in 0..5 + random.below(40) {
        let mut choices: Vec<_> = variant.legal_moves(position).collect();
        if !is_legal && random.below(5) == 0 {
            choices = steps("AB,AC,BA,BC,CA,CB");
        }
        let step = *random.pick(&choices).unwrap();
        position = variant.apply(position, step).unwrap_or(position);
        moves.push(step);
    }
    moves
}

#[test]
fn random_games_read_back_through_random_templates() {
    let mut misread = vec![];
    for seed in 0..1500 {
        let random = &mut Random::new(seed);
        let puzzle = tower(Rules::Classic, 3, 2 + random.below(5) as u8);
        let moves = game(random, puzzle, seed % 2 == 0);
        let names = pick(
            random,
            "A B C¦a b c¦1 2 3¦0 1 2¦L M R¦X Y Z¦S A D¦left middle right¦Quelle Hilf Ziel",
        );
        let form = template(random, names.contains('1'));
        let title = match random.below(3) {
            0 => format!("{} {}\n", words(random, 3), puzzle.disks()),
            _ => String::new(),
        };
        let total = format!("{}: {}", words(random, 2), moves.len());
        let list = print(&form, names, puzzle.start(), &moves);
        let text = [&title, &list, pick(random, &format!("¦{total}"))].concat();
        let found = moves_of(&text, puzzle);
        if found != spell(&moves) {
            misread.push(format!("seed {seed}, {names}, {form:?}: {found:.120}"));
        }
    }
    assert!(misread.is_empty(), "{}: {:#?}", misread.len(), &misread[..misread.len().min(12)]);
}
