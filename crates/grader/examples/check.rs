//! Temporary.
use std::collections::BTreeMap;

fn main() -> std::io::Result<()> {
    let args: Vec<_> = std::env::args().collect();
    let mut files = BTreeMap::new();
    files.insert("course.yaml".to_owned(), std::fs::read_to_string(format!("{}/course.yaml", args[1]))?);
    for entry in std::fs::read_dir(format!("{}/exercises", args[1]))? {
        let path = entry?.path();
        files.insert(path.display().to_string(), std::fs::read_to_string(&path)?);
    }
    let problems =
        grader::Course::load(&files).map_or_else(|problems| problems, |course| grader::check(&course));
    for problem in problems.iter().filter(|it| args.get(2).is_none_or(|id| it.file.contains(id.as_str()))) {
        println!("{}:{}: {:?}", problem.file, problem.line, problem.fault);
    }
    Ok(())
}
