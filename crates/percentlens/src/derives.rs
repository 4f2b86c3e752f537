//! What the types of results have in common, said once. Each has its name in JavaScript by one rule,
//! and may grow in a later release.

/// A struct of results. In JavaScript, `has_problems` is `hasProblems`.
macro_rules! record {
    ($($item:tt)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[non_exhaustive]
        $($item)*
    };
}

/// An enum with no data. In JavaScript, `BadEscape` is `"bad-escape"`.
macro_rules! code {
    ($($item:tt)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[non_exhaustive]
        $($item)*
    };
}
