//! What is known of a course without its lessons: enough for the overview, the trail and the glossary.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Chapter, Course};
use crate::{Exercise, Kind, Term, Text, Topic};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub title: Text,
    pub summary: Option<Text>,
    pub chapters: Vec<ChapterOutline>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ChapterOutline {
    pub id: String,
    pub title: Text,
    pub summary: Option<Text>,
    pub exercises: Vec<ExerciseOutline>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExerciseOutline {
    pub id: String,
    pub kind: Kind,
    pub title: Text,
    pub topic: Option<Topic>,
    /// It recaps its chapter, and sets a task on all of it.
    pub ends_chapter: bool,
    pub teaches: BTreeMap<String, Term>,
    /// For a search, in Markdown: the fields, operators and commands that it shows, and its title in each language.
    pub keywords: Vec<String>,
}

impl Course {
    pub fn outline(&self) -> Outline {
        let exercise = |exercise: &Exercise| ExerciseOutline {
            id: exercise.id.clone(),
            kind: exercise.kind,
            title: exercise.title.clone(),
            topic: exercise.topic,
            ends_chapter: exercise.recap.is_some(),
            teaches: exercise.searchable_terms(),
            keywords: exercise.keywords(),
        };
        let chapter = |chapter: &Chapter| ChapterOutline {
            id: chapter.id.clone(),
            title: chapter.title.clone(),
            summary: chapter.summary.clone(),
            exercises: chapter.exercises.iter().map(|it| exercise(it)).collect(),
        };
        Outline {
            title: self.title.clone(),
            summary: self.summary.clone(),
            chapters: self.chapters.iter().map(chapter).collect(),
        }
    }
}

impl Outline {
    /// Without the texts that a reader of this language would not see.
    pub(super) fn only_in(mut self, tag: &str) -> Self {
        let mut texts = Vec::from_iter([&mut self.title].into_iter().chain(&mut self.summary));
        for chapter in &mut self.chapters {
            texts.extend([&mut chapter.title].into_iter().chain(&mut chapter.summary));
            for exercise in &mut chapter.exercises {
                texts.push(&mut exercise.title);
                texts
                    .extend(exercise.teaches.values_mut().flat_map(|term| [&mut term.name, &mut term.means]));
            }
        }
        texts.into_iter().for_each(|text| *text = text.get(tag).to_owned().into());
        self
    }

    pub fn exercises(&self) -> impl Iterator<Item = &ExerciseOutline> {
        self.chapters.iter().flat_map(|chapter| &chapter.exercises)
    }

    pub fn exercise(&self, id: &str) -> Option<(&ChapterOutline, &ExerciseOutline)> {
        let mut chapters = self.chapters.iter();
        chapters.find_map(|chapter| Some((chapter, chapter.exercises.iter().find(|it| it.id == id)?)))
    }

    /// With the exercise that teaches it.
    pub fn term(&self, id: &str) -> Option<(&Term, &ExerciseOutline)> {
        self.exercises().find_map(|exercise| Some((exercise.teaches.get(id)?, exercise)))
    }
}
