//! What a teacher can set as a task, and what of a widget's state belongs to the task.

use nimtower_core::hanoi::{Duel, DuelSolver, Prospect};
use nimtower_core::work::Job;

use crate::assignment::{Activity, Task};
use crate::authoring::Material;
use crate::exercise::{Kind, Setup};
use crate::lesson::Course;
use crate::options::{Feature, Options, keywords};
use crate::{hanoi, table};

keywords! {
    pub enum Subject {
        Question = "question",
        Hanoi = "hanoi",
        Lesson = "lessons",
        Nim = "nim",
        Table = "table",
        Calc = "calc",
        Code = "code",
    }
}

impl Subject {
    pub fn of(task: &Task) -> Self {
        match task.activity() {
            Activity::Lesson(Material::Question(_), _) => Self::Question,
            Activity::Lesson(..) => Self::Lesson,
            Activity::Exercise(Setup::Hanoi(_)) => Self::Hanoi,
            Activity::Exercise(Setup::Table(_)) => Self::Table,
            Activity::Exercise(Setup::Nim(_)) => Self::Nim,
            Activity::Exercise(Setup::Calc(_)) => Self::Calc,
            Activity::Exercise(Setup::Code(_)) => Self::Code,
        }
    }

    /// The features that a teacher may take away.
    pub fn features(self) -> &'static [Feature] {
        use Feature::{Explain, Hint, Minimum, Solve, Timer, Undo, Views};
        match self {
            Self::Hanoi => &[Hint, Solve, Undo, Timer, Minimum, Views],
            Self::Nim => &[Hint, Undo, Explain, Views],
            Self::Table => &[Explain, Views],
            Self::Calc => &[Explain],
            Self::Code => &[Hint, Minimum, Views],
            Self::Lesson | Self::Question => &[Hint, Solve],
        }
    }

    /// A task to begin with.
    pub(super) fn first_task(self, course: &Course, seed: u64) -> Task {
        let exercise = |kind: Kind, query| {
            let options = Options::from_query(query).with("seed", seed);
            Activity::Exercise(handed_out(kind.read(&options).setup))
        };
        let first_lesson = course.lessons().first().map_or("", |it| &it.id);
        let (activity, hidden) = match self {
            Self::Hanoi => (exercise(Kind::Hanoi, "disks=3"), vec![Feature::Solve]),
            Self::Table => (exercise(Kind::Table, "size=8&mode=quiz"), Vec::new()),
            Self::Nim => (exercise(Kind::Nim, ""), Vec::new()),
            Self::Calc => (exercise(Kind::Calc, ""), Vec::new()),
            Self::Code => (exercise(Kind::Code, "disks=3"), vec![Feature::Hint]),
            Self::Lesson => (lesson(Material::lesson(first_lesson), course), Vec::new()),
            Self::Question => (lesson(Material::question(), course), vec![Feature::Solve]),
        };
        Task::new(activity, hidden, "")
    }
}

pub(super) fn lesson(material: Material, course: &Course) -> Activity {
    let setup = material.set_up(course);
    Activity::Lesson(material, setup)
}

/// A set-up without what the teacher was only looking at, which may give the solution away.
pub(super) fn handed_out(setup: Setup) -> Setup {
    match setup {
        Setup::Hanoi(mut setup) => {
            setup.views.clear();
            Setup::Hanoi(setup.pinned())
        }
        Setup::Nim(setup) => Setup::Nim(setup.without_views()),
        Setup::Table(setup) => {
            let start = setup.selection().filter(|_| setup.quiz.is_none());
            Setup::Table(starting_at(setup, start))
        }
        setup @ (Setup::Calc(_) | Setup::Code(_)) => setup,
    }
}

/// Plain tables, with this cell selected if they hold it.
pub(super) fn starting_at(mut setup: table::Setup, start: Option<table::Place>) -> table::Setup {
    let start = start.filter(|place| setup.quiz.is_none() && setup.contains(*place));
    let operation = start.map_or(setup.op.operations()[0], |place| place.operation);
    setup.table = setup.table.with_operation(operation);
    setup.cell = start.map(|place| place.cell);
    let base = setup.display.base;
    setup.display = table::Display { base, ..Default::default() };
    setup
}

/// Whether even perfect play can't win this game.
pub(super) fn is_hopeless(setup: Setup) -> Job<bool> {
    Job::new(|pace| async move {
        match setup {
            Setup::Nim(setup) => setup.is_hopeless(),
            Setup::Hanoi(setup) => pace.run(is_tower_hopeless(setup)).await,
            Setup::Table(_) | Setup::Calc(_) | Setup::Code(_) => false,
        }
    })
}

fn is_tower_hopeless(setup: hanoi::Setup) -> Job<bool> {
    Job::new(|pace| async move {
        let puzzle = setup.puzzle;
        if let Some(computer) = setup.computer()
            && let (Ok(duel), Ok(search)) = (Duel::new(puzzle), DuelSolver::search(&puzzle))
        {
            return match pace.run(search).await.prospect(&duel) {
                Prospect::WinsIn(_) => duel.to_move() == computer,
                Prospect::LosesIn(_) => duel.to_move() != computer,
                Prospect::Draw => true,
            };
        }
        let Some(most) = setup.max_moves else {
            return false;
        };
        let distance = pace.run(hanoi::solvers::for_start(puzzle)).await.distance(puzzle.start());
        distance.moves > most.into()
    })
}
