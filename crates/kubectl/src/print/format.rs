//! The formats of `-o`.

use serde_json::Value;

use crate::error::{Error, Result};
use crate::jsonpath::{Path, Template};
use crate::{Hint, json, output_advice};

const ALLOWED: &str = "custom-columns custom-columns-file go-template go-template-file json jsonpath \
    jsonpath-as-json jsonpath-file name template templatefile wide yaml";

pub(crate) enum Format {
    Table { wide: bool },
    Columns(Vec<(String, Path)>),
    Name,
    Json,
    Yaml,
    JsonPath(String, Template),
}

impl Format {
    /// Only `get` has `tables`.
    pub(crate) fn parse(typed: &str, tables: bool) -> Result<Self> {
        let (name, argument) = typed.split_once('=').unwrap_or((typed, ""));
        match (name.to_lowercase().as_str(), argument) {
            ("", _) => Ok(Self::Table { wide: false }),
            ("wide", "") if tables => Ok(Self::Table { wide: true }),
            ("name", "") => Ok(Self::Name),
            ("json", "") => Ok(Self::Json),
            ("yaml", "") => Ok(Self::Yaml),
            ("jsonpath", "") => Err(Error::new("template format specified but no template given")),
            ("jsonpath", text) => match Template::parse(text) {
                Ok(template) => Ok(Self::JsonPath(text.into(), template)),
                Err(why) => Err(Error::new(format!("error parsing jsonpath {text}, {why}"))),
            },
            ("custom-columns", "") if tables => {
                Err(Error::new("custom-columns format specified but no custom columns given"))
            }
            ("custom-columns", list) if tables => {
                list.split(',').map(column).collect::<Result<_>>().map(Self::Columns)
            }
            (real @ ("go-template" | "template" | "go-template-file" | "templatefile"), text) => {
                let instead = output_advice::for_go_template(text).filter(|_| !real.ends_with("file"));
                Err(Error::not_simulated(format!("-o {name}")).hint(Hint::OutputInstead(instead)))
            }
            (real, _) if real.ends_with("-file") || real == "jsonpath-as-json" => {
                Err(Error::not_simulated(format!("-o {name}")))
            }
            _ => {
                let allowed = ALLOWED
                    .split(' ')
                    .filter(|name| tables || !(name.starts_with("custom") || *name == "wide"));
                Err(Error::new(format!(
                    "unable to match a printer suitable for the output format {typed:?}, allowed formats \
                     are: {}",
                    allowed.collect::<Vec<_>>().join(",")
                )))
            }
        }
    }

    /// For the formats that print a whole document.
    pub(crate) fn document(&self, document: &Value) -> Result<String> {
        match self {
            Self::Json => Ok(json::pretty(document)?),
            Self::JsonPath(typed, template) => {
                let mut text = String::new();
                let failed = |why| {
                    Error::new(format!(
                        "error executing jsonpath {typed:?}: Error executing template: {why}."
                    ))
                };
                template.render(document, &mut text).map_err(failed)?;
                Ok(text)
            }
            _ => Ok(manifest::to_yaml(document)),
        }
    }
}

fn column(typed: &str) -> Result<(String, Path)> {
    let malformed =
        || Error::new(format!("unexpected custom-columns spec: {typed}, expected <header>:<json-path-expr>"));
    let (header, path) = typed.split_once(':').ok_or_else(malformed)?;
    Ok((header.into(), Path::relaxed(path).map_err(Error::new)?))
}
