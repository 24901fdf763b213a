//! Hands over each object as it ends: a whole document, or one item of a List.

use std::sync::Arc;

use futures_lite::future::yield_now;
use granit_parser::{Event, StructureStyle};
use serde_json::{Map, Value};

use super::mapping::Mapping;
use super::{Fallible, Reader, Stop};
use crate::source::Outline;
use crate::yaml::copies::inherit_type;
use crate::{Document, Source, Span};

impl<'a> Reader<'a, '_, '_> {
    pub(super) async fn document(&mut self, event: Event<'a>, span: Span) -> Fallible<()> {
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
}
