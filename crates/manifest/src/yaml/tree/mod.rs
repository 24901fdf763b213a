//! Builds a value and its outline from the parser's events, counting depth and what aliases add.

mod documents;
mod mapping;

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use budget::price;
use granit_parser::{Event, Marker, Parser, ScalarStyle, StrInput, StructureStyle, Tag};
use serde_json::Value;

use super::chunks::Chunk;
use super::copies::measure;
use super::{Document, lines, scalar, syntax};
use crate::source::Outline;
use crate::{Limit, Problem, ProblemKind, Segment, Span, Syntax, limits};

pub(super) enum Stop {
    Problem(Box<Problem>),
    /// The receiver wants no more.
    Asked,
}

type Fallible<T> = Result<T, Stop>;

/// What lasts from one document of a file to the next.
pub(super) struct Builder<'r> {
    receive: &'r mut dyn FnMut(Document) -> ControlFlow<()>,
    pub problems: Vec<Problem>,
    aliased: usize,
    /// Of the present chunk. A second reading of it skips as many.
    handed_over: usize,
    to_skip: usize,
}

struct Reader<'a, 'b, 'r> {
    file: &'b mut Builder<'r>,
    chunk: Chunk<'a>,
    parser: Parser<'a, StrInput<'a>>,
    anchors: BTreeMap<usize, Anchored>,
    /// How many brackets are open.
    in_flow: usize,
    /// Nodes read since an object was last handed over.
    held: usize,
    /// Whether the document has `items`, which are handed over one by one.
    is_list: bool,
    /// Items that take their kind from the list's, which may come after them.
    untyped_items: Vec<Document>,
}

struct Anchored {
    value: Value,
    size: usize,
    depth: usize,
}

impl<'r> Builder<'r> {
    pub(super) fn new(receive: &'r mut dyn FnMut(Document) -> ControlFlow<()>) -> Self {
        Self { receive, problems: Vec::new(), aliased: 0, handed_over: 0, to_skip: 0 }
    }

    pub(super) async fn read(&mut self, chunk: Chunk<'_>) -> Fallible<()> {
        let (warnings, aliased) = (self.problems.len(), self.aliased);
        (self.handed_over, self.to_skip) = (0, 0);
        let outcome = self.read_as(chunk, chunk.text).await;
        let is_syntax = matches!(&outcome, Err(Stop::Problem(problem)) if matches!(problem.kind, ProblemKind::Syntax { .. }));
        let Some(text) = is_syntax.then(|| lines::respelled(chunk)).flatten() else { return outcome };
        self.problems.truncate(warnings);
        (self.aliased, self.to_skip) = (aliased, self.handed_over);
        self.read_as(chunk, &text).await
    }

    async fn read_as<'a>(&mut self, chunk: Chunk<'a>, text: &'a str) -> Fallible<()> {
        budget::spend(price::PARSED_BYTE, text.len()).map_err(|_| Stop::Asked)?;
        let (parser, anchors) = (Parser::new_from_str(text), BTreeMap::new());
        let mut reader = Reader {
            file: self,
            chunk,
            parser,
            anchors,
            in_flow: 0,
            held: 0,
            is_list: false,
            untyped_items: Vec::new(),
        };
        loop {
            match reader.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(()),
                (event, span) if event.is_node() => reader.document(event, span).await?,
                _ => {}
            }
        }
    }
}

impl<'a> Reader<'a, '_, '_> {
    fn next(&mut self) -> Fallible<(Event<'a>, Span)> {
        let offset = |marker: Marker| self.chunk.start + marker.byte_offset().unwrap_or_default();
        match self.parser.next() {
            Some(Ok((event, span))) => {
                let line = self.chunk.line + span.start.line() - 1;
                Ok((event, Span { start: offset(span.start), end: offset(span.end), line }))
            }
            Some(Err(error)) => Err(Stop::Problem(syntax::problem(self.chunk, &error).into())),
            None => Err(refusal(self.chunk.span(), Syntax::Other, "yaml: unexpected end of stream")),
        }
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Fallible<(Value, Outline)> {
        self.held += 1;
        budget::spend(price::PARSED_VALUE, 1).map_err(|_| Stop::Asked)?;
        if self.held > limits::OBJECT_NODES {
            return Err(over(Limit::ObjectSize, span));
        }
        let mut outline = Outline { value: span, ..Outline::default() };
        let anchor = event.anchor_id();
        let is_flow = matches!(
            event,
            Event::SequenceStart { style: StructureStyle::Flow, .. }
                | Event::MappingStart { style: StructureStyle::Flow, .. }
        );
        self.in_flow += usize::from(is_flow);
        let value = match event {
            Event::Scalar {
                style:
                    ScalarStyle::Plain { .. }
                    | ScalarStyle::SingleQuoted { .. }
                    | ScalarStyle::DoubleQuoted { .. },
                ..
            } if self.in_flow == 0 && self.follows_tab(span) => {
                let line = span.line - self.chunk.line + 1;
                return Err(refusal(
                    span,
                    Syntax::Tab,
                    &format!("yaml: line {line}: found character that cannot start any token"),
                ));
            }
            Event::Scalar { value, .. } if value == lines::DASH && self.text_from(span).starts_with('-') => {
                "-".into()
            }
            Event::Scalar { value, style, tag, .. } => scalar(&value, style, tag.as_deref(), span)?,
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, span, depth)?,
            _ if depth >= limits::NESTING => return Err(over(Limit::Nesting, span)),
            Event::SequenceStart { style, .. } => self.sequence(style, &mut outline, depth + 1)?,
            Event::MappingStart { style, .. } => self.mapping(style, &mut outline, depth + 1)?,
            _ => return Err(refusal(span, Syntax::Other, "yaml: did not find expected node content")),
        };
        self.in_flow -= usize::from(is_flow);
        if let Some(anchor) = anchor {
            let (size, depth) = measure(&value);
            self.count_copy(size, span)?;
            self.anchors.insert(anchor, Anchored { value: value.clone(), size, depth });
        }
        Ok((value, outline))
    }

    fn text_from(&self, span: Span) -> &str {
        self.chunk.text.get(span.start - self.chunk.start..).unwrap_or_default()
    }

    /// kubectl refuses a tab anywhere in the indentation, where YAML 1.2 only minds one at its start.
    fn follows_tab(&self, span: Span) -> bool {
        let before = self.chunk.text.get(..span.start - self.chunk.start).unwrap_or_default();
        let earlier = before.trim_end_matches([' ', '\t', '-']);
        before[earlier.len()..].contains('\t') && earlier.ends_with(['\n', '\r'])
    }

    fn alias(&mut self, anchor: usize, span: Span, depth: usize) -> Fallible<Value> {
        let Some(&Anchored { size, depth: height, .. }) = self.anchors.get(&anchor) else {
            return Err(refusal(span, Syntax::UnknownAnchor, "yaml: anchor value contains itself"));
        };
        if depth + height > limits::NESTING {
            return Err(over(Limit::Nesting, span));
        }
        self.count_copy(size, span)?;
        Ok(self.anchors[&anchor].value.clone())
    }

    fn count_copy(&mut self, size: usize, span: Span) -> Fallible<()> {
        self.file.aliased += size;
        budget::spend(price::COPIED_VALUE, size).map_err(|_| Stop::Asked)?;
        if self.file.aliased > limits::ALIAS_NODES { Err(over(Limit::Aliases, span)) } else { Ok(()) }
    }

    /// The next item or key of a collection. At its end, `None`, and the outline is closed.
    fn next_inside(
        &mut self,
        style: StructureStyle,
        outline: &mut Outline,
    ) -> Fallible<Option<(Event<'a>, Span)>> {
        let (event, span) = self.next()?;
        if event.is_node() {
            return Ok(Some((event, span)));
        }
        if matches!(style, StructureStyle::Flow) {
            let bracket = self.text_from(span).starts_with([']', '}']);
            outline.value.end = outline.value.end.max(span.start + usize::from(bracket));
        }
        Ok(None)
    }

    fn sequence(&mut self, style: StructureStyle, outline: &mut Outline, depth: usize) -> Fallible<Value> {
        let mut items = Vec::new();
        while let Some((event, span)) = self.next_inside(style, outline)? {
            let (item, inner) = self.node(event, span, depth)?;
            outline.value.end = outline.value.end.max(inner.value.end);
            outline.children.push((Segment::Index(items.len()), inner));
            items.push(item);
        }
        Ok(Value::Array(items))
    }
}

fn scalar(text: &str, style: ScalarStyle, tag: Option<&Tag>, span: Span) -> Fallible<Value> {
    let resolves = match tag {
        Some(tag) => matches!(tag.core_suffix(), Some("int" | "float" | "bool" | "null")),
        None => matches!(style, ScalarStyle::Plain { .. }),
    };
    if resolves && scalar::is_not_finite(text) {
        return Err(refusal(span, Syntax::Other, "json: unsupported value"));
    }
    Ok(resolves.then(|| scalar::resolve(text)).flatten().unwrap_or_else(|| text.into()))
}

fn refusal(span: Span, cause: Syntax, kubectl: &str) -> Stop {
    Stop::Problem(Problem::error(span, ProblemKind::Syntax { cause, kubectl: kubectl.into() }).into())
}

fn over(limit: Limit, span: Span) -> Stop {
    Stop::Problem(Problem::error(span, ProblemKind::Limit(limit)).into())
}
