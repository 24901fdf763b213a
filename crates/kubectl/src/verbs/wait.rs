//! `wait`.

use serde_json::Value;

use crate::api::{Found, Waited};
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::Json;
use crate::jsonpath::Path;

const DEFAULT_TIMEOUT: u64 = 30;

enum Goal {
    Created,
    Deleted,
    Condition { name: String, status: String },
    Field { path: Path, value: Option<String> },
}

impl Goal {
    fn parse(typed: &str) -> Result<Self> {
        match (typed.to_lowercase().as_str(), typed.split_once('=')) {
            ("create", _) => Ok(Self::Created),
            ("delete", _) => Ok(Self::Deleted),
            (_, Some(("condition", condition))) => {
                let (name, status) = condition.split_once('=').unwrap_or((condition, "true"));
                Ok(Self::Condition { name: name.into(), status: status.into() })
            }
            (_, Some(("jsonpath", test))) => {
                let (path, value) =
                    test.rsplit_once("}=").or(test.split_once('=').filter(|_| !test.contains('{'))).unzip();
                let path = path.unwrap_or(test).trim_matches(['{', '}', '\'', '"']);
                let value = value.map(|value| value.trim_matches(['\'', '"']).into());
                Ok(Self::Field { path: Path::relaxed(path).map_err(Error::new)?, value })
            }
            _ => Err(Error::new(format!("unrecognized condition: {typed:?}"))),
        }
    }

    /// `now` is `None` once the object has gone.
    fn is_met(&self, now: Option<&Value>) -> Result<bool> {
        Ok(match (self, now) {
            (Self::Deleted, _) | (_, None) => matches!(self, Self::Deleted) && now.is_none(),
            (Self::Created, Some(_)) => true,
            (Self::Condition { name, status }, Some(now)) => {
                now.condition(name).text("status").eq_ignore_ascii_case(status)
            }
            (Self::Field { path, value }, Some(now)) => {
                match (path.find(now).unwrap_or_default().as_slice(), value) {
                    ([], _) => false,
                    ([_], None) => true,
                    ([actual], Some(value)) => actual.show("") == value.trim(),
                    _ => return Err(Error::new("given jsonpath expression matches more than one value")),
                }
            }
        })
    }
}

pub(super) async fn wait(k: &mut Kubectl<'_, '_>) -> Result {
    let (goal, arguments) = (Goal::parse(k.flags.text("for"))?, k.arguments());
    let end = k.cluster().now() + k.flags.timeout().unwrap_or(DEFAULT_TIMEOUT);
    let left = |k: &Kubectl| Some(end.saturating_sub(k.cluster().now()));
    let mut exists = |k: &mut Kubectl| {
        k.select(&arguments, false).map(|now| now.missing.is_empty() && !now.found.is_empty())
    };
    if matches!(goal, Goal::Created) && k.wait(left(k), &mut exists).await? != Waited::Done {
        return Err(Error::new("timed out waiting for the condition"));
    }
    let selection = k.select(&arguments, false)?;
    let mut errors = if matches!(goal, Goal::Deleted) { Vec::new() } else { k.failures(&selection) };
    if selection.found.is_empty() && errors.is_empty() && !matches!(goal, Goal::Deleted) {
        return Err(Error::new("no matching resources found"));
    }
    for found in Found::one_by_one(&selection.found) {
        budget::check()?;
        let (key, uid) = (found.key(), found.document().at("metadata.uid"));
        let waited = k
            .wait(left(k), &mut |k| {
                let now = k.cluster().get(&key).filter(|now| now.document.at("metadata.uid") == uid);
                goal.is_met(now.as_ref().map(|now| &now.document))
            })
            .await?;
        if waited == Waited::Done {
            k.confirm(&found.kind, found.document(), "condition met")?;
        } else {
            let timed_out = Error::new(format!(
                "timed out waiting for the condition on {}/{}",
                found.kind.plural, key.name
            ));
            errors.push(k.gave_up(waited, timed_out, &[key]));
        }
    }
    Error::all(errors)
}
