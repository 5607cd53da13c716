//! The fields of a query or a form.

use crate::shared::human::shortened;
use axum::http::Uri;
use ff_core::{EngineError, Result, contracts::Tags};
use std::{fmt::Display, str::FromStr};
use url::form_urlencoded;

/// Names and values in order. An empty value counts as none, since that is how a form sends a blank.
#[derive(Debug, Clone, Default)]
pub(crate) struct Fields(Vec<(String, String)>);

impl Fields {
    pub(crate) fn decode(encoded: &[u8]) -> Self {
        let pairs = form_urlencoded::parse(encoded).filter(|(_, value)| !value.is_empty());
        Self(pairs.map(|(name, value)| (name.into_owned(), value.into_owned())).collect())
    }

    pub(crate) fn of_query(uri: &Uri) -> Self {
        Self::decode(uri.query().unwrap_or_default().as_bytes())
    }

    /// Refuses any other name, so that a misspelt filter does not match everything.
    pub(crate) fn allow_only(self, names: &[&str]) -> Result<Self> {
        let unknown = self.iter().find(|(name, _)| !names.contains(name));
        match unknown.map(|(name, _)| shortened(name, 80)) {
            Some(name) => Err(EngineError::validation(format!(
                "{name:?} is not a parameter here; use {}",
                names.join(", ")
            ))),
            None => Ok(self),
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(crate) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.iter().filter(move |(other, _)| *other == name).map(|(_, value)| value)
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(other, _)| *other == name).map(|(_, value)| value)
    }

    pub(crate) fn parse<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>> {
        let parsed = self.get(name).map(str::parse).transpose();
        parsed.map_err(|error| EngineError::validation(format!("{name}: {error}")))
    }

    pub(crate) fn require<T: FromStr<Err: Display>>(&self, name: &str) -> Result<T> {
        self.parse(name)?
            .ok_or_else(|| EngineError::validation(format!("{name} is missing; fill it in")))
    }

    /// The fields `tag`, each as `KEY=VALUE`.
    pub(crate) fn tags(&self) -> Result<Tags> {
        let mut tags = Tags::default();
        self.all("tag").try_for_each(|pair| tags.insert_pair(pair))?;
        Ok(tags)
    }

    /// The fields with one of these names.
    pub(crate) fn pick(&self, names: &[&str]) -> Self {
        Self(self.0.iter().filter(|(name, _)| names.contains(&name.as_str())).cloned().collect())
    }

    /// Sets a field, in place of any with its name.
    pub(crate) fn with(mut self, name: &str, value: impl Display) -> Self {
        self.0.retain(|(other, _)| other != name);
        self.0.push((name.into(), value.to_string()));
        self
    }

    /// `path` with these fields as its query.
    pub(crate) fn after(&self, path: &str) -> String {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish();
        if query.is_empty() { path.into() } else { format!("{path}?{query}") }
    }
}

impl FromIterator<(String, String)> for Fields {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Self {
        Self(pairs.into_iter().filter(|(_, value)| !value.is_empty()).collect())
    }
}
