"""The page that `pytracks play` serves: `static` is its front end, `answers` its questions, and `server` its HTTP."""
