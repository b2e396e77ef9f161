"""`gridbrawl simulate`: bots play many rounds, and their results are added up."""
