//! A course's Markdown, as Yew nodes.
//!
//! A course is untrusted. Only the elements named here can come out, raw HTML shows as text, a link leads to the
//! web, a route or a term, and a picture must carry its own data, so reading a lesson makes no request.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::controls::breakable;
use crate::term::Term;

/// Anything nested deeper is shown as plain text, since rendering recurses.
const MAX_DEPTH: usize = 16;
/// Code up to this long fits on a line of the narrowest pane, and is never broken.
const SHORT_CODE: usize = 28;
/// The rest of a wrapped line is indented no further than this, so that there is room for it.
const DEEPEST_HANG: usize = 16;

#[derive(Properties, PartialEq)]
pub(crate) struct MarkdownProps {
    pub text: AttrValue,
    /// For a line within a sentence or a control: no paragraphs, blocks or links.
    #[prop_or_default]
    pub inline: bool,
    /// Lets such a line have the glossary's terms, where it is not within a control.
    #[prop_or_default]
    pub terms: bool,
}

#[component]
pub(crate) fn Markdown(props: &MarkdownProps) -> Html {
    let mut reader = Reader {
        events: workbench::markdown_events(&props.text),
        inline: props.inline,
        terms: props.terms || !props.inline,
        in_head: false,
        after_han: false,
    };
    let nodes = reader.children(0);
    if props.inline { nodes } else { html!(<div class="prose">{ nodes }</div>) }
}

/// A line within a sentence or a control.
pub(crate) fn inline(text: &str) -> Html {
    html!(<Markdown inline=true text={text.to_owned()} />)
}

/// A block of code. A long line wraps, and the rest of it hangs further in than its start.
pub(crate) fn code_block(text: &str, yaml: bool) -> Html {
    let line = |line: &str| {
        let hang = (line.len() - line.trim_start_matches([' ', '-']).len() + 2).min(DEEPEST_HANG);
        let (line, end) = line.split_at(line.trim_end_matches('\n').len());
        let code = if yaml { yaml_line(line) } else { html!(line) };
        html!(<><span class="code-line" style={format!("--hang: {hang}ch")}>{ code }</span>{ end }</>)
    };
    html!(<pre><code>{ for text.split_inclusive('\n').map(line) }</code></pre>)
}

fn yaml_line(line: &str) -> Html {
    let comment = if line.starts_with('#') { Some(0) } else { line.find(" # ") };
    let (code, comment) = line.split_at(comment.unwrap_or(line.len()));
    let (indent, entry) = code.split_at(code.len() - code.trim_start_matches([' ', '-']).len());
    let key = entry.split_whitespace().next().and_then(|word| word.strip_suffix(':')).unwrap_or_default();
    let key = if entry.starts_with(key) && !key.starts_with(['{', '[']) { key } else { "" };
    html! {
        <>
            { indent }<span class="code-key">{ breakable(key) }</span>{ &entry[key.len()..] }
            if !comment.is_empty() {
                <span class="code-comment">{ comment }</span>
            }
        </>
    }
}

/// The text up to the end of the element that is open.
fn flatten(events: &mut Parser) -> String {
    let (mut text, mut open) = (String::new(), 0_usize);
    for event in events {
        match event {
            Event::Start(_) => open += 1,
            Event::End(_) if open == 0 => break,
            Event::End(_) => open -= 1,
            Event::Text(part) | Event::Code(part) | Event::Html(part) | Event::InlineHtml(part) => {
                text += &part
            }
            _ => text.push(' '),
        }
    }
    text
}

struct Reader<'a> {
    events: Parser<'a>,
    inline: bool,
    terms: bool,
    in_head: bool,
    /// Chinese has no spaces, so the end of a source line must not become one.
    after_han: bool,
}

impl Reader<'_> {
    fn children(&mut self, depth: usize) -> Html {
        let mut nodes = Vec::new();
        while let Some(event) = self.events.next() {
            let after_han = std::mem::take(&mut self.after_han);
            nodes.push(match event {
                Event::End(_) => break,
                Event::Start(_) if depth == MAX_DEPTH => html!(flatten(&mut self.events)),
                Event::Start(tag) => self.element(tag, depth + 1),
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    self.after_han = text.ends_with(|last| last >= '\u{2e80}');
                    html!(&*text)
                }
                Event::Code(text) if text.len() <= SHORT_CODE => html!(<code class="short">{ &*text }</code>),
                Event::Code(text) => html!(<code>{ breakable(&text) }</code>),
                Event::SoftBreak if !after_han => html!(" "),
                Event::HardBreak => html!(<br />),
                Event::Rule if !self.inline => html!(<hr />),
                _ => continue,
            });
        }
        nodes.into_iter().collect()
    }

    fn element(&mut self, tag: Tag, depth: usize) -> Html {
        if let Tag::Link { dest_url, .. } = &tag
            && let Some(id) = workbench::term_at(dest_url).filter(|_| self.terms)
        {
            return html!(<Term id={id.to_owned()}>{ self.children(depth) }</Term>);
        }
        let mut element = match tag {
            Tag::Emphasis => VTag::new("em"),
            Tag::Strong => VTag::new("strong"),
            _ if self.inline => return self.children(depth),
            Tag::CodeBlock(kind) => {
                let yaml = matches!(kind, CodeBlockKind::Fenced(name) if &*name == "yaml");
                return code_block(&flatten(&mut self.events), yaml);
            }
            Tag::Link { dest_url, .. } => return link(&dest_url, self.children(depth)),
            Tag::Image { dest_url, .. } => return picture(&dest_url, flatten(&mut self.events)),
            Tag::Table(_) => return html!(<table tabindex="0">{ self.children(depth) }</table>),
            Tag::TableHead | Tag::TableRow => {
                self.in_head = tag == Tag::TableHead;
                VTag::new("tr")
            }
            Tag::TableCell => return self.cell(depth),
            Tag::List(Some(start)) => {
                return html!(<ol start={start.to_string()}>{ self.children(depth) }</ol>);
            }
            Tag::List(None) => VTag::new("ul"),
            Tag::Item => VTag::new("li"),
            Tag::Heading { level, .. } => VTag::new(if level <= HeadingLevel::H2 { "h2" } else { "h3" }),
            Tag::BlockQuote(_) => VTag::new("blockquote"),
            _ => VTag::new("p"),
        };
        element.add_child(self.children(depth));
        element.into()
    }

    /// An empty corner is no heading.
    fn cell(&mut self, depth: usize) -> Html {
        let content = self.children(depth);
        let empty = matches!(&content, Html::VList(nodes) if nodes.is_empty());
        if self.in_head && !empty { html!(<th>{ content }</th>) } else { html!(<td>{ content }</td>) }
    }
}

fn link(address: &str, content: Html) -> Html {
    if address.starts_with("#/") {
        html!(<a href={address.to_owned()}>{ content }</a>)
    } else if ["https://", "http://", "mailto:"].iter().any(|scheme| address.starts_with(scheme)) {
        html!(<a href={address.to_owned()} target="_blank" rel="noopener noreferrer">{ content }</a>)
    } else {
        content
    }
}

/// An SVG in an `<img>` can run no script and fetch nothing.
fn picture(address: &str, description: String) -> Html {
    if address.starts_with("data:image/") {
        html!(<img src={address.to_owned()} alt={description} />)
    } else {
        html!(description)
    }
}
