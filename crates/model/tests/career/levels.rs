use nimtower_model::career::{BadDate, Chapter, Date, Level, Stop};
use nimtower_model::options::{Accepts, Options, Reader};

use crate::{fewest_moves, spell};

#[test]
fn a_released_number_keeps_its_puzzle() {
    let released = include_str!("../fixtures/hanoi-levels.txt");
    let levels: Vec<_> = Level::all()
        .map(|level| format!("{} {}", level.number(), spell(&level.puzzle())))
        .collect();
    assert_eq!(levels, released.lines().collect::<Vec<_>>());
}

#[test]
fn every_minimum_is_that_of_a_plain_search() {
    for level in Level::all() {
        assert_eq!(fewest_moves(&level.puzzle(), None), Some(level.minimum()), "{}", level.name());
        assert_eq!(Level::of(&level.puzzle()), Some(level));
    }
}

#[test]
fn the_chapters_hold_every_level_and_never_get_easier() {
    assert!(Chapter::all().flat_map(Chapter::levels).eq(Level::all()));
    for chapter in Chapter::all() {
        assert!(chapter.levels().map(Level::minimum).is_sorted(), "{}", chapter.name());
    }
}

#[test]
fn a_detour_needs_two_moves_of_the_largest_disk() {
    let detours = Chapter::all().find(|chapter| chapter.name() == "detours").unwrap();
    for level in detours.levels() {
        let [once, twice] = [1, 2].map(|most| fewest_moves(&level.puzzle(), Some(most)).unwrap());
        assert!(twice == level.minimum() && once > twice, "{}", level.name());
    }
}

fn read(query: &str) -> (Option<Stop>, Vec<Accepts<BadDate>>) {
    let options = Options::from_query(query);
    let mut reader = Reader::new(&options);
    let stop = Stop::read(&mut reader, |why| why);
    (stop, reader.finish().into_iter().map(|problem| problem.accepts).collect())
}

#[test]
fn a_stop_is_read_as_it_is_written() {
    let dailies = [Stop::Daily(Date::parse("2028-02-29").unwrap())];
    for stop in Level::all().map(Stop::Level).chain(dailies) {
        assert_eq!(read(&stop.write().to_query()), (Some(stop), vec![]));
    }
}

#[test]
fn a_bad_stop_is_refused_with_its_cause() {
    assert_eq!(read("level=0"), (None, vec![Accepts::Number(1..=45)]));
    assert_eq!(read("level=46&daily=2027-01-31").0, Date::parse("2027-01-31").map(Stop::Daily));
    assert_eq!(read("daily=today").1, [Accepts::Other(BadDate::NotFixed)]);
    assert_eq!(read("daily=2027-02-29"), (None, vec![Accepts::Other(BadDate::NotADate)]));
    assert_eq!(
        read("daily=today&level=1"),
        (Level::new(1).map(Stop::Level), vec![Accepts::Other(BadDate::BesideLevel)])
    );
}
