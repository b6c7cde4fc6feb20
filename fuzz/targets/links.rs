//! A link on the first line, and on each further line what is typed into its widget's fields.
//! The whole text is also read as `site.json`, and each line in the core's notations.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nimtower_core::hanoi::Position;
use nimtower_core::impartial::{self, CoinGame, Coins, HeapGame, Heaps};
use nimtower_fuzz::{Sample, Tab, briefly};
use nimtower_model::career::Date;
use nimtower_model::hanoi::{self, Field, Match};
use nimtower_model::lesson::{Lessons, PlayerAction};
use nimtower_model::link::{Route, element_snippet};
use nimtower_model::nim::{self, Edit, FormAction};
use nimtower_model::operator::Operator;
use nimtower_model::options::{Common, Options};
use nimtower_model::state::Scored;
use nimtower_model::table::{self, Change, Choice, QuizAction, Table};
use nimtower_model::{calc, code};

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    nimtower_fuzz::mutate(data, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    Operator::read(&text);
    let mut lines = text.lines();
    let route = Route::parse(lines.next().unwrap_or_default());
    assert_eq!(Route::parse(&route.to_string()), route);
    element_snippet(Common::read(&route.options).0.site.as_deref(), "x", &Options::default());
    let typed = Vec::from_iter(lines.take(3));
    typed.iter().for_each(|line| read_notations(line));
    match route.page.as_str() {
        "table" => visit::<Table>(&route, &typed, type_in_table),
        "nim" => visit::<nim::Game>(&route, &typed, type_in_nim),
        "calc" => visit::<calc::Calculator>(&route, &[], |_, _| ()),
        "code" => visit::<code::Workbench>(&route, &[], |_, _| ()),
        "lessons" => visit::<Lessons<Sample>>(&route, &typed, |tab, text| {
            tab.act([PlayerAction::Type(text.into()), PlayerAction::Check].map(Into::into));
        }),
        _ => visit::<Match>(&route, &typed, type_in_hanoi),
    }
});

fn visit<M: Scored>(route: &Route, typed: &[&str], enter: fn(&mut Tab<M>, &str)) {
    let link = route.options_for(M::ID);
    let reading = M::read(&link);
    let written = M::write_setup(&reading.setup);
    assert_eq!(M::write_setup(&M::read(&written).setup), written, "Share keeps the set-up");
    let outcome = briefly(M::outcome(&reading.setup, &reading.work));
    assert!(outcome.is_none_or(|it| it.score <= 100));

    let mut tab = Tab::<M>::open(&link);
    typed.iter().for_each(|text| enter(&mut tab, text));
    tab.close();
}

fn type_in_hanoi(tab: &mut Tab<Match>, text: &str) {
    use hanoi::Action::{Enter, Hint, JumpToTyped, Play, Step};
    let step = tab.model().read_move(text).map(|(seat, step)| Play(seat, step));
    tab.act(step).act([Hint, Step, JumpToTyped(text.into())]);
    let fields = [Field::Pegs, Field::Disks, Field::Start, Field::Goal, Field::MaxMoves];
    tab.act(fields.map(|field| Enter(field, text.into())));
}

fn type_in_nim(tab: &mut Tab<nim::Game>, text: &str) {
    use nim::Action::{Answer, Form, Hint, Play};
    let step = tab.model().board().read_move(text).map(Play);
    tab.act(step).act([Hint, Answer(text.into())]);
    let (rule, board) = text.split_once('|').unwrap_or((text, text));
    let changes = [
        FormAction::Type(nim::Field::Rule, rule.into()),
        FormAction::Type(nim::Field::Board, board.into()),
        FormAction::Apply,
        FormAction::FillUpTo(text.into()),
        FormAction::Edit(Edit::Size(0, text.into())),
        FormAction::Edit(Edit::Rows(text.into())),
        FormAction::Edit(Edit::Columns(text.into())),
    ];
    tab.act(changes.map(Form));
}

fn type_in_table(tab: &mut Tab<Table>, text: &str) {
    use table::Action::{Quiz, SetUp, Show};
    tab.act([QuizAction::NextBlank, QuizAction::Edit(text.into()), QuizAction::Check].map(Quiz));
    tab.act([Show(Choice::Element(text.into())), SetUp(Change::Blanks(text.into()))]);
}

fn read_notations(text: &str) {
    assert_reads_back::<Position>(text);
    assert_reads_back::<nimtower_core::hanoi::Move>(text);
    assert_reads_back::<impartial::Game>(text);
    assert_reads_back::<impartial::Move>(text);
    if let Ok(heaps) = Heaps::parse(text, &HeapGame::Nim) {
        assert_eq!(Heaps::parse(&heaps.to_text(&HeapGame::Nim), &HeapGame::Nim), Ok(heaps));
    }
    if let Ok(coins) = Coins::parse(text, CoinGame::Corners) {
        assert_eq!(Coins::parse(&coins.to_string(), CoinGame::Corners), Ok(coins));
    }
    if let Some(date) = Date::parse(text) {
        assert_eq!(Date::parse(&date.to_string()), Some(date));
    }
}

fn assert_reads_back<T: FromStr + Display + Debug + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}
