//! What to revisit: the overview's summary by topic, and a review's first page, its trail and its end.

use grader::Drill;
use words::Words;

use super::{Link, Mark, Trail, TrailStep};
use crate::markdown::plain;
use crate::progress::{LONG_AGO_DAYS, Progress, Review, Revisit, Task, TopicRecord};
use crate::{App, Route, Standing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopicsView {
    pub summary: String,
    /// If there is anything to review.
    pub review: Option<Link>,
    pub topics: Vec<TopicLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopicLine {
    pub title: String,
    /// How many of its exercises and drills stand so.
    pub counts: Vec<(Mark, usize)>,
    /// Why it should be revisited.
    pub revisit: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewView {
    pub title: String,
    pub text: String,
    pub drills: Vec<ReviewLine>,
    /// Ways on. The first is the likeliest.
    pub links: Vec<Link>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewLine {
    pub link: Link,
    /// Its difficulty and kind.
    pub kind: String,
    pub mark: Mark,
    /// Before the review: why it was dealt. After it: how it went.
    pub remark: Option<String>,
}

impl App {
    fn topics(&self, ignored: &[Drill]) -> Vec<TopicRecord<'_>> {
        let all = |course| TopicRecord::all(course, &self.progress(), &self.store, ignored);
        self.open_course().map(all).unwrap_or_default()
    }

    fn count_to_revisit(&self, topics: &[TopicRecord]) -> usize {
        topics.iter().filter_map(|topic| topic.revisit(self.now)).count()
    }

    /// `None` until the learner has met a topic.
    pub(super) fn topics_view(&self) -> Option<TopicsView> {
        let (words, topics) = (&*self.words, self.topics(&[]));
        let line = |record: &TopicRecord| {
            let counts = Standing::ALL.into_iter().rev().map(|it| (Mark::new(words, it), record.count(it)));
            TopicLine {
                title: words.topic(record.topic),
                counts: counts.filter(|(_, count)| *count > 0).collect(),
                revisit: record.revisit(self.now).map(|why| say_why(words, why)),
            }
        };
        let due = self.count_to_revisit(&topics);
        topics.iter().any(TopicRecord::is_met).then(|| TopicsView {
            summary: say_due(words, due),
            review: (due > 0).then(|| Link::new(words.say("review"), &Route::Review)),
            topics: topics.iter().map(line).collect(),
        })
    }

    pub(super) fn review_start_view(&self) -> ReviewView {
        let (words, topics) = (&*self.words, self.topics(&[]));
        let review = Review::deal(&topics, &Progress::of_drills(&self.store), self.now, self.drill_seed);
        let (text, links) = if !review.drills.is_empty() {
            let start = Link::new(words.say("review-start"), &Route::InReview(review.clone()));
            (words.say("review-text"), vec![start])
        } else if topics.iter().any(TopicRecord::is_met) {
            (words.say_with("review-nothing", &[("days", LONG_AGO_DAYS.into())]), ways_out(words))
        } else {
            (words.say("review-nothing-yet"), ways_out(words))
        };
        let drills = self.review_lines(&review, |drill, _| self.why_dealt(drill, &topics));
        ReviewView { title: words.say("review"), text, drills, links }
    }

    pub(super) fn review_end_view(&self, review: &Review) -> ReviewView {
        let (words, due) = (&*self.words, self.count_to_revisit(&self.topics(&[])));
        let drills = self.review_lines(review, |_, mark| Some(mark.label.clone()));
        let alone = drills.iter().filter(|line| line.mark.standing == Standing::SolvedAlone).count();
        let result =
            [("alone", alone.into()), ("total", drills.len().into()), ("due", say_due(words, due).into())];
        let again = (due > 0).then(|| Link::new(words.say("review-again"), &Route::Review));
        ReviewView {
            title: words.say("review-end"),
            text: words.say_with("review-result", &result),
            drills,
            links: again.into_iter().chain(ways_out(words)).collect(),
        }
    }

    /// With the link that goes on.
    pub(super) fn review_trail(&self, review: &Review) -> (Trail, Link) {
        let (words, next) = (&*self.words, review.at(review.position + 1));
        let step = |(position, line): (usize, ReviewLine)| TrailStep {
            link: Link { label: format!("{} ({})", line.link.label, line.mark.label), ..line.link },
            standing: line.mark.standing,
            current: position == review.position,
        };
        // The review's own drills are left out, so that the reason stays what it was as they are solved.
        let why = review.drill().and_then(|drill| self.why_dealt(drill, &self.topics(&review.drills)));
        let trail = Trail {
            up: Link::new(words.say("review"), &Route::Course),
            position: format!("{} / {}", review.position + 1, review.drills.len()),
            steps: self.review_lines(review, |_, _| None).into_iter().enumerate().map(step).collect(),
            why: why.map(|why| words.say_with("review-why", &[("why", why.into())])),
        };
        let label = if next.drill().is_some() { words.say("site-next") } else { words.say("review-finish") };
        (trail, Link::new(label, &Route::InReview(next)))
    }

    fn review_lines(
        &self,
        review: &Review,
        remark: impl Fn(Drill, &Mark) -> Option<String>,
    ) -> Vec<ReviewLine> {
        let (words, progress) = (&*self.words, Progress::of_drills(&self.store));
        let line = |(position, &drill): (usize, &Drill)| {
            let mark = Mark::new(words, progress.standing(&crate::exercise::drills::name(drill)));
            ReviewLine {
                link: Link::new(words.topic(drill.topic), &Route::InReview(review.at(position))),
                kind: format!(
                    "{} · {}",
                    words.difficulty(drill.difficulty),
                    words.drill_kind(drill.topic, drill.kind)
                ),
                remark: remark(drill, &mark),
                mark,
            }
        };
        review.drills.iter().enumerate().map(line).collect()
    }

    /// `None` in a review that someone else was dealt.
    fn why_dealt(&self, drill: Drill, topics: &[TopicRecord]) -> Option<String> {
        let why = topics.iter().find(|record| record.topic == drill.topic)?.revisit(self.now)?;
        Some(say_why(&self.words, why))
    }
}

fn say_why(words: &Words, why: Revisit) -> String {
    let titled = |id, exercise: &grader::ExerciseOutline| {
        words.say_with(id, &[("title", plain(exercise.title.get(words.language().tag())).into())])
    };
    match why {
        Revisit::Missed(Task::Exercise(exercise)) => titled("review-missed-exercise", exercise),
        Revisit::Helped(Task::Exercise(exercise)) => titled("review-helped-exercise", exercise),
        Revisit::Missed(Task::Drill(_)) => words.say("review-missed-drill"),
        Revisit::Helped(Task::Drill(_)) => words.say("review-helped-drill"),
        Revisit::LongAgo { days, .. } => words.say_with("review-long-ago", &[("days", days.into())]),
    }
}

fn say_due(words: &Words, count: usize) -> String {
    match count {
        0 => words.say_with("review-none-due", &[("days", LONG_AGO_DAYS.into())]),
        _ => words.say_with("review-due", &[("count", count.into())]),
    }
}

fn ways_out(words: &Words) -> Vec<Link> {
    vec![
        Link::new(words.say("site-course"), &Route::Course),
        Link::new(words.say("site-drills"), &Route::Drills),
    ]
}
