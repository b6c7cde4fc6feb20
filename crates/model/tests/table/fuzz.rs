//! Random options and random actions.

use nimtower_core::nimber::table::Operation::{Add, Mul};
use nimtower_core::random::Random;
use nimtower_model::options::Options;
use nimtower_model::state::{Event, Model};
use nimtower_model::table::{
    Action, Change, Choice, Feedback, Op, QuizAction, Sheet, Step, Table, Zoom,
};

use crate::{open, place, replayed};

const WORDS: &str = "add mul both quiz mex field end equal powers subfields inverses 0 1 2 3 4 8 \
    16 32 100 255 256 18446744073709551615 - , , , + * 1+1 ä 0x 0b";

fn cases() -> u64 {
    std::env::var("PROPTEST_CASES").map_or(300, |cases| cases.parse().unwrap())
}

fn word(random: &mut Random) -> &'static str {
    random.pick(&WORDS.split_whitespace().collect::<Vec<_>>()).unwrap()
}

fn action(random: &mut Random) -> Action {
    let (operation, by) = (*random.pick(&[Add, Mul]).unwrap(), random.below(600) as i16 - 300);
    let is_on = by % 2 == 0;
    match random.below(19) {
        0 => Action::Step(Step { operation, rows: by, columns: by / 40, is_repeated: false }),
        1 => Action::Select(place(operation, random.below(5) as u8, random.below(5) as u8)),
        2 => Action::Zoom(Zoom::In),
        3 => Action::Confirm(operation),
        4 => Action::Deselect,
        5 => Action::Show(Choice::Element(word(random).into())),
        6 => Action::SetUp(Change::Size(1 << random.below(10))),
        7 => Action::SetUp(Change::Op(*random.pick(&[Op::Add, Op::Mul, Op::Both]).unwrap())),
        8 => Action::SetUp(Change::Quiz(is_on)),
        9 => Action::SetUp(Change::Picking(is_on)),
        10 => Action::SetUp(Change::Blanks(word(random).into())),
        11 => Action::SetUp(Change::Feedback(Feedback::AtEnd)),
        12 => Action::SetUp(Change::NewQuiz),
        13 => Action::Quiz(QuizAction::Edit(word(random).into())),
        14 => Action::Quiz(QuizAction::NextBlank),
        15 => Action::Advance { is_forward: is_on },
        16 => Action::Show(Choice::Generator(by as u8 % 20)),
        17 => Action::Show(Choice::Inspect(by as u8)),
        _ => Action::Quiz(QuizAction::Check),
    }
}

#[test]
fn nothing_panics_and_the_link_reopens_the_same() {
    for seed in 0..cases() {
        let mut random = Random::new(seed);
        let mut options = Options::default().with("mode", ["quiz", ""][seed as usize % 2]);
        for _ in 0..random.below(30) {
            let name = random.pick(Table::OPTIONS).unwrap();
            options.set(name, &(0..1 + seed % 3).map(|_| word(&mut random)).collect::<String>());
        }
        let mut tab = open(&options.to_query());
        (0..12).for_each(|_| tab.act(action(&mut random)));
        let model = tab.model();
        let sheet = Sheet::in_view(model, model.setup().table.operation());
        assert!(sheet.looks.iter().all(|look| look.color().is_some() == look.shade.is_some()));
        assert_eq!(Table::read(&Table::write_setup(model.setup())).problems, [], "{seed}");
        let reopened = open(&tab.widget.link_with_work().to_query());
        assert_eq!(reopened.model().quiz(), model.quiz(), "{seed}");
    }
}

#[test]
fn the_live_score_is_the_replayed_one() {
    let quizzes = [
        "size=2",
        "op=mul&size=4&blanks=3&base=2",
        "op=both&size=2&blanks=4&feedback=end",
        "size=4&ask=1+2,3+3",
        "size=4&blanks=2&answers=0",
    ];
    let mut completions = 0;
    for seed in 0..cases() {
        let mut random = Random::new(seed);
        let mut tab = open(&format!("mode=quiz&{}", quizzes[seed as usize % quizzes.len()]));
        for _ in 0..40 {
            let action = match random.below(10) {
                0 => QuizAction::TryAgain,
                1 => QuizAction::Undo,
                2..4 => QuizAction::NextBlank,
                4..7 => QuizAction::Edit(random.below(2).to_string()),
                _ => QuizAction::Check,
            };
            tab.act(Action::Quiz(action));
            if let Some(Event::Complete(score)) = tab.events.pop() {
                let outcome = replayed(&tab);
                assert_eq!((outcome.complete, outcome.score), (true, score), "{seed}");
                completions += 1;
            }
        }
    }
    assert!(completions > cases() / 2);
}
