"""Results as text for people, for the commands and the prompt alike, in a module for each topic."""
