//! Builds a value and its outline from the parser's events, counting depth and what aliases add.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::sync::Arc;

use futures_lite::future::yield_now;
use granit_parser::{Event, Marker, Parser, ScalarStyle, StrInput, StructureStyle, Tag};
use serde_json::{Map, Value};

use super::chunks::Chunk;
use super::copies::{inherit_type, measure, merge};
use super::{Document, lines, scalar, syntax};
use crate::source::Outline;
use crate::{Limit, Problem, ProblemKind, Segment, Severity, Source, Span, Syntax, limits};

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

/// A mapping that is being read.
#[derive(Default)]
struct Mapping {
    fields: Map<String, Value>,
    /// The keys that a `<<` brought, which may be given again.
    merged_keys: BTreeSet<String>,
}

/// A key, and the event with which its value begins.
struct Field<'a> {
    key: String,
    key_span: Span,
    merges: bool,
    event: Event<'a>,
    span: Span,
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

    async fn document(&mut self, event: Event<'a>, span: Span) -> Fallible<()> {
        let (value, outline) = match event {
            Event::MappingStart { style, .. } => self.root(style, span).await?,
            _ => self.node(event, span, 0)?,
        };
        if !std::mem::take(&mut self.is_list) && !value.is_null() {
            self.hand_over(Document { value, source: Source(Arc::new(outline)) }).await?;
            return Ok(());
        }
        for mut item in std::mem::take(&mut self.untyped_items) {
            if let Some(list) = value.as_object() {
                inherit_type(&mut item.value, list);
            }
            self.hand_over(item).await?;
        }
        Ok(())
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Fallible<(Value, Outline)> {
        self.held += 1;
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

    fn mapping(&mut self, style: StructureStyle, outline: &mut Outline, depth: usize) -> Fallible<Value> {
        let mut mapping = Mapping::default();
        while let Some(field) = self.next_field(style, outline, depth)? {
            self.add_field(field, &mut mapping, outline, depth)?;
        }
        Ok(Value::Object(mapping.fields))
    }

    /// A document's own mapping, whose `items` are handed over and not kept.
    async fn root(&mut self, style: StructureStyle, span: Span) -> Fallible<(Value, Outline)> {
        let (mut mapping, mut outline) = (Mapping::default(), Outline { value: span, ..Outline::default() });
        self.held += 1;
        self.in_flow = usize::from(matches!(style, StructureStyle::Flow));
        while let Some(field) = self.next_field(style, &mut outline, 1)? {
            match (field.key.as_str(), &field.event) {
                ("items", Event::SequenceStart { style, .. }) => {
                    self.list_items(*style, &mapping.fields).await?
                }
                _ => self.add_field(field, &mut mapping, &mut outline, 1)?,
            }
        }
        self.in_flow = 0;
        Ok((Value::Object(mapping.fields), outline))
    }

    fn next_field(
        &mut self,
        style: StructureStyle,
        outline: &mut Outline,
        depth: usize,
    ) -> Fallible<Option<Field<'a>>> {
        let Some((event, key_span)) = self.next_inside(style, outline)? else { return Ok(None) };
        let merges = matches!(event.scalar(), Some(("<<", ScalarStyle::Plain { .. })));
        let key = match self.node(event, key_span, depth)?.0 {
            Value::String(key) => key,
            key @ (Value::Bool(_) | Value::Number(_)) => key.to_string(),
            _ => return Err(refusal(key_span, Syntax::BadKey, "yaml: invalid map key")),
        };
        let (event, span) = self.next()?;
        Ok(Some(Field { key, key_span, merges, event, span }))
    }

    fn add_field(
        &mut self,
        Field { key, key_span, merges, event, span }: Field<'a>,
        Mapping { fields, merged_keys }: &mut Mapping,
        outline: &mut Outline,
        depth: usize,
    ) -> Fallible<()> {
        let (value, mut inner) = self.node(event, span, depth)?;
        if value.is_null() && !self.text_from(span).starts_with(['~', 'n', 'N', '*']) {
            inner.value = Span { start: key_span.end, ..key_span };
        }
        outline.value.end = outline.value.end.max(inner.value.end);
        if merges {
            let message = "yaml: map merge requires map or sequence of maps as the value";
            merged_keys.extend(merge(fields, value).ok_or_else(|| refusal(span, Syntax::BadKey, message))?);
            return Ok(());
        }
        if fields.insert(key.clone(), value).is_some() && !merged_keys.contains(&key) {
            self.warn(key_span, ProblemKind::DuplicateKey { key: key.clone() });
        }
        outline.children.push((Segment::Field(key.into()), Outline { key: Some(key_span), ..inner }));
        Ok(())
    }

    async fn list_items(&mut self, style: StructureStyle, list: &Map<String, Value>) -> Fallible<()> {
        self.is_list = true;
        let brackets = usize::from(matches!(style, StructureStyle::Flow));
        self.in_flow += brackets;
        while let Some((event, span)) = self.next_inside(style, &mut Outline::default())? {
            let (mut value, outline) = self.node(event, span, 2)?;
            inherit_type(&mut value, list);
            let item = Document { value, source: Source(Arc::new(outline)) };
            if item.value["kind"].is_null() {
                self.untyped_items.push(item)
            } else {
                self.hand_over(item).await?;
            }
        }
        self.in_flow -= brackets;
        Ok(())
    }

    async fn hand_over(&mut self, document: Document) -> Fallible<()> {
        self.held = 0;
        self.file.handed_over += 1;
        if let Some(fewer) = self.file.to_skip.checked_sub(1) {
            self.file.to_skip = fewer;
            return Ok(());
        }
        (self.file.receive)(document).continue_value().ok_or(Stop::Asked)?;
        yield_now().await;
        Ok(())
    }

    fn warn(&mut self, span: Span, kind: ProblemKind) {
        if self.file.problems.len() < limits::PROBLEMS {
            self.file.problems.push(Problem { span, severity: Severity::Warning, kind, fix: None });
        }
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
