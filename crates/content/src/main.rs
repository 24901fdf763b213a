//! Prints a site's content as JSON, for `web/build`. `web/build/content.ts` describes it.

mod early_pages;

use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use anyhow::{Context, Result, anyhow, bail};
use grader::{Chapter, Course, CourseProblem};
use serde_json::{Map, Value, json};
use walkdir::WalkDir;
use words::{Catalog, Language, Words};
use workbench::CourseFiles;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (catalogs, own_course) = match &arguments[..] {
        [catalogs] => (catalogs, None),
        [catalogs, course] => (catalogs, Some(read(course)?)),
        _ => bail!("usage: podplace-content CATALOGS_FOLDER [COURSE_FILE]"),
    };
    let catalogs = read_catalogs(catalogs)?;
    let text = own_course.as_deref().unwrap_or(Course::BUILTIN_TEXT);
    let files = CourseFiles::from([(grader::COURSE_FILE.into(), text.into())]);
    let course = Course::load(&files).map_err(faulty)?;
    let ids = |chapter: &Chapter| chapter.exercises.iter().map(|it| it.id.clone()).collect();
    let pieces = workbench::cut_into_pieces(&catalogs, &files).map_err(faulty)?;
    let languages = Vec::from_iter(catalogs.iter().map(|catalog| catalog.language.clone()));
    let exercises =
        Vec::from_iter(course.chapters.iter().flat_map(|it| &it.exercises).map(|it| it.id.clone()));
    let draw = |tag: &str| Ok((tag.into(), early_pages::in_language(tag, &languages, &pieces, &exercises)?));
    let early_pages: Result<Map<_, _>> = thread::scope(|scope| {
        let threads = Vec::from_iter(languages.iter().map(|it| scope.spawn(move || draw(it.tag()))));
        threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
    });
    let content = json!({
        "ownCourse": own_course.map(|_| json!({"id": course.id, "title": course.title.get(&course.languages[0])})),
        "languages": Vec::from_iter(catalogs.iter().map(language)),
        "chapters": Map::from_iter(course.chapters.iter().map(|chapter| (chapter.id.clone(), ids(chapter)))),
        "pieces": pieces,
        "earlyPages": early_pages?,
    });
    println!("{content}");
    Ok(())
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("can't read {}", file.display()))
}

/// A folder for each language, named by its tag.
fn read_catalogs(folder: &Path) -> Result<Vec<Catalog>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).min_depth(2).max_depth(2).sort_by_file_name() {
        let file = entry?.into_path();
        let tag = file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy().into_owned();
        if file.extension().is_some_and(|extension| extension == "ftl") {
            if !tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
                bail!("the folder `{tag}` must be named by a language tag, such as `fr` or `pt-BR`");
            }
            files.push((tag, read(&file)?));
        }
    }
    Ok(Catalog::from_files(files.iter().map(|(tag, text)| (tag.as_str(), text.as_str()))))
}

/// With what the page may have to say before it has an engine.
fn language(catalog: &Catalog) -> Value {
    let (words, mut language) = (Words::new(catalog), json!(catalog.language));
    language["needsScripts"] = words.say("loading-needs-scripts").into();
    language["startFailed"] = words.say("loading-start-failed").into();
    language["retry"] = words.say("loading-retry").into();
    language
}

fn faulty(problems: Vec<CourseProblem>) -> anyhow::Error {
    let words = Words::builtin(Language::ENGLISH);
    let line = |problem: &CourseProblem| {
        let place = problem.exercise.clone().unwrap_or_else(|| format!("line {}", problem.line));
        format!("\n  {place}: {}", words.course_problem(problem).text)
    };
    anyhow!("the course can't be built:{}", String::from_iter(problems.iter().map(line)))
}
