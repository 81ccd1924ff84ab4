"""Each driver reads or drives one kind of part, and decides nothing."""
