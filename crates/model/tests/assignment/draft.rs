//! Making an assignment, and handing it out.

use nimtower_model::assignment::{BadCode, MAX_TASKS};
use nimtower_model::exercise::Kind;
use nimtower_model::lang::Lang;
use nimtower_model::options::{Feature, NotAnAddress, Options};
use nimtower_model::saving::Storage;
use nimtower_model::teaching::Subject;
use nimtower_model::teaching::draft::{Edit, Refusal};
use nimtower_model::teaching::handout::Target;
use nimtower_model::teaching::page::Action;

use crate::tab::{Device, Tab};
use crate::teacher::Page;
use crate::{code_of, sample};

const DRAFT: &str = include_str!("../fixtures/teach-draft-v1.json");

fn pasted(text: &str) -> Tab<Page> {
    let mut tab = Tab::<Page>::open("");
    tab.edit(Edit::Paste(text.into()));
    tab
}

fn options(tab: &Tab<Page>) -> Options {
    tab.model().draft.task().unwrap().entry().options.clone()
}

fn target(tab: &Tab<Page>) -> Target {
    tab.model().handout.target(&tab.model().draft.assignment, "https://example.org/", Lang::EN)
}

#[test]
fn a_link_is_taken_over_with_positions_and_without_trial_moves() {
    let tower =
        options(&pasted("x#/hanoi?start=random&disks=5&seed=3&moves=AB&hide=share&task=Go&save=x"));
    assert_eq!(tower.get("start").unwrap().matches(['A', 'B', 'C']).count(), 5);
    assert_eq!(tower.only(&["seed", "moves", "hide", "save", "task"]).to_query(), "task=Go");
    let quiz = options(&pasted("x#/table?mode=quiz&seed=3&cell=1,1&answers=2"));
    assert_eq!(quiz.only(&["seed", "cell", "answers"]).to_query(), "seed=3");
    assert!(options(&pasted("x#/table?mode=quiz")).get("seed").is_some());
    assert_eq!(options(&pasted("x#/table?cell=1,1")).get("cell"), Some("1,1"));
}

#[test]
fn looking_does_not_change_the_assignment() {
    for (link, kind, looking) in [
        ("hanoi?disks=3&hide=views", Kind::Hanoi, "disks=3&views=graph"),
        ("nim?heaps=3,4&seed=1", Kind::Nim, "heaps=3,4&seed=1&analysis=1&plot=1"),
        ("table?size=8", Kind::Table, "size=8&cell=5,7&color=1"),
        ("table?mode=quiz&seed=1", Kind::Table, "mode=quiz&seed=1&cell=5,7&answers=2"),
    ] {
        let code = code_of(&[link]);
        let mut tab = Tab::<Page>::open(&format!("tasks={code}"));
        let reading = kind.read(&Options::from_query(looking));
        tab.edit(Edit::SetUp(reading.setup));
        tab.edit(Edit::Try(reading.work));
        assert_eq!(tab.model().draft.assignment.code(), &code);
    }
}

#[test]
fn a_new_set_up_is_handed_out_without_the_views_that_were_open() {
    let mut tab = Tab::<Page>::open("");
    tab.edit(Edit::Add(Subject::Hanoi));
    tab.edit(Edit::Instruction("Go ".into()));
    tab.edit(Edit::Allow(Feature::Minimum, false));
    tab.edit(Edit::SetUp(Kind::Hanoi.read(&Options::from_query("disks=5&views=graph")).setup));
    assert_eq!(tab.model().draft.instruction, "Go ");
    let options = options(&tab.reload()).only(&["disks", "views", "hide", "task"]);
    assert_eq!(options.to_query(), "disks=5&hide=solve,minimum&task=Go");
}

#[test]
fn a_cell_or_an_expression_can_be_a_place_to_start() {
    let mut tab = pasted("x#/table?size=8");
    tab.edit(Edit::Try(Kind::Table.read(&Options::from_query("cell=5,7")).work));
    tab.edit(Edit::StartAtSelection);
    assert_eq!(options(&tab).get("cell"), Some("5,7"));
    tab.edit(Edit::Add(Subject::Calc));
    tab.edit(Edit::Try(Kind::Calc.read(&Options::from_query("expr=2*3")).work));
    assert_eq!(options(&tab).get("expr"), Some("2*3"));
}

#[test]
fn a_task_that_cannot_be_won_is_pointed_out() {
    let is_faulty =
        |link| !Tab::<Page>::open(&format!("tasks={}", code_of(&[link]))).model().faulty.is_empty();
    let hopeless = [
        "nim?heaps=1,2,3",
        "nim?heaps=1,2&first=opponent",
        "hanoi?disks=3&max-moves=6",
        "hanoi?mode=duel&disks=1&first=opponent",
        "lessons?ask=number",
    ];
    assert_eq!(hopeless.map(is_faulty), [true; 5]);
    let fair = [
        "nim?heaps=1,2",
        "nim?heaps=1,2,3&opponent=easy",
        "hanoi?disks=3&max-moves=7",
        "hanoi?mode=duel&disks=1",
    ];
    assert_eq!(fair.map(is_faulty), [false; 4]);
}

#[test]
fn a_released_assignment_keeps_its_identity_and_is_not_doubled() {
    let mut tab = pasted(&format!("(see x#/assignment?tasks={}) for Monday", sample()));
    tab.edit(Edit::Select(None));
    tab.edit(Edit::Paste(sample().to_string()));
    let draft = &tab.model().draft;
    assert_eq!((draft.assignment.code(), draft.refusal), (&sample(), Some(Refusal::AlreadyOpen)));
}

#[test]
fn every_output_for_a_single_task_can_be_pasted_back() {
    for has_summary in [true, false] {
        let mut tab =
            pasted("x#/hanoi?disks=5&pegs=4&hide=hint&task=%22A%22%20%26%20%3Cb%3E%20(easy)");
        tab.act(Action::Summary(has_summary));
        let (tab, expected) = (tab.reload(), Some("\"A\" & <b> (easy)"));
        let target = target(&tab);
        assert_eq!(target.link().contains("#/assignment"), has_summary);
        for text in [
            target.iframe("T"),
            target.element(),
            format!("[{}], please", target.link()),
            format!("<{}>", target.link()),
        ] {
            assert_eq!(options(&pasted(&text)), options(&tab), "{text}");
            assert_eq!(options(&pasted(&text)).get("task"), expected);
        }
    }
}

#[test]
fn a_pupil_gets_no_set_up() {
    let mut tab =
        Tab::<Page>::open(&format!("tasks={}", code_of(&["table?mode=quiz&seed=5&hide=explain"])));
    tab.act(Action::Summary(false));
    assert_eq!(
        target(&tab).link(),
        "https://example.org/#/table?lang=en&mode=quiz&seed=5&hide=setup,share,explain"
    );
}

#[test]
fn an_address_may_lack_its_scheme() {
    let site = |address: &str| {
        let mut tab = Tab::<Page>::open("");
        tab.act(Action::Address(address.into()));
        tab.model().handout.site()
    };
    assert_eq!(site(" school.example/n/#/teach"), Ok(Some("https://school.example/n/".into())));
    assert_eq!(site("http://server/n/"), Ok(Some("http://server/n/".into())));
    assert_eq!(
        [site(""), site("my site"), site("file:///a.html")],
        [Ok(None), Err(NotAnAddress), Err(NotAnAddress)]
    );
}

#[test]
fn leaving_through_the_menu_loses_no_assignment() {
    let (edited, saved) = (Device::default(), Device::default());
    edited.open::<Page>("").edit(Edit::Open(sample().to_string()));
    saved.storage.set("teach//draft", DRAFT).unwrap();
    for device in [edited, saved] {
        let mut tab = device.open::<Page>("");
        tab.act(Action::ResumeDraft);
        assert_eq!(tab.model().draft.assignment.code(), &sample());
    }
}

#[test]
fn a_removed_task_comes_back_to_its_place_and_a_forty_first_is_refused() {
    let mut tab = Tab::<Page>::open(&format!("tasks={}", sample()));
    for edit in [Edit::Select(Some(1)), Edit::Remove, Edit::Remove, Edit::Restore, Edit::Restore] {
        tab.edit(edit);
    }
    assert_eq!(tab.model().draft.assignment.code(), &sample());
    (0..MAX_TASKS).for_each(|_| tab.edit(Edit::Add(Subject::Calc)));
    let draft = &tab.model().draft;
    assert_eq!(
        (draft.assignment.tasks().len(), draft.refusal),
        (MAX_TASKS, Some(Refusal::Code(BadCode::TooLong)))
    );
}

#[test]
fn unticking_views_closes_those_of_an_older_assignment() {
    let mut tab = Tab::<Page>::open(&format!("tasks={}", code_of(&["hanoi?views=graph"])));
    tab.edit(Edit::Allow(Feature::Views, false));
    assert_eq!(options(&tab).only(&["views", "hide"]).to_query(), "hide=views");
}
