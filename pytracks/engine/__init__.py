"""The way to Prolog: `runtime` embeds it, `jobs` runs requests in it, `tasks` are the questions, and `batches`
shares many out."""
