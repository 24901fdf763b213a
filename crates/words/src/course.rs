//! The problems of a course.

use grader::{CourseFault, CourseProblem, FigureFault};

use crate::failure::{command_failed, message, printed};
use crate::{Sentence, Words};

impl Words {
    /// The caller shows its file and line.
    pub fn course_problem(&self, problem: &CourseProblem) -> Sentence {
        use CourseFault::*;
        let (id, args) = match &problem.fault {
            Yaml(problem) => return self.problem(problem),
            RightAnswerFails(failure) => {
                return Sentence {
                    text: self.say("course-right-answer-fails"),
                    hint: Some(self.failure(failure).text),
                };
            }
            OverBudget(exceeded) => return self.over_budget("course-over-budget", *exceeded),
            NoCourseFile => message("course-no-course-file", &[]),
            TooLarge => message("course-too-large", &[]),
            NotACourse => message("course-not-a-course", &[]),
            UnknownFormat(format) => message("course-unknown-format", &[("format", format)]),
            Shape(detail) => message("course-shape", &[("detail", detail)]),
            BadId(id) => message("course-bad-id", &[("id", id)]),
            RepeatedId(id) => message("course-repeated-id", &[("id", id)]),
            UnknownExercise(id) => message("course-unknown-exercise", &[("id", id)]),
            InNoChapter => message("course-in-no-chapter", &[]),
            NoExercises => message("course-no-exercises", &[]),
            StrayField(field) => message("course-stray-field", &[("field", field)]),
            MissingField(field) => message("course-missing-field", &[("field", field)]),
            NoAssertion => message("course-no-assertion", &[]),
            NeighboursOnDerivedNodes => message("course-neighbours", &[]),
            NothingToReplace(text) => ("course-nothing-to-replace", vec![("text", printed(text))]),
            NoPodSpec => message("course-no-pod-spec", &[]),
            BadStart => message("course-bad-start", &[]),
            SetupFails { command, output } => command_failed(command, output, None),
            StarterPasses => message("course-starter-passes", &[]),
            MistakePasses => message("course-mistake-passes", &[]),
            MessageHidden => message("course-message-hidden", &[]),
            MissingText { language } => message("course-missing-text", &[("language", language)]),
            Figure { number, fault } => {
                let text = self.say_with("course-figure", &[("number", number.into())]);
                return Sentence { text, hint: Some(self.figure_fault(fault)) };
            }
            UnknownTerm(id) => message("course-unknown-term", &[("id", id)]),
            UsedTooEarly { word, taught_in } => {
                message("course-used-too-early", &[("word", word), ("id", taught_in)])
            }
        };
        self.sentence(id, &args)
    }

    pub fn figure_fault(&self, fault: &FigureFault) -> String {
        let (id, args) = match fault {
            FigureFault::Shape(detail) => message("course-shape", &[("detail", detail)]),
            FigureFault::Yaml(problem) => return self.problem(problem).text,
            FigureFault::TooLarge => message("course-figure-too-large", &[]),
            FigureFault::NotInEveryLanguage => message("course-figure-missing", &[]),
            FigureFault::BadStart => message("course-figure-bad-start", &[]),
            FigureFault::CommandFails { command, output } => command_failed(command, output, None),
            FigureFault::Untrue { field, found } => {
                ("course-figure-untrue", vec![("field", (*field).into()), ("nodes", found.join(", ").into())])
            }
        };
        self.say_with(id, &args)
    }
}
