"""A guided hand: one unrated hand against Easy, which explains each rule as it first matters."""
