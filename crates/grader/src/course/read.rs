//! Turns a course's YAML documents into chapters of exercises.

use std::collections::BTreeMap;
use std::sync::Arc;

use manifest::{Document, FieldPath, Problem, ProblemKind};
use serde::Deserialize;

use super::{Chapter, Course, MAIN_FILE, MOST_BYTES, Origin};
use crate::{CourseFault, CourseProblem, Exercise, Text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    #[serde(rename = "format")]
    _format: u32,
    id: String,
    title: Text,
    summary: Option<Text>,
    #[serde(default)]
    languages: Vec<String>,
    chapters: Option<Vec<ChapterHeader>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterHeader {
    id: String,
    title: Text,
    summary: Option<Text>,
    exercises: Vec<String>,
}

#[derive(Default)]
struct Reader {
    header: Option<(Header, Origin)>,
    exercises: Vec<(Exercise, Origin)>,
    problems: Vec<CourseProblem>,
    bytes: usize,
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn trusted(text: &str) -> Result<Course, Vec<CourseProblem>> {
    let mut reader = Reader::default();
    reader.read(MAIN_FILE, text, Vec::new());
    reader.finish()
}

/// `serde_yaml` has no limits of its own, so it sees a text only after the manifest reader has passed it.
pub(super) fn untrusted(files: &[(&str, &str)]) -> Result<Course, Vec<CourseProblem>> {
    let first = files.first().map_or(MAIN_FILE, |(name, _)| name);
    if files.is_empty() || files.len() > 1 && first != MAIN_FILE {
        return Err(vec![problem(MAIN_FILE, 1, CourseFault::NoCourseFile)]);
    }
    if files.iter().map(|(_, text)| text.len()).sum::<usize>() > MOST_BYTES {
        return Err(vec![problem(first, 1, CourseFault::TooLarge)]);
    }
    let mut reader = Reader::default();
    for &(file, text) in files {
        let parsed = manifest::parse(text);
        let matters =
            |found: &Problem| found.is_error() || matches!(found.kind, ProblemKind::DuplicateKey { .. });
        let faults = parsed.problems.into_iter().filter(matters);
        let mut faults: Vec<_> =
            faults.map(|found| problem(file, found.span.line, CourseFault::Yaml(found.into()))).collect();
        if faults.is_empty() && file == first {
            faults.extend(format_problem(file, parsed.documents.first()));
        }
        if faults.is_empty() {
            reader.read(file, text, parsed.documents);
        }
        reader.problems.extend(faults);
        if reader.header.is_none() {
            break;
        }
    }
    reader.finish()
}

fn problem(file: &str, line: usize, fault: CourseFault) -> CourseProblem {
    CourseProblem { file: file.to_owned(), line, exercise: None, fault }
}

/// The version is read before anything else, since a later format may have other fields.
fn format_problem(file: &str, header: Option<&Document>) -> Option<CourseProblem> {
    let line = header.map_or(1, |header| header.source.span(&FieldPath::of(&["format"])).line);
    match header.and_then(|header| header.value.get("format")) {
        None => Some(problem(file, line, CourseFault::NotACourse)),
        Some(format) if format == 1 => None,
        Some(format) => Some(problem(file, line, CourseFault::UnknownFormat(format.to_string()))),
    }
}

impl Reader {
    /// `parsed` gives each document's lines, and may be empty.
    fn read(&mut self, file: &str, text: &str, parsed: Vec<Document>) {
        self.bytes += text.len();
        let mut sources = parsed.into_iter().map(|document| document.source);
        let mut origin =
            |exercise| Origin { file: file.into(), source: sources.next().unwrap_or_default(), exercise };
        for document in serde_yaml::Deserializer::from_str(text) {
            let read = match self.header {
                None => Option::<Header>::deserialize(document)
                    .map(|header| self.header = header.map(|header| (header, origin(None)))),
                Some(_) => Option::<Exercise>::deserialize(document).map(|exercise| {
                    self.exercises
                        .extend(exercise.map(|it| (origin(Some(it.id.clone())), it)).map(|(o, it)| (it, o)));
                }),
            };
            let Err(error) = read else { continue };
            let (message, line) = (error.to_string(), error.location().map_or(1, |at| at.line()));
            let detail = message.rsplit_once(" at line ").map_or(message.as_str(), |(detail, _)| detail);
            let found = problem(file, line, CourseFault::Shape(detail.to_owned()));
            // After a fault of syntax, serde_yaml gives the same error without end.
            if self.problems.last() == Some(&found) || self.problems.len() >= manifest::limits::PROBLEMS {
                break;
            }
            self.problems.push(found);
            if self.header.is_none() {
                break;
            }
        }
    }

    fn finish(self) -> Result<Course, Vec<CourseProblem>> {
        let Self { header, exercises, mut problems, bytes } = self;
        let Some((header, origin)) = header.filter(|_| problems.is_empty()) else {
            return Err(problems);
        };
        let Header { id, title, summary, mut languages, chapters, .. } = header;
        let all = || exercises.iter().map(|(exercise, _)| exercise.id.clone()).collect();
        let only_chapter =
            || ChapterHeader { id: id.clone(), title: title.clone(), summary: None, exercises: all() };
        let chapters = chapters.unwrap_or_else(|| vec![only_chapter()]);
        let (mut unplaced, mut origins) = (BTreeMap::new(), BTreeMap::new());
        for (mut exercise, origin) in exercises {
            let span = origin.source.span(&FieldPath::default());
            exercise.written_bytes = span.end - span.start;
            if origins.insert(exercise.id.clone(), origin.clone()).is_some() {
                problems.push(
                    origin.problem(&FieldPath::of(&["id"]), CourseFault::RepeatedId(exercise.id.clone())),
                );
            }
            unplaced.insert(exercise.id.clone(), Arc::new(exercise));
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        let mut place = |(number, chapter): (usize, ChapterHeader)| {
            let mut exercises = Vec::new();
            for (position, id) in chapter.exercises.into_iter().enumerate() {
                let path = FieldPath::of(&["chapters"]).index(number).field("exercises").index(position);
                match unplaced.remove(&id) {
                    Some(exercise) => exercises.push(exercise),
                    None if origins.contains_key(&id) => {
                        problems.push(origin.problem(&path, CourseFault::RepeatedId(id)))
                    }
                    None => problems.push(origin.problem(&path, CourseFault::UnknownExercise(id))),
                }
            }
            Chapter { id: chapter.id, title: chapter.title, summary: chapter.summary, exercises }
        };
        let chapters = chapters.into_iter().enumerate().map(&mut place).collect();
        problems.extend(
            unplaced.keys().map(|id| origins[id].problem(&FieldPath::of(&["id"]), CourseFault::InNoChapter)),
        );
        if languages.is_empty() {
            languages.push("en".to_owned());
        }
        let course = Course { id, title, summary, languages, chapters, bytes, origin, origins };
        if problems.is_empty() { Ok(course) } else { Err(problems) }
    }
}
