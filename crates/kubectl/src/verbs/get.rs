//! `get`.

use std::collections::BTreeMap;

use futures_lite::future::yield_now;
use manifest::Size;
use serde_json::{Value, json};

use crate::Hint;
use crate::api::{Found, Selection};
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::print::{Format, Layout, grid, row, sort};

/// How far `--watch` runs the clock, in seconds: enough for a node to fail and its pods to be evicted.
const WATCH_SECONDS: u64 = 600;

pub(super) async fn get(k: &mut Kubectl<'_, '_>) -> Result {
    let arguments = k.arguments();
    if arguments.is_empty() && k.flags.get("filename").is_none() {
        k.out.warn(&format!("{}\n", no_type("get")));
        return Err(k.misuse(
            "Required resource not specified.\nUse \"kubectl explain <resource>\" for a detailed description \
             of that resource (e.g. kubectl explain pods).",
        ));
    }
    let format = Format::parse(k.flags.text("output"), true)?;
    if k.flags.on("show-labels") && !matches!(format, Format::Table { .. }) {
        return Err(Error::new(format!(
            "--show-labels option cannot be used with {} printer",
            k.flags.text("output")
        )));
    }
    let mut selection = k.select(&arguments, true)?;
    let field = k.flags.text("sort-by").to_owned();
    if !field.is_empty() && !sort(&mut selection.found, &field)? && selection.found.len() > 1 {
        k.out.hint(Hint::NothingToSortBy(field.clone()));
        if !matches!(format, Format::Table { .. }) {
            let path = field.trim_matches(['{', '}', '.']);
            return Err(Error::new(format!(
                "couldn't find any field with path \"{{.{path}}}\" in the list of objects"
            )));
        }
        selection.found.clear();
    }
    k.point_out_guesses(&selection.found);
    let failures = k.failures(&selection);
    let layout = layout(k, format, &selection);
    let is_table = matches!(layout.format, Format::Table { .. } | Format::Columns(_));
    if k.flags.on("watch") && failures.is_empty() {
        return if is_table {
            watch(k, &layout, &selection).await
        } else {
            Err(Error::not_simulated("kubectl get --watch -o FORMAT"))
        };
    }
    if is_table {
        tables(k, &layout, &selection).await?;
    } else {
        documents(k, &layout.format, &selection).await?;
    }
    Error::all(failures)
}

pub(super) fn no_type(verb: &str) -> String {
    format!(
        "You must specify the type of resource to {verb}. Use \"kubectl api-resources\" for a complete list \
         of supported resources."
    )
}

fn layout(k: &Kubectl, format: Format, selection: &Selection) -> Layout {
    let mixed = selection.found.windows(2).any(|pair| pair[0].kind != pair[1].kind);
    let all = selection.listed.iter().chain(selection.found.iter().map(|found| &found.kind));
    Layout {
        format,
        namespaces: k.flags.on("all-namespaces") && all.clone().any(|kind| kind.namespaced),
        kinds: k.flags.on("show-kind") || mixed || selection.listed.len() > 1,
        label_columns: k.flags.items("label-columns"),
        labels: k.flags.on("show-labels"),
    }
}

async fn tables(k: &mut Kubectl<'_, '_>, layout: &Layout, selection: &Selection) -> Result {
    let (headers, mut text) = (!k.flags.on("no-headers"), String::new());
    for group in selection.found.chunk_by(|a, b| a.kind == b.kind) {
        if headers {
            text += if text.is_empty() { "" } else { "\n" };
            text += &row(&layout.header(&group[0].kind));
        }
        for found in Found::one_by_one(group) {
            text += &row(&layout.cells(k.cluster(), &found)?);
            yield_now().await;
        }
    }
    match (&layout.format, selection.listed.first().filter(|_| selection.found.is_empty())) {
        (Format::Columns(_), Some(kind)) if headers => text = row(&layout.header(kind)),
        (Format::Table { .. }, Some(_)) if !k.flags.on("ignore-not-found") => {
            k.report_none(&selection.listed)
        }
        _ => {}
    }
    k.out.print(&grid(&text));
    Ok(())
}

async fn documents(k: &mut Kubectl<'_, '_>, format: &Format, selection: &Selection) -> Result {
    let single = selection.listed.is_empty() && selection.found.len() + selection.missing.len() == 1;
    match (format, selection.found.as_slice()) {
        (Format::Name, found) => found.iter().for_each(|found| k.out.say(&found.kind.named(found.name()))),
        (_, []) if single || k.flags.on("ignore-not-found") => {}
        (_, [only]) if single => k.out.print(&format.document(only.document())?),
        (Format::Json | Format::Yaml, found @ [_, ..]) => print_list(k, format, found).await?,
        (_, found) => k.out.print(&format.document(&list(found))?),
    }
    Ok(())
}

/// Prints a List an item at a time. A list of two nulls shows what stands before, between and after items.
async fn print_list(k: &mut Kubectl<'_, '_>, format: &Format, items: &[Found]) -> Result {
    let mut frame = list(&[]);
    frame["items"] = json!([null, null]);
    let frame = format.document(&frame)?;
    budget::check()?;
    let mut parts = frame.split("null");
    let [head, between, tail] = std::array::from_fn(|_| parts.next().unwrap_or_default());
    for (index, item) in items.iter().enumerate() {
        let alone = format.document(&list(std::slice::from_ref(item)))?;
        budget::check()?;
        k.out.print(if index == 0 { head } else { between });
        k.out.print(&alone[head.len()..alone.len() - tail.len()]);
        yield_now().await;
    }
    k.out.print(tail);
    Ok(())
}

pub(super) fn list(found: &[Found]) -> Value {
    let mut list = json!({ "apiVersion": "v1", "kind": "List", "metadata": { "resourceVersion": "" } });
    let mut bytes = 0;
    let has_room = |document: &Value| {
        bytes += Size::of(document).copy().map_or(0, Size::bytes);
        budget::fits(bytes).is_ok()
    };
    list["items"] =
        Found::one_by_one(found).map(|found| found.document().clone()).take_while(has_room).collect();
    list
}

/// Prints a row for each object that changes while the clock runs.
async fn watch(k: &mut Kubectl<'_, '_>, layout: &Layout, selection: &Selection) -> Result {
    let kind = match (selection.listed.as_slice(), selection.found.as_slice()) {
        ([kind], _) | ([], [Found { kind, .. }]) => kind,
        _ => return Err(Error::new("you may only specify a single resource type")),
    };
    let mut text = if k.flags.on("no-headers") { String::new() } else { row(&layout.header(kind)) };
    let (mut seen, end) = (BTreeMap::<_, Found>::new(), k.cluster().now() + WATCH_SECONDS);
    let held = budget::held();
    loop {
        held.release(2 * text.len());
        let now: BTreeMap<_, _> =
            k.select(&k.arguments(), true)?.found.into_iter().map(|found| (found.key(), found)).collect();
        for (_, gone) in seen.iter().filter(|(key, _)| !now.contains_key(key)) {
            let cells = layout.cells(k.cluster(), &gone.clone())?.into_iter();
            text += &row(&cells
                .map(|cell| if cell == "Running" { "Terminating".into() } else { cell })
                .collect::<Vec<_>>());
        }
        for (key, found) in &now {
            let found = found.clone();
            if seen.get(key).cloned().is_none_or(|old| old.document() != found.document()) {
                text += &row(&layout.cells(k.cluster(), &found)?);
            }
            budget::check()?;
        }
        seen = now;
        let Some(due) = k.cluster().next_deadline().filter(|due| *due <= end) else { break };
        let seconds = due.saturating_sub(k.cluster().now()).max(1);
        k.cluster_mut().advance(seconds).await;
    }
    k.out.print(&grid(&text));
    k.out.hint(Hint::WatchEnded);
    Ok(())
}
