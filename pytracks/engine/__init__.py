"""The way to Prolog: `runtime` embeds it, `jobs` runs requests in it, and `terms` translates both ways."""
