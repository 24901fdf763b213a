//! A spreadsheet's CSV or TSV, or a Markdown table: a column of names, then a column for each label.

use csv::{ReaderBuilder, StringRecord, Trim};
use manifest::{HOSTNAME_LABEL, NodeImage, Quantity, label_key_errors, parse_taint};

use super::doubts::doubts;
use super::nodes::{Nodes, sketch};
use super::{Assumption, ImportError, LineFault, paste};
use crate::{MissingUnit, NodeSketch};

// No label's key has brackets, so these headings can't be mistaken for one.
pub(crate) const CPU: &str = "(cpu)";
pub(crate) const MEMORY: &str = "(memory)";
pub(crate) const TAINTS: &str = "(taints)";
pub(crate) const CORDONED: &str = "(cordoned)";
pub(crate) const IMAGES: &str = "(images)";
/// A cell for a label that is there and has no value. An empty cell is an absent label.
pub(crate) const EMPTY_VALUE: &str = "(empty)";

/// The likeliest first, in lower case and without spaces.
const NAME_HEADINGS: [&str; 10] =
    ["name", "node", "nodename", "节点", "節點", "节点名", "节点名称", "節點名稱", "名称", "名稱"];
/// How far down the header may stand.
const TITLE_ROWS: usize = 30;
/// In bytes. A text with a longer line is no sheet of nodes.
const LONGEST_ROW: usize = 1 << 18;

/// Whether a pod can ask for it, CPU and memory aside. Its heading is its name in brackets.
pub(crate) fn is_other_resource(name: &str) -> bool {
    let is_standard = matches!(name, "pods" | "ephemeral-storage") || name.starts_with("hugepages-");
    (is_standard || name.contains('/')) && label_key_errors(name).is_empty()
}

fn other_resource(heading: &str) -> Option<String> {
    let name = heading.strip_prefix('(')?.strip_suffix(')')?;
    // Case matters in `hugepages-2Mi`, and not in `(Pods)`.
    [name.into(), name.to_ascii_lowercase()].into_iter().find(|name: &String| is_other_resource(name))
}

struct Header {
    delimiter: u8,
    line: usize,
    cells: StringRecord,
    name_column: usize,
}

/// The rows that hold anything, each with its line.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    let is_filler = |cell: &str| cell.chars().all(|c| "-:=".contains(c));
    let lines = paste::lines(text).map(|line| if paste::is_aside(line.trim()) { "" } else { line });
    // The reader numbers a row by the end of the one before it, so no line may be empty.
    let text: String = lines.flat_map(|line| [line, " \n"]).collect();
    let records = builder.from_reader(std::io::Cursor::new(text)).into_records().map_while(Result::ok);
    let numbered = records.map(|cells| (cells.position().map_or(0, |at| at.line() as usize), cells));
    numbered.filter(move |(_, cells)| !cells.iter().all(is_filler))
}

fn name_column(cells: &StringRecord) -> Option<usize> {
    let folded: Vec<_> =
        cells.iter().map(|cell| unquoted(cell).to_lowercase().replace([' ', '_', '-'], "")).collect();
    NAME_HEADINGS.iter().find_map(|heading| folded.iter().position(|cell| cell == heading))
}

/// Of the rows near the top that have a name column, the widest: a title has fewer cells.
fn header(text: &str) -> Option<Header> {
    if paste::lines(text).any(|line| line.len() > LONGEST_ROW) {
        return None;
    }
    let top: String = paste::lines(text).take(10 * TITLE_ROWS).flat_map(|line| [line, "\n"]).collect();
    let candidates = [b',', b'\t', b';', b'|'].into_iter().flat_map(|delimiter| {
        let header =
            move |(line, cells)| Some(Header { delimiter, line, name_column: name_column(&cells)?, cells });
        rows(&top, delimiter).take(TITLE_ROWS).filter_map(header)
    });
    candidates
        .min_by_key(|header| std::cmp::Reverse(header.cells.iter().filter(|cell| !cell.is_empty()).count()))
}

pub(super) fn has_header(text: &str) -> bool {
    header(text).is_some()
}

/// Quotes that follow a space are left in a cell by the rules of CSV.
fn unquoted(cell: &str) -> &str {
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}

pub(super) fn read(text: &str) -> Result<Nodes, ImportError> {
    let header = header(text).ok_or(ImportError::Unrecognised)?;
    header.check().map_err(|fault| fault.at(header.line))?;
    let mut nodes = Nodes::default();
    for (line, cells) in
        rows(text, header.delimiter).filter(|(line, cells)| *line > header.line && *cells != header.cells)
    {
        let node = header.node(&cells, &mut nodes).map_err(|fault| fault.at(line))?;
        nodes.add(line, node)?;
    }
    doubts(nodes.sketches()).into_iter().for_each(|doubt| nodes.assume(doubt));
    if !header.has(TAINTS) {
        nodes.assume(Assumption::NoTaints);
    }
    if !header.has(HOSTNAME_LABEL) && nodes.sketches().all(|node| node.labels.contains_key(HOSTNAME_LABEL)) {
        nodes.assume(Assumption::HostnameLabel);
    }
    Ok(nodes)
}

impl Header {
    fn has(&self, heading: &str) -> bool {
        self.cells.iter().any(|cell| unquoted(cell).eq_ignore_ascii_case(heading))
    }

    fn check(&self) -> Result<(), LineFault> {
        let mut seen = std::collections::BTreeSet::new();
        let others = self
            .cells
            .iter()
            .enumerate()
            .filter(|&(column, cell)| column != self.name_column && !cell.is_empty());
        for heading in others.map(|(_, cell)| unquoted(cell)) {
            if !seen.insert(heading) {
                return Err(LineFault::RepeatedColumn(heading.into()));
            }
            let is_setting = [CPU, MEMORY, TAINTS, CORDONED, IMAGES]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(heading))
                || other_resource(heading).is_some();
            if !is_setting && !label_key_errors(heading).is_empty() {
                return Err(LineFault::UnknownColumn(heading.into()));
            }
        }
        Ok(())
    }

    fn node(&self, cells: &StringRecord, nodes: &mut Nodes) -> Result<NodeSketch, LineFault> {
        let mut node = sketch(unquoted(cells.get(self.name_column).unwrap_or_default()));
        let usual = (std::mem::take(&mut node.cpu), std::mem::take(&mut node.memory));
        if self.has(HOSTNAME_LABEL) {
            node.labels.clear();
        }
        for (column, cell) in cells.iter().map(unquoted).enumerate() {
            if column != self.name_column && !cell.is_empty() {
                set(&mut node, unquoted(self.cells.get(column).unwrap_or_default()), cell)?;
            }
        }
        if node.cpu.is_empty() {
            node.cpu = usual.0;
            nodes.assume(Assumption::Cpu(node.cpu.clone()));
        }
        if node.memory.is_empty() {
            node.memory = usual.1;
            nodes.assume(Assumption::Memory(node.memory.clone()));
        }
        if let Some(slip) = Quantity::parse(&node.memory).and_then(MissingUnit::of) {
            nodes.assume(Assumption::MissingUnit(slip));
        }
        Ok(node)
    }
}

fn set(node: &mut NodeSketch, heading: &str, cell: &str) -> Result<(), LineFault> {
    let amount = || match Quantity::parse(cell) {
        Some(amount) if amount.is_negative() => Err(LineFault::Negative(cell.into())),
        Some(amount) => Ok(amount),
        None => Err(LineFault::Quantity(cell.into())),
    };
    if let Some(name) = other_resource(heading) {
        if (name == "pods" || name.contains('/')) && amount()?.millis() % 1000 != 0 {
            return Err(LineFault::Fraction(cell.into()));
        }
        node.other_resources.insert(name, amount()?);
        return Ok(());
    }
    match heading.to_ascii_lowercase().as_str() {
        "" => return Err(LineFault::StrayCell(cell.into())),
        CPU => node.cpu = amount()?.to_string(),
        MEMORY => node.memory = amount()?.to_string(),
        TAINTS => {
            for taint in cell.split([' ', ',', ';']).filter(|taint| !matches!(*taint, "" | "<none>")) {
                node.taints.push(parse_taint(taint).map_err(|_| LineFault::Taint(taint.into()))?);
            }
        }
        IMAGES => node.images = cell.split_whitespace().map(image).collect::<Result<_, _>>()?,
        CORDONED => {
            node.unschedulable = match cell.to_lowercase().as_str() {
                "yes" | "true" | "是" => true,
                "no" | "false" | "否" => false,
                _ => return Err(LineFault::Cordon(cell.into())),
            }
        }
        _ if cell.contains("E+") && cell.parse::<f64>().is_ok() => {
            return Err(LineFault::Scientific(cell.into()));
        }
        _ => _ = node.labels.insert(heading.into(), if cell == EMPTY_VALUE { "" } else { cell }.into()),
    }
    Ok(())
}

/// A size, `=`, and the image's names with commas between.
fn image(text: &str) -> Result<NodeImage, LineFault> {
    let parts = text.split_once('=').and_then(|(size, names)| Some((Quantity::parse(size)?, names)));
    let (size, names) =
        parts.filter(|(size, _)| !size.is_negative()).ok_or_else(|| LineFault::Image(text.into()))?;
    let names = names.split(',').filter(|name| !name.is_empty()).map(String::from).collect();
    Ok(NodeImage { names, size_bytes: size.value() })
}
