//! What the fuzz targets share.

mod mutation;
mod tab;

pub use mutation::mutate;
use nimtower_core::work::Job;
use nimtower_model::authoring::Material;
use nimtower_model::lesson::{Course, Lesson, Library};
pub use tab::Tab;

/// A job may take long, as long as it pauses. So it gets a few slices, and libFuzzer's timeout
/// catches a slice that never ends.
const SLICES: usize = 20;

/// The job's result, unless it takes longer than one input should.
pub fn briefly<T>(mut job: Job<T>) -> Option<T> {
    (0..SLICES).find_map(|_| job.step())
}

/// Stands in for the built-in lessons, which would take long to compile.
pub struct Sample;

impl Library for Sample {
    fn course() -> Course {
        thread_local! {
            static COURSE: Course = {
                let lesson = Material::compile_file(include_str!("sample.md")).unwrap();
                Course::new(vec![Lesson::new("sample", lesson.original)])
            };
        }
        COURSE.with(Course::clone)
    }
}
