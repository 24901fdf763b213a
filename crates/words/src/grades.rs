//! Grades, and the problems of a course.

use grader::{CheckResult, Count, CourseFault, CourseProblem, Example, Failure, Phase};

use crate::{Arg, Sentence, Words};

type Message<'a> = (&'static str, Vec<(&'static str, Arg<'a>)>);

fn message<'a>(id: &'static str, args: &[(&'static str, &'a str)]) -> Message<'a> {
    (id, args.iter().map(|&(name, text)| (name, text.into())).collect())
}

/// What a command printed, on one line, so that it can stand as code in a sentence.
fn printed(output: &str) -> Arg<'static> {
    output.replace('`', "'").split_whitespace().collect::<Vec<_>>().join(" ").into()
}

impl Words {
    /// Why a check fails, and as the hint what it takes to see that. `None` if it passed or was not tried.
    pub fn check_failure(&self, check: &CheckResult) -> Option<Sentence> {
        let Sentence { mut text, hint } = self.failure(check.failure.as_ref()?);
        let when = &check.circumstances;
        if !when.after.is_empty() {
            text = self.say_with(
                "grade-after",
                &[("commands", self.list(&when.after).into()), ("text", text.into())],
            );
        }
        let notes =
            [(when.variant, "grade-variant"), (when.renamed, "grade-renamed"), (when.tie, "grade-tie")];
        let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| self.say(id));
        let notes: Vec<_> = notes.chain(hint).collect();
        Some(Sentence { text, hint: (!notes.is_empty()).then(|| notes.join(" ")) })
    }

    pub fn failure(&self, failure: &Failure) -> Sentence {
        if let Failure::Unreadable(problem) = failure {
            let Sentence { text, hint } = self.problem(problem);
            let args = [("line", problem.span.line.to_string().into()), ("text", text.into())];
            return Sentence { text: self.say_with("grade-unreadable", &args), hint };
        }
        let (id, args) = self.failure_message(failure);
        self.sentence(id, &args)
    }

    fn failure_message<'a>(&self, failure: &'a Failure) -> Message<'a> {
        use Failure::*;
        let list = |items: &[String]| Arg::from(self.list(items));
        match failure {
            Ungradable | Unreadable(_) => message("grade-ungradable", &[]),
            WrongKinds { expected, found } if found.is_empty() => {
                ("grade-empty", vec![("expected", list(expected))])
            }
            WrongKinds { expected, found } => {
                ("grade-wrong-kinds", vec![("expected", list(expected)), ("found", list(found))])
            }
            Rejected { output } => ("grade-rejected", vec![("output", printed(output))]),
            Overwrites { object } => message("grade-overwrites", &[("object", object)]),
            Changed { object, field, command: None } => {
                message("grade-fixed", &[("object", object), ("field", field)])
            }
            Changed { object, field, command: Some(command) } => {
                let id = if field.is_empty() { "grade-fixed-object" } else { "grade-fixed-field" };
                let command = printed(command.lines().next().unwrap_or_default());
                (id, vec![("object", object.into()), ("field", field.into()), ("command", command)])
            }
            TooManyCases => message("grade-too-many-cases", &[]),
            CommandFailed { command, output } => {
                ("grade-command-failed", vec![("command", printed(command)), ("output", printed(output))])
            }
            NoPods { pods: None } => message("grade-no-pod", &[]),
            NoPods { pods: Some(pods) } => message("grade-no-pods", &[("pods", pods)]),
            Allowed(node) => ("grade-allowed", vec![("node", self.example(node))]),
            Barred { node, reason } => {
                ("grade-barred", vec![("node", self.example(node)), ("reason", printed(reason))])
            }
            Outranked { better, worse, tie } => {
                let id = if *tie { "grade-level" } else { "grade-outranked" };
                (id, vec![("better", self.example(better)), ("worse", self.example(worse))])
            }
            NeverScheduled => message("grade-never-scheduled", &[]),
            Unscorable { message } => ("grade-unscorable", vec![("output", printed(message))]),
            NotTolerated(taint) => ("grade-not-tolerated", vec![("taint", taint.to_string().into())]),
            Tolerated(taint) => ("grade-tolerated", vec![("taint", taint.to_string().into())]),
            ToleratesEverything => message("grade-tolerates-everything", &[]),
            NotBound { node } => message("grade-not-bound", &[("node", node)]),
            Unused { field } => message("grade-unused", &[("field", field)]),
            Used { field } => message("grade-used", &[("field", field)]),
            Count { phase, expected, actual, total } => {
                let id = if *phase == Phase::Running { "grade-running" } else { "grade-pending" };
                (
                    id,
                    vec![
                        ("expected", self.count(*expected)),
                        ("actual", (*actual).into()),
                        ("total", (*total).into()),
                    ],
                )
            }
            NoneRunning => message("grade-none-running", &[]),
            Misplaced { pod, node } => message("grade-misplaced", &[("pod", pod), ("node", node)]),
            Uncovered { node } => message("grade-uncovered", &[("node", node)]),
            Skewed { most: (full, most), least: (empty, least) } => {
                let counts = [("most", (*most).into()), ("least", (*least).into())];
                ("grade-skewed", [[("full", full.into()), ("empty", empty.into())], counts].concat())
            }
            Disturbed { pod } => message("grade-disturbed", &[("pod", pod)]),
            NotRolledOut { object } => message("grade-not-rolled-out", &[("object", object)]),
            Missing { object } => message("grade-missing", &[("object", object)]),
            Remains { object } => message("grade-remains", &[("object", object)]),
            Lacks { object, part } => message("grade-lacks", &[("object", object), ("part", part)]),
            Has { object, part } => message("grade-has", &[("object", object), ("part", part)]),
            Picks { extra, missing } => {
                let id = match (extra.is_empty(), missing.is_empty()) {
                    (true, _) => "grade-picks-missing",
                    (_, true) => "grade-picks-extra",
                    _ => "grade-picks-both",
                };
                (id, vec![("extra", list(extra)), ("missing", list(missing))])
            }
            UnknownNode { node } => message("grade-unknown-node", &[("node", node)]),
            Tie => message("grade-no-one-answer", &[]),
        }
    }

    /// "`node2`", or "a node with `zone=east` and no `gpu` label".
    fn example(&self, Example { name, labels, absent }: &Example) -> Arg<'static> {
        let id = match (name, labels.is_empty(), absent.is_empty()) {
            (Some(name), true, true) => {
                return self.say_with("grade-node-called", &[("name", name.into())]).into();
            }
            (None, true, true) => "grade-node-new",
            (_, true, false) => "grade-node-without",
            (_, false, true) => "grade-node-with",
            (_, false, false) => "grade-node-with-without",
        };
        let labels: Vec<_> = labels.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let args = [
            ("labels", self.list(&labels).into()),
            ("keys", self.list(absent).into()),
            ("count", absent.len().into()),
        ];
        let node = self.say_with(id, &args);
        match name {
            Some(name) => {
                self.say_with("grade-node-named", &[("node", node.into()), ("name", name.into())]).into()
            }
            None => node.into(),
        }
    }

    fn count(&self, count: Count) -> Arg<'static> {
        match count {
            Count::All => self.say("grade-count-all"),
            Count::AtLeast(least) => self.say_with("grade-count-at-least", &[("least", least.into())]),
            Count::Between(least, most) if least == most => least.to_string(),
            Count::Between(least, most) => {
                self.say_with("grade-count-between", &[("least", least.into()), ("most", most.into())])
            }
        }
        .into()
    }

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
            SetupFails { command, output } => {
                ("grade-command-failed", vec![("command", printed(command)), ("output", printed(output))])
            }
            StarterPasses => message("course-starter-passes", &[]),
            MistakePasses => message("course-mistake-passes", &[]),
            MessageHidden => message("course-message-hidden", &[]),
            MissingText { language } => message("course-missing-text", &[("language", language)]),
        };
        self.sentence(id, &args)
    }
}
