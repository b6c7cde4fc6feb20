//! Working through a lesson: turning pages, feedback and the score.

use nimtower_model::authoring::Material;
use nimtower_model::lesson::PlayerAction::{self, *};
use nimtower_model::lesson::{
    Course, Feedback, Layout, Lesson, Lessons, Library, Offers, Player, Screen, Setup, Work,
};
use nimtower_model::options::Options;
use nimtower_model::state::{Effect, Model, Opening};

use crate::tab::{Device, Tab};
use crate::{lesson_with, step_with};

pub struct Trial;

impl Library for Trial {
    fn course() -> Course {
        let steps = [
            "## Read {#read}\nText.\n".into(),
            step_with("sum", "goal: number {{nim 1+2}}", ""),
            step_with("tower", "widget: hanoi?disks=2; goal: solve", "### wrong detour\nx"),
        ];
        let blind = step_with("list", "widget: hanoi?disks=2&mode=blind; goal: solve", "");
        let lesson = |id, steps: &str| {
            Lesson::new(id, Material::compile_file(&lesson_with(steps)).unwrap().original)
        };
        Course::new(vec![lesson("trial", &steps.concat()), lesson("blind", &blind)])
    }
}

pub fn open(device: &Device, query: &str) -> Tab<Lessons<Trial>> {
    device.open(&format!("name=Trial&{query}"))
}

pub fn player<L: Library>(tab: &Tab<Lessons<L>>) -> &Player {
    tab.model().player().unwrap()
}

pub fn play<L: Library, const N: usize>(tab: &mut Tab<Lessons<L>>, actions: [PlayerAction; N]) {
    actions.into_iter().for_each(|it| tab.act(it.into()));
}

/// Puts this into the step's field or widget.
pub fn draft<L: Library>(tab: &mut Tab<Lessons<L>>, text: &str) {
    let action = match player(tab).step().and_then(|it| it.work_with(text)) {
        Some(work) => Widget(player(tab).widget_key(), Box::new(work)),
        None => Type(text.into()),
    };
    play(tab, [action]);
}

pub fn answer<L: Library>(tab: &mut Tab<Lessons<L>>, text: &str) {
    draft(tab, text);
    play(tab, [Check]);
}

pub fn answers<L: Library>(tab: &Tab<Lessons<L>>) -> String {
    tab.model().work().spell_answers()
}

fn start(query: &str) -> Tab<Lessons<Trial>> {
    open(&Device::default(), query)
}

#[test]
fn an_open_question_bars_the_way_except_in_a_presentation() {
    let mut tab = start("");
    play(&mut tab, [Back, Next, Next]);
    assert_eq!(
        (player(&tab).page_name(), player(&tab).feedback()),
        ("sum", Some(&Feedback::QuestionFirst))
    );
    play(&mut tab, [Switch(Layout::Presentation), Next, Next, Next, Next]);
    assert_eq!(tab.widget.link().to_query(), "name=trial&view=presentation&step=summary");
    assert!(!player(&tab).progress().outcome().complete);
}

#[test]
fn a_linked_step_stays_within_reach_and_keeps_its_game() {
    let mut tab = start("step=tower");
    draft(&mut tab, "AB");
    play(&mut tab, [Back, Next]);
    assert_eq!((player(&tab).page_name(), &*player(&tab).draft()), ("tower", "AB"));
    assert!(!player(&tab).can_go(3));
}

#[test]
fn only_new_wrong_answers_count_and_the_first_is_kept() {
    let mut tab = start("step=sum");
    ["x", "4", "4.", "4"].into_iter().for_each(|it| answer(&mut tab, it));
    assert_eq!(answers(&tab), "sum_1_4");
    ["5", "3"].into_iter().for_each(|it| answer(&mut tab, it));
    assert_eq!(tab.model().work().write().to_query(), "step=sum&answers=sum_2_3&wrong=sum_4");
}

#[test]
fn a_verdict_goes_when_the_answer_changes() {
    let mut tab = start("step=sum");
    for text in ["4", "x"] {
        answer(&mut tab, text);
        assert!(player(&tab).feedback().is_some());
        draft(&mut tab, "3");
        assert_eq!(player(&tab).feedback(), None);
    }
}

#[test]
fn a_question_loses_half_to_a_mistake_and_a_game_nothing() {
    for (answers, complete, score, assisted) in [
        ("sum_0_3~tower_5_ABACBC", true, 100, false),
        ("sum_1_3~tower_0_ABACBC", true, 75, false),
        ("sum_1!_4~tower_0_ABACBC", true, 50, true),
        ("sum_0_4~tower_0_AC", false, 0, false),
        ("gone_0_1~sum_0_3", false, 50, false),
    ] {
        let work = Work::read(&Options::default().with("answers", answers));
        let outcome = start("").model().setup().outcome(&work).finish();
        let found = (outcome.complete, outcome.score, outcome.assisted);
        assert_eq!(found, (complete, score, assisted), "{answers}");
    }
}

#[test]
fn a_met_question_stays_met() {
    let mut tab = start("step=tower");
    ["ABACBC", "ABAC"].into_iter().for_each(|it| draft(&mut tab, it));
    play(&mut tab, [ShowAnswer, Hint]);
    assert_eq!(answers(&tab), "tower_0_ABACBC");
}

#[test]
fn hidden_help_cannot_be_had() {
    let mut tab = start("step=sum&hide=hint,solve,undo&view=key");
    assert_eq!(player(&tab).layout(), Layout::Worksheet);
    play(
        &mut tab,
        [
            Switch(Layout::Steps),
            Type("4".into()),
            Check,
            Hint,
            ShowAnswer,
            AskToRestart(true),
            Restart,
        ],
    );
    assert_eq!((&*answers(&tab), player(&tab).offers()), ("sum_1_4", Offers::default()));
    assert!(matches!(player(&tab).feedback(), Some(Feedback::Missed(it)) if it.hint.is_none()));
}

#[test]
fn a_long_game_is_kept_without_its_circles() {
    let kept = |moves: &str| {
        let mut tab = start("step=tower");
        draft(&mut tab, moves);
        player(&tab).entry().unwrap().answer.clone()
    };
    let short = "ABBA".repeat(30) + "ABACBAAC";
    assert_eq!(kept(&short), short);
    assert_eq!(kept(&("ABBA".repeat(31) + "ABACBC")), "ABACBC");
}

#[test]
fn a_single_step_is_all_that_counts() {
    let mut tab = start("only=sum");
    play(&mut tab, [Back, Go(0)]);
    answer(&mut tab, "3");
    play(&mut tab, [Next]);
    assert_eq!((player(&tab).page_name(), tab.score()), ("sum", Some(100)));
    assert!(tab.model().setup().is_scored() && !start("only=read").model().setup().is_scored());
}

#[test]
fn a_presentation_starts_clean_and_skips_steps() {
    let read = Lessons::<Trial>::read(&Options::from_query("name=trial&step=sum&answers=sum_0_3"));
    let mut lessons = Lessons::<Trial>::open(
        read.setup,
        read.work,
        &Opening { is_presenting: true, ..Opening::default() },
    );
    let effects = lessons.apply(Next.into(), 0);
    assert_eq!(lessons.work().write().to_query(), "step=tower");
    let Some(Effect::Link(link)) = effects.last() else { panic!("the link follows the step") };
    assert_eq!(link.get("view"), None);
}

#[test]
fn only_an_element_loads_a_file() {
    for is_element in [false, true] {
        let read = Lessons::<Trial>::read(&Options::from_query("src=mine.md"));
        let lessons = Lessons::<Trial>::open(
            read.setup,
            read.work,
            &Opening { is_element, ..Opening::default() },
        );
        assert_eq!(matches!(lessons.screen(), Screen::Loading(_)), is_element);
    }
}

#[test]
fn bad_options_are_named() {
    for (option, value) in [
        ("name", "none"),
        ("step", "none"),
        ("only", "summary"),
        ("view", "none"),
        ("answers", "sum"),
        ("answers", "sum_1_2~sum_1_3"),
    ] {
        let options = Options::from_query("name=trial").with(option, value);
        let (.., problems) = Setup::read(&Trial::course(), &options);
        assert_eq!(Vec::from_iter(problems.iter().map(|it| it.option)), [option]);
    }
}
