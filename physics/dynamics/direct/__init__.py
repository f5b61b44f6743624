"""Help for passes that stall: all the rows of an island, solved at once by Newton's method."""
