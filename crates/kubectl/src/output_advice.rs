//! `jq` and Go templates aren't simulated. This finds the `-o` of `kubectl get` that picks the same values.

use crate::quote;

/// Longer queries are none of the simple forms.
const LONGEST: usize = 500;

/// For a path; or a path to a list, at most one `select(PATH == "text")`, and then a path, a map or a list of paths.
pub(crate) fn for_jq(arguments: &[String]) -> Option<String> {
    let is_harmless = |word: &&String| ["-r", "-c", "-C", "-M", "--raw-output"].contains(&word.as_str());
    let [filter] = arguments.iter().filter(|word| !is_harmless(word)).collect::<Vec<_>>()[..] else {
        return None;
    };
    let mut stages =
        Some(filter).filter(|filter| filter.len() <= LONGEST)?.split('|').map(str::trim).peekable();
    let mut path = String::new();
    while let Some(more) = stages.peek().and_then(|stage| jq_path(stage)) {
        path += &more;
        stages.next();
    }
    let Some((list, within)) = path.split_once("[*]") else {
        return stages.next().is_none().then(|| match path.as_str() {
            "" => "-o json".into(),
            _ => json_path(&format!("{{{path}}}")),
        });
    };
    let (chosen, within) = match stages.collect::<Vec<_>>()[..] {
        [] => ("*".into(), within.into()),
        _ if !within.is_empty() => return None,
        [selection, last] if selection.starts_with("select(") => (jq_selection(selection)?, jq_path(last)?),
        [fields] | [fields, "@tsv"] if list == ".items" => return columns(fields),
        _ => return None,
    };
    let within = if within.is_empty() { "@" } else { &within };
    Some(json_path(&format!("{{range {list}[{chosen}]}}{{{within}}}{{\"\\n\"}}{{end}}")))
}

/// For text with paths, quoted strings, `range` and `end` in it.
pub(crate) fn for_go_template(template: &str) -> Option<String> {
    let (mut converted, mut rest) = (String::new(), Some(template).filter(|text| text.len() <= LONGEST)?);
    let plain = |text: &str| (!text.contains(['{', '}'])).then(|| text.to_owned());
    while let Some((text, after)) = rest.split_once("{{") {
        let (action, after) = after.split_once("}}")?;
        converted += &plain(text)?;
        converted += &match action.split_whitespace().collect::<Vec<_>>()[..] {
            ["end"] => "{end}".into(),
            ["range", path] => format!("{{range {}[*]}}", go_path(path)?),
            ["printf", r#""%s\n""#, path] => format!("{{{}}}{{\"\\n\"}}", go_path(path)?),
            _ if string(action.trim()).is_some() => format!("{{{}}}", action.trim()),
            [path] => format!("{{{}}}", go_path(path)?),
            _ => return None,
        };
        rest = after;
    }
    Some(json_path(&(Some(converted).filter(|text| !text.is_empty())? + &plain(rest)?)))
}

fn json_path(template: &str) -> String {
    format!("-o jsonpath={}", quote(template))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// What stands between double quotes.
fn string(text: &str) -> Option<&str> {
    text.strip_prefix('"')?.strip_suffix('"').filter(|inner| !inner.contains('"'))
}

fn go_path(text: &str) -> Option<&str> {
    text.strip_prefix('.')?.split('.').all(is_name).then_some(text)
}

/// `.items[].metadata.labels["a.b/c"]` as `.items[*].metadata.labels.a\.b/c`.
fn jq_path(text: &str) -> Option<String> {
    let (mut path, mut rest) = (String::new(), Some(text).filter(|text| text.starts_with('.'))?);
    let key = |key: &str| {
        let is_plain = key.chars().all(|c| c.is_ascii_alphanumeric() || "_-./".contains(c));
        (is_plain && !key.is_empty()).then(|| format!(".{}", key.replace('.', "\\.")))
    };
    while !matches!(rest, "" | ".") {
        let step;
        (step, rest) = if let Some(after) = rest.strip_prefix(".[").or(rest.strip_prefix('[')) {
            match after.split_once(']')? {
                ("", after) => ("[*]".into(), after),
                (index, after) if index.parse::<i32>().is_ok() => (format!("[{index}]"), after),
                (quoted, after) => (key(string(quoted)?)?, after),
            }
        } else if let Some(after) = rest.strip_prefix(".\"") {
            after.split_once('"').and_then(|(name, after)| Some((key(name)?, after)))?
        } else {
            let after = rest.strip_prefix('.')?;
            let (name, after) = after.split_at(after.find(['.', '[']).unwrap_or(after.len()));
            (key(name).filter(|_| is_name(name))?, after)
        };
        path += &step;
    }
    Some(path)
}

fn jq_selection(stage: &str) -> Option<String> {
    let (path, value) = stage.strip_prefix("select(")?.strip_suffix(')')?.split_once("==")?;
    let path = jq_path(path.trim()).filter(|path| !path.contains('*'))?;
    Some(format!("?(@{path}==\"{}\")", string(value.trim())?))
}

/// From `{name: .a, node: .b}`, `[.a, .b]` or `.a, .b`.
fn columns(stage: &str) -> Option<String> {
    let within = |open, close| stage.strip_prefix(open)?.strip_suffix(close);
    let column = |field: &str| {
        let (title, path) = field.split_once(':').unwrap_or((field.rsplit('.').next()?, field));
        let title = Some(title.trim().trim_matches('"')).filter(|title| is_name(title))?;
        Some(format!("{}:{}", title.to_uppercase(), jq_path(path.trim()).filter(|path| !path.is_empty())?))
    };
    let fields = within('{', '}').or(within('[', ']')).unwrap_or(stage).split(',');
    Some(format!("-o custom-columns={}", quote(&fields.map(column).collect::<Option<Vec<_>>>()?.join(","))))
}
