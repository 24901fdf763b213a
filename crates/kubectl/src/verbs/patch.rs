//! `patch`.

use cluster::PatchStyle;
use serde_json::Value;

use crate::api::{self, immutable_hint, patch_error};
use crate::error::{Error, Result};
use crate::invocation::{DryRun, Kubectl, Validation};
use crate::json::Json;

pub(super) async fn patch(k: &mut Kubectl<'_, '_>) -> Result {
    let text = match (k.flags.text("patch").to_owned(), k.flags.text("patch-file").to_owned()) {
        (text, file) if text.is_empty() && file.is_empty() => {
            return Err(Error::new(
                "must specify --patch or --patch-file containing the contents of the patch",
            ));
        }
        (text, file) if file.is_empty() => text,
        (text, file) if text.is_empty() && file == "/dev/stdin" => k.stdin.into(),
        (text, file) if text.is_empty() => k.process.open("error: unable to read patch file", &file)?,
        _ => return Err(Error::new("cannot specify --patch and --patch-file together")),
    };
    let name = k.flags.get("type").unwrap_or("strategic");
    let style = api::patch_style(name)
        .ok_or_else(|| Error::new(format!("--type must be one of [json merge strategic], not {name:?}")))?;
    let patch = read(&text)?;
    k.each(&k.arguments(), &mut |k, found| {
        if style == PatchStyle::Strategic && found.kind.custom {
            let (group, version, kind) = (&found.kind.group, &found.kind.version, &found.kind.name);
            return Err(Error::new(format!(
                "application/strategic-merge-patch+json is not supported by {group}/{version}, Kind={kind}"
            )));
        }
        let patched = api::patched(style, found.document(), &patch)?;
        for (noun, field) in [("name", "metadata.name"), ("namespace", "metadata.namespace")] {
            let (new, old) = (patched.text(field), found.document().text(field));
            // With `--dry-run=client` nothing is sent, so there is no URL to differ from.
            if new != old && k.dry_run != DryRun::Client {
                let why =
                    format!("the {noun} of the object ({new}) does not match the {noun} on the URL ({old})");
                return Err(Error::plain(format!("Error from server (BadRequest): {why}")));
            }
        }
        let stored = k
            .update(patched, Validation::Warn)
            .map_err(|error| patch_error(&error, &patch, "").hint(immutable_hint(&error, "FILE", "")))?;
        k.confirm(
            &found.kind,
            &stored,
            if stored == *found.document() { "patched (no change)" } else { "patched" },
        )
    })
    .await
}

/// What starts with a brace is sent as it is, and must be JSON. Anything else is read as YAML.
fn read(text: &str) -> Result<Value> {
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(text).map_err(|error| {
            let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
            let why = match line.get(error.column().saturating_sub(1)..).and_then(|rest| rest.chars().next())
            {
                _ if error.is_eof() => "unexpected end of JSON input".into(),
                Some(found) if error.to_string().starts_with("key must be") => {
                    format!("invalid character {found:?} looking for beginning of object key string")
                }
                _ => format!("invalid JSON: {error}"),
            };
            Error::plain(format!("Error from server (BadRequest): {why}"))
        });
    }
    let parsed = manifest::parse(text);
    if let Some(why) = parsed.problems.iter().find_map(|problem| problem.kubectl_message()) {
        return Err(Error::new(format!(
            "unable to parse {text:?}: {}",
            why.trim_start_matches("error converting YAML to JSON: ")
        )));
    }
    Ok(parsed.documents.into_iter().next().map(|document| document.value).unwrap_or_default())
}
