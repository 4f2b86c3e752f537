use crate::charset::Charset;

type Rewrite = dyn Fn(&str) -> Option<String>;

/// One exact way of doing a [`Mishap`](super::table::Mishap).
#[doc(hidden)]
pub struct Way {
    /// From and to, for a way that changes the charset or misreads it.
    pub charsets: Option<[&'static str; 2]>,
    rewrite: Box<Rewrite>,
}

impl Way {
    /// `rewrite` gives a `String`, or an `Option` of one if it can fail.
    pub(super) fn new<R: Into<Option<String>>>(rewrite: impl Fn(&str) -> R + 'static) -> Self {
        Self { charsets: None, rewrite: Box::new(move |text| rewrite(text).into()) }
    }

    pub(super) fn replace(old: &'static str, new: &'static str) -> Self {
        Self::new(move |text| text.replace(old, new))
    }

    pub(super) fn between(self, from: Charset, to: &'static str) -> Self {
        Self { charsets: Some([from.name(), to]), ..self }
    }

    /// `None` where it cannot be done, as to a character that a charset lacks.
    pub fn apply(&self, text: &str) -> Option<String> {
        (self.rewrite)(text)
    }
}
