//! Levels, days and challenges, played through a whole match.

use std::cmp::Ordering;

use nimtower_core::hanoi::Solver;
use nimtower_model::career::{Career, Date, Level, Stars, Stop};
use nimtower_model::hanoi::{Action, Best, Change, Match, Panel, Seat, Setup, Why};
use nimtower_model::options::{Accepts, Options};
use nimtower_model::saving::{Saves, Storage};
use nimtower_model::state::{OpenWidget, Opening};

use crate::tab::{Device, Tab};

const DAY: u64 = 86_400_000;

fn level(number: u64) -> Stop {
    Stop::Level(Level::new(number).unwrap())
}

fn play(tab: &mut Tab<Match>, moves: &str) {
    for step in moves.split(',') {
        tab.act(Action::Play(Seat::First, step.parse().unwrap()));
    }
}

/// Plays a shortest way from here, as a person would.
fn win(tab: &mut Tab<Match>) {
    let solver = Solver::search(&tab.model().setup().puzzle).finish();
    for step in solver.moves(tab.model().position()) {
        tab.begin(Action::Play(Seat::First, step));
    }
    tab.finish_jobs();
    tab.sync();
}

fn career(tab: &Tab<Match>) -> &Career {
    tab.model().career().unwrap()
}

#[test]
fn every_level_is_won_with_three_stars_and_leads_to_the_next() {
    let mut tab = Tab::<Match>::open("level=1");
    for level in Level::all() {
        assert_eq!(tab.widget.link().to_query(), format!("level={}", level.number()));
        win(&mut tab);
        assert_eq!((tab.model().stars(), tab.score()), (Some(Stars::Three), Some(100)));
        tab.act(Action::GoTo(tab.model().next_stop().unwrap()));
    }
    let tab = tab.reload();
    assert_eq!(career(&tab).star_count(Level::all()), 135);
    assert_eq!(tab.model().setup().stop, Some(Stop::Daily(career(&tab).today())));
}

#[test]
fn extra_moves_and_hints_cost_stars_and_never_end_a_level() {
    let mut tab = Tab::<Match>::open("level=1");
    play(&mut tab, &["AB,BA"; 20].join(","));
    win(&mut tab);
    assert_eq!(tab.model().stars(), Some(Stars::One));
    tab.act(Action::Reset);
    assert_eq!(tab.model().stars(), None);
    tab.act(Action::Hint);
    win(&mut tab);
    assert_eq!(career(&tab).stars(level(1)), Some(Stars::Two));
    assert_eq!(career(&tab).attempts().len(), 1);
}

#[test]
fn moves_from_a_link_earn_nothing_and_one_win_counts_once() {
    let mut tab = Tab::<Match>::open("level=1&moves=AB,AC");
    play(&mut tab, "BC");
    assert_eq!((tab.model().stars(), career(&tab).stars(level(1))), (Some(Stars::One), None));
    tab.act(Action::Reset);
    win(&mut tab);
    tab.act(Action::Undo(Seat::First));
    play(&mut tab, "BC");
    assert_eq!(career(&tab).attempts().len(), 1);
}

#[test]
fn the_twelve_challenges_keep_their_links_and_ticks() {
    let links = [
        "disks=3",
        "disks=4",
        "disks=5&max-moves=31",
        "start=CABAB&max-moves=23",
        "start=BBA&goal=AAB&max-moves=5",
        "disks=6&max-seconds=120",
        "rules=linear&disks=3&max-moves=26",
        "rules=cyclic&disks=4&max-moves=59",
        "rules=triangle&disks=4&max-moves=35",
        "pegs=4&disks=8&max-moves=33",
        "disks=8&max-moves=255",
        "disks=10&max-moves=1023",
    ];
    let device = Device::default();
    for link in links {
        let (setup, problems) = Setup::read(&Options::from_query(link));
        assert_eq!(problems, []);
        let moves = Level::of(&setup.puzzle).expect(link).minimum();
        assert_eq!(setup.max_moves.unwrap_or(moves), moves);
        // As the first release saved a best.
        let key = format!("hanoi//{}", Best::name(&setup.puzzle));
        let best = format!(r#"{{"version":1,"data":{{"moves":{moves},"millis":60000}}}}"#);
        device.storage.set(&key, &best).unwrap();
    }
    let tab = device.open::<Match>("");
    assert_eq!((career(&tab).levels_solved(), career(&tab).star_count(Level::all())), (12, 36));
    assert_eq!(device.storage.keys().len(), 12);
}

#[test]
fn today_becomes_a_date_in_the_link_and_each_day_adds_to_the_streak() {
    let device = Device::default();
    for streak in 1..=3 {
        let mut tab = device.open::<Match>("daily=Today");
        let today = Date::at(tab.now(), 0);
        assert_eq!(tab.widget.link().to_query(), format!("daily={today}"));
        win(&mut tab);
        assert_eq!(career(&tab).streak(), streak);
        tab.wait(DAY);
        tab.close();
    }
}

#[test]
fn two_tabs_keep_each_others_stars_and_deleted_ones_stay_deleted() {
    let device = Device::default();
    let [mut one, mut two] = ["level=1", "level=6"].map(|link| device.open::<Match>(link));
    win(&mut one);
    win(&mut two);
    assert_eq!(career(&device.open::<Match>("")).levels_solved(), 2);
    device.delete_everything();
    one.sync();
    one.act(Action::GoTo(level(2)));
    win(&mut one);
    assert_eq!(career(&device.open::<Match>("")).levels_solved(), 1);
    assert_eq!(career(&one).levels_solved(), 1);
}

#[test]
fn a_challenge_opens_fresh_even_for_one_who_has_solved_it() {
    let mut tab = Tab::<Match>::open("level=1&views=moves");
    play(&mut tab, "AC,CB,AC,BC");
    let challenge = tab.model().challenge().unwrap();
    assert_eq!((challenge.link.to_query(), challenge.stars), ("level=1&beat=4".into(), Stars::Two));

    let mut friend = tab.device.open::<Match>(&challenge.link.to_query());
    assert_eq!(friend.model().position().to_string(), "AA");
    play(&mut friend, "AB");
    let mut friend = friend.reload();
    play(&mut friend, "AC,BC");
    assert_eq!(friend.model().against_beat(), Some(Ordering::Less));
}

#[test]
fn a_level_settles_its_puzzle_until_the_set_up_is_changed() {
    let (setup, problems) = Setup::read(&Options::from_query("level=2&disks=3&pegs=4&mode=duel"));
    let bad: Vec<_> = problems.into_iter().map(|it| (it.option, it.accepts)).collect();
    assert_eq!(bad, ["mode", "pegs"].map(|option| (option, Accepts::Other(Why::SetByStop))));
    assert_eq!(setup, Setup::at(level(2)));

    let mut tab = Tab::<Match>::open("level=2&beat=9");
    assert_eq!(tab.model().one_more_disk().unwrap().write().to_query(), "disks=4");
    tab.act(Action::Change(Change::Disks(5)));
    assert_eq!(tab.widget.link().to_query(), "disks=5");
    let taller =
        |query| Some(Tab::<Match>::open(query).model().one_more_disk()?.write().to_query());
    assert_eq!(taller("pegs=5&disks=6&max-moves=15").unwrap(), "disks=7&pegs=5");
    assert_eq!(["level=10", "disks=64"].map(taller), [None, None]);
}

#[test]
fn an_embed_has_levels_only_if_it_asks_for_one() {
    let embed = |query| {
        let link = Options::from_query(query);
        OpenWidget::<Match>::from_link(link, Saves::default(), Opening::default()).0
    };
    let has_levels = |query| embed(query).model().panels().contains(&Panel::Challenges);
    assert_eq!(["", "level=3", "daily=today"].map(has_levels), [false, true, true]);

    let mut unsaved = embed("level=1");
    for step in ["AB", "AC", "BC"] {
        unsaved.apply(Action::Play(Seat::First, step.parse().unwrap()), 0);
    }
    unsaved.apply(Action::GoTo(level(2)), 0);
    assert_eq!(unsaved.model().career().unwrap().levels_solved(), 1);
}

#[test]
fn only_a_first_visit_is_shown_how_to_drag() {
    let demo = |tab: &Tab<Match>| tab.model().demo_move().map(|step| step.to_string());
    let mut tab = Tab::<Match>::open("disks=3");
    assert_eq!(demo(&tab).as_deref(), Some("AC"));
    play(&mut tab, "AB");
    tab.act(Action::Reset);
    assert_eq!([demo(&tab), demo(&tab.device.open("disks=5"))], [None, None]);
}

#[test]
fn a_link_opens_the_map_once() {
    let tab = Tab::<Match>::open("level=3&panel=challenges&lang=de");
    assert_eq!(tab.model().panel(), Some(Panel::Challenges));
    assert_eq!(tab.widget.link().to_query(), "level=3&lang=de");
    assert_eq!(tab.reload().model().panel(), None);
}

#[test]
fn the_start_page_offers_what_comes_next_after_any_win() {
    let device = Device::default();
    let offer = |link| device.open::<Match>(link).model().stop_to_return_to();
    assert_eq!(offer(""), None);
    win(&mut device.open("level=1"));
    assert_eq!((offer(""), offer("disks=5")), (Some(level(2)), None));
}
