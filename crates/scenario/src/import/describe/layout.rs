//! Cuts a paste into the descriptions of single objects, and those into sections by their indentation.

use manifest::Span;

use crate::import::{dump, paste, table};

const TAB_STOP: usize = 8;

/// A line that is not blank, without its margins.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub span: Span,
    indent: usize,
}

/// A line, and those that are indented under it.
#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    pub head: Line<'a>,
    pub key: &'a str,
    pub value: &'a str,
    pub body: &'a [Line<'a>],
}

pub(super) struct Description<'a> {
    /// The first is its `Name:`.
    lines: Vec<Line<'a>>,
    /// Lines at the margin that begin no section: prose, `...`, or what a terminal wrapped.
    pub strays: Vec<Line<'a>>,
    /// From its first line to its last, strays included.
    pub span: Span,
}

/// A chat may quote a paste with `>`.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(paste::lines(text)).filter_map(move |(line, raw)| {
        let unquoted = raw.trim_start_matches('>');
        let content = unquoted.trim_start();
        let widen = |width: usize, c| if c == '\t' { (width / TAB_STOP + 1) * TAB_STOP } else { width + 1 };
        let indent = unquoted[..unquoted.len() - content.len()].chars().fold(0, widen);
        let (start, content) = (content.as_ptr().addr() - text.as_ptr().addr(), content.trim_end());
        let span = Span { start, end: start + content.len(), line };
        (!content.is_empty()).then_some(Line { text: content, span, indent })
    })
}

impl<'a> Line<'a> {
    /// Its key and its value, if it is like `Key:  value`.
    pub(super) fn field(&self) -> Option<(&'a str, &'a str)> {
        let ends_key = |rest: &str| rest.chars().next().is_none_or(char::is_whitespace);
        let colon =
            self.text.match_indices(':').map(|(at, _)| at).find(|at| ends_key(&self.text[at + 1..]))?;
        Some((&self.text[..colon], self.text[colon + 1..].trim_start()))
    }

    pub(super) fn key(&self) -> &'a str {
        self.field().unwrap_or_default().0
    }

    /// Whether what follows is the output of another command.
    pub(super) fn is_boundary(&self) -> bool {
        self.text.starts_with("```") || self.text.starts_with("~~~") || paste::is_prompt(self.text)
    }

    fn opens_other_format(&self) -> bool {
        dump::is_sign(self.text) || table::is_sign(self.text) || matches!(self.text, "---" | "{")
    }
}

/// Whether these lines begin with the head of a description. Inside another, a ConfigMap volume has a `Name:` too.
fn is_head(lines: &[Line<'_>], margin: Option<usize>) -> bool {
    let key = |index: usize| lines.get(index).map_or("", Line::key);
    let is_certain = || key(1) == "Roles" || (key(1) == "Namespace" && matches!(key(2), "Priority" | "Node"));
    key(0) == "Name"
        && matches!(key(1), "Namespace" | "Roles" | "Labels" | "IsDefaultClass" | "Value")
        && (margin.is_none_or(|margin| lines[0].indent <= margin) || is_certain())
}

pub(super) fn descriptions<'a>(lines: &[Line<'a>]) -> Vec<Description<'a>> {
    let (mut found, mut margin, mut yaml_margin) = (Vec::<Description<'a>>::new(), None, None);
    let mut is_in_log = false;
    for (index, &line) in lines.iter().enumerate() {
        let is_at_margin = margin.is_none_or(|margin| line.indent <= margin);
        if is_head(&lines[index..], margin) && yaml_margin.is_none_or(|margin| line.indent <= margin) {
            // A selection often begins after the first line's indentation.
            let indent = lines[index + 1].indent;
            found.push(Description {
                lines: vec![Line { indent, ..line }],
                strays: Vec::new(),
                span: line.span,
            });
            (margin, yaml_margin, is_in_log) = (Some(indent), None, false);
        } else if is_in_log && line.key() != "Exit Code" {
            found.last_mut().into_iter().for_each(|open| open.span.end = line.span.end);
        } else if is_at_margin && line.is_boundary() {
            (margin, yaml_margin) = (None, None);
        } else if is_at_margin && line.opens_other_format() {
            margin = None;
            yaml_margin = yaml_margin.or(dump::is_sign(line.text).then_some(line.indent));
        } else if let Some(open) = found.last_mut().filter(|_| margin.is_some()) {
            // The last words of a container that has ended are printed as they are, with no indentation.
            let mut above = open.lines.iter().rev().take(2);
            is_in_log = line.key() == "Message" && above.any(|line| line.text.ends_with(" Terminated"));
            let is_stray = is_at_margin && line.field().is_none();
            if is_stray || line.text == "..." { &mut open.strays } else { &mut open.lines }.push(line);
            open.span.end = line.span.end;
        }
    }
    found
}

impl<'a> Description<'a> {
    pub(super) fn head(&self) -> Line<'a> {
        self.lines[0]
    }

    pub(super) fn name(&self) -> &'a str {
        self.head().field().unwrap_or_default().1
    }

    /// The whole of it, as a section with the others inside.
    pub(super) fn root(&self) -> Section<'_> {
        Section { head: self.head(), key: "", value: "", body: &self.lines }
    }
}

impl<'a> Section<'a> {
    pub(super) fn children(self) -> impl Iterator<Item = Self> {
        let mut rest = self.body;
        std::iter::from_fn(move || {
            let (&head, after) = rest.split_first()?;
            let body;
            (body, rest) = after.split_at(after.iter().take_while(|line| line.indent > head.indent).count());
            let (key, value) = head.field().unwrap_or_default();
            Some(Self { head, key, value, body })
        })
    }

    pub(super) fn get(self, key: &str) -> Option<Self> {
        self.children().find(|child| child.key == key)
    }

    /// [`Self::get`], if it has a value.
    pub(super) fn filled(self, key: &str) -> Option<Self> {
        self.get(key).filter(|child| !matches!(child.value, "" | "<none>" | "<unset>"))
    }

    /// A list whose first item stands beside its key, and the others under that.
    pub(super) fn items(self) -> impl Iterator<Item = Line<'a>> {
        let first = Line { text: self.value, ..self.head };
        [first]
            .into_iter()
            .chain(self.body.iter().copied())
            .filter(|line| !matches!(line.text, "" | "<none>"))
    }

    /// A table's rows, without its headings, their underlining and any remark in brackets.
    pub(super) fn rows(self, first_heading: &'a str) -> impl Iterator<Item = Line<'a>> {
        let is_row = move |line: &Line<'_>| {
            !line.text.starts_with(['-', '(']) && line.text.split_whitespace().next() != Some(first_heading)
        };
        self.body.iter().copied().filter(is_row)
    }
}
