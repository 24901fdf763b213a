//! What `kubectl get nodes --show-labels` prints, with or without `-o wide` and its header.

use manifest::{Effect, Labels, Taint};

use super::nodes::{Nodes, sketch};
use super::{Assumption, ImportError, LineFault, paste};

const ROLE: &str = "node-role.kubernetes.io/";
/// No terminal that wraps its lines is narrower.
const NARROWEST: usize = 60;

/// A node's line, with whatever was wrapped off its end.
struct Row {
    line: usize,
    text: String,
}

pub(super) fn is_sign(line: &str) -> bool {
    is_of_nodes(line) || is_other_header(line)
}

/// Of any of kubectl's tables, and not indented as it would be inside YAML.
pub(super) fn is_heading(line: &str) -> bool {
    line.starts_with("NAME") && (is_header(line) || is_other_header(line))
}

pub(super) fn is_of_nodes(line: &str) -> bool {
    is_row(line) || is_header(line)
}

fn is_header(line: &str) -> bool {
    line.split_whitespace().take(3).eq(["NAME", "STATUS", "ROLES"])
}

/// Of pods, say. kubectl aligns with spaces, where a sheet has tabs.
fn is_other_header(line: &str) -> bool {
    let mut words = line.split_whitespace().skip_while(|&word| word == "NAMESPACE");
    line.contains("   ") && words.next() == Some("NAME") && words.any(|word| word == "AGE")
}

fn is_row(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().take(4).collect();
    let [_, status, _, age] = words[..] else { return false };
    let is_age = age == "<invalid>"
        || (age.starts_with(|c: char| c.is_ascii_digit()) && age.ends_with(['s', 'm', 'h', 'd', 'y']));
    is_age
        && matches!(status.split(',').next(), Some("Ready" | "NotReady" | "Unknown" | "SchedulingDisabled"))
}

pub(super) fn read(text: &str) -> Result<Nodes, ImportError> {
    let mut nodes = Nodes::default();
    let rows = rows(text, &mut nodes)?;
    let (mut control_plane, mut not_ready) = (Vec::new(), Vec::new());
    for Row { line, text } in rows {
        let words: Vec<_> = text.split_whitespace().collect();
        let (name, status, roles) = (words[0], words[1], words[2]);
        let mut node = sketch(name);
        match words[4..].iter().find(|word| word.contains('=')) {
            Some(list) if words.last() == Some(list) => {
                node.labels = labels(list).map_err(|fault| fault.at(line))?
            }
            Some(_) => return Err(LineFault::NotANode.at(line)),
            None => {
                let roles = roles.split(',').filter(|&role| role != "<none>");
                node.labels.extend(roles.map(|role| (format!("{ROLE}{role}"), String::new())));
                nodes.assume(Assumption::NoLabels);
            }
        }
        node.unschedulable = status.contains("SchedulingDisabled");
        if status.starts_with("NotReady") || status.starts_with("Unknown") {
            let key = "node.kubernetes.io/not-ready".into();
            node.taints.push(Taint { key, value: String::new(), effect: Effect::NoSchedule });
            not_ready.push(node.name.clone());
        }
        if roles.split(',').any(|role| matches!(role, "control-plane" | "master")) {
            control_plane.push(node.name.clone());
        }
        nodes.assume(Assumption::Cpu(node.cpu.clone()));
        nodes.assume(Assumption::Memory(node.memory.clone()));
        nodes.add(line, node)?;
    }
    nodes.assume(Assumption::NoTaints);
    if !control_plane.is_empty() {
        nodes.assume(Assumption::ControlPlane(control_plane));
    }
    if !not_ready.is_empty() {
        nodes.assume(Assumption::NotReady(not_ready));
    }
    Ok(nodes)
}

/// Whatever stands above the table is passed over. Inside it, a line that is not understood is an error.
fn rows(text: &str, nodes: &mut Nodes) -> Result<Vec<Row>, ImportError> {
    let (mut rows, mut previous_width) = (Vec::<Row>::new(), 0);
    for (line, text) in (1..).zip(paste::lines(text).map(str::trim)) {
        let is_wrapped = previous_width >= text.len().max(NARROWEST)
            && !text.is_empty()
            && text.chars().all(|c| c.is_ascii_alphanumeric() || "=,-_./".contains(c));
        previous_width = text.len();
        match rows.last_mut() {
            _ if is_row(text) && !text.starts_with('#') => rows.push(Row { line, text: text.into() }),
            _ if paste::is_aside(text) || is_header(text) => previous_width = 0,
            _ if is_other_header(text) => return Err(LineFault::OtherTable.at(line)),
            Some(row) if is_wrapped => {
                row.text += text;
                nodes.assume(Assumption::WrappedLines);
            }
            Some(_) => return Err(LineFault::NotANode.at(line)),
            None => {}
        }
    }
    Ok(rows)
}

fn labels(list: &str) -> Result<Labels, LineFault> {
    let label = |pair: &str| match pair.split_once('=') {
        Some((key, value)) => Ok((key.into(), value.into())),
        None => Err(LineFault::NotALabel(pair.into())),
    };
    list.split(',').map(label).collect()
}
