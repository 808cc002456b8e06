"""Plans: searches whose trials the workers run by turns. A plan lasts as long as its run, and its id is a link."""
