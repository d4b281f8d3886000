"""What stands behind the page in `pytracks/static`: `answers` has its questions, and `server` its HTTP."""
